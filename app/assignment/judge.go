package assignment

import (
	"math"
	"slices"

	"bayespad/app/export"
	"bayespad/app/formula"
	"bayespad/app/project"
	"bayespad/app/slips"
	"bayespad/bayes"
	"bayespad/bayes/dag"
	"bayespad/bayes/phrase"
)

// Key is the right answer to a question on one student's data.
type Key struct {
	// Undefined says why there is no answer. Everyone then gets the points.
	Undefined string
	Answer    string
	Working   []Step
	// Choices is what a student may pick, and Accepted those that are right: several in a tie.
	Choices, Accepted []string

	Value float64
	// Slips finds the workings that give another number.
	Slips func(bayes.Answer) []slips.Finding `json:"-"`
}

// Step is a part of a worked solution.
type Step struct {
	Text    string          `json:",omitempty"`
	Formula formula.Formula `json:",omitempty"`
	Tables  []export.Sheet  `json:",omitempty"`
}

// Judgement is what a response is worth.
type Judgement struct {
	Right bool
	// Slip names the fault in the same words for all who made it, and Findings work it where they can.
	Slip     string
	Findings []slips.Finding
}

// The faults that have no working.
const (
	Blank      = "no answer"
	NotANumber = "an answer that is not a number"
	TooRound   = "rounding too far"
	Unknown    = "another mistake"
)

// These tell a student, and the author, of a question whose key is undefined.
const (
	Excused      = "On your data this has no answer, so you get its points."
	Unanswerable = "This has no answer, so everyone would get its points. "
)

// Judge marks any response but a free text.
func Judge(q project.Question, key Key, r project.Response, network *project.Network) Judgement {
	switch {
	case key.Undefined != "":
		return Judgement{Right: true}
	case r.IsBlank():
		return Judgement{Slip: Blank}
	case q.Kind == project.GraphQuestion:
		return judgeGraph(q, r.Arcs, network)
	case key.Choices == nil:
		return judgeNumber(q, key, r.Text)
	case slices.Contains(key.Accepted, r.Text):
		return Judgement{Right: true}
	}
	return Judgement{Slip: "choosing " + phrase.Quote(r.Text)}
}

func judgeNumber(q project.Question, key Key, text string) Judgement {
	answer, err := bayes.ParseAnswer(text)
	switch {
	case err != nil:
		return Judgement{Slip: NotANumber}
	case math.Abs(answer.Value-key.Value) <= q.Slack(key.Value)+1e-9*math.Abs(key.Value):
		return Judgement{Right: true}
	case answer.Fits(key.Value):
		return Judgement{Slip: TooRound}
	}
	if findings := key.Slips(answer); len(findings) > 0 {
		return Judgement{Slip: findings[0].Cause, Findings: findings}
	}
	return Judgement{Slip: Unknown}
}

func judgeGraph(q project.Question, arcs []project.NamedArc, network *project.Network) Judgement {
	right, _ := network.Redrawn(q.Arcs) // or the key would be undefined
	drawn, err := network.Redrawn(arcs)
	if err != nil {
		return Judgement{Slip: Unknown}
	}
	lacks := func(n *project.Network) func(project.Arc) bool {
		return func(arc project.Arc) bool { return !n.Has(arc) && !n.Has(project.Arc{From: arc.To, To: arc.From}) }
	}
	missing, extra := slices.ContainsFunc(right.Arcs(), lacks(drawn)), slices.ContainsFunc(drawn.Arcs(), lacks(right))
	equivalent := dag.Equivalent(right.Graph(), drawn.Graph())
	switch {
	case dag.Equal(right.Graph(), drawn.Graph()) || equivalent && q.Equivalent:
		return Judgement{Right: true}
	case equivalent:
		return Judgement{Slip: "a reversed arc: the independences are the same, but the graph is not"}
	case missing && extra:
		return Judgement{Slip: "a missing arc, and one too many"}
	case missing:
		return Judgement{Slip: "a missing arc"}
	case extra:
		return Judgement{Slip: "an arc too many"}
	}
	return Judgement{Slip: "a reversed arc, which changes the independences"}
}
