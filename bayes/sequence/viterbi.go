package sequence

import (
	"slices"

	"bayespad/bayes"
)

// Trellis is the working of the Viterbi algorithm.
type Trellis struct {
	// Path has the state at each step of the likeliest path. Log is ln P(Path, observations).
	Path []int
	Log  float64

	// best has a row for each step, with the cost of the best path that ends in each state.
	best  []cost
	costs *costs
	gaps  *gaps
}

// Viterbi finds the likeliest path of the nodes that are never seen (Russell and Norvig, "Probabilistic reasoning over time"):
//
//	m_t(x) = P(e_t | x) max_x' P(x | x') m_{t−1}(x')
//
// It takes time for at most steps × states². A gap in a node that can be seen is summed out.
// Of paths that tie, the one with the earlier states wins, unless they differ in so many steps that rounding decides.
func (m *HMM) Viterbi(o Observations, progress bayes.Progress) (*Trellis, error) {
	if err := m.checkLength(o.Steps); err != nil {
		return nil, err
	}
	t := &Trellis{Path: make([]int, o.Steps), best: make([]cost, o.Steps*m.States()), costs: m.costsFor(o.Steps), gaps: m.gapsIn(o)}
	if o.Steps == 0 {
		return t, nil
	}
	var err error
	scratch := make([]cost, m.States())
	inRuns(0, o.Steps, func(from, to int) bool {
		progress.Report(float64(from) / float64(o.Steps))
		for step := from; step < to && err == nil; step++ {
			err = t.fill(step, t.costs.seenAt(o, step, scratch))
		}
		return err == nil
	})
	if err != nil {
		return nil, err
	}
	t.traceBack()
	return t, nil
}

func (t *Trellis) row(step int) []cost {
	k := len(t.costs.initial)
	return t.best[step*k:][:k]
}

// fill works out a step, from the costs of what was seen there.
func (t *Trellis) fill(step int, seen []cost) error {
	now := t.row(step)
	if step > 0 && !t.gaps.has(step) {
		t.costs.extend(now, t.row(step-1), seen)
	} else if err := t.fillInFull(step, seen); err != nil {
		return err
	}
	if !slices.ContainsFunc(now, isPossible) {
		return ImpossibleError{Step: step + 1}
	}
	return nil
}

// fillInFull tries every way into each state, as the first step and one with a gap need.
func (t *Trellis) fillInFull(step int, seen []cost) error {
	if err := t.gaps.check(step); err != nil {
		return err
	}
	for state, c := range seen {
		if t.gaps.has(step) && isPossible(c) {
			c = 0 // summedOut includes what was seen
		}
		_, best := t.bestWay(step, state)
		t.row(step)[state] = min(best+c, impossible)
	}
	return nil
}

func (t *Trellis) traceBack() {
	last := len(t.Path) - 1
	state, least := t.cheapest(t.row(last), make([]cost, len(t.costs.initial)))
	t.Path[last], t.Log = state, t.costs.logOf(least)
	inRuns(0, last, func(from, to int) bool {
		for step := last - from; step > last-to; step-- {
			t.Path[step-1] = t.From(step, t.Path[step])
		}
		return true
	})
}

// Best has, for each state, the logarithm of the probability of the best path that ends there at a step, with the observations.
func (t *Trellis) Best(step int) (logs []float64) {
	for _, c := range t.row(step) {
		logs = append(logs, t.costs.logOf(c))
	}
	return logs
}

// From is the state at the step before, on the best path that ends in a state.
// It is found when it is asked for, since only one state of each step is on the path.
func (t *Trellis) From(step, state int) int {
	origin, _ := t.bestWay(step, state)
	return origin
}

// bestWay is the best earlier state to come from, and the cost of coming that way.
func (t *Trellis) bestWay(step, state int) (origin int, best cost) {
	before, arriving := onePlace, t.costs.initial
	if step > 0 {
		before, arriving = t.row(step-1), t.costs.into
	}
	if t.gaps.has(step) {
		return t.cheapest(before, t.costs.ofAll(t.gaps.summedOut(step, state)))
	}
	return t.cheapest(before, arriving[state*len(before):])
}

// onePlace is where the first step comes from, with probability 1.
var onePlace = []cost{0}

// cheapest returns the least a[i] + b[i], and the first i whose sum ties with it.
func (t *Trellis) cheapest(a, b []cost) (place int, least cost) {
	least, b = impossible, b[:len(a)]
	for i := range a {
		least = min(least, a[i]+b[i])
	}
	for i := len(a) - 1; i >= 0; i-- {
		if a[i]+b[i] <= least+t.costs.tie {
			place = i
		}
	}
	return place, least
}
