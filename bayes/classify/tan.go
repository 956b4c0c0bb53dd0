package classify

import (
	"math/bits"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/structure"
)

// growTree adds the arcs of tree-augmented Naïve Bayes (Friedman, Geiger and Goldszmidt, Bayesian Network Classifiers, 1997). The arcs
// form the maximum spanning tree over the attributes, with each pair weighted by its mutual information given the class:
//
//	I(A; B | C) = Σ P(a, b, c) ln( P(a, b | c) / (P(a | c) P(b | c)) )
//
// With n attributes and N rows it takes O(n² N) time, since every pair is counted once.
func (p *part) growTree(parents [][]int, columns []int) {
	attributes, pairs := columns[1:], 0
	classes := len(p.data.Columns[p.Class].States)
	sets := p.caseSets(attributes)
	var information structure.Information
	tree := structure.SpanningTree(len(attributes), func(a, b int) float64 {
		pairs++
		if pairs%len(attributes) == 0 || sets == nil {
			p.Progress.Report(float64(2*pairs) / float64(len(attributes)*len(attributes)))
		}
		first, second := len(p.data.Columns[attributes[a]].States), len(p.data.Columns[attributes[b]].States)
		switch {
		case classes*first*second > bayes.MaxTableCells:
			return -1
		case sets.has(a) && sets.has(b):
			return information.Of(sets.count(a, b), first)
		}
		return information.Of(p.count([]int{p.Class, attributes[a], attributes[b]}), first)
	})
	for child, parent := range tree {
		if parent >= 0 {
			parents[child+1] = []int{0, parent + 1}
		}
	}
}

// mostStates is where counting the rows becomes as quick as crossing the sets.
const mostStates = 8

// caseSets has, for each state of each attribute, a bit for each case. Two attributes are then counted 64 cases in a step.
type caseSets struct {
	starts     []int // of each class's words; the last is the end
	attributes []*stateSets
	cells      []float64 // of the last table
}

type stateSets struct {
	sets   [][]uint64 // by state
	totals []float64  // by class, then state
	// isComplete marks an attribute that every case has. Its last state is then counted by subtraction.
	isComplete bool
}

// caseSets is nil where counting rows is quicker.
func (p *part) caseSets(attributes []int) *caseSets {
	const mostBits = 1 << 31
	isNearlyWhole := p.held.Count > 0 && 64*p.held.Count < p.Data.Rows && slices.Equal(p.data.Columns, p.Data.Columns)
	if p.Data.Weighted() || isNearlyWhole || len(attributes)*p.Data.Rows > mostBits/mostStates {
		return nil
	}
	labels := p.data.Columns[p.Class]
	s := &caseSets{starts: []int{0}}
	for _, n := range p.count([]int{p.Class}).Cells {
		s.starts = append(s.starts, s.starts[len(s.starts)-1]+(int(n)+63)/64)
	}
	places, filled := make([]int, p.Data.Rows), make([]int, len(labels.States))
	for row := range places {
		places[row] = -1
		if class := labels.StateAt(row); class >= 0 && p.data.WeightAt(row) > 0 {
			places[row] = 64*s.starts[class] + filled[class]
			filled[class]++
		}
	}
	states := make([]int32, p.Data.Rows)
	for _, c := range attributes {
		var own *stateSets
		if column := p.data.Columns[c]; len(column.States) <= mostStates {
			column.Decode(0, states)
			own = s.setsOf(states, places, len(column.States))
			own.totals = p.count([]int{p.Class, c}).Cells
		}
		s.attributes = append(s.attributes, own)
	}
	return s
}

// setsOf takes the state of each row, and the place of its bit if it has one.
func (s *caseSets) setsOf(states []int32, places []int, count int) *stateSets {
	own := &stateSets{isComplete: true}
	for range count {
		own.sets = append(own.sets, make([]uint64, s.starts[len(s.starts)-1]))
	}
	for row, place := range places {
		switch state := states[row]; {
		case place < 0:
		case state < 0:
			own.isComplete = false
		default:
			own.sets[state][place>>6] |= 1 << (place & 63)
		}
	}
	return own
}

func (s *caseSets) has(attribute int) bool { return s != nil && s.attributes[attribute] != nil }

// count tallies the class and two attributes. The table is valid until the next call.
func (s *caseSets) count(a, b int) bayes.CPT {
	first, second := s.attributes[a], s.attributes[b]
	rows, columns := len(first.sets), len(second.sets)
	s.cells = s.cells[:0]
	for class := range len(s.starts) - 1 {
		from, to := s.starts[class], s.starts[class+1]
		var inColumn [mostStates]float64
		for row, set := range first.sets {
			inRow := 0.0
			for column, other := range second.sets {
				var n float64
				switch {
				case row == rows-1 && first.isComplete:
					n = second.totals[class*columns+column] - inColumn[column]
				case column == columns-1 && second.isComplete:
					n = first.totals[class*rows+row] - inRow
				default:
					n = float64(inBoth(set[from:to], other[from:to]))
				}
				inRow, inColumn[column] = inRow+n, inColumn[column]+n
				s.cells = append(s.cells, n)
			}
		}
	}
	return bayes.CPT{States: columns, Cells: s.cells}
}

func inBoth(a, b []uint64) (count int) {
	b = b[:len(a)]
	for i := range a {
		count += bits.OnesCount64(a[i] & b[i])
	}
	return count
}
