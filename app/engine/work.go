package engine

import (
	"cmp"
	"fmt"
	"slices"

	"bayespad/app/project"
	"bayespad/bayes/classify"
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
	Class string
	// Terms names the factors after the prior: one for each attribute given.
	Terms   []Term
	Classes []WorkedClass
	Total   Log // of all the classes' products
	// Best indexes Classes. It is classify.NoClass where ZeroCells make every product zero.
	Best      int
	Tie       bool
	ZeroCells []string
	Notes     []string
}

// Term is an attribute with its value in the case.
type Term struct{ Attribute, State string }

// WorkedClass is the product for one class.
type WorkedClass struct {
	Name               string
	Prior              Factor
	Factors            []Factor
	Product, Posterior Log
}

// Factor is the table cell that a term of the product comes from.
type Factor struct {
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
	w := &Working{Class: c.Variables[0].Name, Best: classify.NoClass}
	states := slices.Repeat([]int16{dataset.Missing}, len(c.Nodes))
	for i := 1; i < len(c.Nodes); i++ {
		column := c.data.Columns[c.Nodes[i].Column]
		text := q.Case.Get(column.Name)
		if state := column.State(text); state != dataset.Missing {
			states[i], w.Terms = int16(state), append(w.Terms, Term{column.Name, column.States[state]})
		} else if text != "" {
			w.Notes = append(w.Notes, fmt.Sprintf("%s is left out, because training never saw %s.", column.Name, phrase.Quote(text)))
		}
	}
	scores := c.Score(states)
	best, tie := scores.Best()
	w.Total, w.Tie = Log(scores.LogTotal()), tie
	if best == classify.NoClass {
		w.ZeroCells = c.zeroCells(states)
	}
	for _, class := range likeliest(scores, best) {
		worked := WorkedClass{Name: c.Classes()[class], Prior: c.factor(0, 0, class), Product: Log(scores[class])}
		for i, state := range states {
			if state >= 0 {
				worked.Factors = append(worked.Factors, c.factor(i, class, int(state)))
			}
		}
		if best != classify.NoClass {
			worked.Posterior = worked.Product - w.Total
		}
		if class == best {
			w.Best = len(w.Classes)
		}
		w.Classes = append(w.Classes, worked)
	}
	if len(w.Classes) < len(scores) {
		w.Notes = append(w.Notes, fmt.Sprintf("These are the %d most probable of %s classes.", len(w.Classes), phrase.Number(len(scores))))
	}
	return w, nil
}

// likeliest picks the classes to show, and keeps them in state order.
func likeliest(scores classify.Scores, best int) []int {
	classes := make([]int, len(scores))
	for class := range classes {
		classes[class] = class
	}
	slices.SortStableFunc(classes, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	classes = classes[:min(len(classes), MaxShownClasses)]
	if best != classify.NoClass && !slices.Contains(classes, best) { // it won a wide tie
		classes[len(classes)-1] = best
	}
	slices.Sort(classes)
	return classes
}

func (c *classifier) factor(i, row, state int) Factor {
	node := c.Nodes[i]
	counts := node.Counts.Row(row)
	return Factor{node.Table.Row(row)[state], node.Rule.Fractions(counts)[state], estimate.Sum(counts) == 0}
}
