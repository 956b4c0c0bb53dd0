package sequence

import (
	"math"
	"slices"

	"bayespad/bayes"
)

// A cost is minus the logarithm of a probability, in whole units. Viterbi adds and compares these, since the least of some whole numbers
// is found without a jump, and since their sum does not depend on their order.
type cost int64

// impossible is the cost of probability 0. Three of them add up without overflow.
const impossible cost = 1 << 61

func isPossible(c cost) bool { return c < impossible }

// costs is the model for sequences up to some length. The unit is chosen so that the worst possible path of that length costs less than
// impossible. It is then about as fine as a float is for such a path.
type costs struct {
	unit float64
	// tie is the difference within which rounding must not decide between two paths.
	tie     cost
	initial []cost
	// outOf has a row of transitions for each earlier state, and into one for each later state.
	outOf, into []cost
	sorted      [][]transitionGroup // for each later state
	// evidence has, for each node that can be observed, a row for each of its values.
	evidence [][]cost
}

// costsFor serves sequences of similar lengths with the same costs, since a vocabulary makes the tables large.
func (m *HMM) costsFor(steps int) *costs {
	const shortest, similar = 256, 16
	longest := shortest
	for longest < steps {
		longest *= similar
	}
	known, isKnown := m.costsByLength.Load(longest)
	if !isKnown {
		known = newCosts(m.inLogs(), longest)
		m.costsByLength.Store(longest, known)
	}
	return known.(*costs)
}

func newCosts(l *logs, steps int) *costs {
	worstStep := 1 + max(worstOf(l.initial), worstOf(l.outOf.Cells))
	for _, chances := range l.evidence {
		worstStep += worstOf(chances.Cells)
	}
	c := &costs{unit: worstStep * float64(steps) / float64(impossible)}
	c.tie = max(cost(1e-12/c.unit), 16)
	c.initial, c.outOf, c.into = c.ofAll(l.initial), c.ofAll(l.outOf.Cells), c.ofAll(l.into.Cells)
	for row := range slices.Chunk(c.into, len(c.initial)) {
		c.sorted = append(c.sorted, sortedTransitions(row))
	}
	for _, chances := range l.evidence {
		c.evidence = append(c.evidence, c.ofAll(chances.Cells))
	}
	return c
}

// worstOf is how far below 0 the least logarithm lies, leaving out the impossible.
func worstOf(logs []float64) (worst float64) {
	for _, log := range logs {
		if -log > worst && !math.IsInf(log, -1) {
			worst = -log
		}
	}
	return worst
}

func (c *costs) ofAll(logs []float64) []cost {
	all := slices.Repeat([]cost{impossible}, len(logs))
	for i, log := range logs {
		if !math.IsInf(log, -1) {
			all[i] = max(cost(0.5-log/c.unit), 0) // a sum of probabilities can round to above 1
		}
	}
	return all
}

func (c *costs) logOf(x cost) float64 {
	if !isPossible(x) {
		return bayes.Log(0)
	}
	return float64(-x) * c.unit
}

// seenAt is the cost of a step's observations in each state, which must not be changed. It may be in scratch.
func (c *costs) seenAt(o Observations, t int, scratch []cost) (seen []cost) {
	for node, states := range o.States {
		if states == nil || states[t] < 0 {
			continue
		}
		row := c.evidence[node][int(states[t])*len(scratch):][:len(scratch)]
		if seen == nil {
			seen = row
			continue
		}
		for state := range row {
			scratch[state] = min(seen[state]+row[state], impossible)
		}
		seen = scratch
	}
	if seen == nil {
		clear(scratch)
		return scratch
	}
	return seen
}
