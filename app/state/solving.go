package state

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"bayespad/app/feature/assignment"
	"bayespad/app/feature/data"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// StudentField is the id of the text box for the student's identifier.
const StudentField = "student"

// Solving holds in a student's copy of an assignment, where nothing may give an answer away.
func (s State) Solving() bool { return s.Project.Solution != nil }

// DrawsArcs holds where the arcs on the canvas are the user's to change.
func (s State) DrawsArcs() bool { return !s.Solving() || s.Canvas.Drawing != 0 }

// Dealt holds once a student has the data that the questions are about.
func (s State) Dealt() bool { return s.Project.Assignment.SampleRows == 0 || s.Project.Data != nil }

// drawing is what a student's canvas shows, and what that was made from.
type drawing struct {
	from     [4]any
	question int // whose answer it is, or zero for the assignment's own network
	network  *project.Network
}

// network is the one on the canvas.
func (a *App) network() *project.Network {
	p := a.now.Project
	if p.Solution == nil {
		return p.Network
	}
	if from := [4]any{p.Network, p.Assignment, p.Solution.Responses, a.now.Course.Open}; from != a.drawing.from {
		a.drawing = drawing{from, a.now.Course.Open, p.Network}
		if a.drawing.question == 0 {
			a.drawing.question = Kinds.Hiding(p)
		}
		if a.drawing.question != 0 {
			var err error
			if a.drawing.network, err = p.Network.Redrawn(p.Solution.Responses.Get(a.drawing.question).Arcs); err != nil {
				a.drawing.network, _ = p.Network.Redrawn(nil)
			}
		}
	}
	return a.drawing.network
}

// asStudent keeps of an edit what a student may change. New arcs become the answer that is being drawn.
func (a *App) asStudent(next project.Project) project.Project {
	p, shown := a.now.Project, a.network()
	p.Title, p.Positions, p.Solution = next.Title, next.Positions, next.Solution
	if next.Solution.Student != a.now.Project.Solution.Student {
		p.Data = next.Data
	}
	if next.Network != p.Network && a.drawing.question != 0 && len(next.Network.Nodes) == len(shown.Nodes) {
		return answered(p, a.drawing.question, project.Response{Arcs: next.Network.NamedArcs()})
	}
	if next.Model != p.Model {
		a.inform("The assignment's network and data stay as they are.")
	}
	return p
}

func answered(p project.Project, question int, response project.Response) project.Project {
	p.Solution = &project.Solution{Student: p.Solution.Student, Responses: p.Solution.Responses.With(question, response)}
	return p
}

// maxResponse keeps a hand-in small.
const maxResponse = 10_000

// Respond saves an answer as it is typed.
func (a *App) Respond(question int, text string) {
	if !a.now.Solving() {
		return
	}
	if a.overwrite("answer "+strconv.Itoa(question), answered(a.now.Project, question, project.Response{Text: phrase.Shorten(text, maxResponse)})); len([]rune(text)) > maxResponse {
		a.report(errors.New("an answer can have " + phrase.Count(maxResponse, "character") + ". Shorten it"))
	}
}

// DrawFor puts a graph question's answer on the canvas, or with zero takes it off.
func (a *App) DrawFor(question int) {
	a.abandonGesture()
	a.now.Course.Open, a.now.Canvas.Selection, a.now.Canvas.Cycle = question, Selection{}, nil
}

// signing is the kind of edit that takes a student's identifier. It is one step with the answers that came with it.
const signing = "signing"

// SetStudent takes the student's identifier, and with it their own data.
func (a *App) SetStudent(text string) error {
	const longest = 100
	student := bayes.Clean(text)
	if len([]rune(student)) > longest {
		return fmt.Errorf("an identifier can have %d characters", longest)
	}
	sign := func(data *project.Source) {
		if p := a.now.Project; p.Solution != nil && p.Solution.Student != student {
			p.Solution, p.Data = &project.Solution{Student: student, Responses: p.Solution.Responses}, data
			a.editAs(signing, p)
		}
	}
	switch p := a.now.Project; {
	case p.Assignment.SampleRows == 0:
		sign(p.Data)
	case student == "":
		sign(nil)
	default:
		a.enqueue(func() {
			call(a, "Drawing your data", assignment.Deal{Coursework: assignment.CourseworkOf(p), Student: student}, nil, func(data *project.Source, _ Blob, err error) {
				if a.report(err); err == nil {
					sign(data)
				}
			})
		})
	}
	return nil
}

