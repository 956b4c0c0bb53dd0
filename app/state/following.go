package state

import (
	"slices"

	"bayespad/app/explain"
	"bayespad/app/feature/classify"
	"bayespad/app/feature/structure"
	"bayespad/app/model"
	"bayespad/app/project"
)

// What the user has opened or chosen outside the project refers to nodes and states too.
// This file keeps it with the same ones through edits, Undo and Redo.

// namedCell is a cell by the states that pick it, which unlike its place survive a reordering.
type namedCell struct {
	node   project.NodeID
	states *project.Map[project.NodeID, string] // of the node and of its parents
}

// followEdit carries the choices over to the next project.
func (a *App) followEdit(next project.Project) {
	s, before := &a.now, a.now.Project
	if before.Network != nil && before.Network != next.Network {
		changes := project.ChangesBetween(before.Network, next.Network)
		s.Lesson.Values = changes.States(s.Lesson.Values)
		states := changes.States(s.Lesson.named.states)
		if len(states.All()) < len(s.Lesson.named.states.All()) {
			a.ProbeCell(model.Cell{})
		} else {
			s.Lesson.named.states = states
		}
		s.Inquiry.Path = 0
		s.Lesson.Moved = s.Lesson.Moved && s.Lesson.Cell.Node != 0 // until one is chosen, θ is of whichever cell comes first
	}
	if old, h := before.Hypotheses, next.Hypotheses; old != nil && h != nil && s.Lesson.Outcome > 0 {
		s.Lesson.Outcome = 1 + followIndex(old.Outcomes, h.Outcomes, s.Lesson.Outcome-1)
	}
	if len(before.Pile.All()) != len(next.Pile.All()) {
		s.Course.Inspected = 0
	}
}

// followIndex finds an item in a later version of a list, by its name or else as renamed in place. It is -1 if it is gone.
func followIndex(before, after []string, index int) int {
	if index >= len(before) {
		return -1
	}
	if at := slices.Index(after, before[index]); at >= 0 || len(before) != len(after) {
		return at
	}
	return index
}

// forgetEarlierNodes clears what refers to the IDs of new nodes. Undo frees an ID for a later node to take.
func (a *App) forgetEarlierNodes(next *project.Network) {
	s := &a.now
	if next == s.Project.Network {
		return
	}
	isNew := project.ChangesBetween(s.Project.Network, next).IsNew
	isOld := func(id project.NodeID) bool { return !isNew(id) }
	for _, id := range []*project.NodeID{
		&s.Inquiry.X, &s.Inquiry.Y, &s.Inquiry.Blanket, &s.Learning.Arc.From, &s.Learning.Arc.To, &s.Lesson.Compared, &s.Windows.PagedTable,
	} {
		if isNew(*id) {
			*id = 0
		}
	}
	s.Inquiry.Given, s.Inquiry.Order = s.Inquiry.Given.Where(isOld), s.Inquiry.Order.Where(isOld)
	s.Learning.keepConstraints(func(c structure.Constraint) bool { return isOld(c.From) && isOld(c.To) })
}

// followStates finds the chosen cell and classes again, once the engine has said what the states are.
func (a *App) followStates(overview *model.Overview) {
	lesson := &a.now.Lesson
	if lesson.named.node == 0 {
		lesson.named = nameCell(a.network(), overview, lesson.Cell)
	}
	if found := lesson.named.find(a.network(), overview); found.Node != 0 {
		lesson.Cell = found
	} else if lesson.Cell.Node != 0 {
		a.ProbeCell(found)
	}
	if overview.Data != nil {
		a.now.Bench.followClasses(overview.Data.Column(overview.Data.Class))
	}
}

func nameCell(network *project.Network, overview *model.Overview, cell model.Cell) namedCell {
	if network.Node(cell.Node) == nil {
		return namedCell{}
	}
	states := project.Map[project.NodeID, string]{}
	about, given := overview.Values(network, cell)
	for _, value := range slices.Concat(about, given) {
		states[network.Named(value.Name)] = value.State
	}
	return namedCell{node: cell.Node, states: &states}
}

// find gives the cell's place, or the zero Cell if its table no longer has it.
func (c namedCell) find(network *project.Network, overview *model.Overview) model.Cell {
	node := network.Node(c.node)
	if node == nil || len(c.states.All()) != len(node.Parents)+1 {
		return model.Cell{}
	}
	cell := model.Cell{Node: c.node}
	for _, id := range append(slices.Clip(node.Parents), c.node) {
		states := overview.Of(network.Node(id)).States
		state := slices.Index(states, c.states.Get(id))
		switch {
		case state < 0:
			return model.Cell{}
		case id == c.node:
			cell.State = state
		default:
			cell.Row = cell.Row*len(states) + state
		}
	}
	return cell
}

// followClasses keeps the chosen classes when their order changes.
func (b *Bench) followClasses(class *model.ColumnInfo) {
	before := b.class
	b.class = class
	if before == nil || class == nil || slices.Equal(before.States, class.States) {
		return
	}
	for _, index := range []*int{&b.A, &b.B, &b.Positive} {
		*index = max(followIndex(before.States, class.States, *index), 0)
	}
	b.Only = classify.MatrixCell{}
}

// followColumn keeps the histogram and the highlight on a column that was renamed.
func (s *State) followColumn(old, name string) {
	if s.Bench.Histogram == old {
		s.Bench.Histogram = name
	}
	if marked := s.Lesson.Highlight; marked != nil && slices.Contains(marked.Columns, old) {
		s.Lesson.Highlight = &explain.Conditions{Columns: slices.Clone(marked.Columns), States: marked.States}
		s.Lesson.Highlight.Columns[slices.Index(marked.Columns, old)] = name
	}
}
