package question_test

import (
	"testing"

	"bayespad/app/feature/all"
	ft "bayespad/app/feature/featuretest"
)

// onChain poses questions on the network a → b → c.
func onChain(t *testing.T, answers string, questions ...ft.Question) *ft.Case {
	t.Helper()
	return ft.Open(t, ft.Graph("a", "b|a", "c|b"), ft.Posing(questions...), `{"solution": {"answers": {`+answers+`}}}`)
}

func hiding(c *ft.Case) []int { return all.Features.Questions().QuestionsThatHideArcs(c.Project) }

func awaited(c *ft.Case) int { return all.Features.Questions().AwaitedGraph(c.Project) }

const chain = `"arcs": [["a", "b"], ["b", "c"]]`

func TestTheArcsAreHiddenWhereTheyWouldGiveAnAnswerAway(t *testing.T) {
	c := onChain(t, "",
		ft.Question{Kind: "graph", More: chain},
		ft.Question{Kind: "graph", More: `"arcs": [["b", "a"], ["b", "c"]]`}, // which has the same independences
		ft.Question{Kind: "graph", More: `"arcs": [["a", "b"], ["c", "b"]]`}, // which has others
		ft.Question{Kind: "parameters"},
	)
	c.Equal("the questions that hide the arcs", hiding(c), "[1 2]")
}

// Bayespad's own wording of a graph question has the factorisation, and so tells of the arcs.
func TestAQuestionThatSpellsOutTheGraphComesLast(t *testing.T) {
	c := onChain(t, "",
		ft.Question{Kind: "graph", More: chain},
		ft.Question{Kind: "graph", More: chain + `, "prompt": "Draw the story."`},
		ft.Question{Kind: "model"},
	)
	c.Equal("the questions that hide the arcs", hiding(c), "[2 3 1]")
}

func TestTheArcsStayHiddenUntilEachSuchAnswerIsFinal(t *testing.T) {
	for answers, want := range map[string]string{
		``:                            "1",
		`"1": {"arcs": [["a", "b"]]}`: "1",
		`"1": {"final": true}`:        "2",
		`"2": {"final": true}`:        "1",
		`"1": {"final": true}, "2": {"final": true}`: "0",
	} {
		c := onChain(t, answers, ft.Question{Kind: "model"}, ft.Question{Kind: "graph", More: chain})
		c.Equal("the question that is awaited after "+answers, awaited(c), want)
	}
}
