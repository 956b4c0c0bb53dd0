package view

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/engine"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
)

const caseField = "case-"

// caseView takes one case by hand, and works its product factor by factor.
type caseView struct {
	form
	Data *engine.DataInfo
	Case *project.Map[string, string]
	*engine.Working
	Windows state.Windows
	Lesson  state.Lesson
}

func (p caseView) Render() g.Node {
	attributes := slices.DeleteFunc(p.Data.Variables(), func(c *engine.ColumnInfo) bool { return c.Name == p.Class })
	page := p.Windows.Page(state.AttributeList, len(attributes))
	return h.Section(h.Class("stack tight results"),
		div("heading", h.H2(g.Text("One case")), span("muted small", "Leave blank what you do not know"),
			g.If(len(p.Case.All()) > 0, button("link end", "Clear", p.Do.ClearCase))),
		div("fields", across(page, len(attributes), func(i int) g.Node { return p.attribute(i, attributes[i]) })),
		pager("attributes", page, len(attributes), func(from int) { p.Do.TurnPage(state.AttributeList, from) }),
		div("card stack tight", p.verdict(), p.product(), equation(p.Normalisation, p.Do), notes(p.Notes),
			g.If(p.Best != classify.NoClass, whyDifferent(p.Lesson.CaseGuess, p.Do.SetCaseGuess, p.Verdict, p.Do))),
		g.If(p.Explanation != nil, ui.Child(state.ExplanationElement, explanation{p.Explanation, "", true, p.Do})),
	)
}

func (p caseView) attribute(i int, column *engine.ColumnInfo) g.Node {
	name, value := column.Name, p.Case.Get(column.Name)
	if column.Role == dataset.Numeric {
		return captioned(name, p.input(field{ID: caseField + strconv.Itoa(i), Label: name, Value: value,
			Commit: func(text string) error { return p.Do.SetCaseNumber(name, text) }}, h.Placeholder("a number")))
	}
	return captioned(name, choice(name, value, append([]option{{"", "–"}}, optionsOf(column.States)...), func(state string) { p.Do.SetCase(name, state) }))
}

func (p caseView) verdict() g.Node {
	if p.Best == classify.NoClass {
		return callout("warning", "No prediction: every class scores zero, because "+strings.Join(p.ZeroCells, " = ")+" = 0.", smoothButton(p.Do))
	}
	best := p.Classes[p.Best]
	return h.P(h.Class("verdict"), h.Role("status"),
		g.Text("Predicts "), h.Strong(g.Text(best.Name)),
		g.Text(", with P("+best.Name+") = "+bayes.FormatLogProbability(float64(best.Posterior))),
		g.If(p.Tie, span("muted", ". It is a tie, and the first class in state order wins.")),
	)
}

func (p caseView) product() g.Node {
	line := func(classes, label string, cell func(engine.WorkedClass) g.Node) g.Node {
		return h.Tr(class(classes), rowHead("formula", label), g.Map(p.Classes, cell))
	}
	factor := func(c engine.WorkedClass, attribute string, f engine.Factor) g.Node {
		pick := engine.Pick{Class: c.Name, Attribute: attribute}
		return factorCell(f, "Where this comes from", pick == p.Lesson.Factor, func() { p.Do.PickFactor(pick) })
	}
	page := p.Windows.Page(state.FactorList, len(p.Terms))
	return g.Group{
		scrolling("The product for each class", h.Table(h.Class("numbers product"),
			h.THead(h.Tr(columnHead("given", p.Class), g.Map(p.Classes, func(c engine.WorkedClass) g.Node { return columnHead("", c.Name) }))),
			h.TBody(
				line("", engine.Conditional(p.Class, nil), func(c engine.WorkedClass) g.Node { return factor(c, p.Class, c.Prior) }),
				across(page, len(p.Terms), func(i int) g.Node {
					return line("", "× "+engine.Conditional(p.Terms[i].Attribute+" = "+p.Terms[i].State, []string{p.Class}),
						func(c engine.WorkedClass) g.Node { return factor(c, p.Terms[i].Attribute, c.Factors[i]) })
				}),
				line("sum", "= product", func(c engine.WorkedClass) g.Node { return h.Td(span("p", bayes.FormatProduct(float64(c.Product)))) }),
				g.If(p.Best != classify.NoClass, line("strong", "normalised", func(c engine.WorkedClass) g.Node {
					return logCell(c.Posterior)
				})),
			),
		)),
		pager("factors", page, len(p.Terms), func(from int) { p.Do.TurnPage(state.FactorList, from) }),
	}
}
