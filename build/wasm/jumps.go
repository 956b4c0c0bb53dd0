package wasm

import "slices"

// Go turns every jump into a turn of one loop around a jump table, since a goroutine must be able to resume a function after any
// call. This file writes each function with branches and loops of its own, and keeps the tables only for resuming.

// withDirectJumps rewrites a code section.
func withDirectJumps(section cursor, names names) ([]byte, error) {
	count := section.number()
	rewritten := appendNumber(nil, count)
	for range count {
		function, err := rewriteFunction(section.vector(), names)
		if err != nil {
			return nil, err
		}
		rewritten = appendVector(rewritten, function)
	}
	return rewritten, nil
}

func rewriteFunction(function cursor, names names) ([]byte, error) {
	opening, code, err := readFunction(function)
	if err != nil {
		return nil, err
	}
	f := flowOf(code, names)
	if f == nil {
		return function, nil
	}
	blocks := f.reachable()
	w := &writer{flow: f, graph: newGraph(f, blocks), out: opening}
	whole := &part{header: blocks[0], members: blocks, body: w.partsOf(blocks, blocks[0])}
	w.writeBody(whole, w.sideEntries(whole))
	return append(w.out, opUnreachable, opEnd), nil
}

type writer struct {
	*flow
	graph
	out []byte
	// labels has what a branch can go to, the innermost last.
	labels []label
}

// A label is the start of a part. Control gets there at the end of a wasm block, or at the start of a wasm loop.
type label struct {
	// leadsTo has the blocks for which this is the way.
	leadsTo blockSet
	header  *block
	// hasTable holds if the part is a loop that looks at pcLocal.
	hasTable bool
}

func (w *writer) labelOf(p *part) label {
	return label{leadsTo: setOf(p.members), header: p.header, hasTable: len(w.sideEntries(p)) > 0}
}

// writeBody writes the parts of a loop or of the whole function.
func (w *writer) writeBody(outer *part, entries []*block) {
	isTarget := w.targetsIn(outer, entries)
	for at, p := range slices.Backward(outer.body) {
		if isTarget[at] {
			w.out = append(w.out, opBlock, noResult)
			w.labels = append(w.labels, w.labelOf(p))
		}
	}
	if len(entries) > 0 {
		w.writeTable(entries)
	}
	for at, p := range outer.body {
		if isTarget[at] {
			w.writeEnd()
		}
		switch {
		case p.body != nil:
			w.writeLoop(p)
		case at+1 < len(outer.body):
			w.writeBlock(p.header, outer.body[at+1])
		default:
			w.writeBlock(p.header, nil)
		}
	}
}

// targetsIn says which parts need a label, since control comes to them other than from the block just before.
func (w *writer) targetsIn(outer *part, entries []*block) []bool {
	isEntry, isTarget := setOf(entries), make([]bool, len(outer.body))
	for at := 1; at < len(outer.body); at++ {
		before, isMember := outer.body[at-1], setOf(outer.body[at].members)
		for b := range isMember {
			jumpsIn := func(from *block) bool {
				return !isMember[from] && (from != before.header || before.body != nil || from.branch == b)
			}
			isTarget[at] = isTarget[at] || isEntry[b] || slices.ContainsFunc(w.predecessors[b.index], jumpsIn)
		}
	}
	return isTarget
}

func (w *writer) writeEnd() {
	w.out = append(w.out, opEnd)
	w.labels = w.labels[:len(w.labels)-1]
}

func (w *writer) writeLoop(loop *part) {
	entries := w.sideEntries(loop)
	w.out = append(w.out, opLoop, noResult)
	w.labels = append(w.labels, label{leadsTo: blockSet{loop.header: true}, header: loop.header, hasTable: len(entries) > 0})
	w.writeBody(loop, entries)
	w.writeEnd()
}

// writeTable sends control on to the entry that pcLocal stands for. With any other value, control goes on to the header.
func (w *writer) writeTable(entries []*block) {
	const toHeader = 0 // which only leaves the if around the table
	isEntry := setOf(entries)
	first := slices.IndexFunc(w.byPC, func(b *block) bool { return isEntry[b] })
	var targets []int
	length := 0
	for _, b := range w.byPC[first:] {
		if isEntry[b] {
			targets = append(targets, 1+w.depthOf(b))
			length = len(targets)
		} else {
			targets = append(targets, toHeader)
		}
	}
	w.out = append(w.out, opLocalGet, pcLocal, opIf, noResult, opLocalGet, pcLocal)
	w.out = append(appendI32Const(w.out, first), opI32Sub)
	w.out = appendNumber(append(w.out, opBrTable), length)
	for _, target := range targets[:length] {
		w.out = appendNumber(w.out, target)
	}
	w.out = append(w.out, toHeader, opEnd)
}

// depthOf is the operand of a branch to a block: how many labels lie inside the one that leads there.
func (w *writer) depthOf(to *block) (depth int) {
	for !w.labels[len(w.labels)-1-depth].leadsTo[to] {
		depth++
	}
	return depth
}

// writeBlock takes the part that is written next, if there is one in the same loop.
func (w *writer) writeBlock(b *block, following *part) {
	w.out = append(w.out, b.code...)
	if b.branch != nil {
		w.writeJump(opBrIf, b.branch)
	}
	switch {
	case b.next == nil: // its code has left the function
	case following != nil && slices.Contains(following.members, b.next):
		w.writeChoiceOfEntry(w.labelOf(following), b.next)
	default:
		w.writeJump(opBr, b.next)
	}
}

func (w *writer) writeJump(op byte, to *block) {
	depth := w.depthOf(to)
	w.writeChoiceOfEntry(w.labels[len(w.labels)-1-depth], to)
	w.out = appendNumber(append(w.out, op), depth)
}

// writeChoiceOfEntry tells a loop's table where to go. Only a table reads pcLocal, so this does no harm before a branch that is not taken.
func (w *writer) writeChoiceOfEntry(l label, to *block) {
	if !l.hasTable {
		return
	}
	pc := to.pc
	if to == l.header {
		pc = 0
	}
	w.out = append(appendI32Const(w.out, pc), opLocalSet, pcLocal)
}
