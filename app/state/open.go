package state

import (
	"errors"
	"fmt"
	"slices"

	"bayespad/app/files"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/app/project/stored"
)

// opening is a project on its way in. The open one stays until it has wholly arrived.
type opening struct {
	fragment string // that opens it again, if any
	tab      Tab    // overrules the document's
	visited  bool   // the browser is already at its place
	isFile   bool   // that the user gave
	unplaced bool
	digest   uint32 // of its file
	keeper   *keeper
	files    []File
	notes    []string
	arrived  func(*project.Project) // may set the project up, which is no edit
}

func (a *App) startOpening() *opening {
	a.opening = &opening{}
	return a.opening
}

// failOpening leaves the open project as it is.
func (a *App) failOpening(o *opening, err error) {
	if a.opening == o {
		a.opening = nil
		a.report(err)
		if a.fragment == "" && a.keeper.status == Untouched && o.visited {
			a.fragment = o.fragment // so that a reload tries again
		}
	}
}

// Drop takes the files that were dropped on the page.
func (a *App) Drop(files []File) {
	switch hasAssignment := a.now.Project.Assignment != nil; {
	case hasAssignment && (len(files) > 1 || a.now.Section() == GradeSection):
		a.grade(files, aClass)
	case len(files) > 1:
		a.report(errors.New("drop one file at a time. To grade hand-ins, first open their assignment"))
	default:
		a.Receive(files[0])
	}
}

// Receive takes any file: data replaces the project's, and anything else starts a new project.
func (a *App) Receive(file File) { a.openFile(file, false, a.startOpening()) }

func (a *App) openFile(file File, isLink bool, o *opening) {
	a.enqueue(func() {
		request := files.Open{ID: file.ID, Name: file.Name, Size: file.Size, Link: isLink}
		call(a, "Opening "+file.Name, request, file.Blob, func(opened *files.Opened, embedded Blob, err error) {
			switch {
			case err != nil:
				a.failOpening(o, err)
			case opened.Document == nil && o.visited:
				a.failOpening(o, fmt.Errorf("%s is not a project or a network file", file.Name))
			case opened.HandIn && a.now.Solving():
				a.failOpening(o, nil)
				a.reopenHandIn(file)
			case opened.HandIn:
				a.failOpening(o, nil)
				a.grade([]File{file}, aClass)
			case opened.Document == nil && a.now.Solving():
				a.failOpening(o, errors.New("an assignment keeps its own data. To use other data, start a new project under Open"))
			case opened.Document == nil:
				a.failOpening(o, nil)
				a.CloseDialog()
				a.Upload(file)
			default:
				o.files, o.digest = a.partsOf(opened, embedded), opened.Digest
				o.notes, o.unplaced, o.isFile = opened.Notes, opened.Unplaced, !o.visited
				a.openDocument(opened.Document, o)
			}
		})
	})
}

// partsOf gives the rows that came with a document, as files.
func (a *App) partsOf(opened *files.Opened, embedded Blob) (files []File) {
	for _, part := range opened.Files {
		files = append(files, File{ID: part.File, Size: part.To - part.From, Blob: a.host.Slice(embedded, part.From, part.To)})
	}
	return files
}

func (a *App) openRecord(id string, o *opening) {
	a.loadRecord(id, func(record *Record, err error) {
		if record == nil {
			if a.keeper.status != Untouched && o.visited && err == nil && a.opening == o {
				a.arrive(project.New(), TablesTab, o) // Back has led to a blank canvas
			}
			a.failOpening(o, nil) // where storage is denied, the first edit says so
			return
		}
		o.keeper, o.files = &keeper{record: *record, status: Saved}, record.Files
		if i := a.unsavedIndex(id); i >= 0 {
			o.keeper = a.unsaved[i]
		}
		a.openDocument([]byte(record.Document), o)
	})
}

func (a *App) openDocument(text []byte, o *opening) {
	document, p, err := stored.Open(text)
	if err != nil {
		a.failOpening(o, fmt.Errorf("cannot open the project: %w", err))
		return
	}
	a.resume(p, o, func() {
		a.withExampleFiles(p, o.files, func(files []File, err error) {
			if err != nil || a.opening != o {
				a.failOpening(o, err)
				return
			}
			o.files = files
			a.arrive(p, Tab(document.Tab), o)
			if document.Format == 1 {
				a.keepFormat1Edition(p)
			}
		})
	})
}

// withExampleFiles adds to a project's files those that ship with Bayespad.
func (a *App) withExampleFiles(p project.Project, files []File, then func([]File, error)) {
	for _, source := range p.Files() {
		if source.Private() || slices.ContainsFunc(files, func(file File) bool { return file.ID == source.File }) {
			continue
		}
		a.host.Asset(source.Example, func(file File, err error) {
			if err != nil {
				then(nil, fmt.Errorf("cannot fetch the example data %s (%w). Try again when you are online", source.Example, err))
				return
			}
			file.ID = source.File
			a.withExampleFiles(p, append(slices.Clip(files), file), then)
		})
		return
	}
	then(files, nil)
}

// arrive makes p the open project, with a history of its own.
func (a *App) arrive(p project.Project, tab Tab, o *opening) {
	a.abandonGesture()
	a.FinishRename()
	a.autosave()
	if a.worker.jobs = nil; a.worker.replied != nil {
		a.restartWorker()
	}
	if tabs := TabsOf(p); slices.Contains(tabs, o.tab) {
		tab = o.tab
	} else if !slices.Contains(tabs, tab) {
		tab = tabs[0]
	}
	a.now = State{Shell: Shell{
		Site: a.now.Site, Embedded: a.now.Embedded, Framed: a.now.Framed, Gallery: a.now.Gallery, Manual: a.now.Manual, Side: a.now.Side,
	}, Tab: tab, Inquiry: firstInquiry, Learning: firstLearning}
	a.now.Canvas.Camera = diagram.Camera{Zoom: 1}
	a.past, a.future, a.author, a.backups, a.files = nil, nil, nil, nil, map[string]File{}
	if o.arrived != nil {
		o.arrived(&p)
	}
	a.show(p)
	for _, file := range o.files {
		a.files[file.ID] = file
	}
	a.opening, a.fragment, a.leftPlace, a.keeper = nil, o.fragment, !o.visited, o.keeper
	if a.keeper == nil {
		a.keeper = &keeper{record: Record{ID: a.copyID(p)}}
	}
	if a.keeper.project = p; o.isFile {
		a.save(a.keeper, p) // a reload could not bring a file back
	}
	if a.frameOnceDescribed(); o.unplaced {
		a.layOut(false)
	}
	if tab == ClassifyTab && len(p.Case.All()) > 0 && o.tab == "" {
		a.host.Reveal(CaseElement)
	}
	if len(o.notes) > 0 {
		a.inform(o.notes[0])
	}
}

// NewProject starts on a blank canvas.
func (a *App) NewProject() { a.arrive(project.New(), TablesTab, a.startOpening()) }

// ChooseAnyFile asks for a file to open.
func (a *App) ChooseAnyFile() { a.chooseFile("", a.Receive) }
