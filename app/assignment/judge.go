package assignment

import (
	"math"
	"slices"
	"strconv"

	"bayespad/app/explain/slips"
	"bayespad/app/present/export"
	"bayespad/app/present/formula"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/bayes/dag"
	"bayespad/bayes/phrase"
)

// Key is the right answer to a question on one student's data.
type Key struct {
	// Undefined says why the answer comes to 0/0. Everyone then gets the points.
	Undefined string
	// Problem says why no answer could be computed. The instructor then gives the marks.
	Problem string
	Answer  string
	Working []Step
	// Choices is what a student may pick, and Accepted those that are right: several in a tie.
	Choices, Accepted []string

	Value float64
	Tied  []float64 // other values that are right too
	// Slips finds the workings that give another number.
	Slips func(parse.Reading) []slips.Finding `json:"-"`
}

// Exists reports whether there is a right answer.
func (k Key) Exists() bool { return k.Undefined == "" && k.Problem == "" }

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

// These tell a student, and the author, of a question whose key is undefined or has a problem.
const (
	Excused      = "On your data this has no answer, so you get its points."
	Unanswerable = "This has no answer, so everyone would get its points. "
	MarkedByHand = "Bayespad cannot work this question out as it is set, so your instructor marks it."
	Broken       = "Mend this before you share it, or you must mark it yourself. "
)

// NeedsInstructor holds where only a person can mark an answer.
func NeedsInstructor(q project.Question, key Key) bool {
	return q.Kind == project.TextQuestion || key.Problem != ""
}

// Judge marks a response, unless it NeedsInstructor.
func Judge(q project.Question, key Key, r project.Response, network *project.Network) Judgement {
	switch {
	case key.Undefined != "":
		return Judgement{Right: true}
	case r.IsBlank():
		return Judgement{Slip: Blank}
	case key.Problem != "":
		return Judgement{Slip: Unknown}
	case q.Kind == project.GraphQuestion:
		return judgeGraph(q, r.Arcs, network)
	case key.Choices == nil:
		return judgeNumber(q, key, r.Text)
	case slices.Contains(key.Accepted, r.Text):
		return Judgement{Right: true}
	}
	return Judgement{Slip: "choosing " + phrase.Quote(r.Text)}
}

// judgeNumber takes an answer for right if any reading of it is.
func judgeNumber(q project.Question, key Key, text string) Judgement {
	readings, err := parse.Readings(text)
	if err != nil {
		return Judgement{Slip: NotANumber}
	}
	for _, right := range append([]float64{key.Value}, key.Tied...) {
		slack := q.Slack(right) + 1e-9*math.Abs(right)
		if slices.ContainsFunc(readings, func(answer parse.Reading) bool { return math.Abs(answer.Value-right) <= slack }) {
			return Judgement{Right: true}
		}
	}
	for _, answer := range readings {
		findings := key.Slips(answer)
		switch {
		case answer.Fits(key.Value), len(findings) == 1 && findings[0].Cause == slips.Rounding:
			return Judgement{Slip: TooRound}
		case len(findings) > 0:
			return Judgement{Slip: findings[0].Cause, Findings: findings}
		}
	}
	return Judgement{Slip: Unknown}
}

// Unreadable lists the questions, counted from 1, whose answer should be a number and is not.
func Unreadable(a *project.Assignment, solution *project.Solution) (numbers []string) {
	for i, q := range a.Questions {
		response := solution.Responses.Get(q.ID)
		if _, err := parse.Readings(response.Text); err != nil && q.Kind.TakesNumber() && !response.IsBlank() {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	return numbers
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
