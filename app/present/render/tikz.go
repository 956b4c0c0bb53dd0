package render

import (
	"bayespad/app/present/diagram"
	"bayespad/app/present/formula"
)

// TikZ draws the graph for LaTeX.
func (n Network) TikZ() string {
	const pixelsPerCentimetre, widest = 80.0, 400 // TeX has no length above 575 cm
	var t text
	boxes := n.boxes()
	frame := diagram.Bounds(boxes)
	scale := min(1/pixelsPerCentimetre, widest/max(frame.Width, frame.Height))
	t.line("%% Needs \\usepackage{tikz}\n\\begin{tikzpicture}[>=stealth, every node/.style={draw, rounded corners}]")
	for node, box := range boxes {
		at := box.Minus(frame.Point).Times(scale)
		t.line(`  \node (n%d) at (%.2f, %.2f) {%s};`, node, at.X, 0-at.Y, formula.EscapeLaTeX(n.Variables[node].Name))
	}
	for child, routes := range diagram.Routes(boxes, n.Parents) {
		for i, route := range routes {
			way := "--"
			if route.Shape == diagram.Curve {
				way = "to[bend right]"
				if route.BendsLeft() {
					way = "to[bend left]"
				}
			}
			t.line(`  \draw[->] (n%d) %s (n%d);`, n.Parents[child][i], way, child)
		}
	}
	t.line(`\end{tikzpicture}`)
	return t.String()
}
