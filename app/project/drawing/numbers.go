package drawing

import (
	"iter"
	"maps"
	"slices"

	"bayespad/app/project/tabletext"
)

// Numbers is the cells of a table that a node holds as text.
type Numbers struct {
	Unit tabletext.Unit `json:",omitempty"`
	Entries
	// Spare has the probabilities while counts are typed, and the other way round.
	Spare Entries `json:",omitzero"`
}

// Entries is cells of one unit. They name only the node's present parents.
type Entries struct {
	Listing *Listing `json:",omitempty"`
	// Rows overrule the listing.
	Rows []TypedRow `json:",omitempty"`
	// Fitted marks numbers that were learned from data, and so may have seen the test rows.
	Fitted bool `json:",omitempty"`
}

// TypedRow is a table row as the user typed it.
//
// It names its states, so it survives a change in their order. It applies
// wherever its parents have those states, so it survives a new parent too.
// Where several rows apply, the last wins.
type TypedRow struct {
	Given map[NodeID]string `json:",omitempty"`
	P     map[string]string // by state; states without an entry share what is left
}

// In gives the numbers another unit. Those of the present one are kept for a switch back.
func (n Numbers) In(unit tabletext.Unit) Numbers {
	if unit == n.Unit {
		return n
	}
	return Numbers{Unit: unit, Entries: n.Spare, Spare: n.Entries}
}

// IsBlank holds where nothing was typed, and nothing came with the node.
func (e Entries) IsBlank() bool {
	return e.Listing == nil && !slices.ContainsFunc(e.Rows, func(row TypedRow) bool { return len(row.P) > 0 })
}

func (n Numbers) reshaped(change reshaping) Numbers {
	return Numbers{Unit: n.Unit, Entries: n.Entries.reshaped(change), Spare: n.Spare.reshaped(change)}
}

// reshaped drops the numbers that were given a parent or a state that is gone.
func (e Entries) reshaped(change reshaping) Entries {
	next := Entries{Listing: e.Listing.reshaped(change)}
	for _, row := range e.Rows {
		given := make(map[NodeID]string, len(row.Given))
		for parent, state := range row.Given {
			if later, stays := change.state(parent, state); stays && change.parent(parent) != 0 {
				given[change.parent(parent)] = later
			}
		}
		if len(given) == len(row.Given) {
			next.Rows = append(next.Rows, TypedRow{Given: given, P: byLaterState(change, row.P)})
		}
	}
	next.Fitted = e.Fitted && !next.IsBlank()
	return next
}

// byLaterState carries over a map whose keys are the node's own states.
func byLaterState[V any](change reshaping, values map[string]V) map[string]V {
	if len(values) == 0 {
		return values
	}
	kept := make(map[string]V, len(values))
	for name, value := range values {
		if later, stays := change.state(change.own, name); stays {
			kept[later] = value
		}
	}
	return kept
}

// withSharesTyped writes into each blank cell the share that it has, so that a new state takes nothing from it.
func (e Entries) withSharesTyped(states []string) Entries {
	e.Listing = e.Listing.withSharesTyped(states)
	e.Rows = slices.Clone(e.Rows)
	for i, row := range e.Rows {
		texts := inOrder(row.P, states)
		tabletext.TypeShares(texts)
		e.Rows[i].P = byName(texts, states)
		maps.Copy(e.Rows[i].P, row.P) // it may name states that other data had
	}
	return e
}

func inOrder(cells map[string]string, states []string) []string {
	texts := make([]string, len(states))
	for i, state := range states {
		texts[i] = cells[state]
	}
	return texts
}

func byName(texts, states []string) map[string]string {
	cells := map[string]string{}
	for i, text := range texts {
		if text != "" {
			cells[states[i]] = text
		}
	}
	return cells
}

// NamedStates yields each state that the node's numbers in force are for, with its node, and perhaps many times.
func (node *Node) NamedStates() iter.Seq2[NodeID, string] {
	return func(yield func(NodeID, string) bool) {
		goesOn := true
		name := func(id NodeID, state string) { goesOn = goesOn && (state == "" || yield(id, state)) }
		table := node.Numbers().Listing
		if table != nil {
			for axis, member := range append(slices.Clip(table.Parents), node.ID) {
				for _, state := range table.States[axis] {
					name(member, state)
				}
			}
		}
		for _, row := range node.Numbers().Rows {
			for parent, state := range row.Given {
				name(parent, state)
			}
			for state := range row.P {
				name(node.ID, state)
			}
		}
	}
}

// Rows carries over a node's typed rows, without those that are given a state that is gone.
func (c Changes) Rows(id NodeID, rows []TypedRow) []TypedRow {
	change := reshaping{own: id, parent: func(parent NodeID) NodeID { return parent }, state: c.State}
	return Entries{Rows: rows}.reshaped(change).Rows
}
