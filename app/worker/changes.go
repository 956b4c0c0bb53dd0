package worker

import (
	"cmp"
	"reflect"
	"slices"

	"bayespad/app/project/drawing"
)

// This file keeps from the wire what the other end has already, so that an edit costs what it touches.

// Revisable is a large result that changes little from one answer to the next.
type Revisable[R any] interface {
	// Since returns a copy without the parts that are as in an earlier result.
	Since(earlier *R) *R
	// Complete fills such a copy in.
	Complete(earlier *R)
	// Cut gives the result as pieces that are each quick to decode, and Join adds the next piece to the first.
	Cut() []*R
	Join(piece *R)
}

// lastSent is the last result of a Revisable type that the engine sent.
type lastSent[R any] struct{ result *R }

// piecesToSend is what to send of a result. hasLast says that the other end has the last one of its type.
func piecesToSend[R any](e *Engine, result *R, hasLast bool) []*R {
	revisable, isRevisable := any(result).(Revisable[R])
	if !isRevisable {
		return []*R{result}
	}
	last := Held[lastSent[R]](e)
	earlier := last.result
	last.result = result
	if hasLast && earlier != nil {
		revisable = any(revisable.Since(earlier)).(Revisable[R])
	}
	return revisable.Cut()
}

// complete fills in what piecesToSend left out. result is nil after an error, and the next one then comes whole.
func complete[R any](w *Wire, result *R) {
	revisable, isRevisable := any(result).(Revisable[R])
	if !isRevisable {
		return
	}
	key := reflect.TypeFor[R]()
	earlier, hasLast := w.received[key].(*R)
	if result == nil {
		delete(w.received, key)
		return
	}
	if hasLast {
		revisable.Complete(earlier)
	}
	if w.received == nil {
		w.received = map[reflect.Type]any{}
	}
	w.received[key] = result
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
