package state

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"

	"bayespad/app/feature/all"
	"bayespad/app/feature/assignment"
	"bayespad/app/model"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/question"
	"bayespad/bayes"
)

// GradeSection is where an author collects hand-ins.
const GradeSection Section = "Grade"

// Course is what has been chosen in the Assignment tab. It is not part of the project.
type Course struct {
	Open       int    // the question that is being written, or whose graph is being drawn
	Student    string // whose numbers the author sees and prints
	Previewing bool

	Checked   *project.Map[int, *assignment.Feedback]
	Solutions *project.Map[int, bool] // that are shown
	Inspected int                     // the hand-in whose answers are shown, counted from 1
	Pasted    string                  // hand-ins or a link, on their way to be graded
	HandedIn  string                  // the student's last hand-in as text, while the answers are as it has them
}

// author is an author's work, set aside during a preview.
type author struct {
	project      project.Project
	past, future []project.Project
	course       Course
}

// QuestionElement is the id of a question's card.
func QuestionElement(id int) string { return "question-" + strconv.Itoa(id) }

// AddQuestionField is the id of the control that adds a question.
const AddQuestionField = "add-question"

// ChangeCourse changes the choices of the Assignment tab.
func (a *App) ChangeCourse(change func(*Course)) { change(&a.now.Course) }

func (a *App) editAssignment(step string, change func(*project.Assignment)) (err error) {
	p := a.now.Project
	if p.Assignment == nil {
		p.Assignment = &project.Assignment{ID: a.host.NewID()}
		// What an example suggests trying needs panels that students will not have.
		if text, rest, isExample := strings.Cut(p.Notes, "\n\nTry:"); isExample && strings.Contains(rest, "\n\nCredit:") {
			p.Notes = text + rest[max(strings.Index(rest, "\n\n"), 0):]
		}
	}
	if p.Assignment, err = p.Assignment.Edit(change); err != nil {
		return err
	}
	if err = Kinds.Check(p.Assignment); err != nil {
		return err
	}
	a.editAs(step, p)
	return nil
}

func (a *App) editQuestion(step string, id int, change func(*project.Question)) error {
	at := a.now.Project.Assignment.Index(id)
	if at < 0 {
		return nil
	}
	return a.editAssignment(step, func(assignment *project.Assignment) { change(&assignment.Questions[at]) })
}

// EditQuestion changes what a question asks.
func (a *App) EditQuestion(id int, change func(*project.Question)) {
	a.report(a.editQuestion("", id, change))
}

// AddQuestion asks about what the author last pointed at in the other tabs, or else about the first thing that fits.
func (a *App) AddQuestion(kind project.QuestionKind) {
	a.withFreshOverview(func(overview *model.Overview) {
		q, err := Kinds.Named(kind).New(a.pointing(overview))
		if err == nil {
			err = a.editAssignment("", func(homework *project.Assignment) {
				homework.LastID = max(homework.LastID, a.now.Project.Editions.LastQuestionID()) + 1
				q.ID = homework.LastID
				homework.Questions = append(homework.Questions, q)
			})
		}
		if a.report(err); err == nil {
			a.ShowSection(AssignmentTab, "")
			a.now.Course.Open = q.ID
			a.host.Reveal(QuestionElement(q.ID))
		}
	})
}

// Kinds is every kind of question.
var Kinds = all.Features.Questions()

func (a *App) pointing(overview *model.Overview) question.Pointing {
	s := a.now
	at := question.Pointing{Project: s.Project, Overview: overview, Selected: s.Canvas.Selection.OnlyNode(), Cell: s.Lesson.Cell, Conditioned: s.Inquiry.Given, Outcome: s.Lesson.Outcome}
	if len(s.Project.Network.Nodes) > 0 {
		at.X, at.Y = s.Pair()
	}
	return at
}

// PointAtCell makes a question ask for a cell of a table.
func (a *App) PointAtCell(id int, cell model.Cell) {
	a.withFreshOverview(func(overview *model.Overview) {
		a.EditQuestion(id, func(q *project.Question) { q.About, q.Given = overview.Values(a.network(), cell) })
	})
}

// SetPrompt takes the author's wording as it is typed.
func (a *App) SetPrompt(id int, prompt string) {
	a.report(a.editQuestion("prompt "+QuestionElement(id), id, func(q *project.Question) { q.Prompt = prompt }))
}

// SetQuestionNumber takes a question's points or its α as typed.
func (a *App) SetQuestionNumber(id int, text string, wanted parse.Wanted, set func(*project.Question, float64)) error {
	number, err := parse.Number(text, wanted)
	if err != nil {
		return err
	}
	return a.editQuestion("", id, func(q *project.Question) { set(q, number) })
}

// SetTolerance takes a distance, or a percentage of the answer.
func (a *App) SetTolerance(id int, text string) error {
	if _, err := parse.Number(text, parse.AnyNumber); errors.Is(err, parse.ErrAmbiguous) {
		return err
	}
	return a.editQuestion("", id, func(q *project.Question) { q.Tolerance = bayes.Clean(text) })
}

// RemoveQuestion deletes a question.
func (a *App) RemoveQuestion(id int) {
	a.report(a.editAssignment("", func(assignment *project.Assignment) {
		assignment.Questions = slices.DeleteFunc(assignment.Questions, func(q project.Question) bool { return q.ID == id })
	}))
	a.host.Focus(AddQuestionField)
}

