package view

import (
	g "maragu.dev/gomponents"

	"bayespad/app/present/formula"
	"bayespad/app/state"
)

// equation typesets a formula, and offers it as LaTeX.
func equation(f formula.Formula, do *state.App) g.Node {
	return g.If(len(f) > 0, div("equation", g.Raw(f.MathML()), button("link small end", "Copy LaTeX", func() { do.Copy(f.LaTeX()) })))
}
