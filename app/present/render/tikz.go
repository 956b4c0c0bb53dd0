package render

import (
	"slices"
	"strings"

	"bayespad/app/present/diagram"
	"bayespad/app/present/formula"
)

// TikZ draws the graph for LaTeX.
func (n Picture) TikZ() string {
	const widest = 400 // TeX has no length above 575 cm
	var t text
	pixelsPerCentimetre := 80.0
	if n.InNodes != nil {
		pixelsPerCentimetre = 36 // at which LaTeX's type is as large as the canvas's
		t.line(`%% If it is wider than the page, put it in \resizebox{\linewidth}{!}{...}, which needs \usepackage{graphicx}`)
	}
	cards := n.cards()
	boxes := n.place(cards)
	frame := diagram.Bounds(boxes)
	scale := min(1/pixelsPerCentimetre, widest/max(frame.Width, frame.Height))
	t.line("%% Needs \\usepackage{tikz}\n\\begin{tikzpicture}[>=stealth, every node/.style={draw, rounded corners}]")
	for node, box := range boxes {
		at := box.Centre()
		if n.InNodes == nil {
			at = diagram.PositionOf(box) // bare names stay in line, however many states they have
		}
		at = at.Minus(frame.Point).Times(scale)
		t.line(`  \node (n%d) at (%.2f, %.2f) {%s};`, node, at.X, 0-at.Y, n.nodeInLaTeX(node, cards[node].Table))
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

// nodeInLaTeX is a node's name, above its table if it shows one.
func (n Picture) nodeInLaTeX(node int, table *diagram.TableLayout) string {
	name := formula.EscapeLaTeX(n.Variables[node].Name)
	if table == nil || table.Rows == 0 {
		return name
	}
	heads := mapped(slices.Concat(table.Parents, table.States), formula.EscapeLaTeX)
	var t text
	t.line(`\begin{tabular}{%s}\multicolumn{%d}{l}{\textbf{%s}} \\`, strings.Repeat("l", len(heads)), len(heads), name)
	t.line(`    %s \\ \hline`, strings.Join(heads, " & "))
	for _, row := range n.InNodes[node] {
		cells := mapped(row.Given, formula.EscapeLaTeX)
		for _, p := range row.P {
			cells = append(cells, probabilityInLaTeX(p))
		}
		t.line(`    %s \\`, strings.Join(cells, " & "))
	}
	return t.String() + `  \end{tabular}`
}
