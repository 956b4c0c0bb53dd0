package view

import (
	g "maragu.dev/gomponents"

	"bayespad/app/formula"
	"bayespad/app/state"
)

// equation typesets a formula. Each term is its own math element, because browsers do not break lines within one.
func equation(f formula.Formula, do *state.App) g.Node {
	if len(f) == 0 {
		return nil
	}
	return div("equation",
		g.Map(f, func(term formula.Term) g.Node { return g.El("math", g.Attr("displaystyle", "true"), mathML(term)) }),
		button("link small end", "Copy LaTeX", func() { do.Copy(f.LaTeX()) }),
	)
}

func mathML(term formula.Term) g.Node {
	var form g.Node
	switch term.Text {
	case "=", "+", "−", "×":
		form = g.Attr("form", "infix") // it keeps its spacing at the start of a line
	case "(", ")", "[", "]", "|", ",":
		space := either(term.Text == "|", "0.2em", "0")
		form = g.Group{g.Attr("stretchy", "false"), g.Attr("lspace", space), g.Attr("rspace", space)}
	}
	return g.El(string(term.Kind), g.If(term.Kind == formula.Operator, form),
		g.If(term.Kind == formula.Symbol, g.Attr("mathvariant", "normal")), class(when(term.Text == "ln", "function")),
		g.Text(term.Text), g.Map(term.Parts, mathML))
}
