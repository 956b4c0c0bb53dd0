package model

import (
	"maps"
	"reflect"
	"slices"

	"bayespad/app/project/drawing"
	"bayespad/app/worker"
)

// An overview is asked for after each edit, which leaves nearly all of its nodes and columns as they were.
var _ worker.Revisable = (*Overview)(nil)

// Since implements worker.Revisable. A node or a column that is as it was is nil.
func (o *Overview) Since(last worker.Revisable) worker.Revisable {
	earlier := last.(*Overview)
	revision := *o
	revision.Nodes = make(map[drawing.NodeID]*NodeInfo, len(o.Nodes))
	for id, info := range o.Nodes {
		revision.Nodes[id] = unlessSame(info, earlier.Nodes[id])
	}
	if o.Data == nil || earlier.Data == nil {
		return &revision
	}
	revision.Data = new(*o.Data)
	revision.Data.Columns = slices.Clone(o.Data.Columns)
	for c := range min(len(o.Data.Columns), len(earlier.Data.Columns)) {
		revision.Data.Columns[c] = unlessSame(o.Data.Columns[c], earlier.Data.Columns[c])
	}
	return &revision
}

func unlessSame[T any](now, earlier *T) *T {
	if reflect.DeepEqual(now, earlier) {
		return nil
	}
	return now
}

// Complete implements worker.Revisable.
func (o *Overview) Complete(last worker.Revisable) {
	earlier := last.(*Overview)
	for id, info := range o.Nodes {
		if info == nil {
			o.Nodes[id] = earlier.Nodes[id]
		}
	}
	if o.Data == nil {
		return
	}
	for c, column := range o.Data.Columns {
		if column == nil {
			o.Data.Columns[c] = earlier.Data.Columns[c]
		}
	}
}

// Cut implements worker.Revisable. The first piece has all but some nodes and columns.
func (o *Overview) Cut() []any {
	// Decoding an entry takes about as long as decoding ten of its states, and a piece some tens of milliseconds.
	const entryCost, pieceCost = 10, 15_000
	first := *o
	first.Nodes = map[drawing.NodeID]*NodeInfo{}
	pieces, cost := []any{&first}, 0
	pieceFor := func(entry int) *Overview {
		cost += entry
		if cost > pieceCost {
			pieces = append(pieces, &Overview{Nodes: map[drawing.NodeID]*NodeInfo{}, Data: &DataInfo{}})
			cost = entry
		}
		return pieces[len(pieces)-1].(*Overview)
	}
	for id, info := range o.Nodes {
		if info == nil {
			first.Nodes[id] = nil
		} else {
			pieceFor(entryCost + len(info.States)).Nodes[id] = info
		}
	}
	if o.Data == nil {
		return pieces
	}
	first.Data = new(*o.Data)
	first.Data.Columns = nil
	for _, column := range o.Data.Columns {
		entry := 0
		if column != nil {
			entry = entryCost*(1+len(column.Notes)) + len(column.States)
		}
		data := pieceFor(entry).Data
		data.Columns = append(data.Columns, column)
	}
	return pieces
}

// Join implements worker.Revisable.
func (o *Overview) Join(next any) {
	piece := next.(*Overview)
	maps.Copy(o.Nodes, piece.Nodes)
	if o.Data != nil {
		o.Data.Columns = append(o.Data.Columns, piece.Data.Columns...)
	}
}
