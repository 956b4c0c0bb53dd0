package infer

import (
	"iter"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
	"bayespad/bayes/dag"
)

func weighted(rows []Evidence, weights []float64) iter.Seq2[Evidence, float64] {
	return func(yield func(Evidence, float64) bool) {
		for i, row := range rows {
			if !yield(row, weights[i]) {
				return
			}
		}
	}
}

// someRows are sampled but for one, which may be impossible. A node may be hidden in them all.
func someRows(t *rapid.T, n bayes.Network) (rows []Evidence) {
	missing := rapid.SampledFrom([]float64{0, 0.2, 0.5, 0.9}).Draw(t, "missing")
	for row := range Sample(n, 10, 1, missing) {
		rows = append(rows, slices.Clone(row))
	}
	rows = append(rows, rows[0], someEvidence(t, n))
	hidden := rapid.IntRange(-1, len(n.Variables)-1).Draw(t, "hidden")
	for i := 0; hidden >= 0 && i < len(rows); i++ {
		rows[i][hidden] = Unobserved
	}
	return rows
}

func TestExpectedCountsAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := awkwardNetwork(t)
		rows := someRows(t, n)
		weights := rapid.SliceOfN(rapid.Float64Range(0.1, 5), len(rows), len(rows)).Draw(t, "weights")
		unit := rapid.SampledFrom([]float64{1, 1, 1e-100, 1e100}).Draw(t, "unit of weight")
		for i := range weights {
			weights[i] *= unit
		}
		maxBytes := rapid.SampledFrom([]int{0, 1500, maxPlanBytes, maxPlanBytes}).Draw(t, "room")
		batch := newPlanner(eitherLayout(t, n), maxBytes).plan(weighted(rows, weights))
		batch.ExpectedCounts(n.Tables, nil) // a step must leave nothing behind for the next
		counts, log := batch.ExpectedCounts(n.Tables, nil)
		for node, table := range n.Tables {
			wantLog, want := 0.0, make([]float64, len(table.Cells))
			for i, row := range rows {
				total, joints := logJoints(n, row, n.Family(node))
				wantLog += weights[i] * total
				for cell, joint := range joints {
					want[cell] += weights[i] * math.Exp(joint-total)
				}
			}
			wantClose(t, "the log-likelihood", log/unit, wantLog/unit)
			for cell := 0; !math.IsInf(wantLog, -1) && cell < len(want); cell++ {
				wantClose(t, "a count", counts[node].Cells[cell]/unit, want[cell]/unit)
			}
		}
	})
}

// Each row has 601 children for one class and 599 for the other, at 9 to 1, so the odds are 81. It lacks another child.
func TestAHiddenClassWith1201ChildrenIsOneGroup(t *testing.T) {
	n := binaryNetwork(append(dag.Graph{nil}, slices.Repeat(dag.Graph{{0}}, 1201)...), []float64{0.5, 0.5}, []float64{0.9, 0.1, 0.1, 0.9})
	var rows []Evidence
	for lacking := range 10 {
		row := slices.Concat([]int{Unobserved}, make([]int, 601), slices.Repeat([]int{1}, 599))
		rows = append(rows, slices.Insert(row, 1+lacking, Unobserved))
	}
	batch := NewBatch(compiled(n), weighted(rows, slices.Repeat([]float64{1}, 10)))
	counts, log := batch.ExpectedCounts(n.Tables, nil)
	wantClose(t, "the log-likelihood", log, 10*(599*math.Log(0.09)+math.Log(0.41)))
	wantClose(t, "the class's count", counts[0].Cells[0], 10*81.0/82)
	wantClose(t, "the count of a child that one row lacks", counts[10].Cells[0], (9+0.9)*81/82)
	if len(batch.groups) != 1 {
		t.Errorf("there are %d groups", len(batch.groups))
	}
}
