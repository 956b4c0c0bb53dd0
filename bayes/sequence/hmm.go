package sequence

import (
	"fmt"
	"slices"
	"sync"

	"bayespad/bayes"
	"bayespad/internal/phrase"
)

const (
	// MaxStates bounds the combinations that a step's state can take, since each step costs their square.
	MaxStates = 1000
	// MaxBeliefs bounds the steps times those combinations, which keeps the beliefs within 320 MB.
	MaxBeliefs = 20_000_000
)

// HMM is a dynamic network compiled to a hidden Markov model. Each state of the model is a combination of the states of all the nodes
// except the observable sensors. A sensor has no children and no parent in the step before, so its value only weights the states.
type HMM struct {
	Dynamic
	// StateNodes lists the nodes that make up the state. Combinations gives, for each state of the model, the state of every node, with
	// Unobserved for a sensor that is not in StateNodes.
	StateNodes   []int
	Combinations [][]int
	// Initial is P(X₁), and Transition has a row P(X_t | x_{t−1}) for each state.
	Initial    []float64
	Transition bayes.CPT
	// evidence has, for each node that can be observed, a row for each of its values: the chance of that value in each state.
	evidence []bayes.CPT
	// onlySeen is the node that can be observed, if there is just one, and otherwise -1.
	onlySeen int
	// inLogs is worked out once for all sequences, since a vocabulary makes the tables large.
	inLogs        func() *logs
	costsByLength sync.Map
	// outOf is Transition, and into is its transpose.
	outOf, into strips
	// hasTinyTransition holds where one step could take a probability to zero, so that only logarithms are safe.
	hasTinyTransition bool
}

// Compile multiplies a network's tables out. isSeen says which nodes can be observed.
func Compile(n Dynamic, isSeen []bool) (*HMM, error) {
	m := &HMM{Dynamic: n, evidence: make([]bayes.CPT, len(n))}
	m.onlySeen, m.inLogs = slices.Index(isSeen, true), sync.OnceValue(m.logarithms)
	if slices.Contains(isSeen[m.onlySeen+1:], true) {
		m.onlySeen = -1
	}
	var sizes []int
	var names []string
	count := 1
	for node := range n {
		sizes = append(sizes, len(n[node].States))
		if !isSeen[node] || !n.isSensor(node) {
			m.StateNodes, names = append(m.StateNodes, node), append(names, n[node].Name)
			count = min(count*sizes[node], MaxStates+1)
		}
	}
	if count > MaxStates {
		return nil, fmt.Errorf("the states of %s make more than %s, which is the limit for a step of a sequence. Use fewer nodes or states",
			phrase.List(names), phrase.Count(MaxStates, "combination"))
	}
	for state := range count {
		combination := slices.Repeat([]int{Unobserved}, len(n))
		bayes.Assign(sizes, m.StateNodes, state, combination)
		m.Combinations = append(m.Combinations, combination)
	}
	m.Initial = m.following(nil)
	m.Transition.States = count
	for _, before := range m.Combinations {
		m.Transition.Cells = append(m.Transition.Cells, m.following(before)...)
	}
	m.outOf, m.into = newStrips(m.Transition.Cells, count), newStrips(transposed(m.Transition).Cells, count)
	m.hasTinyTransition = slices.ContainsFunc(m.Transition.Cells, func(p float64) bool { return 0 < p && p < tiny })
	for node := range n {
		if isSeen[node] {
			m.evidence[node] = m.chancesOf(node)
		}
	}
	return m, nil
}

// States returns the number of states of the model.
func (m *HMM) States() int { return len(m.Combinations) }

// following is the distribution of the state after another, or of the first for nil.
func (m *HMM) following(before []int) []float64 {
	p := make([]float64, m.States())
	for state, now := range m.Combinations {
		p[state] = 1
		for _, node := range m.StateNodes {
			p[state] *= m.distribution(node, before, now)[now[node]]
		}
	}
	return p
}

// chancesOf has a row for each value of a node. Where the node is a part of the state, its chances are 0 or 1.
func (m *HMM) chancesOf(node int) bayes.CPT {
	chances := bayes.CPT{States: m.States(), Cells: make([]float64, len(m.Dynamic[node].States)*m.States())}
	for state, now := range m.Combinations {
		if now[node] != Unobserved {
			chances.Row(now[node])[state] = 1
			continue
		}
		for value, p := range m.distribution(node, nil, now) {
			chances.Row(value)[state] = p
		}
	}
	return chances
}

// Weigh multiplies each state's number by P(e_t | state), the chance of what was seen at a step.
func (m *HMM) Weigh(numbers []float64, o Observations, t int) {
	for node, states := range o.States {
		if states == nil || states[t] < 0 {
			continue
		}
		chances := m.evidence[node].Cells[int(states[t])*len(numbers):][:len(numbers)]
		for state, chance := range chances {
			numbers[state] *= chance
		}
	}
}

// chancesAt is P(e_t | state) for each state, which must not be changed. It may be in scratch.
func (m *HMM) chancesAt(o Observations, t int, scratch []float64) []float64 {
	if m.onlySeen >= 0 && o.States[m.onlySeen] != nil && o.States[m.onlySeen][t] >= 0 {
		return m.evidence[m.onlySeen].Cells[int(o.States[m.onlySeen][t])*len(scratch):][:len(scratch)]
	}
	for state := range scratch {
		scratch[state] = 1
	}
	m.Weigh(scratch, o, t)
	return scratch
}

// Predict takes a belief one step on: P(X_{t+1}) = Σ_x P(X_{t+1} | x) P(x).
func (m *HMM) Predict(belief []float64) []float64 {
	next := make([]float64, len(belief))
	for before, p := range belief {
		for state, chance := range m.Transition.Row(before) {
			next[state] += p * chance
		}
	}
	return next
}

// Marginal returns the distribution of one node, given a belief about the model's state. For a sensor, this is the distribution of a
// fresh reading.
func (m *HMM) Marginal(belief []float64, node int) []float64 {
	marginal := make([]float64, len(m.Dynamic[node].States))
	for state, now := range m.Combinations {
		if now[node] != Unobserved {
			marginal[now[node]] += belief[state]
			continue
		}
		for value, p := range m.distribution(node, nil, now) {
			marginal[value] += belief[state] * p
		}
	}
	return marginal
}

// ImpossibleError names the first step, counted from 1, whose observations the tables rule out.
type ImpossibleError struct{ Step int }

func (e ImpossibleError) Error() string {
	return fmt.Sprintf("step %s has probability 0 after the steps before it. Change that observation, or a zero in the tables",
		phrase.Number(e.Step))
}

func (m *HMM) checkLength(steps int) error {
	if steps*m.States() > MaxBeliefs {
		return fmt.Errorf("the sequence has %s, and with %s the limit is %s. Cut it into several with a sequence column",
			phrase.Count(steps, "step"), phrase.Count(m.States(), "state"), phrase.Number(MaxBeliefs/m.States()))
	}
	return nil
}

// report tells of progress now and then, since a step may be far quicker than the telling.
func report(progress bayes.Progress, done, all int) {
	if done%1024 == 0 {
		progress.Report(float64(done) / float64(all))
	}
}

// inRuns calls work on runs of 256 steps until it returns false. A browser optimises a function between its calls and not during one,
// so one loop over a long sequence would stay slow.
//
//go:noinline
func inRuns(from, to int, work func(from, to int) bool) bool {
	const run = 256
	for ; from < to; from += run {
		if !work(from, min(from+run, to)) {
			return false
		}
	}
	return true
}
