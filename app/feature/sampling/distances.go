package sampling

import (
	"cmp"
	"math"
	"slices"

	"bayespad/app/model"
	f "bayespad/app/present/formula"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
)

// CompareWithTruth asks how far the tables learned from a sample lie from those that it was drawn from.
type CompareWithTruth struct{ workspace.Model }

// Run implements worker.Request.
func (q CompareWithTruth) Run(e *worker.Engine) (*Distances, error) {
	b, err := model.BindValid(e, q.Model)
	if err != nil {
		return nil, err
	}
	result := &Distances{}
	for node := range b.Variables {
		t, err := b.TableOf(node)
		if err != nil {
			return nil, err
		}
		if t.Truth() == nil {
			continue
		}
		d := Distance{Worst: model.Cell{Node: t.Node.ID}, Name: f.Conditional(t.Name, b.Names(b.Parents[node]))}
		learned, truth := t.Estimated(), t.Truth()
		var row []float64
		for cell, estimate := range learned.Cells {
			if cell%learned.States == 0 {
				row = truth(cell / learned.States)
			}
			gap := math.Abs(row[cell%learned.States] - estimate)
			d.Mean += gap / float64(len(learned.Cells))
			if gap > d.Largest {
				d.Largest, d.Worst.Row, d.Worst.State = gap, cell/learned.States, cell%learned.States
			}
		}
		result.Tables = append(result.Tables, d)
	}
	slices.SortStableFunc(result.Tables, func(a, b Distance) int { return cmp.Compare(b.Largest, a.Largest) })
	return result, nil
}

// Distances answers CompareWithTruth, with the worst tables first.
type Distances struct{ Tables []Distance }

// Distance sums up the gaps between the cells of a learned table and the true ones.
type Distance struct {
	Worst         model.Cell
	Name          string
	Mean, Largest float64
}
