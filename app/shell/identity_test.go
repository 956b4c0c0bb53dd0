package shell_test

import (
	"strings"
	"testing"

	independencepanel "bayespad/app/feature/independence/panel"
	structurepanel "bayespad/app/feature/structure/panel"
	"bayespad/app/page"

	"bayespad/app/model"
	"bayespad/app/pagetest"
	"bayespad/app/project"
)

// fever has the states none, mild and high, and P(Flu | Fever) is 0.1, 0.4 and 0.9.
func fever(t *testing.T) *pagetest.Host {
	h := drawn(t, "Fever", "Flu")
	must(t, h.Canvas.RenameState(1, 0, "none"))
	must(t, h.Canvas.RenameState(1, 1, "mild"))
	must(t, h.App.Graph.AddState(1, "high"))
	h.App.Graph.AddArc(project.Arc{From: 1, To: 2})
	for given, p := range map[string]string{"none": "0.1", "mild": "0.4", "high": "0.9"} {
		must(t, h.Tables.TypeCell(2, []string{given}, project.DefaultStates, 0, p))
	}
	h.Settle()
	return h
}

func TestNothingOfARemovedStateReturnsWithItsName(t *testing.T) {
	h := fever(t)
	h.App.Observe(1, "high")
	must(t, h.Tables.SetAlpha(1, "high", "7"))
	h.Tables.SetValue(1, "high")
	h.Canvas.RemoveState(1, 2)
	wantLoss(t, h.Settle(), "the table of Fever and Flu and the observation Fever = high")
	must(t, h.Canvas.RenameState(1, 1, "high"))
	must(t, h.App.Graph.AddState(1, "mild"))
	for _, s := range []pagetest.State{h.Settle(), h.Reload().Settle()} {
		wantTable(t, s, "Flu", "[none][0.10 0.90] [high][0.40 0.60] [mild][0.50 0.50]")
		if s.Project.Evidence.Get(1) != "" || len(s.Project.Network.Node(1).Prior) > 0 || s.Values.Get(1) != "" {
			t.Errorf("the evidence is %v, α %v, and the chain rule has %v", s.Project.Evidence, s.Project.Network.Node(1).Prior, s.Values)
		}
	}
}

func TestEverythingFollowsARenamedState(t *testing.T) {
	h := fever(t)
	h.App.Observe(1, "mild")
	h.Query.Ask(2, true)
	h.Assignment.AddQuestion("probability")
	h.Settle()
	h.Tables.SetValue(1, "mild")
	// The two swap their names.
	must(t, h.Canvas.RenameState(1, 1, "spare"))
	must(t, h.Canvas.RenameState(1, 2, "mild"))
	must(t, h.Canvas.RenameState(1, 1, "high"))
	s := h.Settle()
	wantNoLoss(t, s)
	wantNear(t, "the belief in flu", s.Beliefs.Result.Nodes[2].Log[0].P(), 0.4, 1e-12)
	wantNear(t, "the key", s.Worksheet.Result.Keys[1].Value, 0.4, 1e-12)
	if s.Values.Get(1) != "high" || run(h, "Undo").Values.Get(1) != "spare" {
		t.Error("the chain rule has lost its state")
	}
}

func TestANewNodeInheritsNothing(t *testing.T) {
	for name, remove := range map[string]string{"deleted": "Delete", "undone": "Undo"} {
		h := drawn(t, "a", "b")
		run(h, "Node")
		h.Canvas.FinishRename()
		h.Independence.Change(func(i *independencepanel.State) { i.Given, i.Blanket = i.Given.With(3, true), 3 })
		h.Structure.Change(func(l *structurepanel.State) { l.Arc = project.Arc{From: 1, To: 3} })
		h.Structure.Constrain(false)
		run(h, remove)
		s := run(h, "Node")
		if id := s.Project.Network.Nodes[2].ID; s.Given.Get(id) || s.Blanket == id || len(s.Constraints(s.Project.Network)) > 0 {
			t.Errorf("it takes the place of a %s one: %+v, %v", name, s.Given, s.Constraints(s.Project.Network))
		}
	}
	h := drawn(t, "a")
	h.App.Observe(1, "true")
	h.Upload("b\ntrue\nfalse\n")
	h.Data.RedrawFromColumns()
	if evidence := h.Settle().Project.Evidence.All(); len(evidence) > 0 {
		t.Errorf("a node made of a column is observed: %v", evidence)
	}
}

