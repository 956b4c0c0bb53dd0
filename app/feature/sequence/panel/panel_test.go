package panel_test

import (
	"strconv"
	"strings"
	"testing"

	"bayespad/app/feature/sequence"
	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
)

// The figures of the umbrella world are Russell and Norvig's.
const umbrellaFiltered = "0.818 0.883 0.191 0.731 0.867"

func timeline(t *testing.T, h *pagetest.Host) *sequence.Timeline {
	t.Helper()
	pagetest.Show(h, page.QueryTab, page.SequenceSection)
	if h.Sequence.Timeline.Result == nil {
		t.Fatalf("no timeline: %s", h.Sequence.Timeline.Problem)
	}
	return h.Sequence.Timeline.Result
}

func wantLine(t *testing.T, lines []sequence.Line, want string) {
	t.Helper()
	if got := strings.Join(lines[0].Texts, " "); !strings.HasPrefix(got, want) {
		t.Errorf("%s is %s, want %s", lines[0].Label, got, want)
	}
}

func TestTheUmbrellaWorld(t *testing.T) {
	got := timeline(t, pagetest.Follow("example=umbrella"))
	wantLine(t, got.Filtered, umbrellaFiltered+" 0.647") // 0.3 + 0.4 × 0.867
	wantLine(t, got.Smoothed, "0.867 0.820 0.307 0.820 0.867")
	wantLine(t, got.Path, "yes yes no yes yes")
}

func TestASequenceSurvivesARenameALinkAndAReload(t *testing.T) {
	h := pagetest.Follow("example=umbrella")
	pagetest.Must(t, h.Canvas.RenameNode(h.Settle().Project.Network.Named("rain"), "wet"))
	if h.Settle().Project.Network.Named("wet[t-1]") == 0 {
		t.Error("the step before has kept the old name")
	}
	link, _ := pagetest.ShareLink(t, h, true)
	wantLine(t, timeline(t, pagetest.Follow(link)).Filtered, umbrellaFiltered)
	wantLine(t, timeline(t, h.Reload()).Filtered, umbrellaFiltered)
}

func TestUndoBringsTheArcFromTheStepBeforeBack(t *testing.T) {
	h := pagetest.Follow("example=umbrella")
	network := h.Settle().Project.Network
	h.App.Graph.RemoveArc(drawing.Arc{From: network.Named("rain[t-1]"), To: network.Named("rain")})
	if nodes := h.Settle().Project.Network.Nodes; len(nodes) != 2 {
		t.Errorf("%d nodes are left, want 2", len(nodes))
	}
	pagetest.Press(h, "Undo")
	wantLine(t, timeline(t, h).Filtered, umbrellaFiltered)
}

// Unseen, the second day has 0.3 + 0.4 × 9/11 = 0.627. The third then has 0.551 before its umbrella, and 0.847 after.
func TestAnEmptyRowIsAStep(t *testing.T) {
	for _, file := range []string{
		"umbrella\nyes\n?\nyes\n", "umbrella\nyes\n\nyes\n\n\n", "umbrella\r\nyes\r\n\"\"\r\nyes", "umbrella,wind\nyes,a\n,\nyes,b\n,\n",
	} {
		h := pagetest.Follow("example=umbrella")
		h.Upload(file)
		for _, host := range []*pagetest.Host{h, h.Reload()} {
			got := timeline(t, host)
			wantLine(t, got.Filtered, "0.818 0.627 0.847")
			if got.Steps != 3 {
				t.Errorf("%q has %d steps, want 3", file, got.Steps)
			}
		}
	}
}

func labelled(t *testing.T) *pagetest.Host {
	t.Helper()
	h := pagetest.Drawn(t, "rain")
	h.Ties.AddPrevious(1, 1)
	h.Upload("week,rain\na,yes\na,yes\na,no\nb,no\nb,no\nb,yes\nc,no\n")
	h.Sequence.SetSequenceColumn("week")
	return h
}

func TestNoStepIsCountedAcrossTwoSequences(t *testing.T) {
	h := labelled(t)
	link, _ := pagetest.ShareLink(t, h, false)
	for _, host := range []*pagetest.Host{h, pagetest.Follow(link)} {
		s := pagetest.Show(host, page.TablesTab, "")
		pagetest.WantTable(t, s, "rain", "[yes][0.50 0.50] [no][0.50 0.50]")
		pagetest.WantTable(t, s, "rain[t-1]", "[][0.33 0.67]")
	}
}

func TestALongSequenceDoesNotUnderflow(t *testing.T) {
	const steps = 100_000
	h := pagetest.Follow("example=umbrella")
	h.Upload("umbrella\n" + strings.Repeat("yes\n", steps))
	timeline(t, h)
	pagetest.Must(t, h.Sequence.TypeStep(strconv.Itoa(steps)))
	// The fixed point of p = 0.9q / (0.9q + 0.2(1 − q)), with q = 0.3 + 0.4p.
	wantLine(t, timeline(t, h).Filtered, "0.897")
}

func TestUnrollingGivesAnOrdinaryNetwork(t *testing.T) {
	h := pagetest.Follow("example=umbrella")
	h.Sequence.Unroll()
	if network := h.Settle().Project.Network; network.IsSequence() || len(network.Nodes) != 10 || len(network.Arcs()) != 9 {
		t.Errorf("it has the nodes %v", network.Names(network.IDs()))
	}
}

func TestEditsOfArcsChangeNoBelief(t *testing.T) {
	h := pagetest.Follow("example=umbrella")
	network := h.Settle().Project.Network
	rain, umbrella := network.Named("rain"), network.Named("umbrella")
	h.Canvas.ReverseArc(drawing.Arc{From: rain, To: umbrella})
	pagetest.WantNotice(t, h.Settle(), "depends on the step before")
	h.Ties.AddPrevious(umbrella, umbrella)
	wantLine(t, timeline(t, h).Filtered, umbrellaFiltered)
	wantLine(t, timeline(t, h.Reload()).Filtered, umbrellaFiltered)
}
