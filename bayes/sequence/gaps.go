package sequence

import (
	"fmt"
	"slices"

	"bayespad/bayes"
)

// gaps records which observable parts of the state are missing at some steps. The likeliest path sums the missing values out. A nil *gaps
// means that no such value is missing.
type gaps struct {
	*HMM
	Observations
	// nodes lists the parts that have a gap.
	nodes []int
	// alike lists, for each state, those that agree with it on the nodes that are never seen.
	alike [][]int
}

func (m *HMM) gapsIn(o Observations) *gaps {
	nodes := slices.DeleteFunc(slices.Clone(m.StateNodes), func(node int) bool { return !slices.Contains(o.States[node], Unobserved) })
	if len(nodes) == 0 {
		return nil
	}
	kinds, keys := map[int][]int{}, make([]int, m.States())
	for state, combination := range m.Combinations {
		for _, node := range m.StateNodes {
			if o.States[node] == nil {
				keys[state] = keys[state]*len(m.Dynamic[node].States) + combination[node]
			}
		}
		kinds[keys[state]] = append(kinds[keys[state]], state)
	}
	g := &gaps{HMM: m, Observations: o, nodes: nodes}
	for _, key := range keys {
		g.alike = append(g.alike, kinds[key])
	}
	return g
}

func (g *gaps) has(t int) bool { return g != nil && g.lacksAny(t) }

func (g *gaps) lacksAny(t int) bool {
	return slices.ContainsFunc(g.nodes, func(node int) bool { return g.Observations.States[node][t] == Unobserved })
}

// check refuses a gap in a node that the next step depends on.
// Summing it out would tie all the steps together, and no algorithm is known that then stays linear.
func (g *gaps) check(t int) error {
	if g == nil || t == g.Steps-1 {
		return nil
	}
	for _, node := range g.nodes {
		if g.Observations.States[node][t] == Unobserved && g.isCarried(node) {
			return fmt.Errorf("the likeliest path needs %s at every step, since the next step depends on it, and step %d lacks it",
				g.Dynamic[node].Name, t+1)
		}
	}
	return nil
}

// summedOut adds up, for each earlier state, the ways into the states that are like one, together with what was seen there.
// They are logarithms. The first step has one way into each state.
func (g *gaps) summedOut(t, state int) []float64 {
	arriving := g.inLogs().into
	if t == 0 {
		arriving = bayes.CPT{States: 1, Cells: g.inLogs().initial}
	}
	chances := make([]float64, g.HMM.States())
	g.inLogs().weigh(chances, g.Observations, t)
	ways, terms := make([]float64, arriving.States), make([]float64, len(g.alike[state]))
	for earlier := range ways {
		for i, like := range g.alike[state] {
			terms[i] = arriving.Row(like)[earlier] + chances[like]
		}
		ways[earlier] = bayes.LogSum(terms)
	}
	return ways
}
