package engine

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"bayespad/app/present/format"
	f "bayespad/app/present/formula"
	"bayespad/app/project"
	"bayespad/bayes/dag"
	"bayespad/bayes/phrase"
)

// Chain asks for the joint probability of a value for every node.
type Chain struct {
	project.Model
	// Values overrules Row, a row of the data counted from 1. A node that neither
	// gives a value has its first state.
	Values *project.Map[project.NodeID, string]
	Row    int
}

// Joint answers Chain.
type Joint struct {
	Links   []Link // parents before children
	Log     Log
	Formula f.Formula
	Notes   []string
}

// Link is one node's factor.
type Link struct {
	Cell        Cell
	Name, State string
	Given       []string
	Factor
	Counted bool
}

// maxShownFactors keeps a product of hundreds of factors to a few lines.
const maxShownFactors = 12

// Run implements Request.
func (q Chain) Run(e *Engine) (*Joint, error) {
	b, err := e.bindValid(q.Model)
	if err != nil {
		return nil, err
	}
	joint, states := &Joint{}, make([]int, len(b.Variables))
	var lacking, values []string
	var symbols, numbers []f.Term
	order, _ := dag.Order(b.Parents)
	for _, node := range order {
		t, err := b.tableOf(node)
		if err != nil {
			return nil, err
		}
		if states[node] = q.stateOf(t); states[node] < 0 {
			if states[node] = 0; q.Row > 0 {
				lacking = append(lacking, t.Name)
			}
		}
		cell := Cell{t.node.ID, b.RowOf(node, states), states[node]}
		row := t.row(cell.Row)
		if row.Problem != "" {
			return nil, t.rowError(row)
		}
		link := Link{cell, t.Name, t.States[cell.State], assignments(b.Names(b.Parents[node]), row.Given), Factor{P: row.P[cell.State], Exact: row.Exact[cell.State], NoData: row.NoData}, t.origin != Typed}
		joint.Links, joint.Log = append(joint.Links, link), joint.Log+Log(math.Log(link.P))
		values, symbols, numbers = append(values, link.State), append(symbols, f.P(link.State, row.Given...)), append(numbers, link.term())
	}
	if len(lacking) > 0 {
		joint.Notes = []string{fmt.Sprintf("Row %s has no value for %s, so the first state stands in.", phrase.Number(q.Row), phrase.List(lacking))}
	}
	joint.Formula = f.Formula{f.Of("P", values...)}.Equals(product(symbols)...).Equals(product(numbers)...).Equals(f.Num(format.Product(float64(joint.Log))))
	return joint, nil
}

func product(terms []f.Term) f.Formula {
	if len(terms) > maxShownFactors {
		terms = append(terms[:maxShownFactors], f.Op("⋯"))
	}
	return f.Join("×", terms...)
}

func (factor Factor) term() f.Term {
	if factor.Exact == "0/0" {
		factor.Exact = ""
	}
	return f.Exact(cmp.Or(factor.Exact, format.Probability(factor.P)))
}

func (q Chain) stateOf(t *nodeTable) int {
	if state := slices.Index(t.States, q.Values.Get(t.node.ID)); state >= 0 {
		return state
	}
	if c := t.b.column(t.index); c >= 0 && q.Row > 0 && q.Row <= t.b.whole.data.Rows {
		return int(t.b.data.Columns[c].StateAt(q.Row - 1))
	}
	return -1
}
