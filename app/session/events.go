package session

import (
	"reflect"

	"bayespad/app/device"
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/drawing"
)

// On makes listen hear every event of type E. Listeners hear an event in the order in which they were added.
func On[E any](s *Session, listen func(E)) {
	key := reflect.TypeFor[E]()
	s.listeners[key] = append(s.listeners[key], listen)
}

// Emit tells the listeners of an event, at once. An event that is a pointer lets them answer in it.
func Emit[E any](s *Session, event E) {
	for _, listen := range s.listeners[reflect.TypeFor[E]()] {
		listen.(func(E))(event)
	}
}

// Asking is the moment to Want answers from the worker. It comes after every command and reply.
type Asking struct{}

// Settled comes after Asking, just before the page is drawn.
type Settled struct{}

// Editing comes before an edit. A listener brings its own part of Next in line with the rest.
type Editing struct {
	Before, Next project.Project
	// SameRows holds where the data has only been given other names.
	SameRows bool
}

// Changed comes after any change of the project. A listener keeps its choices with the same nodes and states.
type Changed struct {
	Before, After project.Project
	Cause         Cause
	// Nodes is nil unless the network has changed.
	Nodes *drawing.Changes
}

// Cause is why the project changed.
type Cause int

// The causes.
const (
	ByEdit Cause = iota
	ByUndo       // or by Redo
	ByOpening
)

// IsNew reports whether an edit has added the node. Undo frees an ID, so an earlier node may have had it.
func (c Changed) IsNew(id drawing.NodeID) bool {
	return c.Cause == ByEdit && c.Nodes != nil && c.Nodes.IsNew(id)
}

// Described comes once the worker has said what the nodes' states and columns are.
type Described struct{ Overview *model.Overview }

// AnswersDropped comes when the worker's answers no longer apply, as after new data.
// A panel forgets its own, and closes what it opened from them.
type AnswersDropped struct{}

// Closed says that the project is making way for another. Every setting goes back to its default.
type Closed struct{}

// Opened comes once another project has arrived, also at the start and the end of a preview.
type Opened struct{ *Opening }

// A *project.View is an event too: it asks each panel to add what the user has opened in it. Opened brings that back.

// Navigated comes when another tab or section is shown.
type Navigated struct{ ToOtherTab bool }

// Selected comes after a choice on the canvas.
type Selected struct{ Before Selection }

// Dropped offers the files that were dropped on the page. Unless a listener has Taken them, one file is opened.
type Dropped struct {
	Files []device.File
	Taken bool
}

// Pasted offers the text that was pasted on the page, outside any text box. Unless a listener has Taken it, it is opened as a file.
type Pasted struct {
	Text  string
	Taken bool
}
