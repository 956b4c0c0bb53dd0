package all_test

import (
	"strings"
	"testing"

	"bayespad/app/feature/all"
	"bayespad/app/feature/featuretest"
	"bayespad/app/feature/independence"
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/choice"
	"bayespad/app/project/workspace"
	"bayespad/app/question"
)

// Each kind makes a question from what is pointed at, words it, and takes its own key for right.
func TestEveryKindOfQuestionIsWhole(t *testing.T) {
	kinds := all.Features.Questions()
	for _, kind := range kinds {
		t.Run(string(kind.Name), func(t *testing.T) {
			example, from, to := "tennis", "wind", "play"
			if strings.HasPrefix(kind.Title, "Sequence") {
				example, from, to = "umbrella", "rain", "umbrella"
			}
			c := featuretest.Example(t, example)
			c.Hypotheses = workspace.StarterHypotheses()
			c.Assignment = &project.Assignment{ID: "walk"}
			overview := featuretest.Run(c, model.Describe{Model: c.Model})
			c.Choices = choice.Apply(nil, independence.X.ToNodes(c.Node(from)), independence.Y.ToNodes(c.Node(to)))
			q, err := kind.New(question.Pointing{Project: c.Project, Overview: overview})
			if err != nil || kinds.Named(kind.Name) != kind || kind.Title == "" || kind.Prompt(q, c.Project) == "" {
				t.Fatalf("the kind is not whole, or another has its name: %v", err)
			}
			key := kind.KeyOf(c.Engine, c.Project, q, true)
			if kind.Subject == nil || kind.Response == question.Model { // the author writes these, and they have tests of their own
				return
			}
			answer := project.Response{Text: key.Answer, Arcs: q.Arcs}
			if kind.Response == question.Choice {
				answer.Text = key.Accepted[0]
			}
			if kind.Response == question.Set {
				answer.Chosen = key.Accepted
			}
			if key.Grid != nil {
				for _, cell := range key.Grid.Cells() {
					answer.Cells = answer.Cells.With(cell.Label, cell.Answer)
				}
			}
			if !key.Exists() || len(key.Working) == 0 || !kind.Judge(q, key, answer, c.Network).Right {
				t.Errorf("the key %+v is not taken for right", key)
			}
		})
	}
}
