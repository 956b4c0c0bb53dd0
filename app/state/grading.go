package state

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bayespad/app/feature/assignment"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// maxSubmissions is a large class, each handing in several times.
const maxSubmissions = 5000

// ChooseHandIns asks for the files to grade.
func (a *App) ChooseHandIns() { a.host.ChooseFiles("", true, func(files []File) { a.grade(files, 1) }) }

// grade collects files in the instructor's copy. A students' copy first becomes one, which shows the answers.
// So that no slip of a student's hand does that, the files must hold the hand-ins of some number of students.
func (a *App) grade(files []File, students int) {
	switch p := a.now.Project; {
	case p.Assignment == nil:
		a.report(errors.New("a hand-in is graded on its assignment. First open your own copy, or the link that the students got"))
	case a.author != nil:
		a.EndPreview()
		a.collect(files)
	case p.Solution != nil:
		a.readTexts(files, func(texts []string) {
			if studentsIn(texts, p.Assignment) < students {
				a.report(errors.New("those are not a class's hand-ins of this assignment. To fill in your own answers, drop your one file"))
				return
			}
			a.becomeInstructor(func() { a.collect(files) })
		})
	default:
		a.collect(files)
	}
}

// aClass is how many students' hand-ins show that it is an instructor who drops them.
const aClass = 2

func studentsIn(texts []string, a *project.Assignment) int {
	students := map[string]bool{}
	for _, text := range texts {
		for _, s := range stored.Submit("", int64(len(text)), text) {
			if s.HandIn != nil && s.HandIn.Assignment == a.ID {
				students[bayes.Fold(s.HandIn.Student)] = true
			}
		}
	}
	return len(students)
}

// GradePasted takes hand-ins as text, or the link that the students got.
func (a *App) GradePasted() {
	text := a.now.Course.Pasted
	a.now.Course.Pasted = ""
	payloads := strings.Split(text, "project=")[1:]
	for _, payload := range payloads {
		a.addEdition(a.host.NewFile("that link", []byte(payload)), true)
	}
	if stored.IsHandIn(text) || len(payloads) == 0 && strings.TrimSpace(text) != "" {
		a.grade([]File{a.host.NewFile("Pasted text", []byte(text))}, aClass)
	}
}

// readTexts reads the files as far as a hand-in can go, and hands on all their texts at once.
func (a *App) readTexts(files []File, then func(texts []string)) {
	texts, left := make([]string, len(files)), len(files)
	for i, file := range files {
		a.host.Text(a.host.Slice(file.Blob, 0, min(file.Size, stored.MaxHandInBytes)), func(text string) {
			texts[i] = text
			left--
			if left == 0 {
				then(texts)
			}
		})
	}
}

// collect adds files to the author's pile, as one step. The students' own copy among them adds its edition.
func (a *App) collect(files []File) {
	id := a.now.Project.Assignment.ID
	a.readTexts(files, func(texts []string) {
		p := a.now.Project
		if p.Assignment == nil || p.Assignment.ID != id || p.Solution != nil {
			return
		}
		var read project.Pile
		for i, file := range files {
			if stored.IsDocument(texts[i]) {
				a.addEdition(file, false)
			} else {
				read = append(read, stored.Submit(file.Name, file.Size, texts[i])...)
			}
		}
		if len(read)+len(p.Pile.All()) > maxSubmissions {
			a.report(errors.New("an assignment can collect " + phrase.Count(maxSubmissions, "file")))
			return
		}
		if read != nil {
			a.editPile(func(pile project.Pile) project.Pile {
				return append(pile, assignment.WithMarksFrom(read, pile, p.Assignment)...)
			})
		}
		a.CloseDialog()
		a.ShowSection(AssignmentTab, GradeSection)
	})
}

func (a *App) editPile(change func(project.Pile) project.Pile) {
	p := a.now.Project
	p.Pile = p.Pile.Edit(change)
	a.edit(p)
}

// gradedPile holds while the gradebook that shows is that of the pile's present files.
func (a *App) gradedPile() bool {
	asked, _ := a.now.Gradebook.asked.(assignment.Grade)
	return slices.EqualFunc(asked.Pile.All(), a.now.Project.Pile.All(), func(s, t project.Submission) bool { return s.HandIn == t.HandIn && s.File == t.File })
}

// RemoveSubmission takes a file out of the pile.
func (a *App) RemoveSubmission(place int) {
	if a.gradedPile() {
		a.now.Course.Inspected = 0
		a.editPile(func(pile project.Pile) project.Pile { return slices.Delete(pile, place, place+1) })
	}
}

// ClearPile takes all the files out.
func (a *App) ClearPile() {
	p := a.now.Project
	p.Pile = nil
	a.erase("Remove them all", p)
}

// SetMark takes the points for an answer as they were typed. Blank takes them back.
func (a *App) SetMark(place int, q project.Question, text string) error {
	var given *float64
	if strings.TrimSpace(text) != "" {
		points, err := parse.Number(text, parse.AnyNumber)
		if parse.IsPercentage(text) {
			points *= q.Points
		}
		// With a decimal comma, 1,500 is 1.5. That is in doubt only where the question is worth thousands.
		if q.Points < 1000 {
			err = parse.CheckStored(err)
		}
		if err != nil || points < 0 || points > q.Points {
			return fmt.Errorf("type points from 0 to %s, with a decimal point", bayes.FormatNumber(q.Points))
		}
		given = &points
	}
	if a.gradedPile() {
		a.editPile(func(pile project.Pile) project.Pile {
			return assignment.WithMark(pile, place, q.ID, given, a.now.Project.Assignment)
		})
	}
	return nil
}

// DownloadGrades saves the gradebook as CSV. Its name says so if it is not final.
func (a *App) DownloadGrades() {
	a.enqueue(func() {
		if a.now.Project.Assignment == nil {
			return
		}
		request := assignment.GradeOf(a.now.Project)
		request.CSV = true
		call(a, "Writing the gradebook", request, nil, func(book *assignment.Gradebook, file Blob, err error) {
			switch {
			case err != nil:
				a.report(err)
			case book.Unmarked() > 0:
				a.host.Download(a.fileName(" grades (not final).csv"), file)
				a.inform("That gradebook is not final, with " + phrase.Count(book.Unmarked(), "answer") + " still to mark.")
			default:
				a.host.Download(a.fileName(" grades.csv"), file)
			}
		})
	})
}
