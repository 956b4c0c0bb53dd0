package infer

import (
	"math"
	"slices"
)

// LogJoint is ln P(nodes | evidence) for each combination of their states, the
// first node changing slowest. It takes a propagation for each combination of
// all but the last, and tells progress of each. The evidence must be possible.
func (t *Tree) LogJoint(nodes []int, e Evidence, progress func(float64)) []float64 {
	last, rows := nodes[len(nodes)-1], 1
	for _, node := range nodes[:len(nodes)-1] {
		rows *= t.sizes[node]
	}
	var joint []float64
	given := t.Propagate(e)
	for row := range rows {
		progress(float64(row) / float64(rows))
		more, log := slices.Clone(e), given
		for i, rest := len(nodes)-2, row; i >= 0; i, rest = i-1, rest/t.sizes[nodes[i]] {
			if more[nodes[i]] = rest % t.sizes[nodes[i]]; e[nodes[i]] >= 0 && e[nodes[i]] != more[nodes[i]] {
				log = math.Inf(-1)
			}
		}
		if len(nodes) > 1 && !math.IsInf(log, -1) {
			log = t.Propagate(more)
		}
		if math.IsInf(log, -1) {
			joint = append(joint, slices.Repeat([]float64{log}, t.sizes[last])...)
			continue
		}
		for _, conditional := range t.LogMarginal(last) {
			joint = append(joint, log-given+conditional)
		}
	}
	return joint
}

// MostProbable returns the likeliest state of all nodes together that agrees with
// the evidence, and its ln P. Of equals it returns one. The evidence must be possible.
func (t *Tree) MostProbable(e Evidence) (states []int, log float64) {
	log, states = t.collectLogs(e, (*projection).maxLogs), NoEvidence(len(e))
	for _, c := range slices.Backward(t.cliques) {
		decided, best, top := 0, 0, math.Inf(-1)
		for _, node := range c.separator {
			decided = decided*t.sizes[node] + states[node]
		}
		for block, base := range c.own.outer {
			for i, offset := range c.own.inner {
				if cell := block*len(c.own.inner) + i; int(base+offset) == decided && c.cells[cell] > top {
					best, top = cell, c.cells[cell]
				}
			}
		}
		for _, node := range slices.Backward(c.variables) {
			states[node], best = best%t.sizes[node], best/t.sizes[node]
		}
	}
	return states, log
}

// Conflict cuts impossible evidence down to observations that are impossible
// together, and of which none can be spared.
func (t *Tree) Conflict(e Evidence) Evidence {
	// Dropping long runs first keeps the propagations few where the observations are many.
	for run := len(e.Observed()); run > 0; run /= 2 {
		for nodes := range slices.Chunk(e.Observed(), run) {
			fewer := slices.Clone(e)
			for _, node := range nodes {
				fewer[node] = Unobserved
			}
			if math.IsInf(t.Propagate(fewer), -1) {
				e = fewer
			}
		}
	}
	return e
}
