package panel

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/structure"
	"bayespad/app/model"
	"bayespad/app/present/format"
	"bayespad/app/project/drawing"
	"bayespad/app/ui"
)

// rating is the line under the factorisation: the free parameters, the BIC, and the worth of the selected arc.
type rating struct {
	Overview *model.Overview
	Rating   *structure.Rating
	Score    *structure.GraphScore
	Selected drawing.Arc
}

func (p *Panel) ratingView() ui.View {
	r := rating{Overview: p.Overview.Result, Rating: p.Rating.Result, Score: p.Score.Result, Selected: p.Selection.Arc}
	if p.Presenting() && p.Section() != Section {
		r.Rating = nil // a class has not met the BIC yet
	}
	// With gaps or hidden nodes the search scores another model, whose figures must not mix with these.
	showsOtherModel := p.Section() == Section && r.Score != nil && (r.Rating == nil || !r.Rating.IsSearchScore)
	if showsOtherModel || r.Overview == nil {
		return ui.View{}
	}
	return ui.Inline(r)
}

func (p rating) Render() g.Node {
	return h.P(h.Class("parameters"),
		h.Strong(g.Text(p.Overview.FreeParameters)),
		g.Text(" "),
		ui.Term("free parameter"+ui.When(p.Overview.FreeParameters != "1", "s")),
		g.Text(", where the "),
		ui.Term("full joint table"),
		g.Text(" has "),
		h.Strong(g.Text(p.Overview.JointParameters)),
		g.Iff(p.Rating != nil, p.bic),
	)
}

func (p rating) bic() g.Node {
	value := h.Strong(g.Text(format.Log(float64(p.Rating.BIC))))
	line := g.Group{g.Text(" · "), h.Span(h.Class("bic"), ui.Term("BIC"), g.Text(" "), value)}
	if p.Rating.Basis != "" {
		line = append(line, g.Text(" "+p.Rating.Basis))
	}
	if p.Score == nil || !p.Rating.IsSearchScore {
		return line
	}
	for _, arc := range p.Score.Arcs {
		if arc.Arc == p.Selected {
			line = append(line, g.Text(", to which this arc adds "), h.Strong(g.Text(format.Change(arc.Gain))))
		}
	}
	return line
}
