package panel

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/bayes"
)

// These are the parts of the editor in which the author gives the key.

func optionField(q project.Question, id string) string {
	return QuestionElement(q.ID) + "-option-" + id
}

func (p questionEditor) options(q project.Question) g.Node {
	return ui.Div("stack tight",
		ui.Each(q.Options, func(i int, option project.Option) g.Node {
			label := "Option " + strconv.Itoa(i+1)
			write := func(text string) {
				p.Do.Report(p.Do.editQuestion(optionField(q, option.ID), q.ID, func(q *project.Question) { q.Options[i].Text = text }))
			}
			remove := func() { p.edit(func(q *project.Question) { q.Options = slices.Delete(q.Options, i, i+1) }) }
			return ui.Div("row",
				ui.LiveInput(label, option.Text, write, h.ID(optionField(q, option.ID)), h.Class("grow"), h.Placeholder(label)),
				h.Label(h.Class("check"), p.tick(q, i, label+" is right"), g.Text("right")),
				ui.IconButton("×", "Remove "+label, remove))
		}),
		g.If(len(q.Options) < project.MaxOptions, ui.Div("row", ui.Button("button small", "Add an option", func() { p.Do.AddOption(q.ID) }))),
	)
}

// tick marks an option as right. Of a multiple choice, that is then the only one.
func (p questionEditor) tick(q project.Question, i int, label string) g.Node {
	isOnlyOne := p.Do.kindOf(q).Response == question.Choice
	set := func(on bool) {
		p.edit(func(q *project.Question) {
			for other := range q.Options {
				q.Options[other].Right = other == i && on || other != i && q.Options[other].Right && !isOnlyOne
			}
		})
	}
	return h.Input(h.Type(ui.Either(isOnlyOne, "radio", "checkbox")), h.Name("right-option"), h.Aria("label", label),
		g.If(q.Options[i].Right, h.Checked()), ui.OnCheck(set))
}

// AddOption adds a blank option. Its ID is one that no edition has had, so no answer to a removed option can pass to it.
func (p *Panel) AddOption(id int) {
	assignments := []*project.Assignment{p.Project.Assignment}
	for _, edition := range p.Project.Editions.All() {
		assignments = append(assignments, edition.Assignment)
	}
	last := 0
	for _, a := range assignments {
		if at := a.Index(id); at >= 0 {
			for _, option := range a.Questions[at].Options {
				number, _ := strconv.Atoi(option.ID) // any other ID cannot clash
				last = max(last, number)
			}
		}
	}
	option := project.Option{ID: strconv.Itoa(last + 1)}
	p.EditQuestion(id, func(q *project.Question) {
		q.Options = append(q.Options, option)
		p.Host.Focus(optionField(*q, option.ID))
	})
}

func (p questionEditor) ownNumber(q project.Question) g.Node {
	commit := func(text string) error {
		_, err := parse.Number(text, parse.AnyNumber)
		if err != nil && !question.IsFormula(text) { // the card says what is wrong with a formula
			return err
		}
		return p.Do.editQuestion("", q.ID, func(q *project.Question) { q.Answer = bayes.Clean(text) })
	}
	return ui.Div("row",
		widget.FormOf(p.Draft, p.Do.Page).Captioned(QuestionElement(q.ID)+"-answer", "The right answer", q.Answer, commit,
			h.Placeholder("0.25, or P(a | b) / P(not a | b)"), g.Attr("size", "32")),
		g.If(!question.IsFormula(q.Answer), widget.ReadAs(q.Answer, parse.AnyNumber)))
}
