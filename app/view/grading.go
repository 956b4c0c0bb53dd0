package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/assignment"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/worker"
	"bayespad/bayes/phrase"
)

func (p assignmentTab) grading() g.Node {
	if p.Project.Pile == nil {
		return g.Group{
			emptyPanel("Grade the class",
				"Drop the students' hand-in files here, all at once. Each is marked on the edition that it answers, and the files stay on this device.",
				button("button primary", "Choose hand-ins", p.Do.ChooseHandIns)),
			p.pasting(),
		}
	}
	isFinal := p.Gradebook.Result == nil || p.Gradebook.Result.Unmarked() == 0
	return g.Group{
		div("row",
			button("button "+when(isFinal, "primary"), "Download the gradebook", p.Do.DownloadGrades),
			button("button", "Choose hand-ins", p.Do.ChooseHandIns),
			button("link end", "Remove them all", p.Do.ClearPile)),
		answered(p.Gradebook, p.gradebook),
		p.pasting(),
	}
}

func (p assignmentTab) gradebook(book *assignment.Gradebook) g.Node {
	graded := len(book.Students) > 0
	return div("stack results",
		div("stack tight", h.Role("status"),
			h.P(h.Strong(g.Text(phrase.Count(len(book.Students), "student")+either(book.Unmarked() == 0, " graded.", " handed in."))),
				g.If(len(book.Rejected) > 0, g.Text(" "+phrase.Count(len(book.Rejected), "file")+" not counted."))),
			g.If(book.Unmarked() > 0, callout("warning", "Not final: "+phrase.Count(book.Unmarked(), "answer")+" still to mark, below."))),
		g.If(graded, g.Group{p.marks(book), p.inspected(book)}),
		p.rejected(book.Rejected),
		g.If(graded, g.Group{p.slips(book), p.byHand(book)}))
}

func (p assignmentTab) pasting() g.Node {
	const label = "Hand-ins as text, or the link that the students got"
	setText := func(text string) { p.Do.ChangeCourse(func(c *state.Course) { c.Pasted = text }) }
	return div("stack tight",
		captioned(label, liveArea(label, p.Course.Pasted, setText, h.Rows("2"), h.Placeholder("Paste here"), g.Attr("spellcheck", "false"))),
		div("row", button("button", "Add them", p.Do.GradePasted, g.If(p.Course.Pasted == "", h.Disabled()))))
}

func (p assignmentTab) page(list state.List, noun string, length int) (worker.Span, g.Node) {
	page := p.Windows.Page(list, length)
	return page, pager(noun, page, length, func(from int) { p.Do.TurnPage(list, from) })
}

func (p assignmentTab) marks(book *assignment.Gradebook) g.Node {
	page, turner := p.page(state.StudentList, "students", len(book.Students))
	return div("", numbers("Marks", "dense marks",
		g.Group{columnHead("given", "student"), each(book.Questions, func(_ int, q assignment.Summary) g.Node { return columnHead("", q.Label()) }), columnHead("", "of "+phrase.Number(book.OutOf))},
		across(page, len(book.Students), func(i int) g.Node {
			s := book.Students[i]
			open := p.Course.Inspected == s.Submission+1
			return h.Tr(h.Th(h.Scope("row"), h.Class("given"), button("link", s.Name, func() {
				p.Do.ChangeCourse(func(c *state.Course) {
					if c.Inspected = s.Submission + 1; open {
						c.Inspected = 0
					}
				})
			}, aria("expanded", open))),
				g.Map(s.Marks, func(m assignment.Mark) g.Node {
					return h.Td(class(when(m.Slip != "" && !m.Given, "problem")), h.Title(remarkOn(m)), g.Text(m.Shown()+when(isOverruled(m), "*")))
				}),
				h.Td(h.Class("strong"), g.Text(s.Earned()+when(s.OutOf != book.OutOf, " of "+phrase.Number(s.OutOf)))))
		})), turner,
		g.If(slices.ContainsFunc(book.Students, hasOverruled), paragraph("muted small", "* You overruled this mark.")),
		g.If(book.Renumbered(), paragraph("muted small", assignment.RenumberedNote)))
}

func isOverruled(m assignment.Mark) bool { return m.Given && !m.ByHand }

func hasOverruled(s assignment.Student) bool { return slices.ContainsFunc(s.Marks, isOverruled) }

// remarkOn says why an answer has its mark.
func remarkOn(m assignment.Mark) string {
	var remarks []string
	switch {
	case m.NotAsked:
		remarks = []string{"not in this student's edition"}
	case m.Undefined:
		remarks = []string{"undefined on this data, so it gets the points"}
	case m.Slip != "":
		remarks = []string{m.Slip, "the answer is " + m.Right}
	}
	if isOverruled(m) {
		remarks = append(remarks, "you overruled Bayespad's "+phrase.Number(m.Computed))
	}
	return strings.Join(remarks, " · ")
}