func TestAnExplanationStaysWithItsCell(t *testing.T) {
	h := visit("example=tennis")
	h.Tables.SelectCell(model.Cell{Node: 2})
	h.Settle()
	for _, step := range []func(){
		func() { h.Canvas.PromoteState(1, 1) }, func() { h.Canvas.PromoteState(2, 1) }, func() { h.Run("Undo") },
	} {
		step()
		if x := h.Settle().Explanation.Result; x.Title != "P(outlook = sunny | play = yes)" || x.P != 2.0/9 {
			t.Errorf("it explains %s = %v", x.Title, x.P)
		}
	}
}

func TestReorderingTheClassesDealsTheSameFolds(t *testing.T) {
	h := visit("example=votes")
	h.Classify.SetClassifier(func(c *project.Classifier) { c.Scheme.Rows = project.Folds })
	s := show(h, page.ClassifyTab, "")
	h.Canvas.PromoteState(s.Project.Network.NaiveBayesClass(), 1)
	wantNear(t, "the log loss", h.Settle().Classification.Result.LogLoss.Value, s.Classification.Result.LogLoss.Value, 1e-12)
}

func TestRenamingAColumnDetachesNothing(t *testing.T) {
	h := pagetest.New()
	h.Upload(pets)
	run(h, "Naïve Bayes")
	h.Chosen = h.NewFile("test.csv", []byte("fur,size,pet\nlong,big,dog\nlong,small,cat\n"))
	h.Classify.ChooseTest()
	h.Classify.SetCase("size", "big")
	h.Hypotheses.StartHypotheses()
	h.Hypotheses.EditHypotheses(func(h *project.Hypotheses) { h.Outcomes, h.Column = []string{"big", "small"}, "size" })
	h.Assignment.AddQuestion("posterior")
	h.Settle()
	show(h, page.DataTab, "")
	must(t, h.Data.RenameColumn(1, "label")) // a name that would be guessed to be the class
	wantNoLoss(t, h.Settle())
	for _, h := range []*pagetest.Host{h, h.Reload()} {
		wantTable(t, show(h, page.TablesTab, ""), "label", "[dog][1.00 0.00] [cat][0.00 1.00]")
		wantNear(t, "the accuracy on the test file", show(h, page.ClassifyTab, "").Classification.Result.Accuracy, 1, 0)
		wantNear(t, "the count of big", show(h, page.HypothesesTab, "").Weighing.Result.Counts[0], 2, 0)
		wantNear(t, "P(dog | big)", show(h, page.AssignmentTab, "").Worksheet.Result.Keys[1].Value, 1, 1e-12)
	}
	h.Upload(pets)
	wantNear(t, "the accuracy with the old names", show(h, page.ClassifyTab, "").Classification.Result.Accuracy, 1, 0)
}

func TestQuestionsAndTheSecretFollowTheirHypothesis(t *testing.T) {
	h := visit("example=candy-bags")
	h.Assignment.AddQuestion("hypothesis")
	h.Settle()
	h.Assignment.EditQuestion(1, func(q *project.Question) { q.About[0].Name = "all lime" })
	h.Hypotheses.EditHypotheses(func(h *project.Hypotheses) { h.List[4].Name, h.Secret = "sour", 5 })
	wantNear(t, "the key", h.Settle().Worksheet.Result.Keys[1].Value, 0.1/0.16015625, 1e-12)
	h.Hypotheses.EditHypotheses(func(h *project.Hypotheses) { h.RemoveHypothesis(0) })
	if list := h.Settle().Project.Hypotheses; list.List[list.Secret-1].Name != "sour" {
		t.Errorf("the secret is %d", list.Secret)
	}
	if h.Hypotheses.TypeHypotheses(func(h *project.Hypotheses) { h.List[0].Name = "sour" }) == nil {
		t.Error("two hypotheses have one name")
	}
}

func TestAQuestionDoesNotPassToANamesake(t *testing.T) {
	for name, reuse := range map[string]func(*pagetest.Host){
		"state": func(h *pagetest.Host) {
			h.Canvas.RemoveState(1, 2)
			wantLoss(t, h.Settle(), "the subject of question 1")
			must(t, h.Canvas.RenameState(1, 1, "high"))
		},
		"node": func(h *pagetest.Host) {
			h.App.Graph.SelectNode(2)
			run(h, "Delete")
			run(h, "Node")
			must(t, h.Canvas.RenameNode(3, "Flu"))
		},
	} {
		h := fever(t)
		h.App.Observe(1, "high")
		h.Query.Ask(2, true)
		h.Assignment.AddQuestion("probability")
		h.Settle()
		reuse(h)
		if key := h.Settle().Worksheet.Result.Keys[1]; !strings.Contains(key.Problem, "(removed)") {
			t.Errorf("with another %s of that name, the key is %+v", name, key)
		}
	}
}
