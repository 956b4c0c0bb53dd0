package grading

import (
	"fmt"

	"bayespad/app/device"
	"bayespad/app/feature/assignment"
	"bayespad/app/files"
	"bayespad/app/mode"
	"bayespad/app/page"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/session"
)

// KeepEdition records what students were given. Undo cannot take back a link that
// was sent, so this is no step: the edition goes into the whole history.
func (p *Panel) KeepEdition(edition *project.Edition) {
	extended := map[*project.Editions]*project.Editions{}
	keep := func(doc *project.Project) {
		if doc.Assignment == nil || doc.Assignment.ID != edition.Assignment.ID || doc.Solution != nil {
			return
		}
		if extended[doc.Editions] == nil {
			extended[doc.Editions] = doc.Editions.With(*edition)
		}
		doc.Editions = extended[doc.Editions]
	}
	p.Rewrite(keep)
}

// publish asks for the edition of a students' copy.
func (p *Panel) publish(doc project.Project, then func(*project.Edition)) {
	session.Fetch(p.Session, "Reading the assignment", assignment.Publish{Coursework: assignment.CourseworkOf(doc)}, then)
}

// keepFormat1Edition keeps an author's copy as it was opened. Format 1 kept no editions, and this one may have been shared.
func (p *Panel) keepFormat1Edition(opened session.Opened) {
	if opened.Format != 1 || p.Project.Assignment == nil || p.May(mode.Answer) {
		return
	}
	request := assignment.Publish{Coursework: assignment.CourseworkOf(p.Project)}
	p.Worker.Enqueue(func() {
		session.Call(p.Session, "Reading the assignment", request, nil, func(edition *project.Edition, _ device.Blob, err error) {
			if err == nil { // one without answers cannot have been shared
				p.Adjust(func() { p.KeepEdition(edition) })
			}
		})
	})
}

// addEdition takes an edition from another instructor's copy, or from a students' copy that has its keys.
func (p *Panel) addEdition(file device.File, isLink bool) {
	p.Opener.Inspect(file, isLink, func(opened *files.Opened, parts []device.File, err error) {
		var students project.Project
		if err == nil {
			_, students, err = stored.Open(opened.Document)
		}
		own := p.Project.Assignment
		if err == nil && (own == nil || students.Assignment == nil || students.Assignment.ID != own.ID) {
			err = fmt.Errorf("%s is not a copy of this assignment. To open it as a project, use Open", file.Name)
		}
		if err == nil && students.Assignment.IsSealed {
			err = assignment.ErrNeedsInstructorsCopy
		}
		if err != nil {
			p.Report(err)
			return
		}
		p.Opener.WithFilesLoaded(students, parts, func() { p.takeEdition(students) })
	})
}

func (p *Panel) takeEdition(doc project.Project) {
	p.publish(doc, func(edition *project.Edition) {
		for _, earlier := range doc.Editions.All() {
			p.KeepEdition(&earlier)
		}
		p.KeepEdition(edition)
		p.Inform("Added that edition of the assignment. Its hand-ins are graded on it.")
	})
}

// becomeInstructor makes an instructor's copy of the students' one that is open, to grade on.
func (p *Panel) becomeInstructor(then func()) {
	p.Worker.Enqueue(func() {
		doc := p.Project
		if doc.Solution == nil {
			return
		}
		p.publish(doc, func(edition *project.Edition) {
			doc.Editions = doc.Editions.With(*edition)
			p.OpenAsAuthor(doc, "made from the students' copy")
			then()
		})
	})
}

// OpenAsAuthor starts a new project from a student's copy, without the student's work.
func (p *Panel) OpenAsAuthor(doc project.Project, remark string) {
	doc = doc.AsPosed()
	doc.Solution, doc.Assignment = nil, new(*doc.Assignment)
	doc.Assignment.Version = ""
	doc = assignment.Hands{}.Into(doc)
	o := p.Opener.Start()
	o.SaveAtOnce = true
	o.Record = device.Record{Remark: remark}
	for _, id := range doc.FileIDs() {
		o.Files = append(o.Files, p.Worker.File(id))
	}
	p.Opener.Arrive(doc, project.View{Tab: string(page.AssignmentTab)}, o)
}
