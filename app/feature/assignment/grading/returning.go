package grading

import (
	"fmt"
	"path"
	"strings"
	"unicode/utf8"

	"bayespad/app/device"
	"bayespad/app/feature/assignment"
	"bayespad/app/feature/assignment/coursebook"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/app/worker"
	"bayespad/bayes/phrase"
)

// Returning is how the marks go back: to a course system, and to the students.
type Returning struct {
	// Export is the course system's gradebook. It has the whole class's other marks, and so is never saved.
	Export *coursebook.Export
	// ExportColumn is the one to fill, or blank for the one that fits the title.
	ExportColumn string
	// RightAnswers puts those on the sheets of feedback.
	RightAnswers bool
}

// exportElement is the id of the part that shows the course system's gradebook.
const exportElement = "course-gradebook"

// ChooseExport asks for the gradebook that a course system has exported.
func (p *Panel) ChooseExport() {
	p.Host.ChooseFiles("", false, func(files []device.File) {
		p.readExport(files[0], func(export *coursebook.Export, err error) {
			if err != nil {
				p.Report(err)
				return
			}
			p.SetExport(export)
		})
	})
}

// SetExport takes the gradebook to fill in. Nil puts it away.
func (p *Panel) SetExport(export *coursebook.Export) {
	p.Export = export
	p.ExportColumn = ""
	p.Filled = session.Answer[coursebook.Report]{}
	if export != nil {
		p.Host.Reveal(exportElement)
	}
}

func (p *Panel) filling() assignment.FillExport {
	return assignment.FillExport{Class: p.marked.class, Export: p.Export, Column: p.ExportColumn}
}

// DownloadFilled saves the course system's gradebook with the marks in it. It grades anew, since what shows may be an edit behind.
func (p *Panel) DownloadFilled() {
	p.Worker.Enqueue(func() {
		if p.Project.Assignment == nil || p.Export == nil {
			return
		}
		request, title := p.filling(), p.Project.Title
		session.Fetch(p.Session, "Grading", assignment.GradeOf(p.Project), func(book *assignment.Gradebook) {
			request.Class, request.Write = new(book.Class(title)), true
			p.writeFilled(request)
		})
	})
}

func (p *Panel) writeFilled(request assignment.FillExport) {
	ending := path.Ext(request.Export.Name)
	name := strings.TrimSuffix(request.Export.Name, ending) + " (filled)" + ending
	session.Call(p.Session, "Writing "+name, request, nil, func(report *coursebook.Report, file device.Blob, err error) {
		if err != nil {
			p.Report(err)
			return
		}
		p.Host.Download(name, file)
		if len(report.Skipped) > 0 {
			p.Inform("That file lacks the marks of " + phrase.Count(len(report.Skipped), "student") + ", listed under “Not filled in”.")
		}
	})
}

// SetComment takes the instructor's words on an answer. Blank takes them back.
func (p *Panel) SetComment(place, question int, text string) error {
	const longest = 2000
	if utf8.RuneCountInString(text) > longest {
		return fmt.Errorf("a comment can have %s", phrase.Count(longest, "character"))
	}
	if p.gradedPile() {
		p.editPile(func(pile project.Pile) project.Pile {
			return assignment.WithComment(pile, place, question, strings.TrimSpace(text), p.Project.Assignment)
		})
	}
	return nil
}

// DownloadFeedback saves one student's sheet of feedback, or without a student a zip of them all.
func (p *Panel) DownloadFeedback(student string) {
	name := p.Downloads.Name(" feedback.zip")
	if student != "" {
		name = assignment.SheetName(student)
	}
	request := func() assignment.WriteFeedback {
		return assignment.WriteFeedback{Project: p.Project, Only: student, RightAnswers: p.RightAnswers}
	}
	session.Download(p.Session, name, request, func(written *worker.Written) {
		for _, note := range written.Notes {
			p.Inform(note)
		}
	})
}
