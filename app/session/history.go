package session

import (
	"slices"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/drawing"
)

// maxUndo bounds the memory that old projects hold on to.
const maxUndo = 500

// history is the projects that Undo and Redo lead to.
type history struct {
	past, future []project.Project
	// run is the kind of the last edit, if more edits of that kind join it in one step.
	run string
}

// Record makes a project that is whole in itself the next step. It reports whether that differs from the last.
func (s *Session) Record(kind string, next project.Project) bool {
	if next == s.Project {
		return false
	}
	if kind == "" || kind != s.history.run {
		s.history.remember(s.Project)
	}
	s.show(next, ByEdit)
	s.history.run = kind
	return true
}

// EndRun makes the next edit a step of its own, whatever its kind.
func (s *Session) EndRun() { s.history.run = "" }

// Adjust changes the project as part of the last step. A project that nobody has edited stays unsaved.
func (s *Session) Adjust(change func()) {
	isUntouched := s.Saver.IsUntouched()
	change()
	if isUntouched {
		s.Saver.current.project = s.Project
	}
}

// Rewrite changes the project and every step of its history, for what Undo cannot take back.
func (s *Session) Rewrite(change func(*project.Project)) {
	change(&s.Project)
	for _, steps := range [][]project.Project{s.history.past, s.history.future} {
		for i := range steps {
			change(&steps[i])
		}
	}
}

func (h *history) remember(before project.Project) {
	h.past = append(h.past, before)
	h.future = nil
	if len(h.past) > maxUndo {
		h.past = slices.Delete(h.past, 0, 1)
	}
}

func (s *Session) show(next project.Project, cause Cause) {
	// Another part has another network, so nothing that was said or chosen of this one carries over.
	if cause != ByOpening && next.OpenPartID() != s.Project.OpenPartID() {
		s.leavePart()
		cause = ByOpening
	}
	changed := Changed{Before: s.Project, After: next, Cause: cause}
	if s.Project.Network != next.Network {
		changed.Nodes = new(drawing.ChangesBetween(s.Project.Network, next.Network))
	}
	if !keepsFields(s.Project, next) {
		s.Form.Discard()
	}
	s.Project = next
	s.EndRun()
	s.Worker.paused = false
	s.described.edited = cause == ByEdit
	s.Selection = s.Selection.within(s.Graph.Network())
	if tabs := s.Nav.TabsOf(next); !slices.Contains(tabs, s.Tab) {
		s.Tab = tabs[0]
	}
	s.dismissUnlessLasting()
	Emit(s, changed)
}

// keepsFields holds where every text box stands for the same thing in both projects.
// Text that is being typed then outlasts an edit that arrives from the worker.
func keepsFields(p, q project.Project) bool {
	return p.Network == q.Network && p.Data == q.Data && p.Hypotheses == q.Hypotheses && p.Assignment == q.Assignment && p.Pile == q.Pile
}

// CanUndo reports whether there is a step to take back.
func (s *Session) CanUndo() bool { return len(s.history.past) > 0 }

// CanRedo reports whether a step has been taken back.
func (s *Session) CanRedo() bool { return len(s.history.future) > 0 }

// Undo takes back the last step.
func (s *Session) Undo() { s.travel(&s.history.past, &s.history.future) }

// Redo takes a step again.
func (s *Session) Redo() { s.travel(&s.history.future, &s.history.past) }

func (s *Session) travel(from, to *[]project.Project) {
	s.Gestures.Abandon()
	s.Form.Discard()
	last := len(*from) - 1
	if last < 0 {
		return
	}
	next := (*from)[last].Revisited(s.Project)
	*from = (*from)[:last]
	*to = append(*to, s.Project)
	s.show(next, ByUndo)
}

// ShowPart opens another part of the assignment. That is no step.
func (s *Session) ShowPart(id int) {
	s.endInput()
	if next := s.Project.InPart(id); next != s.Project {
		s.Adjust(func() { s.show(next, ByEdit) })
	}
}

func (s *Session) leavePart() {
	s.Selection = Selection{}
	s.Clear()
}

// Clear drops every answer, so that what was said of other data does not show beside the present.
func (s *Session) Clear() {
	s.Overview = Answer[model.Overview]{}
	s.Pages = Pages{}
	Emit(s, AnswersDropped{})
}

// ForgetHistory makes the project as it is now the first that Undo can reach.
func (s *Session) ForgetHistory() { s.history = history{} }
