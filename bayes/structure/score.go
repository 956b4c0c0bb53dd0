// Package structure scores graphs against data, and searches for good ones.
//
//	BIC  = log-likelihood − (free parameters / 2) ln N
//	BDeu = ln P(data | graph), under a Dirichlet prior of one equivalent sample size
//
// Higher is better. A missing cell counts as one more state of its column, so
// that every graph is scored on all the rows, and scores can be compared.
package structure

import (
	"encoding/binary"
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dag"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// Scorer scores the families of some columns, and remembers what it has counted.
type Scorer struct {
	data    *dataset.Data
	columns []*dataset.Column
	ess     float64

	sizes   []int
	states  [][]uint16 // of each column that has been read
	weights []float64
	known   map[string]float64
	work    float64 // cells and rows passed over

	// The rows of the last table's parents, all but its last, are kept for the next.
	rows   []int32
	rowsOf []int
}

// NewScorer scores by BDeu with this equivalent sample size, or by BIC if it is 0. Node i is columns[i].
func NewScorer(data *dataset.Data, columns []*dataset.Column, ess float64) *Scorer {
	s := &Scorer{data: data, columns: columns, ess: ess, states: make([][]uint16, len(columns)), known: map[string]float64{}}
	for _, column := range columns {
		s.sizes = append(s.sizes, len(column.States)+min(column.Missing, 1))
	}
	if data.Weighted() {
		s.weights = make([]float64, data.Rows)
		data.Weights(0, s.weights)
	}
	return s
}

func (s *Scorer) read(node int) []uint16 {
	if s.states[node] == nil {
		s.states[node] = make([]uint16, s.data.Rows)
		buffer := dataset.BlockBuffer[int16](s.data.Rows)
		for block := range (dataset.Rows{Count: s.data.Rows}).Blocks() {
			for i, state := range s.columns[node].Read(block, buffer) {
				s.states[node][block.From+i] = min(uint16(state), uint16(s.sizes[node]-1)) // Missing wraps round to the top
			}
		}
	}
	return s.states[node]
}

func (s *Scorer) cells(node int, parents []int) float64 {
	cells := float64(s.sizes[node])
	for _, parent := range parents {
		cells *= float64(s.sizes[parent])
	}
	return cells
}

// count tallies a node's table. Callers that vary only the last parent are served quickest.
func (s *Scorer) count(node int, parents []int) bayes.CPT {
	counts := bayes.CPT{States: s.sizes[node], Cells: make([]float64, int(s.cells(node, parents)))}
	family := append(slices.Clip(parents), node)
	varied, stride := 0, 0 // without parents, the node stands in with no effect
	if last := len(parents) - 1; last >= 0 {
		varied, stride, family = parents[last], len(counts.Cells)/s.sizes[parents[last]], slices.Delete(slices.Clone(family), last, last+1)
	}
	if !slices.Equal(family, s.rowsOf) {
		s.rows, s.rowsOf = append(s.rows[:0], make([]int32, s.data.Rows)...), family
		for _, member := range family {
			size := int32(s.sizes[member])
			for row, state := range s.read(member) {
				s.rows[row] = s.rows[row]*size + int32(state)
			}
		}
		s.work += float64(s.data.Rows * len(family))
	}
	s.work += float64(s.data.Rows + 10*len(counts.Cells))
	tally(counts.Cells, s.rows, s.read(varied), stride, s.weights)
	return counts
}

// tally is unrolled, since loops are slow in wasm.
func tally(counts []float64, rows []int32, states []uint16, stride int, weights []float64) {
	for ; weights == nil && len(rows) >= 4 && len(states) >= 4; rows, states = rows[4:], states[4:] {
		counts[int(rows[0])+int(states[0])*stride]++
		counts[int(rows[1])+int(states[1])*stride]++
		counts[int(rows[2])+int(states[2])*stride]++
		counts[int(rows[3])+int(states[3])*stride]++
	}
	for i, row := range rows {
		if weights == nil {
			counts[int(row)+int(states[i])*stride]++
		} else {
			counts[int(row)+int(states[i])*stride] += weights[i]
		}
	}
}

func familyKey(node int, parents []int) string {
	sorted := slices.Clone(parents)
	slices.Sort(sorted)
	key := binary.LittleEndian.AppendUint16(make([]byte, 0, 2+2*len(parents)), uint16(node))
	for _, parent := range sorted {
		key = binary.LittleEndian.AppendUint16(key, uint16(parent))
	}
	return string(key)
}

// Family is one node's part of the score. It is −∞ for a table past bayes.MaxTableCells.
func (s *Scorer) Family(node int, parents []int) float64 {
	key := familyKey(node, parents)
	score, known := s.known[key]
	if known {
		return score
	}
	if s.cells(node, parents) > bayes.MaxTableCells {
		return math.Inf(-1)
	}
	if counts := s.count(node, parents); s.ess > 0 {
		score = bdeu(counts, s.ess)
	} else {
		score = bic(counts, s.data.Total)
	}
	s.known[key] = score
	return score
}

func bic(counts bayes.CPT, cases float64) (score float64) {
	for row := range slices.Chunk(counts.Cells, counts.States) {
		total := estimate.Sum(row)
		for _, n := range row {
			score += estimate.TimesLog(n, n/total)
		}
	}
	return score - float64(counts.Rows()*(counts.States-1))/2*math.Log(max(cases, 1))
}

func bdeu(counts bayes.CPT, ess float64) (score float64) {
	rising := func(alpha, n float64) float64 {
		if n == 0 {
			return 0
		}
		after, _ := math.Lgamma(alpha + n)
		before, _ := math.Lgamma(alpha)
		return after - before
	}
	for row := range slices.Chunk(counts.Cells, counts.States) {
		score -= rising(ess/float64(counts.Rows()), estimate.Sum(row))
		for _, n := range row {
			score += rising(ess/float64(len(counts.Cells)), n)
		}
	}
	return score
}

// Graph is the score of a whole graph.
func (s *Scorer) Graph(g dag.Graph) (score float64) {
	for node, parents := range g {
		score += s.Family(node, parents)
	}
	return score
}

// toggled is a set of parents with one put in last, or taken out.
func toggled(parents []int, parent int) []int {
	if i := slices.Index(parents, parent); i >= 0 {
		return slices.Delete(slices.Clone(parents), i, i+1)
	}
	return append(slices.Clip(parents), parent)
}

// Worth is what an arc of the graph adds to its score.
func (s *Scorer) Worth(g dag.Graph, parent, child int) float64 {
	return s.Family(child, g[child]) - s.Family(child, toggled(g[child], parent))
}
