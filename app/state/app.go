// Package state turns what the user does into new projects, and asks the engine
// for the results that the view needs. It has no browser code: what it needs of
// a browser is declared as Host.
package state

import (
	"cmp"
	"strings"

	"bayespad/app/feature/share"
	"bayespad/app/files"
	"bayespad/app/model"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/bayes/phrase"
)

// State is all that the view shows. Its parts are replaced and never changed,
// so they can be compared with ==.
type State struct {
	Project          project.Project
	CanUndo, CanRedo bool
	Tab              Tab
	Canvas           Canvas
	Draft            Draft
	Notice           *Notice
	Task             Task
	Windows          Windows
	Learning         Learning
	Bench            Bench
	Inquiry          Inquiry
	firstNode        *NodeSet
	Lesson           Lesson
	Course           Course
	sections         *project.Map[Tab, Section]
	NotesHidden      bool
	FullPage         string // the address of an embedded project outside its frame, once it is known
	Answers
	Shell
}

// App owns the state. Its exported methods are the commands.
type App struct {
	now          State
	host         Host
	past, future []project.Project
	worker       workerRecord
	files        map[string]File
	gesture      gesture
	screen       diagram.Point // the size of the canvas
	commitDraft  func(string) error
	step         string // the kind of the last edit, if more of that kind join it

	described described

	plays int // tells the timer of an earlier play from the present one

	author  *author // during a preview
	drawing drawing

	keeper    *keeper
	unsaved   []*keeper
	shared    *share.Packed // whose edition was last kept
	library   libraryQueue
	backups   []*backup
	opening   *opening
	fragment  string // that opens the project, until it has been saved
	place     Place
	leftPlace bool // a project was opened from within the page
}

// New starts with a blank project.
func New(host Host) *App {
	a := &App{host: host, files: map[string]File{}, worker: workerRecord{loaded: map[string]bool{}}, screen: diagram.Point{X: 900, Y: 700}}
	a.now = State{Project: project.New(), Tab: TablesTab, Inquiry: firstInquiry, Learning: firstLearning, Canvas: Canvas{Camera: diagram.Camera{Zoom: 1}}}
	a.keeper = &keeper{record: Record{ID: host.NewID()}, project: a.now.Project}
	return a
}

// Settle derives what follows from the commands so far, sends the engine what
// is due, and returns the state to show. Call it after each command or reply.
func (a *App) Settle() State {
	a.startNextJob()
	if !a.now.proposalHolds() {
		a.now.Learning.Proposal = nil
	}
	a.keepSharedEdition()
	a.askForAnswers()
	a.drawScene()
	a.followCamera()
	a.emphasise()
	a.keepBackups()
	a.autosave()
	a.publishPlace()
	a.now.FullPage = a.fullPage()
	a.now.CanUndo, a.now.CanRedo, a.now.Opening = len(a.past) > 0, len(a.future) > 0, a.opening != nil
	return a.now
}

// Notice is a message about the last command.
type Notice struct {
	Text    string
	IsError bool
	// Action names a button that runs Act.
	Action string
	Act    func()
	// Loss tells of work that the last edit discarded. Undo stands beside it.
	Loss    string
	lasting bool // through edits
}

// Message is all that the notice says.
func (n *Notice) Message() string { return strings.TrimSpace(n.Text + " " + n.Loss) }

// notify shows a notice. It does not push aside word of a loss, which stays until the next edit.
func (a *App) notify(notice Notice) {
	if a.now.Notice != nil {
		notice.Loss = cmp.Or(notice.Loss, a.now.Notice.Loss)
	}
	a.now.Notice = &notice
}

func (a *App) inform(text string) { a.notify(Notice{Text: text}) }

// report shows an error, if there is one.
func (a *App) report(err error) {
	if err != nil {
		a.notify(Notice{Text: phrase.Sentence(err.Error()), IsError: true})
	}
}

// Dismiss removes the notice, and the marks on the canvas that go with it.
func (a *App) Dismiss() { a.now.Notice, a.now.Canvas.Cycle = nil, nil }

// data is the reading of the data, or nil.
func (s *State) data() *model.DataInfo {
	if s.Project.Data == nil || s.Overview.Result == nil {
		return nil
	}
	return s.Overview.Result.Data
}

// WithoutCanvas blanks what only the canvas shows, so that a drag leaves the
// rest of the page equal.
func (s State) WithoutCanvas() State {
	s.Canvas, s.Project.Positions = Canvas{Selection: s.Canvas.Selection, Drawing: s.Canvas.Drawing, Network: s.Canvas.Network}, nil
	s.Side, s.FullPage, s.Carried = Side{}, "", Answer[files.Link]{}
	s.Task, s.Notice, s.CanUndo, s.CanRedo, s.Saving = Task{}, nil, false, false, Untouched
	return s
}
