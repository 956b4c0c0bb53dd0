package infer

import (
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dag"
)

// Bulk makes the same samples as Weighting does with a seed, but many times as fast. It draws one node for a whole batch of
// samples before the next node, and keeps eight samples in the bytes of a word, since in wasm a turn of a loop costs more than a draw.
type Bulk struct {
	network  bayes.Network
	evidence Evidence
	order    []int
	// borders has, for each node that is drawn, the borders between its states, three at a time. logs has each observed node's factors.
	borders [][]rowBorders
	logs    []*[256]float64
	// random is the generator's state before the next sample, and stride what one sample adds to it.
	random, stride uint64

	states  [][batchWords]uint64
	rows    [batchWords]uint64
	weights [batchWords][8]float64
}

const batchWords = 64

// rowBorders has, for each row of a table, the last random number that lies before each of three borders. The fourth is padding.
type rowBorders [][4]uint64

// NewBulk is nil for a network in which a state or a row of a table does not fit in a byte.
func NewBulk(n bayes.Network, e Evidence, seed uint64) *Bulk {
	if slices.ContainsFunc(n.Tables, func(table bayes.CPT) bool { return table.States > 256 || table.Rows() > 256 }) {
		return nil
	}
	count := len(n.Tables)
	b := &Bulk{network: n, evidence: e, random: seed, borders: make([][]rowBorders, count), logs: make([]*[256]float64, count)}
	b.states = make([][batchWords]uint64, count)
	b.order, _ = dag.Order(n.Parents) // a network has no cycle
	for node, table := range n.Tables {
		if e[node] < 0 {
			b.borders[node] = bordersOf(table)
			b.stride += bayes.Stride
			continue
		}
		b.logs[node] = &[256]float64{}
		for row := range table.Rows() {
			b.logs[node][row] = math.Log(table.Row(row)[e[node]])
		}
		for word := range b.states[node] {
			b.states[node][word] = uint64(e[node]) * 0x0101010101010101
		}
	}
	return b
}

func bordersOf(table bayes.CPT) (groups []rowBorders) {
	const never = 1 << 53
	for range (table.States + 1) / 3 {
		groups = append(groups, slices.Repeat(rowBorders{{never, never, never}}, table.Rows()))
	}
	for row := range table.Rows() {
		p, sum := table.Row(row), 0.0
		for len(p) > 0 && p[len(p)-1] == 0 { // rounding must not leave a number for a state that is impossible
			p = p[:len(p)-1]
		}
		for state := range len(p) - 1 {
			sum += p[state]
			groups[state/3][row][state%3] = uint64(math.Ceil(sum*never)) - 1
		}
	}
	return groups
}

// AddTo draws some samples into a tally.
func (b *Bulk) AddTo(t *Tally, samples int) {
	for ; samples > 0; samples -= 8 * batchWords {
		b.addBatch(t, min(samples, 8*batchWords))
	}
}

func (b *Bulk) addBatch(t *Tally, samples int) {
	words := (samples + 7) / 8
	rows, weights, random := b.rows[:words], b.weights[:words], b.random
	clear(weights)
	for _, node := range b.order {
		clear(rows)
		for _, parent := range b.network.Parents[node] {
			addAxis(rows, b.states[parent][:], b.network.Tables[parent].States)
		}
		if b.evidence[node] >= 0 {
			addFactors(weights, rows, b.logs[node])
			continue
		}
		random += bayes.Stride
		clear(b.states[node][:words])
		for _, borders := range b.borders[node] {
			countBorders(b.states[node][:words], rows, borders, random, b.stride)
		}
	}
	b.random += uint64(samples) * b.stride
	t.takeWeights(weights, samples)
	for node := range b.states {
		addWeights(t.sums[node], b.states[node][:words], weights)
	}
}

// addAxis takes one more parent into the number of each sample's row.
//
//go:noinline
func addAxis(rows, states []uint64, size int) {
	for word := range rows {
		rows[word] = rows[word]*uint64(size) + states[word]
	}
}

//go:noinline
func addFactors(weights [][8]float64, rows []uint64, logs *[256]float64) {
	for word, row := range rows {
		for sample := range 8 {
			weights[word][sample] += logs[uint8(row>>(8*sample))]
		}
	}
}

// countBorders adds to each sample's state the borders that its random number lies past. The sign of a difference tells, without a branch.
//
//go:noinline
func countBorders(states, rows []uint64, borders rowBorders, state, stride uint64) {
	var b *[4]uint64
	var u uint64
	for i, row := range rows {
		word := states[i]
		b, u = &borders[uint8(row)], bayes.Scramble(state)
		word, state = word+((b[0]-u)>>63+(b[1]-u)>>63+(b[2]-u)>>63), state+stride
		b, u = &borders[uint8(row>>8)], bayes.Scramble(state)
		word, state = word+((b[0]-u)>>63+(b[1]-u)>>63+(b[2]-u)>>63)<<8, state+stride
		b, u = &borders[uint8(row>>16)], bayes.Scramble(state)
		word, state = word+((b[0]-u)>>63+(b[1]-u)>>63+(b[2]-u)>>63)<<16, state+stride
		b, u = &borders[uint8(row>>24)], bayes.Scramble(state)
		word, state = word+((b[0]-u)>>63+(b[1]-u)>>63+(b[2]-u)>>63)<<24, state+stride
		b, u = &borders[uint8(row>>32)], bayes.Scramble(state)
		word, state = word+((b[0]-u)>>63+(b[1]-u)>>63+(b[2]-u)>>63)<<32, state+stride
		b, u = &borders[uint8(row>>40)], bayes.Scramble(state)
		word, state = word+((b[0]-u)>>63+(b[1]-u)>>63+(b[2]-u)>>63)<<40, state+stride
		b, u = &borders[uint8(row>>48)], bayes.Scramble(state)
		word, state = word+((b[0]-u)>>63+(b[1]-u)>>63+(b[2]-u)>>63)<<48, state+stride
		b, u = &borders[uint8(row>>56)], bayes.Scramble(state)
		word, state = word+((b[0]-u)>>63+(b[1]-u)>>63+(b[2]-u)>>63)<<56, state+stride
		states[i] = word
	}
}

// takeWeights counts some samples, and turns the logarithms of their weights into weights. Those past the last sample become 0.
//
//go:noinline
func (t *Tally) takeWeights(weights [][8]float64, samples int) {
	top := math.Inf(-1)
	for sample := range samples {
		if log := weights[sample/8][sample%8]; log > top {
			top = log
		}
	}
	t.makeRoomFor(top)
	for sample := range samples {
		weights[sample/8][sample%8] = t.count(weights[sample/8][sample%8])
	}
	clear(weights[len(weights)-1][(samples-1)%8+1:])
}

//go:noinline
func addWeights(sums []float64, states []uint64, weights [][8]float64) {
	for i, word := range states {
		w := &weights[i]
		sums[uint8(word)] += w[0]
		sums[uint8(word>>8)] += w[1]
		sums[uint8(word>>16)] += w[2]
		sums[uint8(word>>24)] += w[3]
		sums[uint8(word>>32)] += w[4]
		sums[uint8(word>>40)] += w[5]
		sums[uint8(word>>48)] += w[6]
		sums[uint8(word>>56)] += w[7]
	}
}
