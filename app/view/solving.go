package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/assignment"
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes/phrase"
)

// worksheet is a student's side of an assignment.
type worksheet struct {
	state.State
	Do *state.App
}

func (p worksheet) Render() g.Node {
	a, student := p.Project.Assignment, p.Project.Solution.Student
	return div("stack",
		g.If(p.Course.Previewing, callout("warning", "This is what a student sees. Answers typed here are not saved.", button("button", "End the preview", p.Do.EndPreview))),
		div("stack tight",
			form{p.Draft, p.Do}.captioned(state.StudentField, "Your name or student number", student, p.Do.SetStudent),
			g.If(a.SampleRows > 0, paragraph("muted small", either(student == "",
				"Your data is your own, and is drawn from what you type here. Type it as your instructor asks, and press Enter.",
				"Your data is in the Data tab. Another identifier gives other data, and so other answers.")))),
		g.If(p.Dealt(), answered(p.Paper, p.paper)),
	)
}

func (p worksheet) paper(paper *assignment.Worksheet) g.Node {
	a, done, asked := p.Project.Assignment, 0, len(p.Project.Assignment.Questions)
	for _, q := range a.Questions {
		if !p.Project.Solution.Responses.Get(q.ID).IsBlank() {
			done++
		} else if paper.Keys[q.ID].Undefined != "" {
			asked--
		}
	}
	return g.Group{
		g.Map(paper.Givens, func(given render.Sheet) g.Node { return block(given.Title, sheet(given.Title, given)) }),
		div("stack tight", each(a.Questions, func(i int, q project.Question) g.Node { return p.question(strconv.Itoa(i+1), q, paper.Keys[q.ID]) })),
		div("row", button("button primary", "Hand in", p.Do.HandIn), span("muted", phrase.Number(done)+" of "+phrase.Number(asked)+" answered"),
			button("link end", "Worksheet to print", func() { p.Do.Print(p.Project.Solution.Student, "", false) })),
		g.If(p.Course.HandedIn != "", p.handInText()),
		div("row spaced", button("link small", "Start again", p.Do.StartAgain),
			g.If(!a.Graded && !p.Course.Previewing, button("link small end", "Adapt it, as an instructor", p.Do.Adapt))),
	}
}

func (p worksheet) handInText() g.Node {
	text := p.Course.HandedIn
	return h.Section(h.ID(state.HandInElement), h.Class("callout stack tight"), h.Aria("label", "Your hand-in"),
		h.P(g.Text("No file, or does your course ask for text? Copy this, and send all of it. It is graded just as the file is.")),
		copyable(p.State, p.Do, copying{Label: "Hand-in as text", Action: "Copy the hand-in", Text: text, Classes: "button"}))
}

func (p worksheet) question(number string, q project.Question, key question.Key) g.Node {
	id := state.QuestionElement(q.ID)
	card := func(body ...g.Node) g.Node {
		return h.Section(h.ID(id), h.Class("card stack tight"), h.Aria("label", "Question "+number),
			div("heading", h.H2(g.Text("Question "+number)), span("muted small end", state.Kinds.Named(q.Kind).Terms(q))),
			h.P(h.ID(id+"-prompt"), h.Class("prompt"), g.Text(state.Kinds.Named(q.Kind).Prompt(q, p.Project))), g.Group(body))
	}
	if key.Undefined != "" {
		return card(callout("", assignment.Excused))
	}
	checkable, feedback := !p.Project.Assignment.Graded && !state.Kinds.Named(q.Kind).NeedsInstructor(key), p.Course.Checked.Get(q.ID)
	return card(
		div("row", p.response("Answer "+number, q, key, h.Aria("describedby", id+"-prompt")),
			g.If(checkable, button("button", "Check", func() { p.Do.Check(q.ID) }, h.Aria("describedby", id+"-prompt")))),
		g.If(key.Problem != "", paragraph("muted small", assignment.MarkedByHand)),
		g.If(state.Kinds.Named(q.Kind).Response.IsNumber(), div("read-as", answerReadAs(p.Project.Solution.Responses.Get(q.ID).Text))),
		g.If(checkable, div("stack tight feedback", h.Role("status"), g.Iff(feedback != nil, func() g.Node { return p.verdict(feedback) }))),
		g.Iff(feedback != nil, func() g.Node { return p.solution(q.ID, feedback.Key) }),
	)
}

