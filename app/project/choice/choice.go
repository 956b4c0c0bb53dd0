// Package choice holds what the user has typed or chosen in a feature, such as a seed or the nodes of a test.
//
// A feature declares each of its choices as a key (keys.go), and reads and sets it through that. Storage, links, slides, Undo
// and renames then need no code in the feature, since every choice has the one form of a Value.
package choice

import (
	"cmp"
	"slices"

	"bayespad/app/project/drawing"
	"bayespad/app/project/frozen"
)

// Choices has the values by the names of their keys. A choice that is at its default has none.
type Choices = frozen.Map[string, *Value]

// Value is one choice. It is never changed, so a request can hold it and still be compared. A nil Value is empty.
type Value struct {
	Text string `json:",omitempty"`
	// Column is the name of a column of the data.
	Column string `json:",omitempty"`
	// Groups has the nodes and states that it is about. A group, such as the two ends of an arc, goes when any of its members does.
	Groups [][]Ref `json:",omitempty"`
}

// Ref is a node, or one of its states.
type Ref struct {
	Node  drawing.NodeID
	State string `json:",omitempty"`
}

// Of lists some nodes or states, for a request that no choice of the user's stands behind.
func Of(refs []Ref) *Value { return new(About("").To(refs...).Value) }

// OfNodes is Of for nodes without states.
func OfNodes(ids []drawing.NodeID) *Value { return new(About("").ToNodes(ids...).Value) }

// Words is the text.
func (v *Value) Words() string { return cmp.Or(v, &Value{}).Text }

// Refs lists the members of all the groups.
func (v *Value) Refs() []Ref { return slices.Concat(cmp.Or(v, &Value{}).Groups...) }

// Nodes lists the nodes that it is about, in order.
func (v *Value) Nodes() (ids []drawing.NodeID) {
	for _, ref := range v.Refs() {
		ids = append(ids, ref.Node)
	}
	return ids
}

// Arcs takes its nodes two at a time.
func (v *Value) Arcs() []drawing.Arc { return ArcsBetween(v.Nodes()) }

// ArcsBetween takes some nodes two at a time, and passes over a pair that is no arc.
func ArcsBetween(nodes []drawing.NodeID) (arcs []drawing.Arc) {
	for ends := range slices.Chunk(nodes, 2) {
		if len(ends) == 2 && ends[0] != ends[1] && !slices.Contains(ends, 0) {
			arcs = append(arcs, drawing.Arc{From: ends[0], To: ends[1]})
		}
	}
	return arcs
}

// Has reports whether it is about a node.
func (v *Value) Has(id drawing.NodeID) bool { return slices.Contains(v.Nodes(), id) }

// StateOf is the state that it has for a node, if any.
func (v *Value) StateOf(id drawing.NodeID) string {
	for _, group := range cmp.Or(v, &Value{}).Groups {
		if at := slices.IndexFunc(group, func(ref Ref) bool { return ref.Node == id }); at >= 0 {
			return group[at].State
		}
	}
	return ""
}

// StatesOf indexes some states by their nodes.
func StatesOf(refs []Ref) *drawing.StateOf {
	states := drawing.StateOf{}
	for _, ref := range refs {
		states[ref.Node] = ref.State
	}
	return &states
}

// Change gives one choice a value.
type Change struct {
	Name  string
	Value Value
}

// Apply makes some changes. It gives the same choices back where they change nothing.
func Apply(choices *Choices, changes ...Change) *Choices {
	for _, change := range changes {
		switch old := cmp.Or(choices.Get(change.Name), &Value{}); {
		case old.equals(change.Value):
		case change.Value.equals(Value{}):
			choices = choices.Without(change.Name).OrNil()
		default:
			choices = choices.With(change.Name, &change.Value)
		}
	}
	return choices
}

func (v *Value) equals(other Value) bool {
	return v.Text == other.Text && v.Column == other.Column && slices.EqualFunc(v.Groups, other.Groups, slices.Equal)
}

// Following keeps the choices with the same nodes and states through an edit. One that was only about what is gone goes too.
func Following(choices *Choices, edit drawing.Changes) *Choices {
	for name, value := range choices.All() {
		if value.Groups == nil {
			continue
		}
		next := Value{Text: value.Text, Column: value.Column}
		for _, group := range value.Groups {
			if later := followed(group, edit); later != nil {
				next.Groups = append(next.Groups, later)
			}
		}
		if next.Groups == nil {
			next = Value{}
		}
		choices = Apply(choices, Change{Name: name, Value: next})
	}
	return choices
}

func followed(group []Ref, edit drawing.Changes) (later []Ref) {
	for _, ref := range group {
		state, stays := edit.State(ref.Node, ref.State)
		if !stays {
			return nil
		}
		later = append(later, Ref{Node: ref.Node, State: state})
	}
	return later
}

// FollowingColumns is Following for the data. later gives a column's new name, or none if the column is gone.
func FollowingColumns(choices *Choices, later func(column string) string) *Choices {
	for name, value := range choices.All() {
		if value.Column == "" {
			continue
		}
		next := Value{Text: value.Text, Column: later(value.Column)}
		if next.Column == "" {
			next = Value{}
		}
		choices = Apply(choices, Change{Name: name, Value: next})
	}
	return choices
}
