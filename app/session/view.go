package session

import (
	"slices"

	"bayespad/app/present/format"
	"bayespad/app/project"
)

// ChosenFace is what the user wants the nodes to show in the open tab, if anything.
func (s State) ChosenFace() project.Face { return s.faces.Get(s.Tab) }

// ShowFace chooses what the nodes show in the open tab.
func (n *Navigation) ShowFace(face project.Face) { n.s.faces = n.s.faces.With(n.s.Tab, face) }

// SetDigits chooses how many digits numbers are written with, unless there is no such choice.
func (n *Navigation) SetDigits(digits int) {
	if digits >= format.FewestDigits && digits <= format.MostDigits {
		n.s.Digits = digits
		format.SetDigits(digits)
	}
}

// View is where the user is looking, as a link, a file, a slide or a reload keeps it.
func (n *Navigation) View() project.View {
	s := n.s
	view := &project.View{Tab: string(s.Tab), Section: string(s.Section()), Face: s.ChosenFace(), Part: s.Project.OpenPartID()}
	if s.Digits != format.DefaultDigits {
		view.Digits = s.Digits
	}
	Emit(s, view)
	return *view
}

// restore goes back to a view of a project that has just arrived.
func (n *Navigation) restore(view project.View) {
	s := n.s
	n.SetDigits(view.Digits)
	if view.Tab != "" && view.Tab != string(s.Tab) {
		return
	}
	if slices.Contains(n.SectionsOf(s.Tab), Section(view.Section)) {
		s.sections = s.sections.With(s.Tab, Section(view.Section))
	}
	if slices.Contains([]project.Face{project.TablesFace, project.BeliefsFace, project.NamesFace}, view.Face) {
		n.ShowFace(view.Face)
	}
}