func (p worksheet) response(label string, q project.Question, key question.Key, described g.Node) g.Node {
	response, respond := p.Project.Solution.Responses.Get(q.ID), func(text string) { p.Do.Respond(q.ID, text) }
	switch {
	case state.Kinds.Named(q.Kind).Response == question.FreeText:
		return liveArea(label, response.Text, respond, described, h.Class("grow"), h.Rows("4"))
	case state.Kinds.Named(q.Kind).Response == question.Graph:
		return p.drawing(label, q, response)
	case key.Choices != nil:
		return choice(label, response.Text, append([]option{{"", "Choose"}}, optionsOf(key.Choices)...), respond, described)
	}
	return liveInput(label, response.Text, respond, described, h.Class("grow"), h.Placeholder(either(state.Kinds.Named(q.Kind).Response == question.Decimal, "A decimal, a fraction or arithmetic", "A number")),
		ui.OnKey(func(k ui.Key) bool {
			if k.Name == "Enter" {
				p.Do.Check(q.ID)
			}
			return k.Name == "Enter"
		}))
}

func (p worksheet) drawing(label string, q project.Question, response project.Response) g.Node {
	network, onCanvas := p.Canvas.Network, p.Canvas.Drawing == q.ID
	return div("stack tight whole", h.Role("group"), h.Aria("label", label),
		g.If(!onCanvas, div("row", button("button", "Draw it on the canvas", func() { p.Do.DrawFor(q.ID) }), span("muted", question.Written(response)))),
		g.Iff(onCanvas, func() g.Node {
			return g.Group{
				paragraph("muted small", "The canvas shows your answer. Drag from the dot under a node to another, or select a node and choose its parents here."),
				div("chips", g.Map(network.Arcs(), func(arc project.Arc) g.Node {
					text := network.Node(arc.From).Name + " → " + network.Node(arc.To).Name
					return div("chip", span("", text), iconButton("×", "Remove "+text, func() { p.Do.RemoveArc(arc) }))
				}), p.arcAdder(network)),
				div("row spaced",
					g.If(len(response.Arcs) == 0, checkbox("The graph has no arcs", response.Text != "", func(none bool) { p.Do.Respond(q.ID, when(none, question.NoArcs)) })),
					g.If(p.Course.Open == q.ID, button("link", "Done drawing", func() { p.Do.DrawFor(0) }))),
			}
		}))
}

func (p worksheet) arcAdder(network *project.Network) g.Node {
	child := network.Node(p.Canvas.Selection.OnlyNode())
	return g.Iff(child != nil, func() g.Node {
		label := "Add a parent of " + child.Name
		return nodeChoice(label, label, network, 0, func(id project.NodeID) bool { return id != child.ID && !slices.Contains(child.Parents, id) },
			func(id project.NodeID) { p.Do.AddArc(project.Arc{From: id, To: child.ID}) })
	})
}

func (p worksheet) verdict(feedback *assignment.Feedback) g.Node {
	if feedback.Right {
		return paragraph("good strong", "✓ Correct")
	}
	advice, plain := map[string]string{
		question.Blank:      "Give an answer first.",
		question.NotANumber: "That cannot be read as a number, so it cannot be checked.",
		question.TooRound:   "Close, but rounded too far. Give more digits.",
		question.Unknown:    "Not yet. No common slip gives that answer, so check your working.",
	}[feedback.Slip]
	switch {
	case plain:
		return paragraph("problem", advice)
	case feedback.Findings == nil:
		return paragraph("problem", "Not yet"+either(feedback.Key.Choices == nil, ": there is "+feedback.Slip+".", "."))
	}
	return g.Group{paragraph("problem", "Not yet. Why is your answer different?"), findings(feedback.Findings, p.Do)}
}

func (p worksheet) solution(id int, key question.Key) g.Node {
	shown := p.Course.Solutions.Get(id)
	return g.Group{
		div("row", button("link", either(shown, "Hide the solution", "Show the solution"), func() {
			p.Do.ChangeCourse(func(c *state.Course) { c.Solutions = c.Solutions.With(id, !shown) })
		}, aria("expanded", shown))),
		g.If(shown, div("finding stack tight", g.Map(key.Working, func(step question.Step) g.Node {
			return g.Group{g.If(step.Text != "", paragraph("muted", step.Text)), equation(step.Formula, p.Do),
				g.Map(step.Tables, func(table render.Sheet) g.Node { return sheet("Working", table) })}
		}), keyLine(key.Answer))),
	}
}
