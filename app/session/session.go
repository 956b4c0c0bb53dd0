// Package session is the open project with all that any feature needs around it: undo, notices, autosave, and the worker.
//
// It knows no feature. A feature's panel calls its commands, and listens to its events.
// It has no browser code either: what it needs of a browser is declared in package device.
package session

import (
	"reflect"

	"bayespad/app/device"
	"bayespad/app/mode"
	"bayespad/app/model"
	"bayespad/app/present/format"
	"bayespad/app/project"
	"bayespad/app/project/drawing"
	"bayespad/app/project/frozen"
	"bayespad/app/session/gesture"
	"bayespad/bayes/dataset"
)

// State is what the session shows. Its parts are replaced and never changed, so they can be compared with ==.
type State struct {
	Project  project.Project
	Overview Answer[model.Overview]
	Notice   *Notice
	Draft    Draft
	Task     Task

	Selection Selection
	// Cycle is marked on the canvas while the notice of its refusal shows.
	Cycle *drawing.CycleError

	Tab      Tab
	Dialog   Dialog
	Pages    Pages
	sections *frozen.Map[Tab, Section]
	faces    *frozen.Map[Tab, project.Face]
	// Digits is how many numbers are written with. It outlasts the project.
	Digits int
	// Copied is the text that was last put on the clipboard.
	Copied string
}

// Session owns the state. Its own methods edit the project, and each of its parts has one other job.
type Session struct {
	State
	Host device.Screen
	// Mode says what the user may see and do now.
	Mode func() mode.Mode

	Worker    *Queue
	Form      *Form
	Graph     *Graph
	Gestures  *gesture.Tracker
	Nav       *Navigation
	Saver     *Saver
	Opener    *Opener
	Downloads *Downloads

	browser   device.Host
	history   history
	setAside  *work // the user's own, during a preview
	described described
	listeners map[reflect.Type][]any
}

// New starts with a blank project.
func New(host device.Host) *Session {
	s := &Session{Host: host, browser: host, State: State{Project: project.New()}, listeners: map[reflect.Type][]any{}}
	s.Worker = &Queue{s: s, files: map[string]device.File{}, guesses: map[string]*dataset.Guesses{}, connection: newConnection()}
	s.Form = &Form{s: s}
	s.Graph = &Graph{s: s}
	s.Gestures = &gesture.Tracker{}
	s.Nav = &Navigation{s: s}
	s.Nav.SetDigits(format.DefaultDigits)
	s.Saver = &Saver{s: s, current: &keeper{record: device.Record{ID: host.NewID()}, project: s.Project}}
	s.Opener = &Opener{s: s, routes: map[string]Route{}}
	s.Downloads = &Downloads{s: s}
	host.OnLeaving(s.Saver.keepTyping)
	return s
}

// Settle derives what follows from the commands so far, and sends the worker what is due.
// Call it after each command or reply, before the page is drawn.
func (s *Session) Settle() {
	for _, stage := range s.Stages() {
		stage()
	}
}

// Stages are the parts of Settle, for a host that takes them one at a time. Each is quick when it has nothing new to do.
func (s *Session) Stages() []func() { return []func(){s.Worker.startNextJob, s.ask, s.save} }

func (s *Session) ask() {
	// A busy worker would have to be restarted for the project that is on its way.
	isWaiting := s.Opener.IsBusy() && len(s.Project.Network.Nodes) == 0 && s.Project.Data == nil
	if !isWaiting {
		s.askForOverview()
		Emit(s, Asking{})
	}
}

func (s *Session) save() {
	s.Saver.keepBackups()
	s.Saver.Autosave()
	s.Opener.publishPlace()
	s.Opener.endWatch()
	Emit(s, Settled{})
}

// Data is the reading of the data, or nil.
func (s State) Data() *model.DataInfo {
	if s.Project.Data == nil || s.Overview.Result == nil {
		return nil
	}
	return s.Overview.Result.Data
}

// IsLarge holds for a project that takes the page a noticeable time to save or to draw.
func (s State) IsLarge() bool {
	const most = 500
	return len(s.Project.Network.Nodes) > most || s.Data() != nil && len(s.Data().Columns) > most
}

// May reports whether the user has a right in the page as it is now.
func (s *Session) May(right mode.Right) bool { return s.Mode().May(right) }
