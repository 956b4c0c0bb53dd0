package worker

import (
	"cmp"
	"reflect"
	"slices"

	"bayespad/app/project/drawing"
)

// This file keeps from the wire what the other end has already, so that an edit costs what it touches.

// Revisable is a large result that changes little from one answer to the next. Its methods take and give its own type.
type Revisable interface {
	// Since returns a copy without the parts that are as in an earlier result.
	Since(earlier Revisable) Revisable
	// Complete fills such a copy in.
	Complete(earlier Revisable)
	// Cut gives the result as pieces that are each quick to decode, and Join adds the next piece to the first.
	Cut() []any
	Join(piece any)
}

// lastResults has the last one of each Revisable type that went over the wire.
type lastResults map[reflect.Type]Revisable

// piecesToSend is what to send of a result. hasLast says that the other end has the last one of its type.
func (e *Engine) piecesToSend(result any, hasLast bool) []any {
	revisable, isRevisable := result.(Revisable)
	if !isRevisable {
		return []any{result}
	}
	earlier := e.sent[reflect.TypeOf(result)]
	e.sent[reflect.TypeOf(result)] = revisable
	if hasLast && earlier != nil {
		revisable = revisable.Since(earlier)
	}
	return revisable.Cut()
}

// complete fills in what piecesToSend left out. result is nil after an error, and the next one then comes whole.
func (w *Wire) complete(resultType reflect.Type, result any) {
	revisable, isRevisable := result.(Revisable)
	if !isRevisable {
		delete(w.received, resultType)
		return
	}
	if earlier := w.received[resultType]; earlier != nil {
		revisable.Complete(earlier)
	}
	if w.received == nil {
		w.received = lastResults{}
	}
	w.received[resultType] = revisable
}

// networkChanges is a network as it differs from the last one on the wire.
type networkChanges struct {
	// Rest has only the nodes that are new or changed, and lacks a truth that stays.
	Rest drawing.Network
	// Order lists all the nodes, unless they are the earlier ones in their order, and then the new ones.
	Order      *[]drawing.NodeID `json:",omitempty"`
	KeepsTruth bool              `json:",omitempty"`
}

func orEmpty(network *drawing.Network) *drawing.Network { return cmp.Or(network, &drawing.Network{}) }

func changesBetween(before, after *drawing.Network) networkChanges {
	changes := networkChanges{Rest: *after, KeepsTruth: after.Truth != nil && after.Truth == before.Truth}
	if changes.KeepsTruth {
		changes.Rest.Truth = nil
	}
	earlier := before.ByID()
	changes.Rest.Nodes = slices.DeleteFunc(slices.Clone(after.Nodes), func(node *drawing.Node) bool { return earlier[node.ID] == node })
	order, kept := after.IDs(), len(before.Nodes)
	if kept == 0 || len(order) < kept || !slices.Equal(order[:kept], before.IDs()) {
		changes.Order = &order
	}
	return changes
}

// appliedTo gives the later network, which shares its unchanged nodes with before.
func (c networkChanges) appliedTo(before *drawing.Network) *drawing.Network {
	after := c.Rest
	if c.KeepsTruth {
		after.Truth = before.Truth
	}
	nodes, order := before.ByID(), before.IDs()
	for _, node := range c.Rest.Nodes {
		if nodes[node.ID] == nil {
			order = append(order, node.ID)
		}
		nodes[node.ID] = node
	}
	if c.Order != nil {
		order = *c.Order
	}
	after.Nodes = make([]*drawing.Node, len(order))
	for i, id := range order {
		after.Nodes[i] = nodes[id]
	}
	return &after
}
