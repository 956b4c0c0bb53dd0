package structure

import (
	"math"
	"slices"

	"bayespad/bayes"
)

// SpanningTree finds the tree of the greatest weight by Prim's method, and returns each
// node's parent, or -1 for a root. Node 0 is one. A negative weight forbids its edge.
// weight is asked once for each pair, with the lower node first.
func SpanningTree(nodes int, weight func(a, b int) float64) []int {
	parents := slices.Repeat([]int{-1}, nodes)
	best := slices.Repeat([]float64{-1}, nodes)
	joined := make([]bool, nodes)
	for newest := 0; newest >= 0 && nodes > 0; {
		joined[newest] = true
		next := -1
		for node := range nodes {
			if joined[node] {
				continue
			}
			if w := weight(min(node, newest), max(node, newest)); w > best[node] && w >= 0 {
				best[node], parents[node] = w, newest
			}
			if next < 0 || best[node] > best[next] {
				next = node
			}
		}
		newest = next
	}
	return parents
}

// Information is the mutual information of two variables, given any others. counts
// has a row for each state of the first, of which there are rows, within each state of the others.
func Information(counts bayes.CPT, rows int) float64 {
	sum, cases := 0.0, 0.0
	for stratum := range slices.Chunk(counts.Cells, rows*counts.States) {
		across := make([]float64, rows)
		down := make([]float64, counts.States)
		total := 0.0
		for cell, n := range stratum {
			across[cell/counts.States] += n
			down[cell%counts.States] += n
			total += n
		}
		for cell, n := range stratum {
			if n > 0 {
				sum += n * math.Log(n*total/(across[cell/counts.States]*down[cell%counts.States]))
			}
		}
		cases += total
	}
	if sum <= 0 {
		return 0
	}
	return sum / cases
}
