package shell_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	librarypanel "bayespad/app/feature/library/panel"
	"bayespad/app/page"

	"bayespad/app/pagetest"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/bayes/dataset"
)

// afterOneEMStep has P(bag = one) = 0.6124, as in Russell and Norvig, section 20.3.2.
func afterOneEMStep() *pagetest.Host {
	h := visit("example=candy-em")
	h.EM.IterateEM(1)
	h.Settle()
	return h
}

func TestEMOutlastsRenamesReorderingsAndNewNodes(t *testing.T) {
	h := afterOneEMStep()
	must(t, h.Canvas.RenameState(1, 0, "first"))
	must(t, h.Canvas.RenameNode(2, "taste"))
	h.Canvas.PromoteState(1, 1)
	run(h, "Node")
	h.Canvas.FinishRename()
	show(h, page.DataTab, "")
	must(t, h.Data.RenameColumn(1, "paper"))
	wantNoLoss(t, h.Settle())
	for _, h := range []*pagetest.Host{h, h.Reload()} {
		s := show(h, page.TablesTab, "")
		wantTable(t, s, "bag", "[][0.39 0.61]")
		wantTable(t, s, "taste", "[two][0.39 0.61] [first][0.67 0.33]")
	}
}

func TestAnEditThatEndsEMSaysSo(t *testing.T) {
	for loss, edit := range map[string]func(*pagetest.Host){
		"what EM had learned.":                  func(a *pagetest.Host) { a.App.SetFirstRows(3); a.App.SetFirstRows(4) },
		"what EM had learned":                   func(a *pagetest.Host) { a.Data.SetRole("count", dataset.Ignored) },
		"EM had learned":                        func(a *pagetest.Host) { a.App.Graph.Bind(2, "") },
		"numbers that EM had learned for holes": func(a *pagetest.Host) { a.App.Graph.AddArc(project.Arc{From: 2, To: 4}) },
	} {
		h := afterOneEMStep()
		edit(h)
		wantLoss(t, h.Settle(), loss)
		wantTable(t, run(h, "Undo"), "bag", "[][0.61 0.39]")
	}
}

func TestKeptTablesOutlastTheData(t *testing.T) {
	h := afterOneEMStep()
	h.EM.KeepTables()
	wantLoss(t, h.Settle(), "They replace the tables that EM started from")
	h.Data.RemoveData()
	wantTable(t, h.Reload().Settle(), "bag", "[][0.61 0.39]")
	wantTable(t, h.Settle(), "flavor", "[one][0.67 0.33] [two][0.39 0.61]")
}

func TestANewStateOrOutcomeChangesNoNumber(t *testing.T) {
	for _, typed := range [][]string{{"0.1", "0.9"}, {"0.1"}} {
		h := drawn(t, "a")
		h.Hypotheses.StartHypotheses()
		for i, text := range typed {
			must(t, h.Tables.TypeCell(1, nil, project.DefaultStates, i, text))
			h.Hypotheses.EditHypotheses(func(h *project.Hypotheses) { h.SetP(0, i, text) })
		}
		must(t, h.App.Graph.AddState(1, "maybe"))
		h.Hypotheses.EditHypotheses(func(h *project.Hypotheses) { h.AddOutcome("edge") })
		wantTable(t, h.Settle(), "a", "[][0.10 0.90 0.00]")
		if p := show(h, page.HypothesesTab, "").Weighing.Result.Hypotheses[0].P; !slices.Equal(p, []float64{0.1, 0.9, 0}) {
			t.Errorf("after %v, the hypothesis has %v", typed, p)
		}
	}
}

// Russell and Norvig give P(Burglary | both calls) = 0.284.
func TestReversingAnArcKeepsTheAnswers(t *testing.T) {
	h := visit("example=burglary")
	h.Canvas.ReverseArc(project.Arc{From: 1, To: 3})
	wantLoss(t, h.Settle(), "That also takes Earthquake → Burglary")
	h.Canvas.ReverseArc(project.Arc{From: 3, To: 4})
	h.Settle()
	h.App.Observe(4, "true")
	h.App.Observe(5, "true")
	h.Settle()
	wantNear(t, "the posterior", h.Reload().Settle().Beliefs.Result.Nodes[1].Log[0].P(), 0.284172, 1e-6)

	h = fever(t)
	must(t, h.Tables.TypeCell(1, nil, []string{"none", "mild", "high"}, 0, "0.9"))
	must(t, h.Tables.TypeCell(1, nil, []string{"none", "mild", "high"}, 1, "0.9"))
	h.Canvas.ReverseArc(project.Arc{From: 1, To: 2})
	wantNotice(t, h.Settle(), "cannot be reversed by Bayes' rule")
}

