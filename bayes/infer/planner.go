package infer

import (
	"encoding/binary"
	"iter"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dag"
	"bayespad/bayes/internal/junction"
)

// maxPlanBytes bounds the trees of a Batch's groups. A row with a group that comes too late for one goes through the whole tree.
const maxPlanBytes = 48 << 20

// planner sorts the rows of a Batch into cases of groups.
type planner struct {
	batch    *Batch
	compiler *junction.Compiler
	children dag.Graph
	maxBytes int
	groups   map[string]*group // by their nodes
	// cases has the place of each among its group's, by a hash of the group and the starts.
	cases map[uint64]int32

	// The rest describes the present row, and is kept to save allocating.
	parts         []part
	nodes, tables []int // of the parts, one after another
	// isOpen marks missing nodes that are in no part yet, and isTaken the tables that are in one.
	isOpen, isTaken []bool
	states          []int
	starts          []int32 // by node
	key             []byte
}

// part is a group in one row.
type part struct {
	nodes, tables []int
	group         *group
}

func newPlanner(t *Tree, maxBytes int) *planner {
	n := len(t.network.Variables)
	p := &planner{
		batch:    &Batch{tree: t, certain: make([][]float64, n), hasOnes: make([]bool, n)},
		compiler: t.triangulation.NewCompiler(),
		children: dag.Children(t.network.Parents),
		maxBytes: maxBytes,
		groups:   map[string]*group{},
		cases:    map[uint64]int32{},
		isOpen:   make([]bool, n),
		isTaken:  make([]bool, n),
		states:   make([]int, n),
		starts:   make([]int32, n),
	}
	for node, size := range p.compiler.Sizes {
		p.batch.certain[node] = make([]float64, t.network.Rows(node)*size)
	}
	return p
}

func (p *planner) plan(rows iter.Seq2[Evidence, float64]) *Batch {
	for e, weight := range rows {
		p.split(e)
		if p.findGroups() {
			p.addPlanned(e, weight)
		} else {
			p.addUnplanned(e, weight)
		}
	}
	return p.batch
}

// split finds the parts of a row.
func (p *planner) split(e Evidence) {
	p.parts, p.nodes, p.tables = p.parts[:0], p.nodes[:0], p.tables[:0]
	clear(p.isTaken)
	for node, state := range e {
		p.isOpen[node] = state < 0 && len(p.children[node]) > 0 && p.compiler.Sizes[node] > 1
	}
	for node := range e {
		if p.isOpen[node] {
			p.parts = append(p.parts, p.partFrom(node))
		}
	}
}

// partFrom gathers the missing nodes that tables join to one, breadth first. The same nodes always come in the same order.
func (p *planner) partFrom(first int) part {
	nodesBefore, tablesBefore := len(p.nodes), len(p.tables)
	p.takeNode(first)
	for next := nodesBefore; next < len(p.nodes); next++ {
		node := p.nodes[next]
		p.takeTable(node)
		for _, child := range p.children[node] {
			p.takeTable(child)
		}
	}
	return part{nodes: p.nodes[nodesBefore:], tables: p.tables[tablesBefore:]}
}

func (p *planner) takeNode(node int) {
	p.isOpen[node] = false
	p.nodes = append(p.nodes, node)
}

func (p *planner) takeTable(node int) {
	if p.isTaken[node] {
		return
	}
	p.isTaken[node] = true
	p.tables = append(p.tables, node)
	for _, member := range p.compiler.Families[node] {
		if p.isOpen[member] {
			p.takeNode(member)
		}
	}
}

// findGroups gives each part its group with a tree, or reports that one of them is not worth a tree.
func (p *planner) findGroups() bool {
	for i := range p.parts {
		part := &p.parts[i]
		part.group = p.groupOf(part.nodes)
		part.group.sightings++
		if part.group.tree == nil && !p.isWorthATree(part) {
			return false
		}
	}
	for _, part := range p.parts {
		if part.group.tree == nil {
			part.group.tree = p.compiler.Compile(part.nodes, part.tables)
			p.batch.groups = append(p.batch.groups, part.group)
		}
	}
	return true
}

func (p *planner) groupOf(nodes []int) *group {
	p.key = p.key[:0]
	for _, node := range nodes {
		p.key = binary.AppendUvarint(p.key, uint64(node))
	}
	g := p.groups[string(p.key)]
	if g == nil {
		g = &group{id: len(p.groups)}
		p.groups[string(p.key)] = g
	}
	return g
}

// isWorthATree holds while there is room, but not for a group that spans most of the network in only a few rows.
// Its tree would take several propagations' time to make, and save little of each.
func (p *planner) isWorthATree(part *part) bool {
	const fewRows = 3
	spansMost := 3*len(part.tables) > 2*len(p.states)
	return p.compiler.Bytes() < p.maxBytes && (!spansMost || part.group.sightings > fewRows)
}

func (p *planner) addUnplanned(e Evidence, weight float64) {
	for _, state := range e {
		p.batch.unplanned = append(p.batch.unplanned, int16(state))
	}
	p.batch.unplannedWeights = append(p.batch.unplannedWeights, weight)
}

func (p *planner) addPlanned(e Evidence, weight float64) {
	for node, state := range e {
		p.states[node] = max(state, 0)
	}
	for node, family := range p.compiler.Families {
		start := bayes.Index(p.compiler.Sizes, family, p.states)
		if e[node] < 0 && len(p.children[node]) == 0 {
			start += p.startOfOnes(node)
		}
		p.starts[node] = int32(start)
		if !p.isTaken[node] {
			p.batch.certain[node][start] += weight
		}
	}
	for _, part := range p.parts {
		p.addCase(part, weight)
	}
}

// startOfOnes is where a leaf's table of ones begins. The first call makes room for its counts.
func (p *planner) startOfOnes(leaf int) int {
	b := p.batch
	if !b.hasOnes[leaf] {
		b.hasOnes[leaf] = true
		b.certain[leaf] = slices.Concat(b.certain[leaf], make([]float64, len(b.certain[leaf])))
	}
	return len(b.certain[leaf]) / 2
}

// addCase adds a part to its group, as a new case or as more weight on one that is the same.
func (p *planner) addCase(part part, weight float64) {
	const mixer = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	g := part.group
	known := len(g.starts)
	hash := uint64(g.id) * mixer
	for _, node := range part.tables {
		g.starts = append(g.starts, p.starts[node])
		hash = (hash ^ hash>>32 ^ uint64(p.starts[node])) * mixer
	}
	// Two cases may share a hash. The second is then merged with nothing, which costs only time.
	place, isKnown := p.cases[hash]
	from := int(place) * len(part.tables)
	if isKnown && from < known && slices.Equal(g.starts[from:from+len(part.tables)], g.starts[known:]) {
		g.starts = g.starts[:known]
		g.weights[place] += weight
		return
	}
	p.cases[hash] = int32(len(g.weights))
	g.weights = append(g.weights, weight)
}
