package infer

import (
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dag"
)

// Bulk makes the same samples as Weighting does with the Numbers of a seed, but many times as fast. It draws one node for a whole batch
// of samples before the next node, and keeps eight samples in the bytes of a word, so that one random number and one sum serve them all.
// The loops are not inlined, because a browser optimises a function only between its calls.
type Bulk struct {
	network  bayes.Network
	evidence Evidence
	numbers  Numbers
	// turns draw a node for the batch, or weigh the batch by it, parents first.
	turns []func(words int)
	packs []*pack
	tally *Tally
	// Weights are counted as shares of the largest that the tables allow, times 2 to the power of unit. That is nil if none can underflow.
	logLargest float64
	unit       *int

	// states has a byte for each sample. A node with more states than a byte holds has wideStates in its place.
	states          [][batchWords]uint64
	wideStates      map[int]*[batchWords][8]uint32
	rows            [batchWords]uint64
	wideRows, drawn [batchWords][8]uint32
	// A sample's weight is its entry in weights, times 2 to the power of its entry in exponents.
	weights   [batchWords][8]float64
	exponents [batchWords][8]int
	chances   [batchWords][8]chance
}

const (
	// byteSize is how many rows or states a byte can number.
	byteSize = 256
	// With more states, the first byte of a number would too often leave the state undecided.
	mostNarrowStates = 16
	// guideRoom bounds the entries of all guides together, and mostGuideRoom keeps each within a processor's cache.
	guideRoom, mostGuideRoom = 1 << 25, 1 << 18

	batchWords = 128
	eachByte   = 0x0101010101010101
	// leastWeight still has a square that does not underflow, and so does 2 to the power of leastExponent.
	leastWeight, leastExponent = 1e-150, -500
)

// pack is some nodes whose joint state fits in a byte. One addition then counts a sample for them all.
type pack struct {
	nodes []int
	size  int
	sums  [byteSize]weightSum
}

// NewBulk takes a valid network. It costs about as much as to read the tables once.
func NewBulk(n bayes.Network, e Evidence, seed uint64) *Bulk {
	b := &Bulk{network: n, evidence: e, numbers: NewNumbers(e, seed), tally: NewTally(n.Structure), packs: []*pack{{size: 1}}}
	b.states, b.wideStates = make([][batchWords]uint64, len(n.Tables)), map[int]*[batchWords][8]uint32{}
	order, _ := dag.Order(n.Parents) // a network has no cycle
	guides := b.narrowGuides()
	draws, least := 0, 1.0 // least is the smallest weight above 0 that a sample could have so far
	for _, node := range order {
		b.makeRoom(node)
		if e[node] < 0 {
			b.turns = append(b.turns, b.drawing(node, draws, guides[node]))
			draws++
			continue
		}
		weigh, smallest := b.weighing(node)
		if least*smallest < leastWeight {
			b.turns, b.unit, least = append(b.turns, b.carryExponents), new(math.MinInt32), 1
		}
		b.turns, least = append(b.turns, weigh), least*smallest
	}
	b.tally.logUnit = b.logLargest
	return b
}

// makeRoom gives a node the place for its states, and the pack that counts them. An observed node has one state, and needs no counting.
func (b *Bulk) makeRoom(node int) {
	states, observed := b.network.Tables[node].States, max(b.evidence[node], 0)
	if states > byteSize {
		word := [8]uint32(slices.Repeat([]uint32{uint32(observed)}, 8))
		b.wideStates[node] = (*[batchWords][8]uint32)(slices.Repeat([][8]uint32{word}, batchWords))
		return
	}
	if b.evidence[node] >= 0 {
		copy(b.states[node][:], slices.Repeat([]uint64{uint64(observed) * eachByte}, batchWords))
		return
	}
	at := slices.IndexFunc(b.packs, func(p *pack) bool { return p.size*states <= byteSize })
	if at < 0 {
		at, b.packs = len(b.packs), append(b.packs, &pack{size: 1})
	}
	b.packs[at].nodes = append(b.packs[at].nodes, node)
	b.packs[at].size *= states
}

// drawing is the turn of a node that is not observed. draw counts those before it. narrow may be nil.
func (b *Bulk) drawing(node, draw int, narrow *guide) func(words int) {
	table, parents := &b.network.Tables[node], b.network.Parents[node]
	counter := func() uint64 { return b.numbers.counter(b.tally.Samples/8, draw) }
	switch {
	case narrow != nil:
		return func(words int) { b.drawNarrow(node, narrow, b.jointStates(parents, words), counter()) }
	case table.NoisyOr != nil:
		gate := b.bulkGateOf(node)
		return func(words int) { b.keep(node, b.drawGate(gate, words, counter())) }
	}
	runs, wide := b.runsOf(parents), newWideGuide(*table, b.roomForGuide())
	return func(words int) { b.keep(node, b.drawWide(wide, b.rowsOf(runs, words), counter())) }
}

// weighing is the turn of an observed node. smallest is the least factor above 0 that it can give a weight.
func (b *Bulk) weighing(node int) (turn func(words int), smallest float64) {
	table, parents := b.network.Tables[node], b.network.Parents[node]
	if table.NoisyOr != nil {
		gate := b.bulkGateOf(node)
		return func(words int) { b.weighByGate(gate, words, b.evidence[node]) }, 0
	}
	// The factors are shares of the largest, so that fewer weights come near to underflow.
	factors := make([]float64, max(table.Rows(), byteSize))
	for row := range table.Rows() {
		factors[row] = table.Row(row)[b.evidence[node]]
	}
	largest, smallest := slices.Max(factors), 1.0
	for row, factor := range factors {
		if factor > 0 {
			factors[row] = factor / largest
			smallest = min(smallest, factors[row])
		}
	}
	b.logLargest += bayes.Log(largest)
	if table.Rows() <= byteSize {
		return func(words int) {
			multiplyWeights(b.weights[:words], b.jointStates(parents, words), (*[byteSize]float64)(factors))
		}, smallest
	}
	runs := b.runsOf(parents)
	return func(words int) { multiplyWideWeights(b.weights[:words], b.rowsOf(runs, words), factors) }, smallest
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
	for _, node := range b.evidence.Observed() {
		b.tally.sums[node][b.evidence[node]] = b.tally.all
	}
	return b.tally
}

// drawBatch draws whole words, and counts the samples between two places in them.
func (b *Bulk) drawBatch(from, to int) {
	words := (to + 7) / 8
	weights := b.weights[:words]
	resetWeights(weights, from, to)
	for _, turn := range b.turns {
		turn(words)
	}
	b.tally.Samples += to - from
	b.tally.Dropped += to - from - countKept(weights)
	if b.unit != nil {
		b.bringToOneUnit(words)
	}
	for _, p := range b.packs {
		addWeights(&p.sums, b.jointStates(p.nodes, words), weights)
	}
	for node, states := range b.wideStates {
		addWideWeights(b.tally.sums[node], states[:words], weights)
	}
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
