package sequence

import (
	"errors"
	"slices"
)

// Stationary is the distribution π that a step leaves as it is: π = π T. It refuses a chain that has several.
func (m *HMM) Stationary() ([]float64, error) {
	closed := m.closedClass()
	if closed == nil {
		return nil, errors.New("the chain has several sets of states that it never leaves, so where it ends up depends on where it starts")
	}
	// The algorithm of Grassmann, Taksar and Heyman takes the states out one by one. It never subtracts, and so loses no digits.
	n := len(closed)
	t := make([][]float64, n)
	for i, from := range closed {
		for _, to := range closed {
			t[i] = append(t[i], m.Transition.Row(from)[to])
		}
	}
	for last := n - 1; last > 0; last-- {
		leaving := 0.0
		for _, p := range t[last][:last] {
			leaving += p
		}
		for i := range last {
			t[i][last] /= leaving
			for j, p := range t[last][:last] {
				t[i][j] += t[i][last] * p
			}
		}
	}
	weights, total := []float64{1}, 1.0
	for j := 1; j < n; j++ {
		weight := 0.0
		for i := range j {
			weight += weights[i] * t[i][j]
		}
		weights, total = append(weights, weight), total+weight
	}
	stationary := make([]float64, m.States())
	for i, state := range closed {
		stationary[state] = weights[i] / total
	}
	return stationary, nil
}

// closedClass lists the states that can be reached from every state. It is nil if there are none.
func (m *HMM) closedClass() (states []int) {
	// A search against the arrows, started anew from each state not yet found, starts for the last time in a closed class.
	leadsTo := func(from, to int) bool { return m.Transition.Row(from)[to] > 0 }
	comesFrom := func(to, from int) bool { return leadsTo(from, to) }
	found, last := make([]bool, m.States()), 0
	for state := range found {
		if !found[state] {
			last = state
			mark(found, state, comesFrom)
		}
	}
	clear(found)
	mark(found, last, comesFrom)
	if slices.Contains(found, false) {
		return nil
	}
	clear(found)
	mark(found, last, leadsTo)
	for state, isClosed := range found {
		if isClosed {
			states = append(states, state)
		}
	}
	return states
}

func mark(found []bool, state int, joins func(a, b int) bool) {
	found[state] = true
	for other := range found {
		if !found[other] && joins(state, other) {
			mark(found, other, joins)
		}
	}
}
