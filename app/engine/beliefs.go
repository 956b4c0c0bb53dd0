package engine

import (
	"fmt"
	"math"
	"slices"

	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dag"
	"bayespad/bayes/estimate"
	"bayespad/bayes/infer"
	"bayespad/bayes/phrase"
)

// filled is a network with all its numbers.
type filled struct {
	bayes.Network
	ids    []project.NodeID
	noData map[int][]int // the rows of each node that nothing was counted or typed in
}

func (e *Engine) fill(model project.Model) (*filled, error) {
	return e.filled.get([2]any{model.Network, e.fileOf(model.Data)}, []any{model.Data, model.Readings, model.Class, model.FirstRows, model.Estimator, model.EM}, func() (*filled, error) {
		b, err := e.bindValid(model)
		if err != nil {
			return nil, err
		}
		return b.fill()
	})
}

func (b *binding) fill() (*filled, error) {
	if err := b.CheckCells(); err != nil {
		return nil, err
	}
	n := &filled{Network: bayes.Network{Structure: b.Structure}, ids: b.model.Network.IDs(), noData: map[int][]int{}}
	for node := range b.Variables {
		t, err := b.tableOf(node)
		if err != nil {
			return nil, err
		}
		table, empty, err := t.whole()
		if err != nil {
			return nil, err
		}
		if n.Tables = append(n.Tables, table); empty != nil {
			n.noData[node] = empty
		}
	}
	return n, nil
}

// whole gives the probabilities, and the rows without data.
func (t *nodeTable) whole() (table bayes.CPT, empty []int, err error) {
	if t.origin != Typed {
		for row := range t.rows {
			if estimate.Sum(t.counts.Row(row)) == 0 {
				empty = append(empty, row)
			}
		}
		return t.probabilities(), empty, nil
	}
	table = t.fill(func(r int) []float64 {
		row := t.row(r)
		if row.NoData {
			empty = append(empty, r)
		}
		if row.Problem != "" && err == nil {
			err = t.rowError(row)
		}
		return row.P
	})
	return table, empty, err
}

// reasoner is a junction tree with a network's tables and the evidence on it.
type reasoner struct {
	*filled
	*infer.Tree
	evidence infer.Evidence
	notes    []string
}

// Observed is a model with evidence.
type Observed struct {
	project.Model
	Evidence *project.Map[project.NodeID, string]
}

func (q Observed) reasoner(e *Engine) (*reasoner, error) {
	n, err := e.fill(q.Model)
	if err != nil {
		return nil, err
	}
	if e.inTree != n {
		tree, err := e.compile(n.Structure)
		if err != nil {
			return nil, err
		}
		tree.SetTables(n.Tables)
		e.inTree = n
	}
	r := &reasoner{filled: n, Tree: e.tree.value.tree, evidence: infer.NoEvidence(len(n.ids))}
	for node, id := range n.ids {
		if state := q.Evidence.Get(id); state != "" {
			if r.evidence[node] = slices.Index(n.Variables[node].States, state); r.evidence[node] < 0 {
				r.notes = append(r.notes, fmt.Sprintf("%s has no state %s now, so that observation is left out.", n.Variables[node].Name, state))
			}
		}
	}
	return r, nil
}

// compile keeps a tree, or its refusal, for as long as the shape of the network stays.
func (e *Engine) compile(s bayes.Structure) (*infer.Tree, error) {
	result, _ := e.tree.get(e, []any{s.Sizes(), s.Parents}, func() (compiled, error) {
		e.inTree = nil
		tree, err := infer.Compile(s)
		return compiled{tree, err}, nil
	})
	return result.tree, result.err
}

type compiled struct {
	tree *infer.Tree
	err  error
}

func (r *reasoner) describe(evidence infer.Evidence) []string {
	var pairs []string
	for _, node := range evidence.Observed() {
		pairs = append(pairs, r.Variables[node].Name+" = "+r.Variables[node].States[evidence[node]])
	}
	return pairs
}

// entered propagates the evidence and gives its logarithm, or refuses it if it is impossible.
func (q Observed) entered(e *Engine) (*reasoner, float64, error) {
	r, err := q.reasoner(e)
	if err != nil {
		return nil, 0, err
	}
	if log := r.Propagate(r.evidence); !math.IsInf(log, -1) {
		return r, log, nil
	}
	conflict := r.describe(r.Conflict(r.evidence))
	if len(conflict) == 1 {
		return nil, 0, fmt.Errorf("the evidence is impossible: %s has probability 0. Retract it", conflict[0])
	}
	return nil, 0, fmt.Errorf("the evidence is impossible: %s cannot hold together. Retract one of them", phrase.List(conflict))
}

// guessed lists the nodes with a row without data that the entered evidence leaves possible.
func (r *reasoner) guessed() (nodes []int) {
	for node, table := range r.Tables {
		if r.noData[node] == nil {
			continue
		}
		family := bayes.CPT{States: table.States, Cells: make([]float64, len(table.Cells))}
		r.FamilyMarginal(node, family.Cells)
		if slices.ContainsFunc(r.noData[node], func(row int) bool { return estimate.Sum(family.Row(row)) > 0 }) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// restingOn says of each node whether its belief depends on the tables of some nodes.
func (r *reasoner) restingOn(nodes []int) []bool {
	if len(nodes) == 0 {
		return make([]bool, len(r.ids))
	}
	if behindEvidence := dag.Ancestors(r.Parents, r.evidence.Observed()); slices.ContainsFunc(nodes, func(node int) bool { return behindEvidence[node] }) {
		return slices.Repeat([]bool{true}, len(r.ids))
	}
	return dag.Ancestors(dag.Children(r.Parents), nodes)
}

func (r *reasoner) guessNote(nodes []int) []string {
	if len(nodes) == 0 {
		return nil
	}
	return []string{"This rests on a row with no data, in the table of " + phrase.List(r.Names(nodes)) + "."}
}

// Believe asks for the marginal of every node.
type Believe struct {
	Observed
	// MaxStates cuts each marginal short, unless it is zero.
	MaxStates int
}

// Beliefs answers Believe. Impossible evidence is an error.
type Beliefs struct {
	Nodes       map[project.NodeID]*Belief
	LogEvidence Log
	Notes       []string
}

// Belief is one node's marginal. It is Guessed if it rests on a row without data.
type Belief struct {
	Log     []Log
	Guessed bool `json:",omitempty"`
}

// Run implements Request.
func (q Believe) Run(e *Engine) (*Beliefs, error) {
	r, log, err := q.entered(e)
	if err != nil {
		return nil, err
	}
	guessed := r.guessed()
	doubtful, each := r.restingOn(guessed), make([]Belief, len(r.ids))
	beliefs := &Beliefs{Nodes: make(map[project.NodeID]*Belief, len(r.ids)), LogEvidence: Log(min(log, 0)), Notes: slices.Concat(r.notes, r.guessNote(guessed))}
	for node, id := range r.ids {
		marginal := r.LogMarginal(node)
		if q.MaxStates > 0 {
			marginal = marginal[:min(len(marginal), q.MaxStates)]
		}
		each[node] = Belief{logs(marginal), r.evidence[node] < 0 && doubtful[node]}
		beliefs.Nodes[id] = &each[node]
	}
	return beliefs, nil
}
