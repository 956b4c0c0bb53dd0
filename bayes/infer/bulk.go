package infer

import (
	"math"
	"math/bits"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dag"
)

// Bulk makes the same samples as Weighting does with the Numbers of a seed, but many times as fast. It draws one node for a whole batch
// of samples before the next node, and keeps eight samples in the bytes of a word, since in wasm a turn of a loop costs more than a draw.
// The loops are not inlined, because a browser optimises a function only between its calls.
type Bulk struct {
	network  bayes.Network
	evidence Evidence
	numbers  Numbers
	order    []int
	// guides has one for each node. factors has each observed node's probability by row, as a share of its largest.
	guides  []*guide
	factors []*[256]float64
	packs   []*pack
	tally   *Tally

	states  [][batchWords]uint64
	rows    [batchWords]uint64
	weights [batchWords][8]float64
}

const (
	// A row's number must fit in a byte, and a state in a byte without the bit that marks it undecided. Guides take 256 bytes a row.
	mostRows, mostStates, mostRowsInAll = 256, 128, 1 << 17

	batchWords = 128
	eachByte   = 0x0101010101010101
	// leastWeight still has a square that does not underflow.
	leastWeight = 1e-150
)

// guide has the state that a random number picks, at 256 × the row + the number's first byte.
type guide [1 << 16]uint8

// undecided stands in a guide where a border between two states lies among the numbers that begin with that byte.
const undecided = 0x80

// pack is some nodes whose joint state fits in a byte. One addition then counts a sample for them all.
type pack struct {
	nodes []int
	size  int
	sums  [256]weightSum
}

// NewBulk is nil for a network past the limits above, and for evidence under which a weight could underflow.
func NewBulk(n bayes.Network, e Evidence, seed uint64) *Bulk {
	allRows := 0
	for _, table := range n.Tables {
		allRows += table.Rows()
		if table.States > mostStates || table.Rows() > mostRows || allRows > mostRowsInAll {
			return nil
		}
	}
	b := &Bulk{network: n, evidence: e, numbers: NewNumbers(e, seed), tally: NewTally(n.Structure)}
	b.states = make([][batchWords]uint64, len(n.Tables))
	b.order, _ = dag.Order(n.Parents) // a network has no cycle
	if b.fixObserved() < leastWeight {
		return nil
	}
	b.guides = guidesOf(n.Tables)
	b.packs = packsOf(n.Tables)
	return b
}

// fixObserved sets the states and the factors of the observed nodes. It gives the least weight above 0 that a sample could have.
func (b *Bulk) fixObserved() (least float64) {
	least = 1
	b.factors = make([]*[256]float64, len(b.states))
	for _, node := range b.evidence.Observed() {
		table, factors := b.network.Tables[node], &[256]float64{}
		for row := range table.Rows() {
			factors[row] = table.Row(row)[b.evidence[node]]
		}
		largest, smallest := slices.Max(factors[:]), 1.0
		for row, factor := range factors {
			if factor > 0 {
				factors[row] = factor / largest
				smallest = min(smallest, factors[row])
			}
		}
		least *= smallest
		b.tally.logUnit += bayes.Log(largest)
		b.factors[node] = factors
		copy(b.states[node][:], slices.Repeat([]uint64{uint64(b.evidence[node]) * eachByte}, batchWords))
	}
	return least
}

// guidesOf lays the guides end to end. A guide is an array that any uint16 can index without a check. A small table uses only
// its start, so the next guide begins there.
func guidesOf(tables []bayes.CPT) (guides []*guide) {
	size := len(guide{})
	for _, table := range tables {
		size += 256 * table.Rows()
	}
	cells := slices.Repeat([]uint8{undecided}, size)
	for _, table := range tables {
		guides = append(guides, (*guide)(cells))
		for row := range table.Rows() {
			from := 0.0
			for state, p := range table.Row(row) {
				to := from + 256*p
				for first := int(math.Ceil(from)); first < min(int(to), 256); first++ {
					cells[first] = uint8(state)
				}
				from = to
			}
			cells = cells[256:]
		}
	}
	return guides
}

func packsOf(tables []bayes.CPT) (packs []*pack) {
	for node, table := range tables {
		at := slices.IndexFunc(packs, func(p *pack) bool { return p.size*table.States <= 256 })
		if at < 0 {
			at, packs = len(packs), append(packs, &pack{size: 1})
		}
		packs[at].nodes = append(packs[at].nodes, node)
		packs[at].size *= table.States
	}
	return packs
}

// Draw makes some more samples.
func (b *Bulk) Draw(samples int) {
	for end := b.tally.Samples + samples; b.tally.Samples < end; {
		skip := b.tally.Samples % 8 // the last batch may have ended within a word
		b.drawBatch(skip, min(skip+end-b.tally.Samples, 8*batchWords))
	}
}

// Tally has the samples so far, but only until the next Draw. Ask for it again after that.
func (b *Bulk) Tally() *Tally {
	for _, p := range b.packs {
		run := p.size // of joint states in which the node keeps its state
		for _, node := range p.nodes {
			sums := b.tally.sums[node]
			run /= len(sums)
			clear(sums)
			for joint, sum := range p.sums[:p.size] {
				sums[joint/run%len(sums)].join(sum)
			}
		}
	}
	b.tally.all = weightSum{}
	for _, sum := range b.packs[0].sums { // every pack has counted every sample
		b.tally.all.join(sum)
	}
	return b.tally
}

