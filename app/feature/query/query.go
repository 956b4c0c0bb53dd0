package query

import (
	"fmt"
	"slices"

	"bayespad/app/model"
	f "bayespad/app/present/formula"
	"bayespad/app/project/drawing"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/dag"
	"bayespad/bayes/infer"
	"bayespad/bayes/phrase"
)

// Query asks for the joint distribution of some nodes, given the evidence.
type Query struct {
	model.Observed
	Asked *drawing.NodeSet
}

// Distribution answers Query.
type Distribution struct {
	Title    string
	Nodes    []string
	Rows     [][]string // the states of each combination
	Log      []worker.Log
	Evidence []string
	// LogEvidence is ln P(evidence).
	LogEvidence worker.Log
	Notes       []string
}

// maxCombinations bounds a joint query, which takes a propagation for most of them.
const maxCombinations = 1024

// Run implements worker.Request.
func (q Query) Run(e *worker.Engine) (*Distribution, error) {
	r, log, err := q.Propagated(e)
	if err != nil {
		return nil, err
	}
	asked := r.Chosen(q.Asked)
	d := &Distribution{
		Nodes: r.Names(asked), Evidence: r.Assignments(r.Evidence), LogEvidence: worker.Log(min(log, 0)),
		Notes: slices.Concat(r.Notes, r.GuessNote(guessedAbove(r, asked))),
	}
	if len(asked) == 0 {
		return d, nil
	}
	if infer.Size(r.Sizes(), asked) > maxCombinations {
		return nil, fmt.Errorf("those nodes have more than %s together. Ask about fewer", phrase.Count(maxCombinations, "combination"))
	}
	d.Title = f.Conditional(phrase.Joined(d.Nodes), brief(d.Evidence))
	d.Log = worker.Logs(r.LogJoint(asked, r.Evidence, e.Progress))
	for row := range d.Log {
		d.Rows = append(d.Rows, bayes.Combination(r.StatesOf(asked), row))
	}
	return d, nil
}

// guessedAbove lists the nodes with a row without data, on which the answer about some nodes rests.
func guessedAbove(r *model.Reasoner, asked []int) []int {
	relevant := dag.Ancestors(r.Parents, slices.Concat(asked, r.Evidence.Observed()))
	return slices.DeleteFunc(r.Guessed(), func(node int) bool { return !relevant[node] })
}

// brief stands in for observations that are too many to list in a formula.
func brief(evidence []string) []string {
	if len(evidence) > 4 {
		return []string{"evidence"}
	}
	return evidence
}

// MostProbable asks for the likeliest state of all unobserved nodes together.
type MostProbable struct{ model.Observed }

// Scenario answers MostProbable.
type Scenario struct {
	Nodes, States []string
	// Joint is with the evidence, and Posterior given it.
	Joint, Posterior worker.Log
	Notes            []string
}

// Run implements worker.Request.
func (q MostProbable) Run(e *worker.Engine) (*Scenario, error) {
	r, given, err := q.Propagated(e)
	if err != nil {
		return nil, err
	}
	s := &Scenario{Notes: r.GuessNote(r.Guessed())}
	states, log := r.MostProbable(r.Evidence)
	s.Joint = worker.Log(log)
	s.Posterior = worker.Log(min(log-given, 0))
	for node, variable := range r.Variables {
		if r.Evidence[node] < 0 {
			s.Nodes = append(s.Nodes, variable.Name)
			s.States = append(s.States, variable.States[states[node]])
		}
	}
	return s, nil
}
