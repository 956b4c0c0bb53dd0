package state

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"bayespad/app/assignment"
	"bayespad/app/engine"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// maxSubmissions is a large class, each handing in several times.
const maxSubmissions = 5000

// ChooseHandIns asks for the files to grade.
func (a *App) ChooseHandIns() { a.host.ChooseFiles("", true, a.collect) }

// collect adds files to the author's pile, as one step. A student can only take answers back from one.
func (a *App) collect(files []File) {
	p := a.now.Project
	if p.Assignment == nil || p.Solution != nil && len(files) > 1 {
		a.report(errors.New("a hand-in is graded on the instructor's own copy of its assignment. Open that first"))
		return
	}
	if len(files)+len(p.Pile.All()) > maxSubmissions {
		a.report(errors.New("an assignment can collect " + phrase.Count(maxSubmissions, "file")))
		return
	}
	read, left := make(project.Pile, len(files)), len(files)
	for i, file := range files {
		a.host.Text(a.host.Slice(file.Blob, 0, min(file.Size, project.MaxHandInBytes)), func(text string) {
			read[i] = project.Submit(file.Name, file.Size, text)
			if left--; a.now.Solving() {
				a.reopenHandIn(read[i])
			} else if left == 0 && a.now.Project.Assignment != nil && a.now.Project.Assignment.ID == p.Assignment.ID {
				a.editPile(func(pile project.Pile) project.Pile { return append(pile, read...) })
				a.CloseDialog()
				a.ShowSection(AssignmentTab, GradeSection)
			}
		})
	}
}

func (a *App) editPile(change func(project.Pile) project.Pile) {
	p := a.now.Project
	p.Pile = p.Pile.Edit(change)
	a.edit(p)
}

// gradedPile holds while the gradebook that shows is that of the pile's present files.
func (a *App) gradedPile() bool {
	asked, _ := a.now.Gradebook.asked.(engine.Grade)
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
func (a *App) ClearPile() { a.editPile(func(project.Pile) project.Pile { return nil }) }

// MarkText takes the points for a free text as they were typed. Blank leaves it unmarked.
func (a *App) MarkText(place int, q project.Question, text string) error {
	points, err := bayes.ParseNumber(text, bayes.AnyNumber)
	blank := strings.TrimSpace(text) == ""
	if !blank && (err != nil || points < 0 || points > q.Points) {
		return fmt.Errorf("type points from 0 to %s", phrase.Number(q.Points))
	}
	if a.gradedPile() {
		a.editPile(func(pile project.Pile) project.Pile {
			if pile[place].Marks = pile[place].Marks.With(q.ID, points); blank {
				pile[place].Marks = pile[place].Marks.Without(q.ID)
			}
			return pile
		})
	}
	return nil
}

// DownloadGrades saves the gradebook as CSV.
func (a *App) DownloadGrades() {
	p := a.now.Project
	download[assignment.Gradebook](a, a.fileName(" grades.csv"), func() engine.Grade { return engine.Grade{Coursework: engine.CourseworkOf(p), Pile: p.Pile, CSV: true} })
}
