package engine

import (
	"fmt"

	"bayespad/app/project"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// Work asks for one case to be classified step by step.
type Work struct {
	project.Model
	Case *project.Map[string, string]
}

// Working answers Work.
type Working struct {
	Class   string
	Classes []string
	// Factors starts with the prior, and has one entry for each attribute given.
	Factors   []Factor
	Products  []Log // of the factors, for each class
	Total     Log
	Verdict   Prediction
	ZeroCells []string // where there is no prediction
	Notes     []string
}

// Factor is one term of the product, for each class.
type Factor struct {
	Attribute, State string // empty for the prior
	Cells            []FactorCell
}

// FactorCell is the table cell that a factor comes from.
type FactorCell struct {
	P      float64
	Exact  string
	NoData bool `json:",omitempty"`
}

// Run implements Request.
func (q Work) Run(e *Engine) (*Working, error) {
	c, err := e.train(q.Model)
	if err != nil {
		return nil, err
	}
	w := &Working{Class: c.Variables[0].Name, Classes: c.Classes(), Factors: []Factor{c.factor(0, 0)}}
	states := make([]int16, len(c.Nodes))
	for i := 1; i < len(c.Nodes); i++ {
		column := c.data.Columns[c.Nodes[i].Column]
		text := q.Case.Get(column.Name)
		state := column.State(text)
		states[i] = int16(state)
		if state != dataset.Missing {
			w.Factors = append(w.Factors, c.factor(i, state))
		} else if text != "" {
			w.Notes = append(w.Notes, fmt.Sprintf("%s is left out, because training never saw %s.", column.Name, phrase.Quote(text)))
		}
	}
	scores := c.Score(states)
	w.Products, w.Total, w.Verdict = logs(scores), Log(scores.LogTotal()), predictionOf(scores)
	if w.Verdict.Posterior == nil {
		w.ZeroCells = c.zeroCells(states)
	}
	return w, nil
}

func (c *classifier) factor(i, state int) Factor {
	node := c.Nodes[i]
	cell := func(row, state int) FactorCell {
		counts := node.Counts.Row(row)
		return FactorCell{node.Table.Row(row)[state], node.Rule.Fractions(counts)[state], estimate.Sum(counts) == 0}
	}
	var factor Factor
	if i > 0 {
		factor.Attribute, factor.State = c.Variables[i].Name, c.Variables[i].States[state]
	}
	for class := range c.Classes() {
		if i == 0 {
			factor.Cells = append(factor.Cells, cell(0, class))
		} else {
			factor.Cells = append(factor.Cells, cell(class, state))
		}
	}
	return factor
}
