package projection

import (
	"testing"

	"pgregory.net/rapid"

	"bayespad/bayes"
)

func TestEachCellMapsToTheCellWithTheSameStates(t *testing.T) {
	var pool Pool
	rapid.Check(t, func(t *rapid.T) {
		sizes := rapid.SliceOfN(rapid.SampledFrom([]int{9, 5, 2, 1}), 6, 6).Draw(t, "sizes")
		all := []int{0, 1, 2, 3, 4, 5}
		from := rapid.Permutation(all).Draw(t, "from")[:rapid.SampledFrom([]int{5, 2, 0}).Draw(t, "length of from")]
		to := rapid.SliceOfDistinct(rapid.SampledFrom(all), rapid.ID).Draw(t, "to")
		p := pool.Get(sizes, from, to)
		states := make([]int, len(sizes))
		for cell := range len(p.Outer) * len(p.Inner) {
			bayes.Assign(sizes, from, cell, states)
			got := int(p.Outer[cell/len(p.Inner)] + p.Inner[cell%len(p.Inner)])
			if got != bayes.Index(sizes, to, states) {
				t.Fatalf("cell %d, with the states %v, maps to %d", cell, states, got)
			}
		}
	})
}
