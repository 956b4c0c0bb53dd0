package state

import (
	"fmt"

	"bayespad/app/feature/assignment"
	"bayespad/app/files"
	"bayespad/app/project"
	"bayespad/app/project/stored"
)

// keepEdition records what students were given. Undo cannot take back a link that
// was sent, so this is no step: the edition goes into the whole history.
func (a *App) keepEdition(edition *project.Edition) {
	if edition == nil {
		return
	}
	extended := map[*project.Editions]*project.Editions{}
	keep := func(p *project.Project) {
		if p.Assignment == nil || p.Assignment.ID != edition.Assignment.ID || p.Solution != nil {
			return
		}
		if extended[p.Editions] == nil {
			extended[p.Editions] = p.Editions.With(*edition)
		}
		p.Editions = extended[p.Editions]
	}
	keep(&a.now.Project)
	for _, steps := range [][]project.Project{a.past, a.future} {
		for i := range steps {
			keep(&steps[i])
		}
	}
}

// keepSharedEdition keeps the edition of the link that the Share dialog shows, since it can be copied at any time.
func (a *App) keepSharedEdition() {
	if packed := a.now.Packed.Result; packed != nil && packed != a.shared && packed.Handout != nil {
		a.shared = packed
		a.keepEdition(packed.Handout.Edition)
	}
}

// publish asks for the edition of an assignment, in the author's copy or in a student's.
func (a *App) publish(p project.Project, then func(*project.Edition)) {
	call(a, "Reading the assignment", assignment.Publish{Coursework: assignment.CourseworkOf(p)}, nil, func(edition *project.Edition, _ Blob, err error) {
		if a.report(err); err == nil {
			then(edition)
		}
	})
}

// keepFormat1Edition keeps an author's copy as it was opened. Format 1 kept no editions, and this one may have been shared.
func (a *App) keepFormat1Edition(p project.Project) {
	if p.Assignment == nil || p.Solution != nil {
		return
	}
	a.enqueue(func() {
		call(a, "Reading the assignment", assignment.Publish{Coursework: assignment.CourseworkOf(p)}, nil, func(edition *project.Edition, _ Blob, _ error) {
			// One without answers cannot have been shared. Opening a link is no edit, so that stays unsaved.
			isUntouched := a.keeper.status == Untouched && a.keeper.project == a.now.Project
			a.keepEdition(edition)
			if isUntouched {
				a.keeper.project = a.now.Project
			}
		})
	})
}

// addEdition takes an edition from the link or the file that students got.
func (a *App) addEdition(file File, isLink bool) {
	a.enqueue(func() {
		request := files.Open{ID: file.ID, Name: file.Name, Size: file.Size, Link: isLink}
		call(a, "Opening "+file.Name, request, file.Blob, func(opened *files.Opened, embedded Blob, err error) {
			var p project.Project
			if err == nil {
				_, p, err = stored.Open(opened.Document)
			}
			if own := a.now.Project.Assignment; err == nil && (own == nil || p.Assignment == nil || p.Assignment.ID != own.ID) {
				err = fmt.Errorf("%s is not a copy of this assignment. To open it as a project, use Open", file.Name)
			}
			if a.report(err); err == nil {
				a.withExampleFiles(p, a.partsOf(opened, embedded), func(files []File, err error) { a.takeEdition(p, files, err) })
			}
		})
	})
}

func (a *App) takeEdition(p project.Project, files []File, err error) {
	if a.report(err); err != nil {
		return
	}
	keep := func() {
		a.publish(p, func(edition *project.Edition) {
			a.keepEdition(edition)
			a.inform("Added that edition of the assignment. Its hand-ins are graded on it.")
		})
	}
	a.enqueue(func() {
		for _, file := range files {
			a.files[file.ID] = file
		}
		if p.Data == nil || p.Data.File == "" {
			keep()
			return
		}
		a.load(p.Data, false, func(err error) {
			if a.report(err); err == nil {
				keep()
			}
		})
	})
}

// becomeInstructor makes an instructor's copy of the students' one that is open, to grade on.
func (a *App) becomeInstructor(then func()) {
	a.enqueue(func() {
		p := a.now.Project
		if p.Solution == nil {
			return
		}
		a.publish(p, func(edition *project.Edition) {
			p.Editions = p.Editions.With(*edition)
			a.openAsAuthor(p, "made from the students' copy")
			then()
		})
	})
}

// openAsAuthor starts a new project from a student's copy, without the student's work.
func (a *App) openAsAuthor(p project.Project, remark string) {
	p.Solution = nil
	if p.Assignment.SampleRows > 0 {
		p.Data = nil
	}
	o := a.startOpening()
	o.isFile, o.keeper = true, &keeper{record: Record{ID: a.host.NewID(), Remark: remark}}
	for _, id := range p.FileIDs() {
		o.files = append(o.files, a.files[id])
	}
	a.arrive(p, AssignmentTab, o)
}
