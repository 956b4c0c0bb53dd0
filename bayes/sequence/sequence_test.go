package sequence_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"bayespad/bayes"
	"bayespad/bayes/sequence"
)

func table(states int, cells ...float64) bayes.CPT { return bayes.CPT{States: states, Cells: cells} }

func chain(transition, sensor []float64) *sequence.HMM {
	yesNo := []string{"yes", "no"}
	m, _ := sequence.Compile(sequence.Dynamic{
		{Variable: bayes.Variable{Name: "rain", States: yesNo}, Previous: []int{0}, Table: table(2, transition...), Initial: table(2, .5, .5)},
		{Variable: bayes.Variable{Name: "umbrella", States: yesNo}, Parents: []int{0}, Table: table(2, sensor...)},
	}, []bool{false, true})
	return m
}

func seen(values ...int32) sequence.Observations {
	return sequence.Observations{Steps: len(values), States: [][]int32{nil, values}}
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// Russell and Norvig, section 14.2 and figure 14.5.
func TestTheUmbrellaWorld(t *testing.T) {
	m := chain([]float64{.7, .3, .3, .7}, []float64{.9, .1, .2, .8})
	beliefs, _ := m.ForwardBackward(seen(0, 0), nil)
	near(t, "day 1, filtered", beliefs.Filtered.Row(0)[0], 0.818, 5e-4)
	near(t, "day 2, filtered", beliefs.Filtered.Row(1)[0], 0.883, 5e-4)
	near(t, "day 1, smoothed", beliefs.Smoothed.Row(0)[0], 0.883, 5e-4)
	trellis, _ := m.Viterbi(seen(0, 0, 1, 0, 0), nil)
	if !slices.Equal(trellis.Path, []int{0, 0, 1, 0, 0}) {
		t.Errorf("the path is %v", trellis.Path)
	}
	near(t, "the best path, over P(e₁)", math.Exp(trellis.Log)/0.55, 0.0210, 5e-5)
}

// The weather never changes. After 50,000 umbrellas and as many days without, neither state is the likelier.
func TestAStateComesBackFromBelowTheLeastFloat(t *testing.T) {
	const half = 50_000
	m := chain([]float64{1, 0, 0, 1}, []float64{.9, .1, .1, .9})
	beliefs, err := m.ForwardBackward(seen(slices.Concat(make([]int32, half), slices.Repeat([]int32{1}, half))...), nil)
	if err != nil {
		t.Fatal(err)
	}
	near(t, "the last belief", beliefs.Filtered.Row(2*half - 1)[0], 0.5, 1e-6)
	near(t, "the middle one, smoothed", beliefs.Smoothed.Row(half)[0], 0.5, 1e-6)
	near(t, "the evidence", beliefs.LogEvidence, half*math.Log(0.09), 1e-4)
	if _, err := m.Stationary(); err == nil {
		t.Error("a chain that never moves has one stationary distribution")
	}
}

// The second state falls 2,000 × ln 9 behind, and then wins by one step.
func TestTheLikeliestPathComesFromFarBehind(t *testing.T) {
	m := chain([]float64{1, 0, 0, 1}, []float64{.9, .1, .1, .9})
	trellis, err := m.Viterbi(seen(slices.Concat(make([]int32, 2000), slices.Repeat([]int32{1}, 2001))...), nil)
	if err != nil || slices.Contains(trellis.Path, 0) {
		t.Fatalf("the path leaves the second state, or fails: %v", err)
	}
	near(t, "its logarithm", trellis.Log, math.Log(0.5*0.9)+2000*math.Log(0.09), 1e-6)
}

// Each of the 2 × 999 transitions stays in its state, and either state is as likely.
func TestTransitionsAreCountedForAStateBelowTheLeastFloat(t *testing.T) {
	m := chain([]float64{1, 0, 0, 1}, []float64{.9, .1, .1, .9})
	o := seen(slices.Concat(make([]int32, 500), slices.Repeat([]int32{1}, 500))...)
	counts, _, err := m.ExpectedCounts([]sequence.Observations{o, o}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for cell, want := range []float64{999, 0, 0, 999} {
		near(t, "a count", counts[0].Table.Cells[cell], want, 1e-6)
	}
}

// Sequences that are counted together share their memory, and their sums wait for each other.
func TestCountsOfManySequencesAreTheSumOfEach(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	m := chain([]float64{.9, .1, .3, .7}, []float64{.8, .2, .4, .6})
	var all []sequence.Observations
	want := make([]float64, 4)
	for range 40 {
		values := make([]int32, 1+r.IntN(6))
		for step := range values {
			values[step] = int32(r.IntN(2))
		}
		o := seen(values...)
		_, evidence := marginal(m.Dynamic, o, o.Steps, 0)
		eachWorld(m.Dynamic, o, o.Steps, func(states []int, p float64) {
			for step := 1; step < o.Steps; step++ {
				want[2*states[2*step-2]+states[2*step]] += p / evidence
			}
		})
		all = append(all, o)
	}
	counts, _, _ := m.ExpectedCounts(all, nil)
	for cell, count := range want {
		near(t, "a count", counts[0].Table.Cells[cell], count, 1e-9)
	}
}

// A sensor that tells nothing gives each step the probability 1/2.
func TestALongSequenceDoesNotUnderflow(t *testing.T) {
	m := chain([]float64{.9, .1, .3, .7}, []float64{.5, .5, .5, .5})
	beliefs, _ := m.ForwardBackward(seen(make([]int32, 100_000)...), nil)
	near(t, "the evidence", beliefs.LogEvidence, -100_000*math.Ln2, 1e-6)
	near(t, "the belief", beliefs.Smoothed.Row(70_000)[0], 0.3/(0.1+0.3), 1e-9)
}

func randomTable(r *rand.Rand, rows, states int, rare float64) bayes.CPT {
	t := bayes.CPT{States: states, Cells: make([]float64, rows*states)}
	for row := range rows {
		total := 0.0
		for state := range states {
			t.Row(row)[state] = 0.05 + r.Float64()
			if state > 0 && r.IntN(5) == 0 {
				t.Row(row)[state] = rare
			}
			total += t.Row(row)[state]
		}
		for state := range states {
			t.Row(row)[state] /= total
		}
	}
	return t
}

// randomCase has zeros, or cells so small that they need logarithms.
func randomCase(r *rand.Rand) (n sequence.Dynamic, isSeen []bool, o sequence.Observations) {
	rare := []float64{0, 0, 1e-170}[r.IntN(3)]
	n = make(sequence.Dynamic, 1+r.IntN(3))
	for node := range n {
		n[node].Variable = bayes.Variable{Name: fmt.Sprint("x", node), States: []string{"a", "b", "c"}[:2+r.IntN(5)/4]}
	}
	o = sequence.Observations{Steps: 1 + r.IntN(3), States: make([][]int32, len(n))}
	for node := range n {
		first, rows := 1, 1
		for other := range n {
			if r.IntN(3) == 0 {
				n[node].Previous, rows = append(n[node].Previous, other), rows*len(n[other].States)
			}
			if other < node && r.IntN(2) == 0 {
				n[node].Parents, first = append(n[node].Parents, other), first*len(n[other].States)
			}
		}
		states := len(n[node].States)
		n[node].Table = randomTable(r, first*rows, states, rare)
		if n[node].Previous != nil {
			n[node].Initial = randomTable(r, first, states, rare)
		}
		isSeen = append(isSeen, r.IntN(2) == 0)
		for step := 0; isSeen[node] && step < o.Steps; step++ {
			o.States[node] = append(o.States[node], int32(r.IntN(states+1)-1))
		}
	}
	return n, isSeen, o
}

// eachWorld visits every assignment of the unrolled network that agrees with the observations up to a step.
func eachWorld(n sequence.Dynamic, o sequence.Observations, upTo int, visit func(states []int, p float64)) {
	unrolled := n.Unrolled(o.Steps)
	states := make([]int, len(unrolled.Variables))
	var walk func(node int, p float64)
	walk = func(node int, p float64) {
		if node == len(states) {
			visit(states, p)
			return
		}
		values, t := o.States[node%len(n)], node/len(n)
		for state, chance := range unrolled.Tables[node].Row(unrolled.RowOf(node, states)) {
			if values == nil || t > upTo || values[t] < 0 || int(values[t]) == state {
				states[node] = state
				walk(node+1, p*chance)
			}
		}
	}
	walk(0, 1)
}

func marginal(n sequence.Dynamic, o sequence.Observations, upTo, node int) (first, evidence float64) {
	eachWorld(n, o, upTo, func(states []int, p float64) {
		evidence += p
		if states[node] == 0 {
			first += p
		}
	})
	return first / evidence, evidence
}

func TestSequencesAgreeWithTheUnrolledNetwork(t *testing.T) {
	for seed := range uint64(400) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			n, isSeen, o := randomCase(rand.New(rand.NewPCG(seed, 0)))
			m, _ := sequence.Compile(n, isSeen)
			checkStationary(t, m)
			beliefs, err := m.ForwardBackward(o, nil)
			_, evidence := marginal(n, o, o.Steps, 0)
			if evidence < 1e-300 { // brute force has underflowed, or there is no world
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			near(t, "the evidence", beliefs.LogEvidence, math.Log(evidence), 1e-9)
			for step := range o.Steps {
				for node := range n {
					if isSeen[node] && o.States[node][step] >= 0 {
						continue
					}
					filtered, _ := marginal(n, o, step, step*len(n)+node)
					smoothed, _ := marginal(n, o, o.Steps, step*len(n)+node)
					near(t, "filtered", m.Marginal(beliefs.Filtered.Row(step), node)[0], filtered, 1e-9)
					near(t, "smoothed", m.Marginal(beliefs.Smoothed.Row(step), node)[0], smoothed, 1e-9)
				}
			}
			checkCounts(t, m, o, evidence)
			checkPath(t, m, o)
		})
	}
}

