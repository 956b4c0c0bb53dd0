package sequence

import (
	"cmp"
	"slices"
)

// This file has Viterbi's minimum over pairs of states. It tries the transitions into a state from the likeliest down, and stops when
// none that is left could win. That leaves out most of them, and all that are impossible.

// waysAtOnce is how many transitions are tried between two chances to stop. A processor guesses badly when to stop.
const waysAtOnce = 6

// ways holds some transitions into one state, the cheapest first: where each comes from, and its cost.
type ways struct {
	from [waysAtOnce]uint16
	cost [waysAtOnce]cost
}

// sortedWays takes the cost of coming to a state from each earlier one, and lists the possible transitions.
func sortedWays(costs []cost) (list []ways) {
	var possible []uint16
	for earlier, c := range costs {
		if isPossible(c) {
			possible = append(possible, uint16(earlier))
		}
	}
	slices.SortFunc(possible, func(a, b uint16) int { return cmp.Compare(costs[a], costs[b]) })
	for some := range slices.Chunk(possible, waysAtOnce) {
		var w ways
		for i := range waysAtOnce {
			w.from[i] = some[min(i, len(some)-1)] // trying the last one again does no harm
			w.cost[i] = costs[w.from[i]]
		}
		list = append(list, w)
	}
	return list
}

// leaders finds the state with the least cost, and the least cost of any other.
func leaders(costs []cost) (leader int, second cost) {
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
	leader, second := leaders(before)
	first, fromLeader := before[leader], c.outOf[leader*len(now):][:len(now)]
	seen, lists := seen[:len(now)], c.ways[:len(now)]
	for state := range now {
		best, list := first+fromLeader[state], lists[state]
		for i := 0; i < len(list) && second+list[i].cost[0] < best; i++ {
			w := &list[i]
			left := min(before[w.from[0]]+w.cost[0], before[w.from[1]]+w.cost[1], before[w.from[2]]+w.cost[2])
			right := min(before[w.from[3]]+w.cost[3], before[w.from[4]]+w.cost[4], before[w.from[5]]+w.cost[5])
			best = min(best, left, right)
		}
		now[state] = min(best+seen[state], impossible)
	}
}
