package panel

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"bayespad/app/feature/assignment"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// StudentField is the id of the text box for the student's identifier.
const StudentField = "student"

// isDealt holds once a student has the data that the questions are about.
func isDealt(doc project.Project) bool { return doc.Assignment.SampleRows == 0 || doc.Data != nil }

// drawing is what a student's canvas shows, and what that was made from.
type drawing struct {
	from     drawingInputs
	question int // whose answer it is, or zero for the assignment's own network
	network  *project.Network
}

type drawingInputs struct {
	network    *project.Network
	assignment *project.Assignment
	responses  *project.Map[int, project.Response]
	open       int
}

// drawnNetwork is the project's network or, while a student draws the answer to a question, that answer.
func (p *Panel) drawnNetwork() *project.Network {
	doc := p.Project
	if doc.Solution == nil {
		return doc.Network
	}
	from := drawingInputs{network: doc.Network, assignment: doc.Assignment, responses: doc.Solution.Responses, open: p.Open}
	if from == p.drawing.from {
		return p.drawing.network
	}
	p.drawing = drawing{from: from, question: cmp.Or(p.Open, p.Kinds.QuestionThatHidesArcs(doc)), network: doc.Network}
	if p.drawing.question != 0 {
		answer, err := doc.Network.Redrawn(from.responses.Get(p.drawing.question).Arcs)
		if err != nil {
			answer, _ = doc.Network.Redrawn(nil)
		}
		p.drawing.network = answer
	}
	return p.drawing.network
}

// asStudent keeps of an edit what a student may change. New arcs become the answer that is being drawn.
func (p *Panel) asStudent(next project.Project) project.Project {
	doc, shown := p.Project, p.Graph.Network()
	doc.Title = next.Title
	doc.Positions = next.Positions
	doc.Solution = next.Solution
	if next.Solution.Student != p.Project.Solution.Student {
		doc.Data = next.Data
	}
	if next.Network != doc.Network && p.drawing.question != 0 && len(next.Network.Nodes) == len(shown.Nodes) {
		return answered(doc, p.drawing.question, project.Response{Arcs: next.Network.NamedArcs()})
	}
	if next.Model != doc.Model {
		p.Inform("The assignment's network and data stay as they are.")
	}
	return doc
}

func answered(p project.Project, question int, response project.Response) project.Project {
	p.Solution = &project.Solution{Student: p.Solution.Student, Responses: p.Solution.Responses.With(question, response)}
	return p
}

// maxResponse keeps a hand-in small.
const maxResponse = 10_000

// Respond saves an answer as it is typed.
func (p *Panel) Respond(question int, text string) {
	if !p.Solving() {
		return
	}
	p.EditWithoutNotice(
		"answer "+strconv.Itoa(question),
		answered(p.Project, question, project.Response{Text: phrase.Shorten(text, maxResponse)}),
	)
	if len([]rune(text)) > maxResponse {
		p.Report(errors.New("an answer can have " + phrase.Count(maxResponse, "character") + ". Shorten it"))
	}
}

// DrawFor puts a graph question's answer on the canvas, or with zero takes it off.
func (p *Panel) DrawFor(question int) {
	p.Gestures.Abandon()
	p.Open = question
	p.Selection = session.Selection{}
	p.Cycle = nil
}

// signing is the kind of edit that takes a student's identifier. It is one step with the answers that came with it.
const signing = "signing"

// SetStudent takes the student's identifier, and with it their own data.
func (p *Panel) SetStudent(text string) error {
	const longest = 100
	student := bayes.Clean(text)
	if len([]rune(student)) > longest {
		return fmt.Errorf("an identifier can have %d characters", longest)
	}
	sign := func(data *project.Source) {
		if doc := p.Project; doc.Solution != nil && doc.Solution.Student != student {
			doc.Solution = &project.Solution{Student: student, Responses: doc.Solution.Responses}
			doc.Data = data
			p.EditAs(signing, doc)
		}
	}
	switch doc := p.Project; {
	case doc.Assignment.SampleRows == 0:
		sign(doc.Data)
	case student == "":
		sign(nil)
	default:
		p.Worker.Enqueue(func() {
			session.Fetch(
				p.Session,
				"Drawing your data",
				assignment.Deal{Coursework: assignment.CourseworkOf(doc), Student: student},
				func(data *project.Source) {
					sign(data)
				},
			)
		})
	}
	return nil
}

// Check judges an answer, in practice mode.
func (p *Panel) Check(question int) {
	p.Worker.Enqueue(func() {
		doc := p.Project
		if doc.Solution == nil || doc.Assignment.Graded {
			return
		}
		request := assignment.Check{
			Deal:      assignment.Deal{Coursework: assignment.CourseworkOf(doc), Student: doc.Solution.Student},
			Question:  question,
			Responses: doc.Solution.Responses,
		}
		session.Fetch(p.Session, "Checking", request, func(feedback *assignment.Feedback) {
			if sameAnswer(doc, p.Project, question) {
				p.Checked = p.Checked.With(question, feedback)
			}
		})
	})
}

func sameAnswer(p, q project.Project, question int) bool {
	return p.Solution != nil && q.Solution != nil && p.Data == q.Data &&
		p.Solution.Responses.Get(question).Equal(q.Solution.Responses.Get(question))
}

// dropStaleFeedback takes away what was said of answers that have changed.
func (p *Panel) dropStaleFeedback(before, after project.Project) {
	if after.Solution != before.Solution {
		p.HandedIn = ""
	}
	p.Checked = p.Checked.Where(func(id int) bool { return sameAnswer(before, after, id) })
}

// StartAgain clears the student's identifier and answers.
func (p *Panel) StartAgain() {
	if doc := p.Project; doc.Solution != nil {
		doc.Solution = new(project.Solution)
		if doc.Assignment.SampleRows > 0 {
			doc.Data = nil
		}
		p.EditWithBackup("Start again", doc)
	}
}
