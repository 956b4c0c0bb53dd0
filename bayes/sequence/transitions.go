package sequence

import (
	"cmp"
	"slices"
)

// This file has Viterbi's minimum over pairs of states. It tries the transitions into a state from the likeliest down, and stops when
// none that is left could win. That leaves out most of them, and all that are impossible.

// groupSize is how many transitions are tried between two chances to stop. A processor guesses badly when to stop.
const groupSize = 6

// A transitionGroup holds some transitions into one state, the cheapest first: where each comes from, and its cost.
type transitionGroup struct {
	from [groupSize]uint16
	cost [groupSize]cost
}

// sortedTransitions takes the cost of coming to a state from each earlier one, and lists the possible transitions.
func sortedTransitions(costs []cost) (list []transitionGroup) {
	var possible []uint16
	for earlier, c := range costs {
		if isPossible(c) {
			possible = append(possible, uint16(earlier))
		}
	}
	slices.SortFunc(possible, func(a, b uint16) int { return cmp.Compare(costs[a], costs[b]) })
	for some := range slices.Chunk(possible, groupSize) {
		var g transitionGroup
		for i := range groupSize {
			g.from[i] = some[min(i, len(some)-1)] // trying the last one again does no harm
			g.cost[i] = costs[g.from[i]]
		}
		list = append(list, g)
	}
	return list
}

// twoCheapest finds the state with the least cost, and the least cost of any other.
func twoCheapest(costs []cost) (leader int, second cost) {
	first, second := impossible, impossible
	for state, c := range costs {
		if c < first {
			leader = state
		}
		first, second = min(first, c), min(second, max(first, c))
	}
	return leader, second
}

// extend fills a step of the trellis from the step before, with the costs of what was seen.
func (c *costs) extend(now, before, seen []cost) {
	// Coming from the leader is tried first. No other earlier state costs less than second, which tells when to stop.
	leader, second := twoCheapest(before)
	first, fromLeader := before[leader], c.outOf[leader*len(now):][:len(now)]
	seen, lists := seen[:len(now)], c.sorted[:len(now)]
	for state := range now {
		best, list := first+fromLeader[state], lists[state]
		for i := 0; i < len(list) && second+list[i].cost[0] < best; i++ {
			g := &list[i]
			left := min(before[g.from[0]]+g.cost[0], before[g.from[1]]+g.cost[1], before[g.from[2]]+g.cost[2])
			right := min(before[g.from[3]]+g.cost[3], before[g.from[4]]+g.cost[4], before[g.from[5]]+g.cost[5])
			best = min(best, left, right)
		}
		now[state] = min(best+seen[state], impossible)
	}
}
