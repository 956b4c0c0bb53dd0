package view

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/assignment"
	"bayespad/app/engine"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/bayes/phrase"
)

func (p assignmentTab) grading() g.Node {
	if p.Project.Pile == nil {
		return emptyPanel("Grade the class", "Drop the students' hand-in files here, all at once. Every answer is marked anew from this copy, and the files stay on this device.",
			button("button primary", "Choose hand-ins", p.Do.ChooseHandIns))
	}
	return g.Group{
		div("row", button("button primary", "Download the gradebook", p.Do.DownloadGrades), button("button", "Choose hand-ins", p.Do.ChooseHandIns),
			button("link end", "Remove them all", p.Do.ClearPile)),
		answered(p.Gradebook, func(book *assignment.Gradebook) g.Node {
			return div("stack results",
				h.P(h.Role("status"), h.Strong(g.Text(phrase.Count(len(book.Students), "student")+" graded.")),
					g.If(len(book.Rejected) > 0, g.Text(" "+phrase.Count(len(book.Rejected), "file")+" not counted.")),
					g.If(book.Unmarked() > 0, g.Text(" "+phrase.Count(book.Unmarked(), "free text")+" to mark."))),
				g.If(len(book.Students) > 0, g.Group{p.marks(book), p.inspected(book)}),
				p.rejected(book.Rejected),
				g.If(len(book.Students) > 0, g.Group{p.slips(book), p.freeTexts(book)}))
		}),
	}
}

func (p assignmentTab) page(list state.List, noun string, length int) (engine.Span, g.Node) {
	page := p.Windows.Page(list, length)
	return page, pager(noun, page, length, func(from int) { p.Do.TurnPage(list, from) })
}

func (p assignmentTab) marks(book *assignment.Gradebook) g.Node {
	page, turner := p.page(state.StudentList, "students", len(book.Students))
	return div("", numbers("Marks", "dense marks",
		g.Group{columnHead("given", "student"), each(book.Questions, func(i int, _ assignment.Summary) g.Node { return columnHead("", "Q"+strconv.Itoa(i+1)) }), columnHead("", "of "+phrase.Number(book.OutOf))},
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
					return h.Td(class(when(m.Slip != "", "problem")), h.Title(m.Slip), g.Text(cmp.Or(m.Earned(), "?")))
				}),
				h.Td(h.Class("strong"), g.Text(phrase.Number(s.Total))))
		})), turner)
}

func (p assignmentTab) inspected(book *assignment.Gradebook) g.Node {
	at := slices.IndexFunc(book.Students, func(s assignment.Student) bool { return s.Submission+1 == p.Course.Inspected })
	if at < 0 {
		return nil
	}
	s := book.Students[at]
	return h.Section(h.Class("card stack tight"), h.Aria("label", "Answers of "+s.Name),
		div("heading", h.H2(g.Text(s.Name)), span("muted small", s.File)),
		h.Ol(h.Class("answers"), g.Map(s.Marks, func(m assignment.Mark) g.Node {
			return h.Li(span("prompt", cmp.Or(m.Answer, "–")), span("muted",
				when(m.Undefined, " · undefined on this data, so it gets the points")+when(m.Slip != "", " · "+m.Slip+" · the answer is "+m.Right)))
		})),
		div("row", printButtons(p.Do, s.Name), button("link end", "Remove this file", func() { p.Do.RemoveSubmission(s.Submission) })))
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
	return g.If(slices.ContainsFunc(book.Questions, func(q assignment.Summary) bool { return len(q.Slips) > 0 }), block("The commonest slips", each(book.Questions, func(i int, q assignment.Summary) g.Node {
		return g.If(len(q.Slips) > 0, div("",
			h.P(h.Strong(g.Text("Question "+strconv.Itoa(i+1))), span("muted", " · full points for "+phrase.Number(q.Right)+" of "+phrase.Number(len(book.Students)))),
			h.Ul(h.Class("answers"), g.Map(q.Slips[:min(len(q.Slips), commonest)], func(slip assignment.Slip) g.Node {
				return h.Li(g.Text(phrase.Count(slip.Students, "student") + ": " + slip.Cause))
			}))))
	})))
}

func (p assignmentTab) freeTexts(book *assignment.Gradebook) g.Node {
	return each(book.Questions, func(i int, summary assignment.Summary) g.Node {
		at := p.Project.Assignment.Index(summary.ID)
		if at < 0 || p.Project.Assignment.Questions[at].Kind != project.TextQuestion {
			return nil
		}
		q, number := p.Project.Assignment.Questions[at], strconv.Itoa(i+1)
		page, turner := p.page(state.TextList, "answers to question "+number, len(book.Students))
		id := func(row int) string { return "mark-" + number + "-" + strconv.Itoa(row) }
		return block("Mark question "+number, paragraph("muted prompt", assignment.Prompt(q, p.Project)),
			across(page, len(book.Students), func(row int) g.Node {
				s := book.Students[row]
				return div("finding", div("heading", h.H3(h.Class("grow"), g.Text(s.Name)),
					p.form().input(field{ID: id(row), Next: id(row + 1), Label: "Points for " + s.Name + ", question " + number, Value: s.Marks[i].Earned(),
						Commit: func(text string) error { return p.Do.MarkText(s.Submission, q, text) }}, h.Class("short")), span("muted", "of "+phrase.Number(q.Points))),
					paragraph("prompt", cmp.Or(s.Marks[i].Answer, "–")))
			}), turner)
	})
}
