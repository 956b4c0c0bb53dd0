package query

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"bayespad/app/explain"
	"bayespad/app/model"
	"bayespad/app/present/format"
	f "bayespad/app/present/formula"
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/dag"
	"bayespad/bayes/estimate"
	"bayespad/bayes/infer"
	"bayespad/bayes/phrase"
)

// Derive asks for a query to be worked as by hand.
type Derive struct {
	Query
	// Enumerate sums the whole joint, where the default eliminates variables in Order.
	Enumerate bool
	Order     *project.Map[project.NodeID, int]
}

// Derivation answers Derive.
type Derivation struct {
	Hidden []project.NodeID // in the order of their elimination
	Steps  []Step
}

// Step is one move of a derivation.
type Step struct {
	Title, Text string
	Formula     f.Formula
	Tables      []render.Sheet
}

// The limits of what is worth reading step by step.
const maxWorkedNodes, maxWorkedCells = 16, 256

var errTooLong = fmt.Errorf("the working would have a table of more than %d rows. Try variable elimination, another order, or a smaller query", maxWorkedCells)

// deriver holds a derivation in the making.
type deriver struct {
	*model.Reasoner
	sizes, asked, hidden, nodes []int
	factors                     []namedFactor
	made                        int
	steps                       []Step
}

type namedFactor struct {
	infer.Factor
	name f.Term
	head string
}

// Run implements worker.Request.
func (q Derive) Run(e *worker.Engine) (*Derivation, error) {
	r, _, err := q.Propagated(e)
	if err != nil {
		return nil, err
	}
	d := &deriver{Reasoner: r, sizes: r.Sizes(), asked: slices.DeleteFunc(r.Chosen(q.Asked), func(node int) bool { return r.Evidence[node] >= 0 })}
	if err := d.start(q.Order); err != nil {
		return nil, err
	}
	result := &Derivation{}
	for _, node := range d.hidden {
		result.Hidden = append(result.Hidden, r.IDs[node])
	}
	if q.Enumerate {
		err = d.enumerate()
	} else {
		err = d.eliminate()
	}
	if result.Steps = d.steps; err != nil { // the order must still show, to be changed
		result.Steps = append(result.Steps, Step{Title: "Too long to show", Text: phrase.Sentence(err.Error())})
	}
	return result, nil
}

// start leaves out the nodes that cannot matter, and writes the sum that is to be worked.
func (d *deriver) start(rank *project.Map[project.NodeID, int]) error {
	if len(d.asked) == 0 {
		return errors.New("choose a node to ask about that is not observed")
	}
	relevant := dag.Ancestors(d.Parents, slices.Concat(d.asked, d.Evidence.Observed()))
	order, _ := dag.Order(d.Parents)
	var barren []int
	for _, node := range order {
		if !relevant[node] {
			barren = append(barren, node)
		} else if d.nodes = append(d.nodes, node); d.Evidence[node] < 0 && !slices.Contains(d.asked, node) {
			d.hidden = slices.Insert(d.hidden, 0, node)
		}
	}
	if len(d.nodes) > maxWorkedNodes {
		return fmt.Errorf("this query involves %s, and the working is shown for up to %d", phrase.Count(len(d.nodes), "node"), maxWorkedNodes)
	}
	slices.SortStableFunc(d.hidden, func(a, b int) int { return cmp.Compare(rank.Get(d.IDs[a]), rank.Get(d.IDs[b])) })
	step := Step{Title: "Write the sum", Text: "The answer is proportional to the joint probability, summed over the nodes that are neither asked about nor observed."}
	step.Formula = f.Formula{f.P(phrase.Joined(d.Names(d.asked)), brief(d.Assignments(d.Evidence))...), f.Op("∝")}
	for _, node := range slices.Backward(d.hidden) {
		step.Formula = append(step.Formula, d.sumOver(node))
	}
	for _, node := range d.nodes {
		var given []string
		for _, parent := range d.Parents[node] {
			given = append(given, d.written(parent))
		}
		d.factors = append(d.factors, namedFactor{infer.FactorOf(d.Network, node, d.Evidence), f.P(d.written(node), given...), f.Conditional(d.written(node), given)})
		step.Formula = append(step.Formula, f.P(d.written(node), given...))
	}
	if len(barren) > 0 {
		step.Text += " Left out: " + phrase.List(d.Names(barren)) + ". Nothing that is asked or observed lies below, so such a factor sums to 1."
	}
	d.steps = []Step{step}
	return nil
}

func (d *deriver) sumOver(node int) f.Term { return f.Sub(f.Op("∑"), f.Text(d.Variables[node].Name)) }

// written is a node's name, with its state if it is observed.
func (d *deriver) written(node int) string {
	if state := d.Evidence[node]; state >= 0 {
		return d.Variables[node].Name + " = " + d.Variables[node].States[state]
	}
	return d.Variables[node].Name
}

