package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"bayespad/app/export"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dag"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// Iterate asks for iterations of EM: on from where the model's EM stands, or else from a start.
type Iterate struct {
	project.Model
	// Random starts from Starts seeded points and keeps the best, in place of the typed tables.
	Random bool
	Starts int
	Seed   uint64
	// Iterations is how many to take. Zero runs to convergence.
	Iterations int
}

// maxIterations ends a run that creeps. It can be continued.
const maxIterations = 1000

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
	em, err := e.problem(b)
	if err != nil {
		return nil, err
	}
	starts, err := q.starts(e, b)
	if err != nil {
		return nil, err
	}
	var best *estimate.Run
	iterations := cmp.Or(q.Iterations, maxIterations)
	for i, start := range starts {
		run, err := em.Iterate(start, iterations, q.Iterations == 0, func(iteration int) {
			// Most runs end long before the last iteration, so the first ones count for more.
			share := func(done float64) float64 {
				return (float64(i) + math.Log1p(done)/math.Log1p(float64(iterations))) / float64(len(starts))
			}
			em.Progress = func(part float64) { e.Progress(share(float64(iteration) + part)) }
		})
		if err != nil {
			return nil, err
		}
		if best == nil || run.Objective > best.Objective {
			best = run
		}
	}
	result := &project.EM{LogLikelihoods: best.LogLikelihoods, Estimator: q.Estimator, Converged: best.Converged, Notes: b.stuckNotes(best.After)}
	for node := range best.Counts {
		result.Counts, result.Before = append(result.Counts, best.Counts[node].Cells), append(result.Before, best.Before[node].Cells)
	}
	if b.withEM {
		result.LogLikelihoods = slices.Concat(q.EM.LogLikelihoods, best.LogLikelihoods[1:])
	} else if len(starts) > 1 {
		result.Notes = append(result.Notes, fmt.Sprintf("This is the best of %d random starts.", len(starts)))
	}
	return result, nil
}

// fitsEM reports whether the model has an EM that fits its tables.
func (b *binding) fitsEM() bool {
	em := b.model.EM
	if em == nil || b.reading == nil || len(em.Counts) != len(b.Variables) {
		return false
	}
	for node, variable := range b.Variables {
		if cells := b.Rows(node) * len(variable.States); len(em.Counts[node]) != cells || len(em.Before[node]) != cells {
			return false
		}
	}
	return true
}

func (q Iterate) starts(e *Engine, b *binding) ([][]bayes.CPT, error) {
	if b.withEM {
		n, err := e.fill(q.Model)
		if err != nil {
			return nil, err
		}
		return [][]bayes.CPT{n.Tables}, nil
	}
	typed, err := b.typedStart()
	if err != nil || !q.Random {
		return [][]bayes.CPT{typed}, err
	}
	starts, random := make([][]bayes.CPT, max(q.Starts, 1)), bayes.NewRandom(q.Seed)
	for i := range starts {
		starts[i] = slices.Clone(typed)
		for node, table := range typed {
			if !q.Network.Nodes[node].Pinned {
				starts[i][node] = estimate.RandomTable(table, random)
			}
		}
	}
	return starts, nil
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
			t.rule = estimate.Rule{Method: estimate.Bayes, Alpha: slices.Repeat([]float64{1}, len(t.States))}
		} else if t.origin == Learned {
			t.origin = Typed
		}
		if tables[i], _, err = t.whole(); err != nil {
			return nil, err
		}
	}
	return tables, nil
}

// stuckNotes explains each hidden node whose states the tables do not tell apart.
func (b *binding) stuckNotes(tables []bayes.CPT) (notes []string) {
	children := dag.Children(b.Parents)
	for node, variable := range b.Variables {
		switch {
		case b.column(node) >= 0 || len(variable.States) < 2:
		case len(children[node]) == 0:
			notes = append(notes, variable.Name+" is hidden and has no children, so the data says nothing of it.")
		case !slices.ContainsFunc(children[node], func(child int) bool { return b.dependsOn(tables[child], child, node) }):
			notes = append(notes, "The start is symmetric: the states of "+variable.Name+" all predict the same. Every row is then shared among them in the same way, "+
				"they get the same tables again, and EM cannot move. Start from a random point, or type tables that differ.")
		}
	}
	return notes
}

func (b *binding) dependsOn(table bayes.CPT, child, parent int) bool {
	stride, states := table.States, len(b.Variables[parent].States)
	for _, later := range b.Parents[child][slices.Index(b.Parents[child], parent)+1:] {
		stride *= len(b.Variables[later].States)
	}
	for cell, p := range table.Cells {
		if first := cell - cell/stride%states*stride; math.Abs(p-table.Cells[first]) > 1e-10 {
			return true
		}
	}
	return false
}

// observedLikelihood is the true log-likelihood of rows with gaps, under the tables of EM.
func (e *Engine) observedLikelihood(b *binding) (Log, error) {
	if em := b.model.EM; em.Estimator == b.model.Estimator {
		return Log(em.LogLikelihoods[len(em.LogLikelihoods)-1]), nil
	}
	n, err := e.fill(b.model)
	if err != nil {
		return 0, err
	}
	return e.likelihood.get(n, nil, func() (Log, error) {
		em, err := e.problem(b)
		if err != nil {
			return 0, err
		}
		_, log, _ := em.Expect(n.Tables) // an impossible row makes it −∞
		return Log(log), nil
	})
}

// shares takes a cell's expected count apart into what each kind of row gave it.
func (e *Engine) shares(t *nodeTable, cell Cell) (*export.Sheet, error) {
	const mostListed = 10
	em, err := e.problem(t.b)
	if err != nil {
		return nil, err
	}
	var before []bayes.CPT
	for node, cells := range t.b.model.EM.Before {
		before = append(before, bayes.CPT{States: len(t.b.Variables[node].States), Cells: cells})
	}
	em.Tree.SetTables(before)
	type share struct {
		estimate.Pattern
		p float64
	}
	var shares []share
	family := make([]float64, len(t.counts.Cells))
	for _, pattern := range em.Patterns {
		if math.IsInf(em.Tree.Propagate(pattern.Evidence), -1) {
			continue
		}
		if em.Tree.FamilyMarginal(t.index, family); family[cell.Row*len(t.States)+cell.State] > 0 {
			shares = append(shares, share{pattern, family[cell.Row*len(t.States)+cell.State]})
		}
	}
	slices.SortStableFunc(shares, func(a, b share) int { return cmp.Compare(b.p*b.Weight, a.p*a.Weight) })
	sheet, rest := &export.Sheet{Title: "Its expected count", Heads: []string{"rows like", "how many", "× P(cell | row)", "= count"}}, 0.0
	for i, s := range shares {
		if i >= mostListed {
			rest += s.p * s.Weight
			continue
		}
		var states []string
		for _, node := range s.Evidence.Observed() {
			states = append(states, t.b.Variables[node].States[s.Evidence[node]])
		}
		sheet.Rows = append(sheet.Rows, []string{phrase.Shorten(phrase.Joined(states), 24), phrase.Number(s.Weight), bayes.FormatProbability(s.p), bayes.FormatProbability(s.p * s.Weight)})
	}
	if rest > 0 {
		sheet.Rows = append(sheet.Rows, []string{phrase.Count(len(shares)-mostListed, "other kind"), "", "", bayes.FormatProbability(rest)})
	}
	return sheet, nil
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
