package engine

import (
	"errors"
	"math"
	"slices"

	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// Iterate asks for iterations of EM: on from where the model's EM stands, or else from Start.
type Iterate struct {
	project.Model
	Start project.EMStart
	// Iterations is how many to take. Zero runs to convergence.
	Iterations int
}

func (b *binding) nodeColumns() []*dataset.Column {
	columns := make([]*dataset.Column, len(b.Variables))
	for node := range columns {
		if c := b.column(node); c >= 0 {
			columns[node] = b.data.Columns[c]
		}
	}
	return columns
}

// problem sets EM up, and takes the tree from the reasoner.
func (e *Engine) problem(b *binding) (em *estimate.EM, err error) {
	if b.reading == nil || slices.Max(append(slices.Clip(b.matched), -1)) < 0 {
		return nil, errors.New("EM needs data with a column for at least one node")
	}
	em = &estimate.EM{Structure: b.Structure, Rules: make([]estimate.Rule, len(b.Variables))}
	if em.Tree, err = e.compile(b.Structure); err != nil {
		return nil, err
	}
	e.inTree = nil
	em.Patterns, _ = e.patterns.get(b.reading, b.matched, func() ([]estimate.Pattern, error) { return estimate.Patterns(b.data, b.nodeColumns()), nil })
	for i, node := range b.model.Network.Nodes {
		if !node.Pinned {
			if em.Rules[i], err = b.model.Estimator.Rule(b.Structure, i, node.Prior); err != nil {
				return nil, err
			}
		}
	}
	return em, nil
}

// Run implements Request.
func (q Iterate) Run(e *Engine) (*project.EM, error) {
	b, err := e.bindValid(q.Model)
	if err != nil {
		return nil, err
	}
	result, plan := &project.EM{Start: q.Start}, planOf(q.Start, q.Iterations)
	var start []bayes.CPT
	if b.withEM() {
		result.Start, plan = q.EM.Start, estimate.Plan{Iterations: q.Iterations}
		start, err = e.presentTables(q.Model)
	} else {
		start, err = b.typedStart()
	}
	if err != nil {
		return nil, err
	}
	em, err := e.problem(b)
	if err != nil {
		return nil, err
	}
	run, err := em.Best(start, plan, e.Progress)
	if err != nil {
		return nil, err
	}
	result.LogLikelihoods, result.Converged = run.LogLikelihoods, run.Converged
	// After an edit the earlier steps were on another problem, and the plot starts anew.
	if b.withEM() && endsAt(q.EM, run.LogLikelihoods[0]) {
		result.LogLikelihoods = slices.Concat(q.EM.LogLikelihoods, run.LogLikelihoods[1:])
	}
	for node := range b.Variables {
		table := project.EMTable{Counts: run.Counts[node].Cells, Before: run.Before[node].Cells}
		table.Family, table.States = b.axes(node)
		result.Tables = append(result.Tables, table)
	}
	return result, nil
}

func planOf(start project.EMStart, iterations int) estimate.Plan {
	plan := estimate.Plan{Seed: start.Seed, Iterations: iterations}
	if start.Random {
		plan.RandomStarts = max(start.Starts, 1)
	}
	return plan
}

func (e *Engine) presentTables(model project.Model) ([]bayes.CPT, error) {
	n, err := e.fill(model)
	if err != nil {
		return nil, err
	}
	return n.Tables, nil
}

// axes gives a node's parents and then the node, with their states.
func (b *binding) axes(node int) (family []project.NodeID, states [][]string) {
	for _, member := range b.Family(node) {
		family = append(family, b.model.Network.Nodes[member].ID)
		states = append(states, b.Variables[member].States)
	}
	return family, states
}

// emTables lays the model's EM out for the present states.
func (b *binding) emTables() map[int]project.EMTable {
	if b.model.EM == nil || b.reading == nil || b.Validate() != nil {
		return nil
	}
	stored := map[project.NodeID]project.EMTable{}
	for _, table := range b.model.EM.Tables {
		stored[table.Node()] = table
	}
	tables := map[int]project.EMTable{}
	for i, node := range b.model.Network.Nodes {
		if table, fits := stored[node.ID].Arranged(b.axes(i)); fits {
			tables[i] = table
		}
	}
	return tables
}

func (b *binding) withEM() bool { return len(b.em) > 0 }

// KeepTables asks for the network with the tables of EM as its own, so that they outlast any edit of the data.
type KeepTables struct{ project.Model }

// Run implements Request.
func (q KeepTables) Run(e *Engine) (*project.Network, error) {
	b, err := e.bindValid(q.Model)
	if err != nil {
		return nil, err
	}
	network := q.Network
	for node := range b.Variables {
		t, err := b.tableOf(node)
		if err != nil {
			return nil, err
		}
		if t.origin != Expected {
			continue
		}
		rows, err := typedRows(b.Structure, node, t.node, t.probabilities())
		if err != nil {
			return nil, err
		}
		_, lacking := b.family(node)
		network = network.Hold(t.node.ID, project.Held{Rows: rows, Pinned: lacking < 0, Fitted: true})
	}
	return network, nil
}

// typedStart takes each node's typed table or, if it has none, its complete rows with one added to each cell.
func (b *binding) typedStart() ([]bayes.CPT, error) {
	if err := b.CheckCells(); err != nil {
		return nil, err
	}
	tables := make([]bayes.CPT, len(b.Variables))
	for i, node := range b.model.Network.Nodes {
		t, err := b.tableOf(i)
		if err != nil {
			return nil, err
		}
		if t.origin == Learned && (node.Tallied || !node.HasTable()) {
			t.rule = estimate.AddOne(len(t.States))
		} else if t.origin == Learned {
			t.origin = Typed
		}
		if tables[i], _, err = t.whole(); err != nil {
			return nil, err
		}
	}
	return tables, nil
}

// Impute asks for the posterior of what one row, counted from 1, leaves open.
type Impute struct {
	project.Model
	Row int
}

// Imputation answers Impute.
type Imputation struct {
	Given  []string
	Nodes  []bayes.Variable
	Logs   [][]Log
	Unseen int // nodes that are left open but not listed
}

// Run implements Request.
func (q Impute) Run(e *Engine) (*Imputation, error) {
	const mostNodes = 20
	b, err := e.bindValid(q.Model)
	if err != nil {
		return nil, err
	}
	if b.reading == nil || q.Row < 1 || q.Row > b.whole.data.Rows {
		return nil, errors.New("the data has no such row")
	}
	r, err := Observed{Model: q.Model}.reasoner(e)
	if err != nil {
		return nil, err
	}
	if r.evidence = estimate.RowEvidence(b.nodeColumns(), q.Row-1); math.IsInf(r.Propagate(r.evidence), -1) {
		return nil, errors.New("this row has probability 0 under the present tables")
	}
	result := &Imputation{Given: r.describe(r.evidence)}
	for node, state := range r.evidence {
		if state < 0 && len(result.Nodes) == mostNodes {
			result.Unseen++
		} else if state < 0 {
			result.Nodes, result.Logs = append(result.Nodes, r.Variables[node]), append(result.Logs, logs(r.LogMarginal(node)))
		}
	}
	return result, nil
}
