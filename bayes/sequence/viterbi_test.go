package sequence_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"bayespad/bayes"
	"bayespad/bayes/sequence"
)

// skewedTable has cells that differ the more, the greater the power is. About a third of them are 0, though none in the first column.
func skewedTable(r *rand.Rand, rows, states int, power float64) bayes.CPT {
	t := bayes.CPT{States: states, Cells: make([]float64, rows*states)}
	for row := range slices.Chunk(t.Cells, states) {
		total := 0.0
		for state := range row {
			if state == 0 || r.IntN(3) > 0 {
				row[state] = math.Pow(r.Float64(), power)
			}
			total += row[state]
		}
		for state := range row {
			row[state] /= total
		}
	}
	return t
}

func numbered(name string, states int) bayes.Variable {
	v := bayes.Variable{Name: name}
	for state := range states {
		v.States = append(v.States, strconv.Itoa(state))
	}
	return v
}

// textbookStep tries every pair of states.
func textbookStep(before []float64, transition, sensor bayes.CPT, value int32) (now []float64) {
	for state := range transition.States {
		best := math.Inf(-1)
		for earlier, log := range before {
			best = max(best, log+math.Log(transition.Row(earlier)[state]))
		}
		if value != sequence.Unobserved {
			best += math.Log(sensor.Row(state)[value])
		}
		now = append(now, best)
	}
	return now
}

func TestViterbiLeavesOutNoTransitionThatCouldWin(t *testing.T) {
	const values = 4
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		states, power := 1+r.IntN(40), []float64{0.1, 1, 40}[seed%3]
		initial, transition := skewedTable(r, 1, states, power), skewedTable(r, states, states, power)
		sensor := skewedTable(r, states, values, power)
		copy(sensor.Row(0), []float64{.25, .25, .25, .25}) // so staying in the first state is always possible
		m, _ := sequence.Compile(sequence.Dynamic{
			{Variable: numbered("state", states), Previous: []int{0}, Table: transition, Initial: initial},
			{Variable: numbered("symbol", values), Parents: []int{0}, Table: sensor},
		}, []bool{false, true})
		symbols := make([]int32, 1+r.IntN(600))
		for step := range symbols {
			symbols[step] = int32(r.IntN(values+1) - 1)
		}
		trellis, err := m.Viterbi(seen(symbols...), nil)
		if err != nil {
			t.Fatal(err)
		}
		want, ways := []float64{0}, initial
		pathLog, earlier := 0.0, 0
		for step, symbol := range symbols {
			want = textbookStep(want, ways, sensor, symbol)
			for state, got := range trellis.Best(step) {
				if got != want[state] {
					near(t, fmt.Sprintf("with seed %d, state %d of step %d", seed, state, step), got, want[state], 1e-9)
				}
			}
			taken := bayes.CPT{States: states, Cells: ways.Row(earlier)}
			earlier, ways = trellis.Path[step], transition
			pathLog = textbookStep([]float64{pathLog}, taken, sensor, symbol)[earlier]
		}
		near(t, "the best path", trellis.Log, slices.Max(want), 1e-9)
		near(t, "the path that was found", pathLog, slices.Max(want), 1e-9)
	}
}

// Staying in the first state has 0.4 × 0.3 at each step, and staying in the second 0.6 × 0.2. Their logarithms are rounded differently.
func TestOfPathsThatTieTheEarlierStatesWin(t *testing.T) {
	m, _ := sequence.Compile(sequence.Dynamic{
		{Variable: numbered("state", 3), Previous: []int{0}, Table: table(3, .4, 0, .6, 0, .6, .4, 0, 0, 1), Initial: table(3, .4, .6, 0)},
		{Variable: numbered("symbol", 2), Parents: []int{0}, Table: table(2, .3, .7, .2, .8, 0, 1)},
	}, []bool{false, true})
	for steps := 1; steps <= 20; steps++ {
		trellis, err := m.Viterbi(seen(make([]int32, steps)...), nil)
		if err != nil || slices.Contains(trellis.Path, 1) {
			t.Errorf("with %d steps the path is %v, or fails: %v", steps, trellis, err)
		}
	}
}

// The state never changes, so its copy cannot show both values. The coin is summed out, and its chances add up to a little above 1.
func TestViterbiRefusesAnImpossibleStepWithAGap(t *testing.T) {
	same := table(2, 1, 0, 0, 1)
	for percent := 1.0; percent < 100; percent++ {
		heads, tails := percent/100, (100-percent)/100+1e-13
		m, _ := sequence.Compile(sequence.Dynamic{
			{Variable: numbered("state", 2), Previous: []int{0}, Table: same, Initial: table(2, .5, .5)},
			{Variable: numbered("copy", 2), Parents: []int{0}, Table: same},
			{Variable: numbered("coin", 2), Table: table(2, heads, tails)},
			{Variable: numbered("report", 2), Parents: []int{2}, Table: table(2, .5, .5, .5, .5)},
		}, []bool{false, true, true, true})
		_, err := m.Viterbi(sequence.Observations{Steps: 2, States: [][]int32{nil, {0, 1}, {0, -1}, {0, -1}}}, nil)
		if !errors.Is(err, sequence.ImpossibleError{Step: 2}) {
			t.Errorf("with heads at %v, the error is %v", heads, err)
		}
	}
}
