package view

import (
	g "maragu.dev/gomponents"
)

func equation(terms ...g.Node) g.Node {
	return div("equation", g.El("math", g.Attr("displaystyle", "true"), g.Group(terms)))
}

func mn(number string) g.Node   { return g.El("mn", g.Text(number)) }
func mo(operator string) g.Node { return g.El("mo", g.Text(operator)) }
func mtext(text string) g.Node  { return g.El("mtext", g.Text(text)) }

func fraction(numerator, denominator g.Node) g.Node {
	return g.El("mfrac", g.El("mrow", numerator), g.El("mrow", denominator))
}
