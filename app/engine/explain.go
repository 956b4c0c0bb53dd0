package engine

import (
	"errors"
	"slices"

	"bayespad/app/explain/slips"
	"bayespad/app/present/export"
	"bayespad/app/present/format"
	f "bayespad/app/present/formula"
	"bayespad/app/present/parse"
	"bayespad/app/present/plot"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
)

// Cell is a place in a node's table. The zero Cell is none.
type Cell struct {
	Node       project.NodeID
	Row, State int
}

// Explain asks where a cell's number comes from, and what gives the user's Guess.
type Explain struct {
	project.Model
	Cell  Cell
	Guess string
}

// Explanation answers Explain.
type Explanation struct {
	Cell    Cell
	Title   string
	P       float64
	Formula f.Formula
	// Counted picks the rows that the cell's row counted. The last condition picks the cell's own.
	Counted   *Conditions `json:",omitempty"`
	Total     float64
	Estimates []Estimate
	Belief    *plot.Plot    `json:",omitempty"`
	Learning  *plot.Plot    `json:",omitempty"`
	Shares    *export.Sheet `json:",omitempty"`
	Notes     []string
	Diagnosis *slips.Diagnosis `json:",omitempty"`
}

// Estimate is what one estimator makes of a cell. MAP may be undefined, and then has no Exact.
type Estimate struct {
	Method estimate.Method
	P      float64
	Exact  string
}

// diagnose explains a number that the user typed. It is nil where there is none.
func diagnose(guess string, question func() slips.Question) *slips.Diagnosis {
	readings, _ := parse.Readings(guess) // the field says why it cannot be read
	var diagnosis *slips.Diagnosis
	for _, reading := range readings {
		next := question().Diagnose(reading)
		if diagnosis == nil || next.Same || !diagnosis.Same && len(diagnosis.Findings) == 0 {
			diagnosis = &next
		}
	}
	return diagnosis
}

var errNoCell = errors.New("that cell is no longer in the table")

func (e *Engine) tableWith(model project.Model, cell Cell) (*nodeTable, error) {
	b, err := e.bindValid(model)
	if err != nil {
		return nil, err
	}
	node := model.Network.Index(cell.Node)
	if node < 0 || cell.Row >= b.Rows(node) || cell.State >= len(b.Variables[node].States) {
		return nil, errNoCell
	}
	return b.tableOf(node)
}

// Run implements Request.
func (q Explain) Run(e *Engine) (*Explanation, error) {
	t, err := e.tableWith(q.Model, q.Cell)
	if err != nil {
		return nil, err
	}
	if t.origin == Typed {
		return nil, errNoCell
	}
	cell := t.cell(q.Cell.Row, q.Cell.State)
	x := cell.explain(q.Guess, q.Estimator.Strength)
	if x.Cell = q.Cell; t.origin == Learned {
		family, _ := t.b.family(t.index)
		t.b.locate(e, x, family, cell)
	} else if t.origin == Expected {
		err = e.explainExpected(t, x)
	}
	return x, err
}

// locate ties a cell that was counted in these columns to the data, and to the node that has the same table, if one has.
func (b *binding) locate(e *Engine, x *Explanation, columns []int, cell countedCell) {
	x.Counted, x.Learning = b.conditions(columns, append(slices.Clone(cell.given), cell.name())), e.learningCurve(b, columns, cell)
	if node := slices.Index(b.matched, columns[len(columns)-1]); node >= 0 {
		if family, _ := b.family(node); slices.Equal(family, columns) && !b.model.Network.Nodes[node].Pinned && !b.withEM() {
			x.Cell = Cell{b.model.Network.Nodes[node].ID, cell.row, cell.state}
		}
	}
}

// countedCell is a cell of any table that has counts.
type countedCell struct {
	bayes.Variable
	parents, given []string
	counts         bayes.CPT
	rule           estimate.Rule
	row, state     int
}

func (t *nodeTable) cell(row, state int) countedCell {
	return countedCell{t.Variable, t.b.Names(t.b.Parents[t.index]), t.b.Given(t.index, row), t.counts, t.rule, row, state}
}

func (c countedCell) name() string { return c.States[c.state] }

// assignments writes each name with its state: play = no.
func assignments(names, states []string) []string {
	pairs := make([]string, len(names))
	for i, name := range names {
		pairs[i] = name + " = " + states[i]
	}
	return pairs
}

