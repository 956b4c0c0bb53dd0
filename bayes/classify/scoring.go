package classify

import (
	"iter"
	"math"
	"slices"

	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/internal/bundle"
)

// Score yields ln P(c, attributes) of each class for some rows, each valid until the next. data is
// m.Data, or is aligned with it. A missing or unseen value is summed out, which in Naïve Bayes leaves it out.
func (m *Model) Score(data *dataset.Data, rows dataset.Rows) iter.Seq2[int, Scores] {
	return func(yield func(int, Scores) bool) {
		s := scoring{Model: m, data: data, sums: make([]float64, len(dataset.BlockBuffer[struct{}](rows.Count))*len(m.places))}
		scores := slices.Repeat(Scores{math.Inf(-1)}, len(m.classes))
		for s.block = range rows.Blocks() {
			s.scoreBlock()
			if !s.yieldRows(scores, yield) {
				return
			}
		}
	}
}

// yieldRows stays a function of its own, because a browser optimises wasm only from one call to the next.
//
//go:noinline
func (s *scoring) yieldRows(scores Scores, yield func(int, Scores) bool) bool {
	block := s.block
	for i := range block.Count {
		for state, class := range s.places {
			scores[class] = s.sums[state*block.Count+i]
		}
		if s.hasGap != nil && s.hasGap[i] {
			s.addByInference(block.At(i), scores)
		}
		if !yield(block.At(i), scores) {
			return false
		}
	}
	return true
}

// scoring works on a block of rows, one attribute after another.
type scoring struct {
	*Model
	data  *dataset.Data
	block *dataset.Block
	sums  []float64 // of each row, class after class
	// hasGap marks the rows that lack a node of a network. Its factor is then not in their sums.
	hasGap []bool
}

func (s *scoring) sumsOf(class int) []float64 { return s.sums[class*s.block.Count:][:s.block.Count] }

func (s *scoring) scoreBlock() {
	if s.naive {
		s.scoreNaively()
	} else {
		s.scoreByFamilies()
	}
	for _, bell := range s.Bells {
		if column := s.data.Columns[bell.Column]; column != nil {
			numbers := s.block.Numbers(column)
			for class, curve := range bell.curves {
				curve.addTo(s.sumsOf(class), numbers)
			}
		}
	}
	for b := range s.Bags {
		if column := s.data.Columns[s.Bags[b].Column]; column != nil {
			s.addBag(&s.Bags[b], column)
		}
	}
}

func (s *scoring) addBag(bag *Bag, column *dataset.Column) {
	var known []int32
	for i := range s.block.Count {
		words := column.WordsAt(s.block.At(i))
		if words == nil {
			continue
		}
		known = bag.appendKnown(known[:0], words)
		for class := range s.places {
			s.sumsOf(class)[i] += bag.LogLikelihood(class, known)
		}
	}
}

func (s *scoring) scoreNaively() {
	for class, prior := range s.Tables[0].logs {
		sums := s.sumsOf(class)
		sums[0] = prior
		for filled := 1; filled < len(sums); filled *= 2 {
			copy(sums[filled:], sums[:filled])
		}
	}
	var tables []*Factor
	var columns []*dataset.Column
	for node := 1; node < len(s.Tables); node++ {
		if column := s.columnOf(node); column != nil {
			tables = append(tables, &s.Tables[node])
			columns = append(columns, column)
		}
	}
	for first, members := range bundle.Cut(columns, s.block.Count) {
		for class := range s.places {
			bundle.AddUp(s.sumsOf(class), s.block, members, func(member int) bundle.Worths[float64] {
				table := tables[first+member]
				return bundle.Worths[float64]{OfState: table.logs[class*table.P.States:]}
			})
		}
	}
}

// columnOf is nil for a node that is not observed.
func (s *scoring) columnOf(node int) *dataset.Column {
	if c := s.Tables[node].Column; c >= 0 {
		return s.data.Columns[c]
	}
	return nil
}

// scoreByFamilies multiplies one cell of each table, for the rows that have every node.
func (s *scoring) scoreByFamilies() {
	clear(s.sums)
	s.hasGap = make([]bool, s.block.Count)
	cells := make([]int, s.block.Count)
	for node, table := range s.Tables {
		perClass := s.locate(node, cells)
		for i, cell := range cells {
			if cell < 0 {
				s.hasGap[i], cells[i] = true, 0
			}
		}
		for class := range s.places {
			sums, logs := s.sumsOf(class), table.logs[class*perClass:]
			for i, cell := range cells {
				sums[i] += logs[cell]
			}
		}
	}
	for i, hasGap := range s.hasGap {
		for class := 0; hasGap && class < len(s.places); class++ {
			s.sumsOf(class)[i] = 0
		}
	}
}

// locate finds each row's cell in a node's table for the first class, or a negative one where the row has a gap.
// It returns how far on the cell is for each further class.
func (s *scoring) locate(node int, cells []int) (perClass int) {
	clear(cells)
	stride := 1
	for _, member := range slices.Backward(s.Family(node)) {
		switch column := s.columnOf(member); {
		case member == s.ClassNode:
			perClass = stride
		case column == nil:
			for i := range cells {
				cells[i] += estimate.Outside
			}
		default:
			bundle.AddUp(cells, s.block, bundle.Bundle{column}, func(int) bundle.Worths[int] {
				return bundle.Steps(column, stride, estimate.Outside)
			})
		}
		stride *= len(s.Variables[member].States)
	}
	return perClass
}

// addByInference sums out what a row lacks.
func (s *scoring) addByInference(row int, scores Scores) {
	log := s.tree.Propagate(s.Evidence(s.data, row))
	var posterior []float64
	if !math.IsInf(log, -1) {
		posterior = s.tree.LogMarginal(s.ClassNode)
	}
	for state, class := range s.places {
		scores[class] += log
		if posterior != nil {
			scores[class] += posterior[state]
		}
	}
}
