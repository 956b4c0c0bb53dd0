package shell_test

import (
	"slices"
	"strings"
	"testing"

	"bayespad/app/feature/independence"
	"bayespad/app/feature/structure"
	"bayespad/app/feature/tables"

	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/choice"
	"bayespad/app/project/drawing"
	"bayespad/app/project/workspace"
	"bayespad/bayes/dataset"
)

func chainOf(s pagetest.State) *choice.Value { return tables.ChainValues.In(s.Project.Choices) }

func TestNothingOfARemovedStateReturnsWithItsName(t *testing.T) {
	h := pagetest.Fever(t)
	h.App.Observe(1, "high")
	pagetest.Must(t, h.Tables.SetAlpha(1, "high", "7"))
	h.Tables.SetValue(1, "high")
	h.Canvas.Editor.RemoveState(1, 2)
	pagetest.WantLoss(t, h.Settle(), "the table of Fever and Flu and the observation Fever = high")
	pagetest.Must(t, h.Canvas.Editor.RenameState(1, 1, "high"))
	pagetest.Must(t, h.App.Graph.AddState(1, "mild"))
	for _, s := range []pagetest.State{h.Settle(), h.Reload().Settle()} {
		pagetest.WantTable(t, s, "Flu", "[none][0.10 0.90] [high][0.40 0.60] [mild][0.50 0.50]")
		if s.Project.Evidence.Get(1) != "" || len(s.Project.Network.Node(1).Prior) > 0 || chainOf(s).StateOf(1) != "" {
			t.Errorf("the evidence is %v, α %v, and the chain rule has %v", s.Project.Evidence, s.Project.Network.Node(1).Prior, chainOf(s))
		}
	}
}

func TestEverythingFollowsARenamedState(t *testing.T) {
	h := pagetest.Fever(t)
	h.App.Observe(1, "mild")
	h.Query.Ask(2, true)
	h.Assignment.AddQuestion("probability")
	h.Settle()
	h.Tables.SetValue(1, "mild")
	// The two swap their names.
	pagetest.Must(t, h.Canvas.Editor.RenameState(1, 1, "spare"))
	pagetest.Must(t, h.Canvas.Editor.RenameState(1, 2, "mild"))
	pagetest.Must(t, h.Canvas.Editor.RenameState(1, 1, "high"))
	s := h.Settle()
	pagetest.WantNoLoss(t, s)
	pagetest.WantNear(t, "the belief in flu", s.Beliefs.Result.Nodes[2].Log[0].P(), 0.4, 1e-12)
	pagetest.WantNear(t, "the key", s.Worksheet.Result.Keys[1].Value, 0.4, 1e-12)
	if chainOf(s).StateOf(1) != "high" || chainOf(pagetest.Press(h, "Undo")).StateOf(1) != "spare" {
		t.Error("the chain rule has lost its state")
	}
}

func TestANewNodeInheritsNothing(t *testing.T) {
	for name, remove := range map[string]string{"deleted": "Delete", "undone": "Undo"} {
		h := pagetest.Drawn(t, "a", "b")
		pagetest.Press(h, "Node")
		h.Canvas.FinishRename()
		// One step with the node, so that Undo takes all of it back.

		h.App.Project.Choices = choice.Apply(nil, independence.Given.ToNodes(3), independence.Blanket.To(3),
			structure.Forbidden.ToArcs([]drawing.Arc{{From: 1, To: 3}}))
		pagetest.Press(h, remove)
		s := pagetest.Press(h, "Node")
		if s.Project.Choices != nil {
			t.Errorf("it takes the place of a %s one: %+v", name, s.Project.Choices)
		}
	}
	h := pagetest.Drawn(t, "a")
	h.App.Observe(1, "true")
	h.Upload("b\ntrue\nfalse\n")
	h.Data.RedrawFromColumns()
	if evidence := h.Settle().Project.Evidence.All(); len(evidence) > 0 {
		t.Errorf("a node made of a column is observed: %v", evidence)
	}
}

func TestANewStateOrOutcomeChangesNoNumber(t *testing.T) {
	for _, typed := range [][]string{{"0.1", "0.9"}, {"0.1"}} {
		h := pagetest.Drawn(t, "a")
		h.Hypotheses.StartHypotheses()
		for i, text := range typed {
			pagetest.Must(t, h.Tables.TypeCell(1, nil, drawing.DefaultStates, i, text))
			h.Hypotheses.EditHypotheses(func(h *workspace.Hypotheses) { h.SetP(0, i, text) })
		}
		pagetest.Must(t, h.App.Graph.AddState(1, "maybe"))
		h.Hypotheses.EditHypotheses(func(h *workspace.Hypotheses) { h.AddOutcome("edge") })
		pagetest.WantTable(t, h.Settle(), "a", "[][0.10 0.90 0.00]")
		if p := pagetest.Show(h, page.HypothesesTab, "").Weighing.Result.Hypotheses[0].P; !slices.Equal(p, []float64{0.1, 0.9, 0}) {
			t.Errorf("after %v, the hypothesis has %v", typed, p)
		}
	}
}

func TestFieldsReadACommaByWhatTheyWant(t *testing.T) {
	h := pagetest.Follow("example=iris")
	pagetest.Must(t, h.App.SetStrength("1,000"))
	pagetest.Must(t, h.Tables.SetAlpha(1, "", "２,０００"))
	pagetest.Must(t, h.Classify.SetFolds("2×5"))
	if p := h.Settle().Project; p.Estimator.Strength != 1000 || p.Network.Node(1).Prior[""] != 2000 || p.Classifier.Scheme.Folds != 10 {
		t.Errorf("they are read as %+v, %v and %+v", p.Estimator, p.Network.Node(1).Prior, p.Classifier.Scheme)
	}
	h.Hypotheses.StartHypotheses()
	for _, err := range []error{
		h.Classify.SetCaseNumber("Sepal.Length", "1,500"),
		h.Data.SetBins("Sepal.Length", func(r *dataset.Reading) { r.Cuts = "1,500 7" }),
		h.Hypotheses.TypeHypotheses(func(h *workspace.Hypotheses) { h.SetP(0, 0, "1/1,500") }),
	} {
		if err == nil || !strings.Contains(err.Error(), "could be") {
			t.Errorf("a number with two readings gives %v", err)
		}
	}
}
