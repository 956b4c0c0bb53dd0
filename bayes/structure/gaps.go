package structure

import (
	"maps"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/estimate"
)

// A gap is no state: two columns that are blank in the same rows say nothing of each other. Nor can each family simply be scored on
// its complete rows, since fewer rows have a higher likelihood. So a family is scored by available cases:
//
//	score(X | parents) = score(X) + gain
//
// score(X) is that of X without parents, on all the rows that have X, which are the same for every family of X.
// The gain is what the parents add to it, on the rows that have the whole family. Rows that lack some parents are grouped by which,
// and a group adds the gain of the parents that it has, if that is positive. Without gaps this is the usual score.

// states counts a node's own, without the place for its gaps.
func (s *Scorer) states(node int) int { return max(len(s.columns[node].States), 1) }

func (s *Scorer) hasGaps(node int) bool { return s.sizes[node] > s.states(node) }

// ofObserved scores a family from counts that have a place for the gaps of each member.
func (s *Scorer) ofObserved(node int, parents []int, counts bayes.CPT) float64 {
	if !s.hasGaps(node) && !slices.ContainsFunc(parents, s.hasGaps) {
		return s.ofTable(counts)
	}
	groups := s.byLackingParents(node, parents, counts)
	var all []float64
	gain := 0.0
	for _, lacking := range slices.Sorted(maps.Keys(groups)) {
		group := groups[lacking]
		added := s.ofTable(group) - s.ofTable(withoutParents(group))
		if lacking == 0 || added > 0 {
			gain += added
		}
		all = append(all, group.Cells...)
	}
	return s.ofTable(withoutParents(bayes.CPT{States: s.states(node), Cells: all})) + gain
}

// byLackingParents splits counts into tables without gaps. The key has a bit for each parent that a table's rows lack.
func (s *Scorer) byLackingParents(node int, parents []int, counts bayes.CPT) map[uint64]bayes.CPT {
	groups := map[uint64]bayes.CPT{}
	for row := range counts.Rows() {
		lacking, rest := uint64(0), row
		for i := range parents {
			// The last parent changes slowest, and the others as in any table.
			parent := parents[(2*len(parents)-2-i)%len(parents)]
			if rest%s.sizes[parent] == s.states(parent) {
				lacking |= 1 << i
			}
			rest /= s.sizes[parent]
		}
		groups[lacking] = bayes.CPT{States: s.states(node), Cells: append(groups[lacking].Cells, counts.Row(row)[:s.states(node)]...)}
	}
	return groups
}

// withoutParents adds a table's rows up to one.
func withoutParents(counts bayes.CPT) bayes.CPT {
	sums := make([]float64, counts.States)
	for cell, n := range counts.Cells {
		sums[cell%counts.States] += n
	}
	return bayes.CPT{States: counts.States, Cells: sums}
}

// pairWorth is the mutual information of two nodes on the rows that have both, times the share of the rows that those are.
func (s *Scorer) pairWorth(a, b int) float64 {
	counts := s.count(a, []int{b})
	if s.hasGaps(a) || s.hasGaps(b) {
		counts = s.byLackingParents(a, []int{b}, counts)[0]
	}
	return s.information.Of(counts, s.states(b)) * estimate.Sum(counts.Cells) / max(s.data.Total, 1)
}