func checkStationary(t *testing.T, m *sequence.HMM) {
	stationary, err := m.Stationary()
	if err != nil { // no cell of a first state is ever zero, so every state leads to that one
		t.Fatal(err)
	}
	for state, p := range m.Predict(stationary) {
		near(t, "the stationary distribution, a step on", p, stationary[state], 1e-12)
	}
}

func checkCounts(t *testing.T, m *sequence.HMM, o sequence.Observations, evidence float64) {
	counts, _, _ := m.ExpectedCounts([]sequence.Observations{o, o}, nil)
	left := counts.Unrolled(o.Steps) // whose tables are those of counts
	eachWorld(m.Dynamic, o, o.Steps, func(states []int, p float64) {
		for node, state := range states {
			left.Tables[node].Row(left.RowOf(node, states))[state] -= 2 * p / evidence
		}
	})
	for _, node := range counts {
		for _, count := range slices.Concat(node.Table.Cells, node.Initial.Cells) {
			near(t, "what is left of a count of "+node.Name, count, 0, 1e-9)
		}
	}
}

func checkPath(t *testing.T, m *sequence.HMM, o sequence.Observations) {
	trellis, err := m.Viterbi(o, nil)
	if _, isImpossible := errors.AsType[sequence.ImpossibleError](err); isImpossible {
		t.Fatal(err)
	}
	if err != nil { // a gap in a node that the next step depends on
		return
	}
	hidden := func(states []int) (key string) {
		for node, state := range states {
			if o.States[node%len(m.Dynamic)] == nil {
				key += fmt.Sprint(state)
			}
		}
		return key
	}
	paths, best := map[string]float64{}, 0.0
	eachWorld(m.Dynamic, o, o.Steps, func(states []int, p float64) {
		paths[hidden(states)] += p
		best = max(best, paths[hidden(states)])
	})
	var found []int
	for _, state := range trellis.Path {
		found = append(found, m.Combinations[state]...)
	}
	near(t, "the best path", trellis.Log, math.Log(best), 1e-9)
	near(t, "the path that was found", math.Log(paths[hidden(found)]), math.Log(best), 1e-9)
}

func TestAnImpossibleStepIsNamed(t *testing.T) {
	_, err := chain([]float64{1, 0, 0, 1}, []float64{1, 0, 0, 1}).ForwardBackward(seen(0, -1, 1, 0), nil)
	if err != (sequence.ImpossibleError{Step: 3}) { //nolint:errorlint // it is not wrapped
		t.Errorf("the error is %v", err)
	}
}