func TestTypingCountsSetsTheProbabilitiesAside(t *testing.T) {
	h := visit("example=burglary")
	h.Tables.SwitchTyping(4)
	must(t, h.Tables.TypeCell(4, []string{"true"}, project.DefaultStates, 0, "1,000"))
	must(t, h.Tables.TypeCell(4, []string{"true"}, project.DefaultStates, 1, "3,000"))
	must(t, h.Canvas.RenameState(3, 0, "rings"))
	wantTable(t, h.Settle(), "JohnCalls", "[rings][0.25 0.75] [false][0.50 0.50]")
	h = h.Reload()
	h.Tables.SwitchTyping(4)
	wantNoLoss(t, h.Settle())
	wantTable(t, h.Settle(), "JohnCalls", "[rings][0.90 0.10] [false][0.05 0.95]")
}

func TestEditsOfTheGraphTellOfTypedNumbers(t *testing.T) {
	for name, edit := range map[string]func(*pagetest.Host){
		"JohnCalls": func(a *pagetest.Host) { a.App.Graph.RemoveArc(project.Arc{From: 3, To: 4}) },
		"MaryCalls": func(a *pagetest.Host) { a.App.Graph.SelectNode(5); a.Run("Delete") },
		"Alarm":     func(a *pagetest.Host) { a.Run("Naïve Bayes") },
		"Burglary":  func(a *pagetest.Host) { a.Canvas.TypeOutline("Alarm"); a.Canvas.ApplyOutline() },
	} {
		h := visit("example=burglary")
		edit(h)
		wantLoss(t, h.Settle(), "typed numbers in the table of "+name)
	}
}

func TestColumnChoicesOutlastEditsAndUploads(t *testing.T) {
	text := "x,note,y\n"
	for i := range 11 {
		text += fmt.Sprintf("%d.5,n%d,%c\n", i, i%2, 'a'+i%2)
	}
	h := pagetest.New()
	h.Upload(text)
	must(t, h.Data.SetBins("x", func(r *dataset.Reading) { r.Cuts = "3 6" }))
	h.Data.SetRole("note", dataset.Ignored)
	h.Chosen = h.NewFile("test.csv", []byte("x,y\n1,a\n"))
	h.Classify.ChooseTest()
	h.Settle()
	for _, step := range []func(){
		func() { h.Data.ChangeFormat(); h.Data.Reread() },
		func() { h.Upload(text) },
		func() { h.Classify.SetClass("x"); h.Settle(); h.Classify.SetClass("y") },
		func() { show(h, page.DataTab, ""); must(t, h.Data.SetCell(0, 0, "")) }, // which leaves only ten numbers
	} {
		step()
		s := h.Settle()
		wantNoLoss(t, s)
		if columns := s.Overview.Result.Data.Columns; len(columns[0].States) != 3 || columns[1].Role != dataset.Ignored || s.Project.Test == nil {
			t.Fatalf("x has %v, note is %s, and the test file is %v", columns[0].States, columns[1].Role, s.Project.Test)
		}
	}
	wantLoss(t, h.Upload("other\nq\n"), "your choices for the column note and x")
}

func TestDrawingAddsToTheClickedObservations(t *testing.T) {
	h := visit("example=candy-bags") // five limes
	h.Hypotheses.DrawObservations(1)
	s := show(h, page.HypothesesTab, "")
	if counts := s.Weighing.Result.Counts; counts[0]+counts[1] != 6 || s.Project.Hypotheses.Secret == 1 {
		t.Errorf("the counts are %v, from bag %d", counts, s.Project.Hypotheses.Secret)
	}
}

func TestEverySampleComesFromTheTrueTables(t *testing.T) {
	h := visit("example=sprinkler")
	h.Sampling.DownloadSample()
	must(t, h.Sampling.SetSampleRows("1,000"))
	h.Sampling.UseSample()
	h.Settle()
	first := h.Downloads["sample.csv"]
	must(t, h.Structure.SetMaxParents("1"))
	run(h, "Learn structure")
	h.Structure.AcceptProposal()
	h.Settle()
	h = h.Reload()
	h.Sampling.UseSample()
	h.Settle()
	h.Sampling.DownloadSample()
	if s := h.Settle(); h.Downloads["sample.csv"] != first || len(s.Project.Network.Arcs()) != 3 {
		t.Errorf("the second sample is of other tables, or the graph is now %v", s.Project.Network.Arcs())
	}
}