func (p assignmentTab) inspected(book *assignment.Gradebook) g.Node {
	at := slices.IndexFunc(book.Students, func(s assignment.Student) bool { return s.Submission+1 == p.Course.Inspected })
	if at < 0 {
		return nil
	}
	s := book.Students[at]
	id := func(i int) string { return "overrule-" + strconv.Itoa(s.Submission) + "-" + strconv.Itoa(i) }
	return h.Section(h.Class("card stack tight"), h.Aria("label", "Answers of "+s.Name),
		div("heading", h.H2(g.Text(s.Name)), span("muted small", s.File), g.If(s.Earlier, span("tag", "an earlier edition"))),
		h.Ol(h.Class("answers"), each(s.Marks, func(i int, m assignment.Mark) g.Node {
			points := field{ID: id(i), Next: id(i + 1), Label: "Mark of " + s.Name + " for question " + book.Questions[i].Numbering()}
			remark := remarkOn(m)
			if !m.NotAsked && m.Number != i+1 {
				remark = "this student's question " + strconv.Itoa(m.Number) + when(remark != "", " · ") + remark
			}
			return h.Li(div("marked",
				h.P(span("prompt", cmp.Or(m.Answer, "–")), g.Text(" "), span("muted small", remark)),
				g.If(!m.NotAsked, p.points(points, s, book.Questions[i].Question, m))))
		})),
		paragraph("muted small", "Type other points to overrule a mark. Clear the box to take that back."),
		div("row",
			printButtons(p.Do, s.Name, when(s.Earlier, s.Version)),
			button("link end", "Remove this file", func() { p.Do.RemoveSubmission(s.Submission) })))
}

// points is the box in which the instructor marks one answer.
func (p assignmentTab) points(box field, s assignment.Student, q project.Question, m assignment.Mark) g.Node {
	box.Value = m.Earned()
	box.Commit = func(text string) error { return p.Do.SetMark(s.Submission, q, text) }
	return g.Group{p.form().input(box, h.Class("short")), span("muted", "of "+phrase.Number(q.Points))}
}

func (p assignmentTab) rejected(files []assignment.Rejected) g.Node {
	page, turner := p.page(state.RejectedList, "files", len(files))
	return g.If(len(files) > 0, h.Section(h.Class("callout warning"), h.Aria("label", "Not counted"), h.H2(g.Text("Not counted")),
		across(page, len(files), func(i int) g.Node {
			return h.P(h.Strong(g.Text(files[i].File+": ")), g.Text(files[i].Why+" "),
				button("link", "Remove", func() { p.Do.RemoveSubmission(files[i].Submission) }, h.Aria("label", "Remove "+files[i].File)))
		}), turner))
}

func (p assignmentTab) slips(book *assignment.Gradebook) g.Node {
	const commonest = 3
	return g.If(slices.ContainsFunc(book.Questions, func(q assignment.Summary) bool { return len(q.Slips) > 0 }), block("The commonest slips", each(book.Questions, func(_ int, q assignment.Summary) g.Node {
		return g.If(len(q.Slips) > 0, div("",
			h.P(h.Strong(g.Text("Question "+q.Numbering())), span("muted", " · full points for "+phrase.Number(q.Right)+" of "+phrase.Number(q.Asked))),
			h.Ul(h.Class("answers"), g.Map(q.Slips[:min(len(q.Slips), commonest)], func(slip assignment.SlipCount) g.Node {
				return h.Li(g.Text(phrase.Count(slip.Students, "student") + ": " + slip.Cause))
			}))))
	})))
}

// byHand lists the answers that only the instructor can mark, question by question.
func (p assignmentTab) byHand(book *assignment.Gradebook) g.Node {
	return each(book.Questions, func(i int, column assignment.Summary) g.Node {
		students := slices.DeleteFunc(slices.Clone(book.Students), func(s assignment.Student) bool { return !s.Marks[i].ByHand })
		if len(students) == 0 {
			return nil
		}
		number, problem := column.Numbering(), students[0].Marks[i].Problem
		page, turner := p.page(state.TextList, "answers to question "+number, len(students))
		id := func(row int) string { return "mark-" + strconv.Itoa(i+1) + "-" + strconv.Itoa(row) }
		return block("Mark question "+number,
			paragraph("muted prompt", state.Kinds.Named(column.Question.Kind).Prompt(column.Question, p.Project)),
			g.If(problem != "", callout("warning", "Bayespad could not work this one out. "+problem)),
			across(page, len(students), func(row int) g.Node {
				s := students[row]
				points := field{ID: id(row), Next: id(row + 1), Label: "Points for " + s.Name + ", question " + number}
				return div("finding",
					div("heading", h.H3(h.Class("grow"), g.Text(s.Name)), p.points(points, s, column.Question, s.Marks[i])),
					paragraph("prompt", cmp.Or(s.Marks[i].Answer, "–")))
			}), turner)
	})
}