// PromoteQuestion swaps a question with the one before it.
func (a *App) PromoteQuestion(id int) {
	if at := a.now.Project.Assignment.Index(id); at > 0 {
		a.report(a.editAssignment("", func(assignment *project.Assignment) { slices.Reverse(assignment.Questions[at-1 : at+1]) }))
	}
}

// RemoveAssignment makes the project a plain one again.
func (a *App) RemoveAssignment() {
	p := a.now.Project
	p.Assignment, p.Pile, p.Editions = nil, nil, nil
	a.erase("Remove the assignment", p)
}

// SetGraded chooses between graded work and practice.
func (a *App) SetGraded(graded bool) {
	a.report(a.editAssignment("", func(assignment *project.Assignment) { assignment.Graded = graded }))
}

// SetOwnSamples gives each student a sample of a size that can be counted by hand, or all the same data.
func (a *App) SetOwnSamples(own bool) {
	a.report(a.editAssignment("", func(assignment *project.Assignment) {
		if assignment.SampleRows = 0; own {
			assignment.SampleRows = 20
		}
	}))
}

// SetOwnRows takes the size of each student's sample as it was typed.
func (a *App) SetOwnRows(text string) error {
	rows, err := parse.Whole(text, 1, project.MaxGridCells/max(len(a.network().Nodes), 1))
	if err != nil {
		return err
	}
	return a.editAssignment("", func(assignment *project.Assignment) { assignment.SampleRows = rows })
}

// Preview shows the assignment as a student gets it. Nothing that is done there is saved.
func (a *App) Preview() {
	a.enqueue(func() {
		request := assignment.HandOut{Project: a.now.Project}
		call(a, "Preparing the preview", request, nil, func(document *json.RawMessage, _ Blob, err error) {
			var p project.Project
			if err == nil {
				_, p, err = stored.Open(*document)
			}
			if a.report(err); err == nil && a.now.Project == request.Project && a.author == nil {
				own := &author{a.now.Project, a.past, a.future, a.now.Course}
				a.changeSeats(author{project: p, course: Course{Previewing: true}})
				a.author = own
			}
		})
	})
}

// EndPreview brings the author's copy back.
func (a *App) EndPreview() {
	if own := a.author; own != nil {
		a.author = nil
		a.changeSeats(*own)
	}
}

func (a *App) changeSeats(to author) {
	a.abandonGesture()
	a.past, a.future, a.now.Course = to.past, to.future, to.course
	a.now.Answers, a.now.Lesson, a.now.Windows = Answers{}, Lesson{}, Windows{}
	a.show(to.project)
	a.ShowSection(AssignmentTab, "")
	a.frameOnceDescribed()
	a.host.Focus(AssignmentTab.ID())
}

// Adapt makes another assignment from a practice one, whose solutions are no secret.
func (a *App) Adapt() {
	p := a.now.Project
	p.Assignment, _ = p.Assignment.Edit(func(assignment *project.Assignment) { assignment.ID = a.host.NewID() })
	a.openAsAuthor(p, "")
}

// Print saves the worksheet of a student, or its answer key, as a page to print.
// A version names the edition that the student got. Without one, it is the assignment as it is now.
func (a *App) Print(student, version string, key bool) {
	name := " worksheet " + student
	if key {
		name = " key " + student
	}
	download(a, a.fileName(" "+bayes.Clean(name)+".html"), func() assignment.Print {
		return assignment.Print{Project: a.now.Project.AsShared(version), Student: student, Key: key}
	})
}

func (a *App) askAboutAssignment() {
	s, p := &a.now, a.now.Project
	course := assignment.CourseworkOf(p)
	switch {
	case p.Solution != nil:
		wantIf(s.Dealt(), a, &s.Paper, "Setting the questions", assignment.SetQuestions{Deal: assignment.Deal{Coursework: course, Student: p.Solution.Student}})
	case s.Section() == GradeSection:
		wantIf(p.Pile != nil, a, &s.Gradebook, "Grading", assignment.GradeOf(p))
	default:
		want(a, &s.Paper, "Working the answers", assignment.SetQuestions{Deal: assignment.Deal{Coursework: course, Student: cmp.Or(s.Course.Student, "a student")}})
		table := s.pointedTable()
		wantIf(table != 0, a, &s.Pointing, "Filling the table", model.Fit{Model: p.Model, First: table, MaxCells: tableCells, Paged: s.Windows.PagedTable, PagedRow: s.Windows.PagedRow})
		wantIf(p.Assignment.SampleRows > 0, a, &s.Warnings, "Trying samples", assignment.TrySamples{Coursework: course})
	}
}

// pointedTable is the node of the cell question that is being written, or zero.
func (s *State) pointedTable() project.NodeID {
	if at := s.Project.Assignment.Index(s.Course.Open); at >= 0 && picksCell(Kinds.Named(s.Project.Assignment.Questions[at].Kind)) {
		return s.Project.Network.Named(s.Project.Assignment.Questions[at].About[0].Name)
	}
	return 0
}

func picksCell(kind *question.Kind) bool {
	return slices.ContainsFunc(kind.Editor, func(control question.Control) bool { return control.Type == question.PickCell })
}
