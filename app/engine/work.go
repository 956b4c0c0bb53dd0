package engine

import (
	"cmp"
	"fmt"
	"slices"

	f "bayespad/app/formula"
	"bayespad/app/project"
	"bayespad/app/slips"
	"bayespad/bayes"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// Work asks for one case to be classified step by step.
type Work struct {
	project.Model
	Case  *project.Map[string, string]
	Pick  Pick
	Guess string
}

// Pick is a factor that is to be explained. The prior's Attribute is the class column.
type Pick struct{ Class, Attribute string }

// Working answers Work.
type Working struct {
	Class string
	// Terms names the factors after the prior: one for each attribute given.
	Terms   []Term
	Classes []WorkedClass
	Total   Log // of all the classes' products
	// Best indexes Classes. It is classify.NoClass where ZeroCells make every product zero.
	Best          int
	Tie           bool
	ZeroCells     []string
	Notes         []string
	Normalisation f.Formula
	Explanation   *Explanation
	Verdict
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
	if best != classify.NoClass {
		w.Normalisation, w.Verdict = w.normalisation(), judge(q.Guess, func() slips.Question { return c.question(states, best, q.Estimator.Strength) })
	}
	w.Explanation = q.explain(e, c, states)
	return w, nil
}

// normalisation divides the winning product by the sum of them all.
func (w *Working) normalisation() f.Formula {
	const maxSummands = 3
	best, sum := w.Classes[w.Best], []f.Term{f.Num(bayes.FormatProduct(float64(w.Total)))}
	if len(w.Classes) <= maxSummands {
		sum = nil
		for _, class := range w.Classes {
			sum = append(sum, f.Num(bayes.FormatProduct(float64(class.Product))))
		}
	}
	return f.Formula{f.P(best.Name, "case")}.Equals(f.Over(f.Num(bayes.FormatProduct(float64(best.Product))), f.Row(f.Join("+", sum...)...))).
		Equals(f.Num(bayes.FormatLogProbability(float64(best.Posterior))))
}

// cell is the cell of node i that a case uses for a class.
func (c *classifier) cell(i, class int, states []int16) countedCell {
	node := c.Nodes[i]
	if i == 0 {
		return countedCell{Variable: c.Variables[0], counts: node.Counts, rule: node.Rule, state: class}
	}
	return countedCell{c.Variables[i], c.Names([]int{0}), []string{c.Classes()[class]}, node.Counts, node.Rule, class, int(states[i])}
}

func (c *classifier) question(states []int16, asked int, alpha float64) slips.Question {
	question := slips.Question{Classes: c.Classes(), Asked: asked, Alpha: alpha, Products: make([][]slips.Factor, len(c.Classes()))}
	for class := range question.Products {
		for i, state := range states {
			if i == 0 || state >= 0 {
				question.Products[class] = append(question.Products[class], c.cell(i, class, states).factor())
			}
		}
	}
	return question
}

func (q Work) explain(e *Engine, c *classifier, states []int16) *Explanation {
	i := slices.IndexFunc(c.Variables, func(v bayes.Variable) bool { return v.Name == q.Pick.Attribute })
	class := slices.Index(c.Classes(), q.Pick.Class)
	if class < 0 || i < 0 || (i > 0 && states[i] < 0) {
		return nil
	}
	cell := c.cell(i, class, states)
	x := cell.explain("", 0)
	b, _ := e.bind(q.Model)
	b.locate(e, x, slices.Compact([]int{c.Nodes[0].Column, c.Nodes[i].Column}), cell)
	return x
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
