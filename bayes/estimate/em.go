package estimate

import (
	"fmt"
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/infer"
)

// Pattern is the rows of the data that are alike in every node.
type Pattern struct {
	Evidence infer.Evidence
	Weight   float64
	First    int // row
}

// Patterns groups identical rows, so that each is propagated once. columns has
// the column of each node, or nil for a hidden one.
func Patterns(data *dataset.Data, columns []*dataset.Column) []Pattern {
	var patterns []Pattern
	places, key := map[string]int{}, make([]byte, 2*len(columns))
	for row := range data.Rows {
		if data.WeightAt(row) == 0 {
			continue
		}
		for node, column := range columns {
			if column != nil {
				state := column.StateAt(row)
				key[2*node], key[2*node+1] = byte(state), byte(state>>8)
			}
		}
		place, known := places[string(key)]
		if !known {
			place, patterns = len(patterns), append(patterns, Pattern{RowEvidence(columns, row), 0, row})
			places[string(key)] = place
		}
		patterns[place].Weight += data.WeightAt(row)
	}
	return patterns
}

// RowEvidence is what one row says of each node.
func RowEvidence(columns []*dataset.Column, row int) infer.Evidence {
	e := infer.NoEvidence(len(columns))
	for node, column := range columns {
		if column != nil {
			e[node] = max(int(column.StateAt(row)), infer.Unobserved)
		}
	}
	return e
}

// EM fits tables to rows with gaps. Each iteration counts what the present tables
// expect of the rows, and estimates new tables from those counts.
type EM struct {
	bayes.Structure
	Tree     *infer.Tree
	Patterns []Pattern
	Rules    []Rule // of each node; one without Alpha keeps its table
	// Progress hears what share of one pass over the rows is done.
	Progress func(float64)
}

// Expect gives the expected counts under some tables, and the log-likelihood of the rows.
func (em *EM) Expect(tables []bayes.CPT) (counts []bayes.CPT, log float64, err error) {
	em.Tree.SetTables(tables)
	families, shares := make([][]int, len(tables)), make([][]float64, len(tables))
	for node, table := range tables {
		counts = append(counts, bayes.CPT{States: table.States, Cells: make([]float64, len(table.Cells))})
		families[node], shares[node] = em.Family(node), make([]float64, len(table.Cells))
	}
	for i, pattern := range em.Patterns {
		if i%256 == 0 && em.Progress != nil {
			em.Progress(float64(i) / float64(len(em.Patterns)))
		}
		if log += pattern.Weight * em.Tree.Propagate(pattern.Evidence); math.IsInf(log, -1) {
			return nil, log, fmt.Errorf("row %d has probability 0 under these tables, and EM never moves a zero. Start from a random point", pattern.First+1)
		}
		for node, family := range families {
			if cell := observedCell(counts, family, pattern.Evidence); cell >= 0 {
				counts[node].Cells[cell] += pattern.Weight
				continue
			}
			em.Tree.FamilyMarginal(node, shares[node])
			for cell, share := range shares[node] {
				counts[node].Cells[cell] += pattern.Weight * share
			}
		}
	}
	return counts, log, nil
}

// observedCell is the cell that a family's states pick, or -1 if one is not observed.
func observedCell(tables []bayes.CPT, family []int, e infer.Evidence) (cell int) {
	for _, member := range family {
		if e[member] < 0 {
			return -1
		}
		cell = cell*tables[member].States + e[member]
	}
	return cell
}

// Run is the course of EM from one start.
type Run struct {
	// Counts were expected under the tables Before, and gave the tables After.
	Before, Counts, After []bayes.CPT
	// LogLikelihoods has that of the start, and that after each iteration.
	LogLikelihoods []float64
	// Objective is the last log-likelihood plus the prior's share, which no iteration lowers.
	Objective float64
	Converged bool
}

// convergence is the gain, as a share of the objective, below which an iteration has changed nothing.
const convergence = 1e-9

// Iterate takes this many iterations, or with stopEarly fewer if it converges. It tells before of each.
func (em *EM) Iterate(start []bayes.CPT, iterations int, stopEarly bool, before func(iteration int)) (*Run, error) {
	counts, log, err := em.Expect(start)
	run := &Run{After: start, LogLikelihoods: []float64{log}, Objective: log + em.logPrior(start)}
	for i := 0; err == nil && i < iterations && (!stopEarly || !run.Converged); i++ {
		before(i)
		run.Before, run.Counts, run.After = run.After, counts, slices.Clone(run.After)
		for node, rule := range em.Rules {
			if rule.Alpha != nil {
				run.After[node] = rule.Table(counts[node])
			}
		}
		counts, log, err = em.Expect(run.After)
		objective := log + em.logPrior(run.After)
		run.Converged = objective-run.Objective <= convergence*math.Abs(objective)
		run.LogLikelihoods, run.Objective = append(run.LogLikelihoods, log), objective
	}
	return run, err
}

// logPrior is Σ added × ln p: what the estimator's imaginary counts add to the log-likelihood.
func (em *EM) logPrior(tables []bayes.CPT) (log float64) {
	for node, rule := range em.Rules {
		for cell := 0; rule.Alpha != nil && cell < len(tables[node].Cells); cell++ {
			log += TimesLog(rule.Added(cell%len(rule.Alpha)), tables[node].Cells[cell])
		}
	}
	return log
}

// RandomTable draws a table of the same shape, with no cell near zero.
func RandomTable(like bayes.CPT, random *bayes.Random) bayes.CPT {
	weights := bayes.CPT{States: like.States, Cells: make([]float64, len(like.Cells))}
	for cell := range weights.Cells {
		weights.Cells[cell] = 0.1 + random.Float()
	}
	return Rule{Method: ML}.Table(weights)
}