func (c countedCell) factor() slips.Factor {
	return slips.CellOf(c.counts, c.rule, len(c.parents) == 0, c.row, c.state)
}

func (c countedCell) question(alpha float64) slips.Question {
	return slips.Question{Products: [][]slips.Factor{{c.factor()}}, Alpha: alpha}
}

func (c countedCell) explain(guess string, alpha float64) *Explanation {
	counts := c.counts.Row(c.row)
	x := &Explanation{
		Title: c.label(), P: c.rule.Row(counts)[c.state], Formula: c.formula(),
		Total: estimate.Sum(counts), Diagnosis: diagnose(guess, func() slips.Question { return c.question(alpha) }),
	}
	for _, method := range estimate.Methods {
		one := Estimate{Method: method}
		if rule := (estimate.Rule{Method: method, Alpha: c.rule.Alpha}); rule.Defined() {
			one.P, one.Exact = rule.Row(counts)[c.state], format.Fractions(rule, counts)[c.state]
		}
		x.Estimates = append(x.Estimates, one)
	}
	if x.Total == 0 {
		x.Notes = append(x.Notes, "No data fell in this row. Where that leaves 0/0, the row is uniform.")
	}
	if len(c.States) > 1 {
		x.plotBelief(c)
	}
	return x
}

// formula works the cell in symbols, in counts, as a fraction and as a decimal.
func (c countedCell) formula() f.Formula {
	counts, total := c.counts.Row(c.row), f.Var("N")
	if len(c.given) > 0 {
		total = f.Of("freq", c.given...)
	}
	top, bottom := []f.Term{f.Of("freq", append([]string{c.name()}, c.given...)...)}, []f.Term{total}
	n, sum := []f.Term{f.Count(counts[c.state])}, []f.Term{f.Count(estimate.Sum(counts))}
	if c.rule.Method != estimate.ML {
		alpha, all := f.Var("α"), f.Row(f.Var("K"), f.Var("α"))
		if slices.Min(c.rule.Alpha) != slices.Max(c.rule.Alpha) {
			alpha, all = f.Sub(alpha, f.Text(c.name())), f.Row(f.Op("∑"), alpha)
		}
		top, bottom = append(top, f.Op("+"), alpha), append(bottom, f.Op("+"), all)
		n = append(n, f.Op("+"), f.Exact(bayes.FormatNumber(c.rule.Alpha[c.state])))
		sum = append(sum, f.Op("+"), f.Count(estimate.Sum(c.rule.Alpha)))
	}
	if c.rule.Method == estimate.MAP {
		top, bottom = append(top, f.Op("−"), f.Count(1)), append(bottom, f.Op("−"), f.Var("K"))
		n, sum = append(n, f.Op("−"), f.Count(1)), append(sum, f.Op("−"), f.Count(float64(len(counts))))
	}
	formula := f.Formula{f.P(c.name(), c.given...)}.Equals(f.Over(f.Row(top...), f.Row(bottom...))).Equals(f.Over(f.Row(n...), f.Row(sum...)))
	p, exact := c.rule.Row(counts)[c.state], format.Fractions(c.rule, counts)[c.state]
	if exact == "0/0" {
		return append(formula, f.Text(", so it is set to "), f.Over(f.Count(1), f.Count(float64(len(counts)))))
	}
	if c.rule.Method != estimate.ML && exact != "" {
		formula = formula.Equals(f.Exact(exact))
	}
	if lowest := format.LowestTerms(exact); lowest != exact && p != 0 && p != 1 {
		formula = formula.Equals(f.Exact(lowest))
	}
	return formula.Equals(f.Num(format.Probability(p)))
}

// Compare asks for one table under each estimator.
type Compare struct{ Fit }

// Comparison answers Compare, with the table under each of estimate.Methods.
// That of MAP is nil where an α is below 1.
type Comparison struct {
	Tables []*Table
	Alpha  []float64
}

// Run implements Request.
func (q Compare) Run(e *Engine) (*Comparison, error) {
	q.Estimator.Method = estimate.Bayes
	t, err := e.tableWith(q.Model, Cell{Node: q.First})
	if err != nil {
		return nil, err
	}
	comparison := &Comparison{Tables: make([]*Table, len(estimate.Methods)), Alpha: t.rule.Alpha}
	for m, method := range estimate.Methods {
		if t.rule.Method = method; t.origin != Typed && t.rule.Defined() {
			comparison.Tables[m] = q.window(t)
		}
	}
	return comparison, nil
}
