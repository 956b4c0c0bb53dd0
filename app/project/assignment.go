package project

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"bayespad/app/present/parse"
	"bayespad/bayes/dag"
	"bayespad/bayes/estimate"
)

// MaxQuestions keeps the gradebook readable.
const MaxQuestions = 60

// Assignment is questions about a project. It holds no answers: they are computed.
type Assignment struct {
	ID     string `json:"id"`
	Graded bool   `json:"graded,omitempty"` // and not for practice
	// SampleRows, unless it is zero, gives each student that many rows drawn from the network.
	SampleRows int        `json:"sampleRows,omitempty"`
	Questions  []Question `json:"questions"`
	// LastID keeps a new question from taking the answers to a deleted one.
	LastID int `json:"lastId,omitempty"`
}

// QuestionKind is what a question asks for.
type QuestionKind string

// The kinds of question, with what About and Given hold for each.
const (
	CellQuestion        QuestionKind = "cell"           // a node's state; its parents' states
	LikelihoodQuestion  QuestionKind = "log-likelihood" // nothing
	ProbabilityQuestion QuestionKind = "probability"    // nodes' states; the evidence
	ClassQuestion       QuestionKind = "class"          // the class column; the case
	PosteriorQuestion   QuestionKind = "posterior"      // the class column's state; the case
	HypothesisQuestion  QuestionKind = "hypothesis"     // a hypothesis, by name
	PredictionQuestion  QuestionKind = "prediction"     // an outcome, by name
	SeparationQuestion  QuestionKind = "d-separation"   // two nodes; the nodes that are given
	ParametersQuestion  QuestionKind = "parameters"     // nothing
	GraphQuestion       QuestionKind = "graph"          // nothing: it has Arcs
	TextQuestion        QuestionKind = "text"           // nothing
)

// QuestionKinds lists the kinds in the order of the lesson.
var QuestionKinds = []QuestionKind{
	CellQuestion, LikelihoodQuestion, ProbabilityQuestion, ClassQuestion, PosteriorQuestion, HypothesisQuestion,
	PredictionQuestion, SeparationQuestion, ParametersQuestion, GraphQuestion, TextQuestion,
}

// Is reports whether the kind is one of these.
func (k QuestionKind) Is(kinds ...QuestionKind) bool { return slices.Contains(kinds, k) }

// Estimates holds where the answer depends on an estimator.
func (k QuestionKind) Estimates() bool {
	return k.Is(CellQuestion, LikelihoodQuestion, ProbabilityQuestion, ClassQuestion, PosteriorQuestion, PredictionQuestion)
}

// Measured holds where the answer is a number that may be rounded.
func (k QuestionKind) Measured() bool {
	return k.Is(CellQuestion, LikelihoodQuestion, ProbabilityQuestion, PosteriorQuestion, HypothesisQuestion, PredictionQuestion)
}

// TakesNumber holds where the student types a number.
func (k QuestionKind) TakesNumber() bool { return k.Measured() || k == ParametersQuestion }

// Value is a node or a column, with one of its states where that matters.
type Value struct {
	Name  string `json:"name"`
	State string `json:"state,omitempty"`
}

// Ask is the part of a question that decides its right answer.
type Ask struct {
	ID         int                `json:"id"`
	Kind       QuestionKind       `json:"kind"`
	About      []Value            `json:"about,omitempty"`
	Given      []Value            `json:"given,omitempty"`
	Estimator  estimate.Estimator `json:"estimator,omitzero"`
	Classifier Classifier         `json:"classifier,omitzero"`
	Arcs       []NamedArc         `json:"arcs,omitempty"`
}

// Question is an Ask with its wording and its marking, which may change after students have answered.
type Question struct {
	Ask
	// Prompt, unless it is blank, replaces Bayespad's own wording.
	Prompt string  `json:"prompt,omitempty"`
	Points float64 `json:"points"`
	// Tolerance is a distance, or a percentage of the right answer.
	Tolerance  string `json:"tolerance,omitempty"`
	Equivalent bool   `json:"equivalent,omitempty"` // any graph with the same independences will do
}

