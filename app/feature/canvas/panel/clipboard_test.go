package panel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
	"bayespad/app/session"
	"bayespad/app/ui/scene"
	"bayespad/bayes/estimate"
)

// This is the table of Russell and Norvig, and these are Mitchell's counts: 2/9, 4/9 and 3/9, and 3/5, 0/5 and 2/5.
const (
	alarmTable   = "[true true][0.95 0.05] [true false][0.94 0.06] [false true][0.29 0.71] [false false][0.00 1.00]"
	outlookTable = "[yes][0.22 0.44 0.33] [no][0.60 0.00 0.40]"
)

func selectNodes(h *pagetest.Host, names ...string) {
	var ids []drawing.NodeID
	for _, name := range names {
		ids = append(ids, h.App.Project.Network.Named(name))
	}
	h.App.Graph.Select(session.Selecting(ids...))
}

func copyOf(h *pagetest.Host, names ...string) string {
	selectNodes(h, names...)
	pagetest.Press(h, "Copy")
	return h.Clipboard
}

func paste(h *pagetest.Host, text string) pagetest.State {
	h.App.Opener.Paste(text, false)
	return pagetest.Show(h, page.TablesTab, "")
}

func wantNames(t *testing.T, s pagetest.State, want string) {
	t.Helper()
	got := strings.Join(s.Project.Network.Names(s.Project.Network.IDs()), " ")
	if got != want {
		t.Fatalf("the nodes are %s, want %s. The notice is %+v", got, want, s.Notice)
	}
}

func openText(text string) *pagetest.Host {
	h := pagetest.New()
	h.App.Opener.Receive(h.NewFile("project.json", []byte(text)))
	h.Settle()
	return h
}

func TestADuplicateKeepsItsParentsAndItsTable(t *testing.T) {
	h := pagetest.Follow("example=burglary")
	before := h.App.Project
	selectNodes(h, "Alarm", "JohnCalls")
	pagetest.Press(h, "Duplicate")
	pagetest.Press(h, "Duplicate")
	s := pagetest.Show(h, page.TablesTab, "")
	wantNames(t, s, "Burglary Earthquake Alarm JohnCalls MaryCalls Alarm2 JohnCalls2 Alarm3 JohnCalls3")
	pagetest.WantTable(t, s, "Alarm3", alarmTable)
	if !s.Project.Network.Has(drawing.Arc{From: 8, To: 9}) || !s.Selection.Has(8) || s.Selection.NodeCount() != 2 || h.Clipboard != "" {
		t.Errorf("the arcs are %v, the selection %v and the clipboard %q", s.Project.Network.Arcs(), s.Selection.Nodes, h.Clipboard)
	}
	// The scene would part cards that overlap, so it is asked for them at their own positions.
	boxes := scene.New(scene.Inputs{Look: s.Scene.From.Look, Positions: s.Project.Positions, MayOverlap: true}).Boxes()
	for i, box := range boxes {
		if i >= 5 && slices.ContainsFunc(boxes[:i], box.Overlaps) {
			t.Errorf("node %d lies on another", i+1)
		}
	}
	pagetest.WantTable(t, h.Reload().Settle(), "Alarm2", alarmTable)
	pagetest.Press(h, "Undo")
	if pagetest.Press(h, "Undo").Project != before {
		t.Error("two steps of Undo do not take back two duplicates")
	}
}

func TestAParentIsFoundByItsNameAndStates(t *testing.T) {
	text := copyOf(pagetest.Fever(t), "Flu")
	reordered := openText(`{"bayespad": 2, "nodes": [{"name": "other"}, {"name": "fever", "states": ["high", "none", "mild"]}]}`)
	pagetest.WantTable(t, paste(reordered, text), "Flu", "[high][0.90 0.10] [none][0.10 0.90] [mild][0.40 0.60]")

	for _, h := range []*pagetest.Host{pagetest.New(), pagetest.Drawn(t, "Fever")} {
		s := paste(h, text)
		pagetest.WantTable(t, s, "Flu", "[][0.50 0.50]")
		pagetest.WantNotice(t, s, "The arcs from Fever are left out")
		pagetest.WantNotice(t, s, "leaves the table of Flu blank")
	}
}

func TestLearnedTablesTravelWithoutTheRows(t *testing.T) {
	source := pagetest.Drawn(t, "pet", "fur")
	source.App.Graph.AddArc(drawing.Arc{From: 1, To: 2})
	source.Upload(pagetest.Pets)
	source.Smooth()
	text := copyOf(source, "pet", "fur")
	if strings.Contains(text, "small") || strings.Contains(text, "data") {
		t.Errorf("the clipboard tells of the data: %s", text)
	}
	// Two of the three cats have long fur, which Laplace makes (2 + 1) / (3 + 2).
	s := paste(pagetest.New(), text)
	pagetest.WantTable(t, s, "fur", "[dog][0.50 0.50] [cat][0.60 0.40]")

	s = paste(pagetest.Follow("example=tennis"), text)
	pagetest.WantNotice(t, s, "another estimator")
	pagetest.WantTable(t, s, "fur", "[dog][0.50 0.50] [cat][0.67 0.33]")
}

func TestTheTablesOfEMTravel(t *testing.T) {
	s := paste(pagetest.New(), copyOf(pagetest.AfterOneEMStep(), "bag"))
	pagetest.WantTable(t, s, "bag", "[][0.61 0.39]")
}