func TestWhatOneClickErasesOutlastsAReload(t *testing.T) {
	withHandIn := func() *pagetest.Host {
		h := candyAuthor()
		link, _ := shareLink(t, h, false)
		h.App.Opener.Receive(handIn(t, link, "Ada", 0, "mine"))
		return h
	}
	student := visit("example=tennis-homework")
	student.Assignment.Respond(1, "mine")
	for h, erase := range map[*pagetest.Host]func(*pagetest.Host){
		withHandIn(): func(h *pagetest.Host) { h.Assignment.RemoveAssignment() }, withHandIn(): func(h *pagetest.Host) { h.Assignment.ClearPile() }, student: func(h *pagetest.Host) { h.Assignment.StartAgain() },
	} {
		h.Settle()
		erase(h)
		wantLoss(t, h.Settle(), "under Open")
		if run(h, "Undo"); len(h.Storage.Records) != 1 {
			t.Errorf("Undo leaves %d records", len(h.Storage.Records))
		}
		run(h, "Redo")
		h = h.Reload()
		h.App.Nav.ShowDialog(librarypanel.Dialog)
		backup := h.Settle().Library.Records[1]
		h.Library.OpenProject(backup.ID)
		if document := stored.Of(h.Settle().Project).Encode(false); !strings.Contains(string(document), `"mine"`) {
			t.Errorf("%s has lost the work: %s", backup.Description(), document)
		}
	}
}

func TestTypingOutlastsAnEditFromTheWorker(t *testing.T) {
	h := visit("example=candy-em")
	h.EM.IterateEM(1)
	h.App.Form.Type("strength", "5", h.App.SetStrength)
	h.Settle()
	if h.App.Form.Commit(); h.Settle().Project.Estimator.Strength != 5 {
		t.Error("the text was dropped")
	}
}

func TestKeptTablesTakeTheirStatesAlong(t *testing.T) {
	for example, oneRow := range map[string]string{
		"tennis": "play,outlook,temperature,humidity,wind\nyes,rain,hot,high,weak\n",
		"iris":   "Species,Sepal.Length,Sepal.Width,Petal.Length,Petal.Width\nsetosa,1,1,1,1\n",
	} {
		h := visit("example=" + example)
		h.EM.IterateEM(1)
		want := show(h, page.TablesTab, "").Tables.Result.Tables
		h.EM.KeepTables()
		h.Settle()
		for _, step := range []func(){func() { h.Upload(oneRow) }, h.Data.RemoveData} {
			step()
			for i, table := range show(h, page.TablesTab, "").Tables.Result.Tables {
				for r, row := range table.Rows {
					if !slices.EqualFunc(row.P, want[i].Rows[r].P, func(p, q float64) bool { return math.Abs(p-q) < 1e-12 }) {
						t.Fatalf("%s has %v, want %v", table.Name, row.P, want[i].Rows[r].P)
					}
				}
			}
		}
	}
}

func TestEMOutlastsAnEditWhileTheDataIsStillRead(t *testing.T) {
	h := afterOneEMStep()
	h.App.Opener.Visit(h.Place)
	for h.App.Opener.IsBusy() {
		h.Step()
	}
	h.Smooth()
	if h.Settle().Project.EM == nil {
		t.Error("EM went")
	}
}

func TestEveryWayToReverseAnArcKeepsTheBeliefs(t *testing.T) {
	afterEM := afterOneEMStep()
	afterEM.Canvas.ReverseArc(project.Arc{From: 1, To: 3})
	wantNear(t, "P(bag = one)", afterEM.Settle().Beliefs.Result.Nodes[1].Log[0].P(), 0.6124, 1e-4)

	// P(Cloudy | Sprinkler) is 0.5 × 0.1 / 0.3.
	asText := visit("example=sprinkler")
	asText.Canvas.TypeOutline("Sprinkler -> Cloudy -> Rain -> WetGrass\nSprinkler -> WetGrass")
	asText.Canvas.ApplyOutline()
	wantTable(t, show(asText, page.TablesTab, ""), "Cloudy", "[true][0.17 0.83] [false][0.64 0.36]")
}

func TestATypedTableDoesNotPassForOneGivenItsFormerChild(t *testing.T) {
	h := visit("example=sprinkler")
	h.Canvas.TypeOutline("Sprinkler -> Cloudy\nRain -> Cloudy\nRain -> WetGrass\nSprinkler -> WetGrass")
	h.Canvas.ApplyOutline()
	wantLoss(t, h.Settle(), "typed numbers in the table of Cloudy, Sprinkler and Rain")
}
