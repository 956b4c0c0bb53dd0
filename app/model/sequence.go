package model

import (
	"errors"
	"fmt"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/em"
	"bayespad/bayes/sequence"
)

// This file reads the rows as steps, and the network's two steps as a sequence.Dynamic.

// Later is the node that one in the step before is the earlier self of. Any other node is its own.
func (b *Bound) Later(node int) int {
	if of := b.Model.Network.Nodes[node].EarlierOf; of != 0 {
		return b.Model.Network.Index(of)
	}
	return node
}

// Slice lists the nodes of one step, which are all but the earlier ones. A sequence.Dynamic numbers them in this order.
func (b *Bound) Slice() (nodes []int) {
	for node := range b.Model.Network.Nodes {
		if b.Later(node) == node {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// SequenceColumn is the one that parts the rows, or -1.
func (b *Bound) SequenceColumn() int {
	if b.Dataset == nil || b.Model.Network.SequenceColumn == "" {
		return -1
	}
	return bayes.Match([]string{b.Model.Network.SequenceColumn}, b.Table.Names)[0]
}

// Bounds has the first row of each sequence, and then the number of rows. A missing cell of the sequence column continues a sequence.
func (b *Bound) Bounds() []int {
	c := b.SequenceColumn()
	bounds, _ := b.bounds.Get(nil, c, func() ([]int, error) {
		bounds, last := []int{0}, ""
		for row := 0; c >= 0 && row < b.Data.Rows; row++ {
			name := bayes.Clean(b.Table.Cell(row, c))
			if name == "" || name == "?" {
				continue
			}
			if name != last && row > 0 {
				bounds = append(bounds, row)
			}
			last = name
		}
		return append(bounds, b.Data.Rows), nil
	})
	return bounds
}

// countSteps tallies a family that reaches into the step before, or the family of a first step.
func (b *Bound) countSteps(node int, columns []int) bayes.CPT {
	network := b.Model.Network
	isFirst, previous := b.Later(node) != node, len(network.Previous(network.Nodes[node]))
	if !isFirst && previous == 0 {
		return b.count(columns)
	}
	return b.remembered(fmt.Sprint(columns, isFirst, previous, b.SequenceColumn()), func() bayes.CPT {
		family, bounds := b.Data.Pick(columns), b.Bounds()
		counts := b.noCounts(node)
		for i, start := range bounds[:len(bounds)-1] {
			from, to := start+1, bounds[i+1]
			if isFirst {
				from, to = start, start+1
			}
		steps:
			for row := from; row < to; row++ {
				cell := 0
				for member, column := range family {
					state := column.StateAt(row)
					if member < previous {
						state = column.StateAt(row - 1)
					}
					if state < 0 {
						continue steps
					}
					cell = cell*len(column.States) + int(state)
				}
				counts.Cells[cell]++
			}
		}
		return counts
	})
}

func (b *Bound) noCounts(node int) bayes.CPT {
	states := len(b.Variables[node].States)
	return bayes.CPT{States: states, Cells: make([]float64, b.Rows(node)*states)}
}

// earlier is the position of a node's earlier self.
func (b *Bound) earlier(node int) int {
	network := b.Model.Network
	return network.Index(network.Earlier(network.Nodes[node].ID))
}

// SequenceOf lays some tables, one for each node, out as a sequence.
func (b *Bound) SequenceOf(tables []bayes.CPT) (n sequence.Dynamic) {
	slice := b.Slice()
	for _, node := range slice {
		one := sequence.Node{Variable: b.Variables[node], Table: tables[node]}
		for _, parent := range b.Parents[node] {
			if place := slices.Index(slice, b.Later(parent)); b.Later(parent) == parent {
				one.Parents = append(one.Parents, place)
			} else {
				one.Previous = append(one.Previous, place)
			}
		}
		if one.Previous != nil {
			one.Initial = tables[b.earlier(node)]
		}
		n = append(n, one)
	}
	return n
}

// HMM compiles the sequence with some tables.
func (b *Bound) HMM(tables []bayes.CPT) (*sequence.HMM, error) {
	var isSeen []bool
	for _, node := range b.Slice() {
		isSeen = append(isSeen, b.Column(node) >= 0)
	}
	return sequence.Compile(b.SequenceOf(tables), isSeen)
}

// Sequences has the observations of each. Without data there is one, which has no steps.
func (b *Bound) Sequences() (sequences []sequence.Observations) {
	all := sequence.Observations{States: make([][]int16, len(b.Slice()))}
	if b.Dataset == nil {
		return []sequence.Observations{all}
	}
	for i, node := range b.Slice() {
		if c := b.Column(node); c >= 0 {
			all.States[i] = make([]int16, b.Data.Rows)
			b.Data.Columns[c].Decode(0, all.States[i])
		}
	}
	bounds := b.Bounds()
	for i, start := range bounds[:len(bounds)-1] {
		sequences = append(sequences, all.Between(start, bounds[i+1]))
	}
	return sequences
}

// baumWelch is the E step for sequences. It gives each node its own counts, so an earlier node that has its later self's table gets none.
func (b *Bound) baumWelch() func([]bayes.CPT, bayes.Progress) ([]bayes.CPT, float64, error) {
	sequences := b.Sequences()
	return func(tables []bayes.CPT, progress bayes.Progress) ([]bayes.CPT, float64, error) {
		hmm, err := b.HMM(tables)
		if err != nil {
			return nil, 0, err
		}
		expected, logLikelihood, err := hmm.ExpectedCounts(sequences, progress)
		if impossible, is := errors.AsType[sequence.ImpossibleError](err); is {
			err = em.ImpossibleRowError{Row: impossible.Step}
		}
		if err != nil {
			return nil, 0, err
		}
		counts := make([]bayes.CPT, len(tables))
		for node := range counts {
			counts[node] = b.noCounts(node)
		}
		for i, node := range b.Slice() {
			counts[node] = expected[i].Table
			if expected[i].Previous != nil {
				counts[b.earlier(node)] = expected[i].Initial
			}
		}
		return counts, logLikelihood, nil
	}
}

// SequenceNotes tells where the rows may not be the steps that the user meant.
func (b *Bound) SequenceNotes() (notes []string) {
	if !b.IsSequence || b.Dataset == nil {
		return nil
	}
	if name := b.Model.Network.SequenceColumn; name != "" && b.SequenceColumn() < 0 {
		notes = append(notes, "The data has no column "+name+", so all its rows are one sequence.")
	}
	keepsThem := func(note dataset.Note) bool { return note.Format.EmptyRows == dataset.KeepEmptyRows }
	if slices.ContainsFunc(b.Table.Notes, keepsThem) {
		notes = append(notes, "The file has empty rows, which were skipped. If they are steps, keep them in the Data tab.")
	}
	if b.AllRows.Data.Rows < b.FileRows {
		notes = append(notes, "A filter leaves rows out. Those that are left count as steps that follow each other.")
	}
	return notes
}
