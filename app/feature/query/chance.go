package query

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"bayespad/app/model"
	"bayespad/app/present/format"
	f "bayespad/app/present/formula"
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/infer"
	"bayespad/bayes/phrase"
)

// Weigh asks for the probability of an event with and, or and not, given the evidence.
type Weigh struct {
	model.Observed
	Event string
}

// Chance answers Weigh.
type Chance struct {
	P       float64
	Formula f.Formula
	// Terms has the combinations of states that are added up, unless they are too many to read.
	Terms render.Sheet
	Notes []string
}

// Run implements worker.Request.
func (q Weigh) Run(e *worker.Engine) (*Chance, error) {
	r, _, err := q.Propagated(e)
	if err != nil {
		return nil, err
	}
	asked, err := readEvent(q.Event, r.Variables)
	if err != nil {
		return nil, err
	}
	return chanceOf(r, asked, e.Progress)
}

var errImpossibleCondition = errors.New("what is given has probability 0, so nothing is defined given it")

// nodesOf gives the nodes that an event names, each once.
func nodesOf(r *model.Reasoner, e event) (nodes []int) {
	for node, variable := range r.Variables {
		if slices.ContainsFunc(e.values, func(value project.Value) bool { return value.Name == variable.Name }) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// chanceOf adds up the joint distribution of the event's nodes, over the combinations in which it holds.
func chanceOf(r *model.Reasoner, e event, progress bayes.Progress) (*Chance, error) {
	const mostTerms = 32
	nodes := nodesOf(r, e)
	if infer.Size(r.Sizes(), nodes) > maxCombinations {
		return nil, fmt.Errorf("the event's nodes have more than %s together. Name fewer", phrase.Count(maxCombinations, "combination"))
	}
	names := r.Names(nodes)
	c := &Chance{Terms: render.Sheet{Heads: append(slices.Clip(names), "probability")}, Notes: r.GuessNote(guessedAbove(r, nodes))}
	both, condition := 0.0, 0.0
	for row, log := range r.LogJoint(nodes, r.Evidence, progress) {
		states := bayes.Combination(r.StatesOf(nodes), row)
		truths := make([]bool, len(e.values))
		for i, value := range e.values {
			truths[i] = states[slices.Index(names, value.Name)] == value.State
		}
		holds, isGiven, err := e.holds(truths)
		if err != nil {
			return nil, err
		}
		if isGiven {
			condition += math.Exp(log)
		}
		if isGiven && holds {
			both += math.Exp(log)
			c.Terms.Rows = append(c.Terms.Rows, append(states, format.LogProbability(log)))
		}
	}
	if condition == 0 {
		return nil, errImpossibleCondition
	}
	if len(c.Terms.Rows) > mostTerms {
		c.Terms.Rows = nil
	}
	c.P = min(both/condition, 1)
	evidence := r.Assignments(r.Evidence)
	c.Formula = f.Formula{f.P(e.withEvidence(brief(evidence))).For(f.P(e.withEvidence(evidence)))}
	if slices.Contains(e.shape, wordBar) {
		c.Formula = c.Formula.Equals(f.Over(f.Num(format.Probability(both)), f.Num(format.Probability(condition))))
	}
	c.Formula = c.Formula.Equals(f.Num(format.Probability(c.P)))
	return c, nil
}

// withEvidence writes the event with some observations among what is given.
func (e event) withEvidence(evidence []string) string {
	switch {
	case len(evidence) == 0:
		return e.String()
	case slices.Contains(e.shape, wordBar):
		return e.String() + "; " + strings.Join(evidence, ", ")
	}
	return e.String() + " | " + strings.Join(evidence, ", ")
}