// drawBatch draws whole words, and counts the samples between two places in them.
func (b *Bulk) drawBatch(from, to int) {
	words := (to + 7) / 8
	weights := b.weights[:words]
	resetWeights(weights, from, to)
	draw := 0
	for _, node := range b.order {
		rows := b.jointStates(b.network.Parents[node], words)
		if b.evidence[node] >= 0 {
			multiplyWeights(weights, rows, b.factors[node])
			continue
		}
		b.drawNode(node, rows, b.numbers.counter(b.tally.Samples/8, draw))
		draw++
	}
	for _, p := range b.packs {
		addWeights(&p.sums, b.jointStates(p.nodes, words), weights)
	}
	b.tally.Samples += to - from
	b.tally.Dropped += to - from - countKept(weights)
}

// jointStates numbers each sample's states of some nodes, as the rows of a table are numbered.
//
//go:noinline
func (b *Bulk) jointStates(nodes []int, words int) []uint64 {
	if len(nodes) == 1 {
		return b.states[nodes[0]][:words]
	}
	rows := b.rows[:words]
	clear(rows)
	for _, node := range nodes {
		states, size := b.states[node][:words], uint64(b.network.Tables[node].States)
		for word := range rows {
			rows[word] = rows[word]*size + states[word]
		}
	}
	return rows
}

// drawNode looks the states of eight samples up at a time. Only the few that the first byte leaves undecided need a whole number.
//
//go:noinline
func (b *Bulk) drawNode(node int, rows []uint64, counter uint64) {
	const evenBytes = 0x00FF00FF00FF00FF
	g, states, stride := b.guides[node], b.states[node][:len(rows)], b.numbers.counter(1, 0)-b.numbers.counter(0, 0)
	for word, row := range rows {
		firsts := bayes.Scramble(counter)
		// Each 16 bits of these are one sample's place in the guide: its row, then its first byte.
		even := row&evenBytes<<8 | firsts&evenBytes
		odd := row&^evenBytes | firsts>>8&evenBytes
		drawn := uint64(g[uint16(even)]) | uint64(g[uint16(odd)])<<8
		drawn |= uint64(g[uint16(even>>16)])<<16 | uint64(g[uint16(odd>>16)])<<24
		drawn |= uint64(g[uint16(even>>32)])<<32 | uint64(g[uint16(odd>>32)])<<40
		drawn |= uint64(g[even>>48])<<48 | uint64(g[odd>>48])<<56
		if drawn&(undecided*eachByte) != 0 {
			drawn = decide(drawn, row, &b.network.Tables[node], counter)
		}
		states[word] = drawn
		counter += stride
	}
}

// decide puts a state in place of each mark of undecided.
//
//go:noinline
func decide(drawn, rows uint64, table *bayes.CPT, counter uint64) uint64 {
	for open := drawn & (undecided * eachByte); open != 0; open &= open - 1 {
		sample := bits.TrailingZeros64(open) / 8
		state := bayes.PickAt(table.Row(int(uint8(rows>>(8*sample)))), numberAt(counter, sample))
		drawn &^= undecided << (8 * sample)
		drawn |= uint64(state) << (8 * sample)
	}
	return drawn
}

// resetWeights gives 1 to the samples between two places, and 0 to the others.
func resetWeights(weights [][8]float64, from, to int) {
	copy(weights, ones)
	clear(weights[0][:from])
	clear(weights[len(weights)-1][(to-1)%8+1:])
}

var ones = slices.Repeat([][8]float64{{1, 1, 1, 1, 1, 1, 1, 1}}, batchWords)

//go:noinline
func multiplyWeights(weights [][8]float64, rows []uint64, factors *[256]float64) {
	for word, row := range rows {
		w := &weights[word]
		w[0] *= factors[uint8(row)]
		w[1] *= factors[uint8(row>>8)]
		w[2] *= factors[uint8(row>>16)]
		w[3] *= factors[uint8(row>>24)]
		w[4] *= factors[uint8(row>>32)]
		w[5] *= factors[uint8(row>>40)]
		w[6] *= factors[uint8(row>>48)]
		w[7] *= factors[uint8(row>>56)]
	}
}

//go:noinline
func addWeights(sums *[256]weightSum, states []uint64, weights [][8]float64) {
	for word, state := range states {
		w := &weights[word]
		sums[uint8(state)].add(w[0])
		sums[uint8(state>>8)].add(w[1])
		sums[uint8(state>>16)].add(w[2])
		sums[uint8(state>>24)].add(w[3])
		sums[uint8(state>>32)].add(w[4])
		sums[uint8(state>>40)].add(w[5])
		sums[uint8(state>>48)].add(w[6])
		sums[uint8(state>>56)].add(w[7])
	}
}

// countKept counts the weights above 0.
//
//go:noinline
func countKept(weights [][8]float64) (kept int) {
	for word := range weights {
		for _, weight := range &weights[word] {
			if weight > 0 {
				kept++
			}
		}
	}
	return kept
}
