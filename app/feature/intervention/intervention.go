// Package intervention sets nodes by do(), and holds the answer against that of observing the same states.
package intervention

import (
	"slices"

	"bayespad/app/feature"
	"bayespad/app/model"
	"bayespad/app/present/format"
	"bayespad/app/present/render"
	"bayespad/app/project/drawing"
	"bayespad/app/project/workspace"
	"bayespad/app/question"
	"bayespad/app/worker"
	"bayespad/bayes/phrase"
)

// Feature is what the package offers.
var Feature = feature.Feature{
	Requests:  []worker.Handler{worker.Handle[Contrast]()},
	Questions: []*question.Kind{doQuestion},
	Report:    report,
	Sections:  map[string]feature.PrintBlock{"Do": printSection},
}

// Caveat goes with every answer under do.
const Caveat = "This reads each arc as a cause, and takes it that no common cause is left out of the network."

// Contrast asks for the beliefs under the interventions, and under seeing the same states.
type Contrast struct {
	model.Observed
	// Asked has the nodes that are listed. Without any, the first that are neither set nor observed are.
	Asked *drawing.NodeSet
}

// ContrastIn asks about the interventions of a workspace.
func ContrastIn(w workspace.Workspace) Contrast {
	return Contrast{Observed: model.Observed{Model: w.Model, Evidence: w.Evidence, Do: w.Do}, Asked: w.Asked}
}

// Contrasted answers Contrast.
type Contrasted struct {
	Sheet render.Sheet
	// Beliefs are those under the interventions.
	Beliefs map[drawing.NodeID][]worker.Log
	Notes   []string
}

// Run implements worker.Request.
func (q Contrast) Run(e *worker.Engine) (*Contrasted, error) {
	doing, r, err := beliefsOf(e, q.Observed)
	if err != nil {
		return nil, err
	}
	c := &Contrasted{Beliefs: doing, Notes: slices.Concat(r.Notes, r.GuessNote(r.Guessed()))}
	seen, set := model.Observed{Model: q.Model, Evidence: q.Evidence}, []string{}
	for node, id := range r.IDs {
		if state := q.Do.Get(id); state != "" {
			seen.Evidence, set = seen.Evidence.With(id, state), append(set, r.Variables[node].Name+" = "+state)
		}
	}
	seeing, _, err := beliefsOf(e, seen)
	if err != nil {
		c.Notes = append(c.Notes, "Seeing has no answer. "+phrase.Sentence(err.Error()))
	}
	if observed := r.Assignments(r.Evidence); observed != nil {
		c.Notes = append(c.Notes, "Both columns are given "+phrase.Joined(observed)+".")
	}
	const mostRows = 60
	c.Sheet.Heads = []string{"belief", "seeing " + phrase.Joined(set), "do(" + phrase.Joined(set) + ")"}
	for node, id := range r.IDs {
		isListed := q.Asked.Get(id) || len(q.Asked.All()) == 0 && seen.Evidence.Get(id) == ""
		for state := 0; isListed && state < len(doing[id]) && len(c.Sheet.Rows) < mostRows; state++ {
			line := []string{r.Variables[node].Name + " = " + r.Variables[node].States[state], "none",
				format.LogProbability(float64(doing[id][state]))}
			if seeing != nil {
				line[1] = format.LogProbability(float64(seeing[id][state]))
			}
			c.Sheet.Rows = append(c.Sheet.Rows, line)
		}
	}
	if len(c.Sheet.Rows) == mostRows {
		c.Notes = append(c.Notes, "The list stops here. Ask about a node to see that one.")
	}
	return c, nil
}

func beliefsOf(e *worker.Engine, observed model.Observed) (map[drawing.NodeID][]worker.Log, *model.Reasoner, error) {
	r, _, err := observed.Propagated(e)
	if err != nil {
		return nil, nil, err
	}
	beliefs := map[drawing.NodeID][]worker.Log{}
	for node, id := range r.IDs {
		beliefs[id] = worker.Logs(r.LogMarginal(node))
	}
	return beliefs, r, nil
}
