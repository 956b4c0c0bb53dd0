package panel

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/assignment"
	"bayespad/app/page"
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/project/drawing"
	"bayespad/app/question"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
)

// studentsTab is a student's side of an assignment.
type studentsTab struct {
	page.Props
	State
	// Network is on the canvas. It is the answer to the question Drawing, unless that is zero.
	Network *drawing.Network
	Drawing int
	Copied  string
	// HasOwnGraph holds where the student has changed the arcs in a lab.
	HasOwnGraph bool
	Do          *Panel
}

func (p studentsTab) Render() g.Node {
	a := p.Project.Assignment
	student := p.Project.Solution.Student
	return ui.Div("stack close",
		g.If(p.Previewing,
			ui.Callout("warning",
				"This is what a student sees. Answers typed here are not saved.",
				ui.Button("button", "End the preview", p.Do.EndPreview),
			),
		),
		g.If(p.Enrolment.Student != "", enrolledAs(p.Enrolment)),
		g.If(p.Enrolment.Student == "", ui.Div("stack tight",
			widget.FormOf(p.Draft, p.Do.Page).Captioned(StudentField, a.IdentifierCaption(), student, p.Do.SetStudent),
			g.If(a.DiffersByStudent(), ui.Paragraph("muted small", ui.Either(student == "",
				"Your numbers are your own, and are drawn from what you type here. Type it as your instructor asks, and press Enter.",
				"Another identifier gives other numbers, and so other answers."))))),
		partSwitch(a, p.Do),
		g.If(a.PartNotes != "", widget.Prose(p.values().In(a.PartNotes))),
		g.If(p.HasOwnGraph, ui.Callout("", "The questions are about the assignment's graph. The other tabs have yours.",
			ui.Button("link", "Give them the assignment's again", p.Do.RestoreGraph))),
		g.If(isDealt(p.Project), widget.Answered(p.Worksheet, p.worksheet)),
	)
}

func (p studentsTab) handInText() g.Node {
	text := p.HandedIn
	return h.Section(
		h.ID(HandInElement),
		h.Class("callout stack tight"),
		h.Aria("label", "Your hand-in"),
		h.P(g.Text("No file, or does your course ask for text? Copy this, and send all of it. It is graded just as the file is.")),
		widget.Copyable(
			p.Do.Page,
			p.Copied,
			widget.Copying{Label: "Hand-in as text", Action: "Copy the hand-in", Text: text, Classes: "button"},
		),
	)
}

func (p studentsTab) worksheet(sheet *assignment.Worksheet) g.Node {
	a := p.Project.Assignment
	awaited := p.Do.Kinds.AwaitedGraph(p.Project)
	isOwnCopy := p.Enrolment.Student == "" // and not one that a course system keeps
	return g.Group{
		g.If(awaited == 0 || !sheet.ShowsParents, givens(sheet.Givens)),
		lockable(p.Enrolment, ui.Div("stack tight", g.Map(a.Here(), func(q project.Question) g.Node {
			isFinal := p.Project.Solution.Responses.Get(q.ID).Final
			if awaited != 0 && awaited != q.ID && !isFinal && sheet.Revealing[q.ID] {
				return p.card(q, ui.Paragraph("muted",
					"This would give the graph away. It opens once you have made your answer to question "+p.number(awaited)+" final."))
			}
			return p.question(q, sheet.Keys[q.ID])
		}))),
		p.nextPart(),
		g.If(p.HandedIn != "", p.handInText()),
		ui.Div("row spaced",
			g.If(isOwnCopy, ui.Button("link small", "Start again", p.Do.StartAgain)),
			ui.Button("link small", "Worksheet to print", func() { p.Do.Print(p.Project.Solution.Student, "", false) }),
			g.If(isOwnCopy && !a.Graded && !p.Previewing, ui.Button("link small end", "Adapt it, as an instructor", p.Do.Adapt))),
	}
}

func givens(sheets []render.Sheet) g.Node {
	return g.If(len(sheets) > 0, ui.Div("givens",
		g.Map(sheets, func(given render.Sheet) g.Node { return ui.Block(given.Title, ui.Sheet(given.Title, given)) })))
}

func (p studentsTab) nextPart() g.Node {
	a := p.Project.Assignment
	later := a.Parts()[slices.Index(a.PartIDs(), a.PartID)+1:]
	if len(later) == 0 {
		return nil
	}
	goOn := func() {
		p.Do.Parts.Show(later[0].PartID)
		p.Do.Host.Focus("part-" + strconv.Itoa(later[0].PartID))
	}
	return ui.Div("row", ui.Button("button", "Go on to "+a.PartName(later[0]), goOn))
}

func (p studentsTab) number(id int) string { return strconv.Itoa(p.Project.Assignment.Index(id) + 1) }

func (p studentsTab) card(q project.Question, body ...g.Node) g.Node {
	title := "Question " + p.number(q.ID)
	return h.Section(h.ID(QuestionElement(q.ID)), h.Class("card stack tight"), h.TabIndex("-1"), h.Aria("label", title),
		ui.Div("heading", h.H2(g.Text(title)), ui.Span("muted small end", p.Do.kindOf(q).Terms(q))),
		g.Group(body))
}

func (p studentsTab) question(q project.Question, key question.Key) g.Node {
	return p.card(q, p.posed(q, key, p.Project.Solution.Responses.Get(q.ID), "Answer "+p.number(q.ID)))
}

// posed is a question with the form that answers it, and what Check has said.
func (p studentsTab) posed(q project.Question, key question.Key, response project.Response, label string) g.Node {
	kind, promptID := p.Do.kindOf(q), QuestionElement(q.ID)+"-prompt"
	prompt := h.Div(h.ID(promptID), widget.Prose(p.values().In(kind.Prompt(q, p.Project))))
	if key.Undefined != "" {
		return g.Group{prompt, ui.Callout("", assignment.Excused)}
	}
	checkable := !p.Project.Assignment.Graded && !kind.NeedsInstructor(key)
	feedback := p.Checked.Get(q.ID)
	form := answerForm{
		studentsTab: p, Question: q, Key: key, Response: response, Feedback: feedback,
		Label: label, Described: h.Aria("describedby", promptID),
	}
	return g.Group{
		prompt,
		givens(key.Givens),
		ui.Div("row answer", form.render(), g.If(checkable, ui.Button("button end", "Check", func() { p.Do.Check(q.ID) }, form.Described))),
		g.If(key.Problem != "", ui.Paragraph("muted small", assignment.MarkedByHand)),
		g.If(kind.Response.IsNumber(), ui.Div("read-as", widget.AnswerReadAs(form.Response.Text))),
		g.If(checkable, ui.Div("stack tight feedback", h.Role("status"), g.Iff(feedback != nil, form.verdict))),
		g.Iff(feedback != nil, form.solution),
	}
}

// enrolledAs stands in place of the text box for the student's identifier.
func enrolledAs(e page.Enrolment) g.Node {
	return ui.Paragraph("muted", "Answering as "+ui.Either(e.Name == "", e.Student, e.Name+" ("+e.Student+")"))
}

// lockable disables the controls in it, once the course system has locked the answers.
func lockable(e page.Enrolment, controls g.Node) g.Node {
	if !e.Locked {
		return controls
	}
	return h.FieldSet(h.Class("locked"), h.Disabled(), controls)
}