func TestADuplicateLeavesTheColumnToItsOriginal(t *testing.T) {
	h := pagetest.Follow("example=tennis")
	h.SetMethod(estimate.ML)
	pagetest.Must(t, h.Canvas.RenameNode(h.App.Project.Network.Named("outlook"), "sky"))
	selectNodes(h, "sky")
	pagetest.Press(h, "Duplicate")
	s := pagetest.Show(h, page.TablesTab, "")
	pagetest.WantTable(t, s, "sky2", outlookTable)
	nodes, network := s.Overview.Result.Nodes, s.Project.Network
	if nodes[network.Named("sky")].Column != "outlook" || nodes[network.Named("sky2")].Column != "" {
		t.Error("the duplicate has taken the column")
	}
}

func TestACutNodeFindsItsColumnAndItsBinsAgain(t *testing.T) {
	h := pagetest.Follow("example=iris")
	last := h.App.Project.Network.Nodes[len(h.App.Project.Network.Nodes)-1]
	selectNodes(h, last.Name)
	if len(pagetest.Press(h, "Cut").Project.Network.Nodes) != 4 {
		t.Fatal("the node was not deleted")
	}
	s := paste(h, h.Clipboard)
	pagetest.WantNotice(t, s, "data fills the table of "+last.Name)
	node := s.Project.Network.Node(s.Selection.OnlyNode())
	if !s.Overview.Result.Nodes[node.ID].Binned || node.HasTable() || !slices.Equal(node.Parents, last.Parents) {
		t.Errorf("it came back as %+v", node)
	}
}

func TestAPasteWaitsForTheCopyBeforeIt(t *testing.T) {
	h := pagetest.Drawn(t, "a")
	h.Run("Copy")
	h.State()
	s := paste(h, pagetest.Pets) // which the clipboard still has
	wantNames(t, s, "a a2")
	if s.Project.Data != nil || paste(h, pagetest.Pets).Project.Data == nil {
		t.Error("cells must be taken as data after the copy, and not during it")
	}
}

func TestAStudentCanNeitherCopyNorPaste(t *testing.T) {
	text := copyOf(pagetest.Fever(t), "Fever")
	link, _ := pagetest.ShareLink(t, pagetest.PetsAuthor(t), true)
	h := pagetest.Follow(link)
	before := h.App.Project
	selectNodes(h, "fur")
	for _, label := range []string{"Copy", "Cut", "Duplicate"} {
		pagetest.Press(h, label)
	}
	h.App.Opener.Paste(text, false)
	s := h.Settle()
	pagetest.WantNotice(t, s, "cannot be pasted")
	if h.Clipboard != "" || s.Project != before {
		t.Errorf("the project has changed, or the clipboard has %q", h.Clipboard)
	}
}

func TestDamagedTextChangesNothing(t *testing.T) {
	text := copyOf(pagetest.Follow("example=burglary"), "Burglary", "Alarm")
	for damaged, want := range map[string]string{
		text[:len(text)/2]:      "damaged or cut short",
		`{"bayespadNodes": []}`: "damaged or cut short",
		strings.Replace(text, `"bayespad":3`, `"bayespad":99`, 1): "newer format",
		strings.Replace(text, `"Alarm"`, `"Siren"`, 1):            "lacks the node “Siren”",
		strings.Replace(text, `0.95`, `95`, 1):                    "not a probability",
		text + strings.Repeat(" ", 20<<20):                        "limit of 20 MB",
	} {
		s := paste(pagetest.New(), damaged)
		pagetest.WantNotice(t, s, want)
		if s.CanUndo || !s.Notice.IsError {
			t.Errorf("the text that is refused for %q was an edit, or no error", want)
		}
	}
}

// wideProject has a child whose table is held apart, with 2 × 100 × states cells. P(yes) in row r is (100 + r % 800) / 1000.
func wideProject(states int) *pagetest.Host {
	list := func(count int, item func(int) string) string {
		var items []string
		for i := range count {
			items = append(items, `"`+item(i)+`"`)
		}
		return strings.Join(items, ",")
	}
	state := func(i int) string { return fmt.Sprint("s", i) }
	line := func(row int) string { return fmt.Sprintf("0.%d 0.%d", 100+row%800, 900-row%800) }
	return openText(fmt.Sprintf(`{"bayespad": 2, "nodes": [{"name": "a", "states": [%s]}, {"name": "b", "states": [%s]},
		{"name": "child", "states": ["yes", "no"], "parents": ["a", "b"], "table": [%s]}]}`,
		list(100, state), list(states, state), list(100*states, line)))
}

func TestLargeTablesAreCopiedUpToTheLimit(t *testing.T) {
	h := pagetest.New()
	paste(h, copyOf(wideProject(100), "a", "b", "child"))
	h.App.Observe(1, "s3")
	h.App.Observe(2, "s21")
	pagetest.WantNear(t, "P(yes) in row 321", h.Settle().Beliefs.Result.Nodes[3].Log[0].P(), 0.421, 1e-9)

	h = wideProject(501)
	selectNodes(h, "child")
	s := pagetest.Press(h, "Cut")
	pagetest.WantNotice(t, s, "100,200 cells, and the limit is 100,000")
	wantNames(t, s, "a b child")
}

func TestAPastePastTheLimitOfNodesIsRefused(t *testing.T) {
	var nodes []string
	for i := range 2501 {
		nodes = append(nodes, fmt.Sprintf(`{"name": "X%d"}`, i))
	}
	h := openText(`{"bayespad": 2, "nodes": [` + strings.Join(nodes, ",") + `]}`)
	h.Run("Select all")
	pagetest.WantNotice(t, pagetest.Press(h, "Duplicate"), "5,002 nodes, and the limit is 5,000")
}
