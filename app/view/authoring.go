package view

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/assignment"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes/phrase"
)

// assignmentTab is the author's side of an assignment.
type assignmentTab struct {
	state.State
	Do *state.App
}

func (p assignmentTab) form() form { return form{p.Draft, p.Do} }

func (p assignmentTab) Render() g.Node {
	a := p.Project.Assignment
	switch {
	case a == nil:
		return div("", emptyPanel("Turn this project into homework",
			"Point at what to ask, and Bayespad computes the answers. Students solve it from a link and hand in a small file, which you drop here to grade.",
			p.adder(), exampleButton(p.Do, "diagnosis-homework", "See one being written"), exampleButton(p.Do, "tennis-homework", "Try one as a student")))
	case p.Section() == state.GradeSection:
		return div("stack", sections(p.State, p.Do, "Write", state.GradeSection), p.grading())
	}
	return div("stack",
		sections(p.State, p.Do, "Write", state.GradeSection),
		p.settings(a),
		g.If(p.Paper.Problem != "", callout("error", p.Paper.Problem)),
		div("stack tight", aria("busy", p.Paper.Stale), each(a.Questions, p.question)),
		div("row", p.adder(), button("button end", "Preview as a student", p.Do.Preview),
			button("button primary", "Give it to students", func() { p.Do.ShowDialog(state.ShareDialog) })),
		p.printing(a),
		paragraph("muted small", "A page without a server cannot keep an answer secret from a determined student, or prove who wrote a file. Use it for homework, not for exams."),
		div("row spaced", button("link small", "Download your own copy", p.Do.DownloadProject), button("link small end", "Remove the assignment", p.Do.RemoveAssignment)),
	)
}

func (p assignmentTab) adder() g.Node {
	options := []option{{"", "Add a question"}}
	for _, kind := range state.Kinds {
		options = append(options, option{string(kind.Name), kind.Title})
	}
	return choice("Add a question", "", options, func(kind string) {
		if kind != "" {
			p.Do.AddQuestion(project.QuestionKind(kind))
		}
	}, h.ID(state.AddQuestionField))
}

func (p assignmentTab) settings(a *project.Assignment) g.Node {
	return div("stack tight",
		div("row", segmented("Mode", strconv.FormatBool(a.Graded), []option{{"false", "Practice"}, {"true", "Graded"}}, func(mode string) { p.Do.SetGraded(mode == "true") }),
			span("muted small", either(a.Graded, "Students get no feedback.", "Students can check answers and see solutions."))),
		div("row", checkbox("Give each student their own sample", a.SampleRows > 0, p.Do.SetOwnSamples),
			g.If(a.SampleRows > 0, g.Group{
				g.Text("of"), p.form().input(field{ID: "own-rows", Label: "Rows for each student", Value: strconv.Itoa(a.SampleRows), Commit: p.Do.SetOwnRows}, h.Class("short")), g.Text("rows"),
			})),
		g.If(a.SampleRows > 0, paragraph("muted small", "The rows are drawn from the tables as they are now, seeded by the student's identifier. The answers below are one student's.")),
		g.If(state.Kinds.Hiding(p.Project) != 0, paragraph("muted small", "A question asks for this network's graph, so students see its nodes without the arcs.")),
		g.If(state.Kinds.Hiding(p.Project) != 0 && p.Paper.Result != nil && p.Paper.Result.ShowsParents,
			callout("warning", "Other questions need the network's tables, and those give the graph away. Ask for it in an assignment of its own, or give each student a sample.")),
	)
}

func (p assignmentTab) question(i int, q project.Question) g.Node {
	open, title := q.ID == p.Course.Open, "Question "+strconv.Itoa(i+1)
	toggle := func() {
		p.Do.ChangeCourse(func(c *state.Course) {
			if c.Open = q.ID; open {
				c.Open = 0
			}
		})
	}
	return h.Section(h.ID(state.QuestionElement(q.ID)), h.Class("card stack tight"), h.Aria("label", title),
		div("heading", h.H2(g.Text(title)), span("muted small grow", state.Kinds.Named(q.Kind).Title+" · "+state.Kinds.Named(q.Kind).Terms(q)),
			button("link", either(open, "Done", "Edit"), toggle, h.Aria("label", either(open, "Done with ", "Edit ")+title), aria("expanded", open)),
			g.If(i > 0, iconButton("↑", "Move "+title+" up", func() { p.Do.PromoteQuestion(q.ID) })),
			iconButton("×", "Delete "+title, func() { p.Do.RemoveQuestion(q.ID) })),
		g.If(!open, paragraph("prompt", state.Kinds.Named(q.Kind).Prompt(q, p.Project))),
		g.If(open, ui.Child("question-editor", questionEditor(p))),
		p.key(q),
	)
}

func (p assignmentTab) key(q project.Question) g.Node {
	if state.Kinds.Named(q.Kind).Response == question.FreeText {
		return paragraph("muted small", "You mark this one yourself, under Grade.")
	}
	if p.Paper.Result == nil {
		return nil
	}
	key := p.Paper.Result.Keys[q.ID]
	switch warnings := p.Warnings.Result; {
	case warnings != nil && (*warnings)[q.ID] != "":
		return g.Group{g.If(key.Answer != "", keyLine(key.Answer)), callout("warning", (*warnings)[q.ID])}
	case key.Undefined != "":
		return callout("warning", assignment.Unanswerable+key.Undefined)
	case key.Problem != "":
		return callout("error", assignment.Broken+key.Problem)
	}
	return keyLine(key.Answer)
}

func keyLine(answer string) g.Node {
	return h.P(h.Class("key results"), span("muted", "Answer: "), h.Strong(g.Text(phrase.Shorten(answer, 400))))
}

func (p assignmentTab) printing(a *project.Assignment) g.Node {
	student := p.Course.Student
	return block("On paper", div("row",
		g.If(a.SampleRows > 0, liveInput("Identifier of a student", student, func(text string) { p.Do.ChangeCourse(func(c *state.Course) { c.Student = text }) },
			h.Class("grow"), h.Placeholder("A student's identifier"))),
		printButtons(p.Do, student, "")))
}

func printButtons(do *state.App, student, version string) g.Node {
	return g.Group{
		button("button", "Worksheet", func() { do.Print(student, version, false) }),
		button("button", "Answer key", func() { do.Print(student, version, true) }),
	}
}
