package view

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/classify"
	"bayespad/app/model"
	"bayespad/app/present/format"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

const caseField = "case-"

// caseView takes one case, by hand or from a row, and works its product factor by factor.
type caseView struct {
	form
	Data   *model.DataInfo
	Values *project.Map[string, string]
	Off    *project.Map[string, bool]
	*classify.CaseWorking
	Windows state.Windows
	Lesson  state.Lesson
}

func (p caseView) Render() g.Node {
	return h.Section(h.Class("stack tight results"),
		g.If(p.Row.Row > 0, div("heading", h.H2(g.Text("Row "+phrase.Number(p.Row.Row))), g.If(p.Actual != "", span("tag", "actually "+p.Actual)),
			button("link end", "Enter a case by hand", func() { p.Do.OpenRow(classify.Case{}) }))),
		g.Iff(p.Row.Row == 0, p.inputs),
		div("card stack tight", div("row", picture(p.Image), p.verdict()), p.product(), equation(p.Normalisation, p.Do), notes(p.Notes),
			g.If(p.Explanation != nil, ui.Child(state.ExplanationElement, explanation{p.Explanation, "", true, p.Do})),
			pulls("What pulls which way", p.Pulls),
			g.If(p.Best != classify.NoClass, whyDifferent(p.Lesson.CaseGuess, p.Do.SetCaseGuess, p.Diagnosis, p.Do))),
	)
}

func (p caseView) inputs() g.Node {
	attributes := slices.DeleteFunc(p.Data.Attributes(p.Class), func(c *model.ColumnInfo) bool { return p.Off.Get(c.Name) })
	page := p.Windows.Page(state.AttributeList, len(attributes))
	return g.Group{
		div("heading", h.H2(g.Text("One case")), span("muted small", "Leave blank what you do not know"),
			g.If(len(p.Values.All()) > 0, button("link end", "Clear", p.Do.ClearCase))),
		div("fields", across(page, len(attributes), func(i int) g.Node { return p.attribute(i, attributes[i]) })),
		pager("attributes", page, len(attributes), func(from int) { p.Do.TurnPage(state.AttributeList, from) }),
	}
}

func (p caseView) attribute(i int, column *model.ColumnInfo) g.Node {
	name, value := column.Name, p.Values.Get(column.Name)
	set := func(text string) { p.Do.SetCase(name, text) }
	switch column.Role {
	case dataset.Numeric:
		return p.captioned(caseField+strconv.Itoa(i), name, value, func(text string) error { return p.Do.SetCaseNumber(name, text) }, h.Placeholder("a number"))
	case dataset.Text:
		return captioned(name, liveArea(name, value, func(text string) { p.Do.TypeCase(name, text) }, h.Placeholder("Type a message"), h.Rows("2")))
	default:
		return captioned(name, choice(name, value, append([]option{{"", "–"}}, including(cmp.Or(value, column.States[0]), column.States)...), set))
	}
}

func (p caseView) verdict() g.Node {
	if p.Best == classify.NoClass {
		return callout("warning", "No prediction: every class scores zero, because "+strings.Join(p.ZeroCells, " = ")+" = 0.", smoothButton(p.Do))
	}
	best := p.Classes[p.Best]
	return h.P(h.Class("verdict grow"), h.Role("status"),
		g.Text("Predicts "), h.Strong(g.Text(best.Name)),
		g.Text(", with P("+best.Name+") = "+format.LogProbability(float64(best.Posterior))),
		g.If(p.Tie, span("muted", ". It is a tie, and the first class in state order wins.")),
	)
}

func (p caseView) product() g.Node {
	line := func(classes, label string, cell func(classify.WorkedClass) g.Node) g.Node {
		return h.Tr(class(classes), rowHead("formula", label), g.Map(p.Classes, cell))
	}
	page := p.Windows.Page(state.FactorList, p.TermCount)
	return g.Group{
		numbers("The product for each class", "product",
			g.Group{columnHead("given", p.Class), g.Map(p.Classes, func(c classify.WorkedClass) g.Node { return columnHead("", c.Name) })},
			each(p.Terms, func(i int, term string) g.Node {
				return line("", when(page.From+i > 0, "× ")+term, func(c classify.WorkedClass) g.Node {
					factor, pick := c.Factors[i], classify.Pick{Class: c.Name, Term: term}
					if factor.Shown != "" {
						return h.Td(span("p", factor.Shown), g.Text(" "), span("exact", factor.Exact))
					}
					return factorCell(factor, "Where this comes from", pick == p.Lesson.Factor, func() { p.Do.PickFactor(pick) })
				})
			}),
			line("sum", "= product", func(c classify.WorkedClass) g.Node { return h.Td(span("p", format.Product(float64(c.Product)))) }),
			g.If(p.Best != classify.NoClass, line("strong", "normalised", func(c classify.WorkedClass) g.Node { return logCell(c.Posterior) })),
		),
		pager("factors", page, p.TermCount, func(from int) { p.Do.TurnPage(state.FactorList, from) }),
	}
}
