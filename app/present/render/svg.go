package render

import (
	"html"
	"math"
	"strings"
	"unicode"

	"bayespad/app/present/diagram"
	"bayespad/app/present/format"
	"bayespad/bayes/phrase"
)

// escape makes text safe in HTML and XML, which has no way to write a control character.
func escape(words string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' || r == 0xFFFE || r == 0xFFFF {
			return ' '
		}
		return r
	}, words))
}

// SVG draws the network as the canvas does, in a file that needs no style sheet.
func (n Network) SVG() string {
	var t text
	boxes := n.boxes()
	routes := diagram.Routes(boxes, n.Parents)
	reach := boxes
	for _, arcs := range routes {
		for _, route := range arcs {
			reach = append(reach, diagram.Box{Point: route.Middle()})
		}
	}
	frame := diagram.Bounds(reach).Grown(16)
	t.line(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="%.0f %.0f %.0f %.0f" width="%.0f" height="%.0f" `+
		`role="img" font-family="Inter, Helvetica, Arial, sans-serif" font-size="13" fill="#1b2130">`,
		frame.X, frame.Y, frame.Width, frame.Height, frame.Width, frame.Height)
	t.line("<title>%s</title>", escape(n.Name))
	for _, arcs := range routes {
		for _, route := range arcs {
			t.line(`<path d="%s" fill="none" stroke="#69718a" stroke-width="1.6"/><path d="%s" fill="#69718a"/>`, route.Path(), route.Head())
		}
	}
	for node, box := range boxes {
		n.card(&t, node, box)
	}
	t.line("</svg>")
	return t.String()
}

func (n Network) card(t *text, node int, box diagram.Box) {
	v := n.Variables[node]
	paper := "#fff"
	edge := "#9aa1b4"
	ink := "#3451c6"
	if n.Observed != nil && n.Observed[node] >= 0 {
		paper, edge, ink = "#fff6ea", "#9a4a06", "#9a4a06"
	}
	t.line(`<g transform="translate(%.1f %.1f)"><title>%s</title><rect width="%.0f" height="%.0f" rx="10" fill="%s" stroke="%s"/>`,
		box.X, box.Y, escape(v.Name), box.Width, box.Height, paper, edge)
	t.line(`<text x="12" y="23" font-size="14" font-weight="600">%s</text>`, escape(diagram.Clip(v.Name, 11.2)))
	for state, name := range v.States {
		y := diagram.Baseline(state)
		switch {
		case state == diagram.MaxLines-1 && len(v.States) > diagram.MaxLines:
			t.line(`<text x="12" y="%.0f">and %s</text></g>`, y, phrase.Count(len(v.States)-state, "more state"))
			return
		case n.Beliefs == nil:
			t.line(`<text x="12" y="%.0f">%s</text>`, y, escape(diagram.Clip(name, 12)))
		default:
			log := n.Beliefs[node][state]
			t.line(`<text x="12" y="%.0f">%s</text><rect x="88" y="%.0f" width="%.1f" height="9" `+
				`rx="3" fill="%s"/><text x="172" y="%.0f" text-anchor="end">%s</text>`,
				y, escape(diagram.Clip(name, 5.7)), y-9, 42*math.Exp(log), ink, y, format.LogProbability(log))
		}
	}
	t.line("</g>")
}
