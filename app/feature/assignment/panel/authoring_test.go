package panel_test

import (
	"strings"
	"testing"

	"bayespad/app/pagetest"
	"bayespad/app/project"
	"bayespad/app/project/workspace"
)

func TestQuestionsAndTheSecretFollowTheirHypothesis(t *testing.T) {
	h := pagetest.Follow("example=candy-bags")
	h.Assignment.AddQuestion("hypothesis")
	h.Settle()
	h.Assignment.EditQuestion(1, func(q *project.Question) { q.About[0].Name = "all lime" })
	h.Hypotheses.EditHypotheses(func(h *workspace.Hypotheses) { h.List[4].Name, h.Secret = "sour", 5 })
	pagetest.WantNear(t, "the key", h.Settle().Worksheet.Result.Keys[1].Value, 0.1/0.16015625, 1e-12)
	h.Hypotheses.EditHypotheses(func(h *workspace.Hypotheses) { h.RemoveHypothesis(0) })
	if list := h.Settle().Project.Hypotheses; list.List[list.Secret-1].Name != "sour" {
		t.Errorf("the secret is %d", list.Secret)
	}
	if h.Hypotheses.TypeHypotheses(func(h *workspace.Hypotheses) { h.List[0].Name = "sour" }) == nil {
		t.Error("two hypotheses have one name")
	}
}

func TestAQuestionDoesNotPassToANamesake(t *testing.T) {
	for name, reuse := range map[string]func(*pagetest.Host){
		"state": func(h *pagetest.Host) {
			h.Canvas.Editor.RemoveState(1, 2)
			pagetest.WantLoss(t, h.Settle(), "the subject of question 1")
			pagetest.Must(t, h.Canvas.Editor.RenameState(1, 1, "high"))
		},
		"node": func(h *pagetest.Host) {
			h.App.Graph.SelectNode(2)
			pagetest.Press(h, "Delete")
			pagetest.Press(h, "Node")
			pagetest.Must(t, h.Canvas.RenameNode(3, "Flu"))
		},
	} {
		h := pagetest.Fever(t)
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