// Slack is how far an answer may lie from the right one.
func (q Question) Slack(right float64) float64 {
	slack, _ := parse.Number(q.Tolerance, parse.AnyNumber) // blank is zero, and check refuses the rest
	if parse.IsPercentage(q.Tolerance) {
		return slack * math.Abs(right)
	}
	return slack
}

// Index is the place of the question with this ID, or -1.
func (a *Assignment) Index(id int) int {
	if a == nil {
		return -1
	}
	return slices.IndexFunc(a.Questions, func(q Question) bool { return q.ID == id })
}

// Asks reports whether any question is of one of these kinds.
func (a *Assignment) Asks(kinds ...QuestionKind) bool {
	return slices.ContainsFunc(a.Questions, func(q Question) bool { return q.Kind.Is(kinds...) })
}

// Edit applies change to a deep copy, and checks the result.
func (a *Assignment) Edit(change func(*Assignment)) (*Assignment, error) {
	next := *a
	next.Questions = slices.Clone(a.Questions)
	for i := range next.Questions {
		q := &next.Questions[i]
		q.About, q.Given, q.Arcs = slices.Clone(q.About), slices.Clone(q.Given), slices.Clone(q.Arcs)
		next.LastID = max(next.LastID, q.ID)
	}
	change(&next)
	return &next, next.Validate()
}

func (a *Assignment) Validate() error {
	switch {
	case a == nil:
		return nil
	case a.ID == "":
		return errors.New("the assignment needs an id")
	case len(a.Questions) > MaxQuestions:
		return fmt.Errorf("an assignment can have %d questions", MaxQuestions)
	case a.SampleRows < 0 || a.SampleRows > MaxGridCells:
		return fmt.Errorf("a student's sample can have 1 to %d rows", MaxGridCells)
	}
	for i, q := range a.Questions {
		err := q.check()
		if q.ID < 1 || a.Index(q.ID) != i {
			err = errors.New("the id must be a positive number that no other question has")
		}
		if err != nil {
			return fmt.Errorf("in question %d, %w", i+1, err)
		}
	}
	return nil
}

func (q Question) check() error {
	const maxPoints = 10_000
	slack, err := parse.Number(q.Tolerance, parse.AnyNumber)
	subjects := map[QuestionKind]int{CellQuestion: 1, ClassQuestion: 1, PosteriorQuestion: 1, HypothesisQuestion: 1, PredictionQuestion: 1, SeparationQuestion: 2}[q.Kind]
	switch {
	case !q.Kind.Is(QuestionKinds...):
		return fmt.Errorf("there is no kind %q", q.Kind)
	case len(q.About) < subjects:
		return errors.New("it does not say what it is about")
	case q.Points < 0 || q.Points > maxPoints:
		return fmt.Errorf("the points must be from 0 to %d", maxPoints)
	case q.Tolerance != "" && (parse.CheckStored(err) != nil || slack < 0):
		return errors.New("the tolerance must be a distance such as 0.005, or a percentage such as 1%")
	case q.Kind.Estimates():
		return errors.Join(q.Estimator.Validate(), q.Classifier.Validate())
	}
	return nil
}

// NeedsEveryRow holds where a table row without data would make the answer 0/0.
func (q Ask) NeedsEveryRow(network *Network) bool {
	conditional := len(q.Given) > 0 || slices.ContainsFunc(q.About, func(v Value) bool {
		node := network.Node(network.Named(v.Name))
		return node != nil && len(node.Parents) > 0
	})
	smoothed := q.Estimator.Method == estimate.Bayes || q.Estimator.Method == estimate.MAP && q.Estimator.Strength > 1
	return !smoothed && conditional && q.Kind.Is(CellQuestion, ProbabilityQuestion, ClassQuestion, PosteriorQuestion)
}

// HiddenBy is the ID of a question whose answer is the network's own graph, or zero.
func (p Project) HiddenBy() int {
	for _, q := range p.Assignment.Questions {
		if q.Kind == GraphQuestion {
			if asked, err := p.Network.Redrawn(q.Arcs); err == nil && dag.Equivalent(asked.Graph(), p.Network.Graph()) {
				return q.ID
			}
		}
	}
	return 0
}
