package structure

import (
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/estimate"
)

// SpanningTree finds the tree of the greatest weight by Prim's method, and returns each
// node's parent, or -1 for a root. Node 0 is one. A negative weight forbids its edge.
// weight is asked once for each pair, with the lower node first.
func SpanningTree(nodes int, weight func(a, b int) float64) []int {
	const rounding = 1e-12 // weights that differ by less are equal, and the first of them wins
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
			if w := weight(min(node, newest), max(node, newest)); w > best[node]+rounding && w >= 0 {
				best[node], parents[node] = w, newest
			}
			if next < 0 || best[node] > best[next]+rounding {
				next = node
			}
		}
		newest = next
	}
	return parents
}

// Information works out mutual information. It keeps the room that this needs, and its zero value is ready.
type Information struct {
	down []float64
	// timesLogs has n ln n for the small whole numbers that have been needed. Trees ask for millions of them.
	timesLogs []float64
}

// Of is the mutual information of two variables, given any others. counts
// has a row for each state of the first, of which there are rows, within each state of the others.
func (in *Information) Of(counts bayes.CPT, rows int) float64 {
	sum, cases := 0.0, 0.0
	in.down = slices.Grow(in.down[:0], counts.States)[:counts.States]
	for cells := counts.Cells; len(cells) > 0; {
		clear(in.down)
		total := 0.0
		for range rows {
			across := 0.0
			for state, n := range cells[:counts.States] {
				sum += in.timesLog(n)
				across += n
				in.down[state] += n
			}
			sum -= in.timesLog(across)
			total += across
			cells = cells[counts.States:]
		}
		for _, n := range in.down {
			sum -= in.timesLog(n)
		}
		sum += in.timesLog(total)
		cases += total
	}
	if sum <= 0 {
		return 0
	}
	return sum / cases
}

func (in *Information) timesLog(n float64) float64 {
	if whole := int(n); uint(whole) < uint(len(in.timesLogs)) && float64(whole) == n {
		return in.timesLogs[whole]
	}
	return in.learnTimesLog(n)
}

// learnTimesLog adds one number to the table for each that it lacks, so the table never costs more than it saves.
func (in *Information) learnTimesLog(n float64) float64 {
	const mostKept = 1 << 20
	if next := float64(len(in.timesLogs)); next < min(n+1, mostKept) {
		in.timesLogs = append(in.timesLogs, estimate.TimesLog(next, next))
	}
	return estimate.TimesLog(n, n)
}
