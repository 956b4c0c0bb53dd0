package infer

import (
	"math"

	"bayespad/bayes"
)

// Tally adds up weighted samples.
type Tally struct {
	// Samples counts them all, and Dropped those that were rejected or weighed nothing.
	Samples, Dropped int
	// The weights are added in units of exp(logUnit), so that tiny ones do not underflow.
	sums                    [][]float64
	total, squares, logUnit float64
}

// NewTally has no samples yet.
func NewTally(s bayes.Structure) *Tally {
	t := &Tally{}
	for _, size := range s.Sizes() {
		t.sums = append(t.sums, make([]float64, size))
	}
	return t
}

// Add counts a sample.
func (t *Tally) Add(states []int, logWeight float64) {
	t.Samples++
	if math.IsInf(logWeight, -1) {
		t.Dropped++
		return
	}
	t.makeRoomFor(logWeight)
	weight := math.Exp(logWeight - t.logUnit)
	t.total += weight
	t.squares += weight * weight
	for node, state := range states {
		t.sums[node][state] += weight
	}
}

// makeRoomFor takes a weight as the unit, if it is the first or far above the unit.
func (t *Tally) makeRoomFor(logUnit float64) {
	if t.total > 0 && logUnit < t.logUnit+100 {
		return
	}
	scale := math.Exp(min(t.logUnit-logUnit, 0))
	t.logUnit, t.total, t.squares = logUnit, t.total*scale, t.squares*scale*scale
	for _, sums := range t.sums {
		for state := range sums {
			sums[state] *= scale
		}
	}
}

// P is the share of the weight that has a node in a state. It is NaN while all samples were dropped.
func (t *Tally) P(node, state int) float64 { return t.sums[node][state] / t.total }

// EffectiveSize is (Σw)² / Σw²: about how many independent samples the weighted ones are worth.
func (t *Tally) EffectiveSize() float64 { return t.total * t.total / t.squares }

// LogMeanWeight estimates ln P(evidence), for rejection sampling and for likelihood weighting.
func (t *Tally) LogMeanWeight() float64 { return t.logUnit + math.Log(t.total/float64(t.Samples)) }

// StandardError is that of P, for independent samples. Half a sample is added on each side, so that an estimate of 0 has an error too.
func (t *Tally) StandardError(node, state int) float64 {
	size := t.EffectiveSize()
	p := (t.P(node, state)*size + 0.5) / (size + 1)
	return math.Sqrt(p * (1 - p) / size)
}
