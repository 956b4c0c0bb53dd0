package infer

import (
	"iter"

	"bayespad/bayes"
	"bayespad/bayes/dag"
)

// Sample yields rows drawn from a network, each valid until the next. A cell is
// Unobserved with probability missing, which changes no other cell.
//
// Assignments rest on a seed giving the same rows in every release, so the order
// in which the random numbers are used must never change.
func Sample(n bayes.Network, rows int, seed uint64, missing float64) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		order, _ := dag.Order(n.Parents)
		draws := bayes.NewRandom(seed)
		gaps := bayes.NewRandom(^seed)
		states := make([]int, len(order))
		for range rows {
			for _, node := range order {
				states[node] = draws.Pick(n.Tables[node].Row(n.RowOf(node, states)))
			}
			for node := 0; missing > 0 && node < len(states); node++ {
				if gaps.Float() < missing {
					states[node] = Unobserved
				}
			}
			if !yield(states) {
				return
			}
		}
	}
}
