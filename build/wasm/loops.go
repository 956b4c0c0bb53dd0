package wasm

import "slices"

// This file finds the loops of a function, as the strongly connected components of its graph. Within each, it drops the edges to
// the header and does the same again.

// A part of a function is one block, or a loop.
type part struct {
	// header is the block, or the one that each turn of the loop starts with.
	header *block
	// members has all the blocks, and body the parts of a loop. Every jump in it goes to the header or to a later part.
	members []*block
	body    []*part
}

// A graph knows the ways into each block.
type graph struct {
	predecessors [][]*block // by index
}

func newGraph(f *flow, blocks []*block) graph {
	g := graph{predecessors: make([][]*block, len(f.blocks))}
	for _, b := range blocks {
		for _, to := range b.successors() {
			g.predecessors[to.index] = append(g.predecessors[to.index], b)
		}
	}
	return g
}

type blockSet map[*block]bool

func setOf(blocks []*block) blockSet {
	set := make(blockSet, len(blocks))
	for _, b := range blocks {
		set[b] = true
	}
	return set
}

// partsOf puts some blocks in order, starting with first. It ignores jumps to that block. This is Kosaraju's algorithm.
func (g graph) partsOf(blocks []*block, first *block) (parts []*part) {
	unplaced := setOf(blocks)
	for _, header := range reversePostorder(blocks, first) {
		if !unplaced[header] {
			continue
		}
		delete(unplaced, header)
		p := &part{header: header, members: []*block{header}}
		for at := 0; header != first && at < len(p.members); at++ {
			for _, from := range g.predecessors[p.members[at].index] {
				if unplaced[from] {
					delete(unplaced, from)
					p.members = append(p.members, from)
				}
			}
		}
		if len(p.members) > 1 || header != first && slices.Contains(header.successors(), header) {
			p.body = g.partsOf(p.members, header)
		}
		parts = append(parts, p)
	}
	return parts
}

// reversePostorder starts with first. Where it can, it has each block's next directly after that block.
func reversePostorder(blocks []*block, first *block) []*block {
	unseen := setOf(blocks)
	delete(unseen, first)
	var order []*block
	var visit func(*block)
	visit = func(b *block) {
		for _, to := range b.successors() {
			if unseen[to] {
				delete(unseen, to)
				visit(to)
			}
		}
		order = append(order, b)
	}
	for _, b := range blocks {
		if b.isRecovery && unseen[b] {
			delete(unseen, b)
			visit(b)
		}
	}
	visit(first)
	slices.Reverse(order)
	return order
}

// sideEntries lists the blocks of a loop, other than its header, at which control can come in from outside.
// A resumed goroutine does that, and so does a jump into an irreducible loop.
func (g graph) sideEntries(loop *part) (entries []*block) {
	isMember := setOf(loop.members)
	isOutside := func(b *block) bool { return !isMember[b] }
	for _, b := range loop.members {
		if b != loop.header && (b.isResumed || slices.ContainsFunc(g.predecessors[b.index], isOutside)) {
			entries = append(entries, b)
		}
	}
	return entries
}