func figure(x float64) string { return format.Digits(math.Log(x), 4) }

// sheet has a row for each combination of the variables, and a column for each factor.
func (d *deriver) sheet(variables []int, factors ...namedFactor) render.Sheet {
	s, states := render.Sheet{Heads: d.Names(variables)}, make([]int, len(d.sizes))
	for _, factor := range factors {
		s.Heads = append(s.Heads, factor.head)
	}
	for cell := range infer.Size(d.sizes, variables) {
		row := bayes.Combination(d.StatesOf(variables), cell)
		infer.Factor{Variables: variables}.Assign(d.sizes, cell, states)
		for _, factor := range factors {
			row = append(row, figure(factor.At(d.sizes, states)))
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

func plain(named []namedFactor) (factors []infer.Factor, names []f.Term) {
	for _, factor := range named {
		factors, names = append(factors, factor.Factor), append(names, factor.name)
	}
	return factors, names
}

// multiply returns the product of some factors, and the sheet that shows it.
func (d *deriver) multiply(variables []int, named []namedFactor) (infer.Factor, render.Sheet, error) {
	if infer.Size(d.sizes, variables) > maxWorkedCells {
		return infer.Factor{}, render.Sheet{}, errTooLong
	}
	factors, _ := plain(named)
	product := infer.Product(d.sizes, variables, factors)
	return product, d.sheet(variables, append(slices.Clip(named), namedFactor{Factor: product, head: "product"})...), nil
}

func (d *deriver) eliminate() error {
	for _, node := range d.hidden {
		var with, others []namedFactor
		for _, factor := range d.factors {
			if slices.Contains(factor.Variables, node) {
				with = append(with, factor)
			} else {
				others = append(others, factor)
			}
		}
		factors, names := plain(with)
		kept := slices.DeleteFunc(infer.Scope(factors), func(other int) bool { return other == node })
		product, sheet, err := d.multiply(append(slices.Clip(kept), node), with)
		if err != nil {
			return err
		}
		d.made++
		number, arguments := strconv.Itoa(d.made), phrase.Joined(d.Names(kept))
		sum := namedFactor{product.SumOut(d.sizes, node), f.Row(f.Sub(f.Var("f"), f.Num(number)), f.Paren(f.Text(arguments))), "f" + number + "(" + arguments + ")"}
		d.factors, d.steps = slices.Concat(others, []namedFactor{sum}), append(d.steps, Step{
			Title: "Sum out " + d.Variables[node].Name, Text: "Multiply the factors that mention it, and add up over its states.",
			Formula: f.Formula{sum.name}.Equals(append([]f.Term{d.sumOver(node)}, names...)...), Tables: []render.Sheet{sheet, d.sheet(kept, sum)},
		})
	}
	product, sheet, err := d.multiply(d.asked, d.factors)
	if err == nil {
		_, names := plain(d.factors)
		d.steps = append(d.steps, Step{Title: "Multiply what is left", Formula: f.Join("×", names...), Tables: []render.Sheet{sheet}})
		d.normalise(product)
	}
	return err
}

func (d *deriver) enumerate() error {
	sum, sheet, err := d.multiply(slices.Concat(d.asked, d.hidden), d.factors)
	if err != nil {
		return err
	}
	for _, node := range d.hidden {
		sum = sum.SumOut(d.sizes, node)
	}
	terms := len(sheet.Rows) / len(sum.Cells)
	for cell, total := range sum.Cells {
		part := render.Sheet{Heads: sheet.Heads[len(d.asked):]}
		for _, row := range sheet.Rows[cell*terms:][:terms] {
			part.Rows = append(part.Rows, row[len(d.asked):])
		}
		d.steps = append(d.steps, Step{
			Title: "Add up the terms for " + phrase.Joined(explain.Assignments(d.Names(d.asked), bayes.Combination(d.StatesOf(d.asked), cell))),
			Text:  phrase.Count(terms, "term") + ", with the sum " + figure(total) + ".", Tables: []render.Sheet{part},
		})
	}
	d.normalise(sum)
	return nil
}

func (d *deriver) normalise(joint infer.Factor) {
	total, posterior := estimate.Sum(joint.Cells), infer.Factor{Variables: joint.Variables}
	for _, x := range joint.Cells {
		posterior.Cells = append(posterior.Cells, x/total)
	}
	d.steps = append(d.steps, Step{
		Title: "Normalise", Text: "Divide each by their sum, " + figure(total) + ", which is the probability of the evidence.",
		Tables: []render.Sheet{d.sheet(d.asked, namedFactor{Factor: joint, head: "with the evidence"}, namedFactor{Factor: posterior, head: "given the evidence"})},
	})
}