// Check judges an answer, in practice mode.
func (a *App) Check(question int) {
	a.enqueue(func() {
		p := a.now.Project
		if p.Solution == nil || p.Assignment.Graded {
			return
		}
		request := assignment.Check{Deal: assignment.Deal{Coursework: assignment.CourseworkOf(p), Student: p.Solution.Student}, Question: question, Responses: p.Solution.Responses}
		call(a, "Checking", request, nil, func(feedback *assignment.Feedback, _ Blob, err error) {
			if a.report(err); err == nil && sameAnswer(p, a.now.Project, question) {
				a.now.Course.Checked = a.now.Course.Checked.With(question, feedback)
			}
		})
	})
}

func sameAnswer(p, q project.Project, question int) bool {
	return p.Solution != nil && q.Solution != nil && p.Data == q.Data && p.Solution.Responses.Get(question).Equal(q.Solution.Responses.Get(question))
}

// dropStaleFeedback takes away what was said of answers that the next project changes.
func (a *App) dropStaleFeedback(next project.Project) {
	if next.Solution != a.now.Project.Solution {
		a.now.Course.HandedIn = ""
	}
	for question := range a.now.Course.Checked.All() {
		if !sameAnswer(a.now.Project, next, question) {
			a.now.Course.Checked = a.now.Course.Checked.Without(question)
		}
	}
}

// HandIn gives the student's answers as a file and as text. It first tells of any that cannot be read.
func (a *App) HandIn() { a.handIn(true) }

func (a *App) handIn(checkFirst bool) {
	a.enqueue(func() {
		p := a.now.Project
		if p.Solution == nil {
			return
		}
		if p.Solution.Student == "" {
			a.report(errors.New("type your name or student number first, so that the file says whose it is"))
			a.host.Focus(StudentField)
			return
		}
		if unreadable := Kinds.Unreadable(p.Assignment, p.Solution); unreadable != nil && checkFirst {
			a.notify(Notice{
				Text:    "Your answer to question " + phrase.List(unreadable) + " cannot be read as a number, and would get no points.",
				IsError: true, Action: "Hand in anyway", Act: func() { a.handIn(false) },
			})
			return
		}
		a.publish(p, func(edition *project.Edition) { a.deliver(p, edition.Version) })
	})
}

func (a *App) deliver(p project.Project, version string) {
	handIn := project.HandIn{
		Format: stored.HandInVersion, Assignment: p.Assignment.ID, Title: p.Title, Version: version, Practice: !p.Assignment.Graded,
		Time: time.Now().UTC().Format(time.RFC3339), Solution: *p.Solution,
	}
	name := a.fileName(" " + p.Solution.Student + ".handin.json")
	a.host.Download(name, a.host.NewFile(name, stored.EncodeHandIn(&handIn)).Blob)
	if a.now.Project.Solution == p.Solution {
		a.now.Course.HandedIn = stored.HandInText(&handIn)
		a.host.Reveal(HandInElement)
	}
	// A frame may forbid the download, and the browser does not tell.
	if a.now.Framed || a.now.Embedded {
		a.inform("Nothing was sent. Give your instructor the file " + name + ". If this course page blocked it, copy the hand-in as text.")
	} else {
		a.inform("Downloaded " + name + ". Nothing was sent: give that file to your instructor.")
	}
}

// HandInElement is the id of the box that has the hand-in as text.
const HandInElement = "hand-in"

// StartAgain clears the student's identifier and answers.
func (a *App) StartAgain() {
	if p := a.now.Project; p.Solution != nil {
		if p.Solution = new(project.Solution); p.Assignment.SampleRows > 0 {
			p.Data = nil
		}
		a.erase("Start again", p)
	}
}

// DownloadRows saves the data as CSV.
func (a *App) DownloadRows() {
	if rows := a.now.Project.Data; rows != nil {
		download(a, a.fileName(" data.csv"), func() data.ExportRows { return data.ExportRows{Source: rows} })
	}
}
