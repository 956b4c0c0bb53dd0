package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/structure"
	"bayespad/app/model"
	"bayespad/app/present/format"
	"bayespad/app/present/formula"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/bayes/phrase"
)

// maxFactors is more than fit under the canvas without scrolling.
const maxFactors = 60

// factorisation is the joint distribution as the product that the arcs imply.
type factorisation struct {
	Network   *project.Network
	Selection state.Selection
	Overview  *model.Overview
	Rating    *structure.Rating
	Appraisal *structure.GraphScore
	// Scored holds while the Structure section shows the score of the search.
	Scored bool
}

func (p factorisation) Render() g.Node {
	nodes := p.Network.InOrder()
	if len(nodes) == 0 || p.Overview == nil {
		return div("factorisation", paragraph("muted", "The joint distribution will stand here, as a product with one factor for each node."))
	}
	factors := []g.Node{span("joint", p.joint(nodes)+" = ")}
	for i, node := range nodes[:min(len(nodes), maxFactors)] {
		factors = append(factors, g.If(i > 0, g.Text(" · ")),
			span("factor "+when(p.Selection.Has(node.ID), "selected"), formula.Conditional(node.Name, p.Network.Names(node.Parents))))
	}
	if len(nodes) > maxFactors {
		factors = append(factors, g.Text(" ⋯ ("+phrase.Count(len(nodes)-maxFactors, "more factor")+")"))
	}
	return div("factorisation",
		h.P(h.Class("formula"), h.TabIndex("0"), h.Role("math"), g.Group(factors)),
		// With gaps or hidden nodes the search scores another model, whose figures must not mix with these.
		g.If(!p.Scored || p.Rating != nil && p.Rating.IsSearchScore, h.P(h.Class("parameters"),
			h.Strong(g.Text(p.Overview.FreeParameters)),
			g.Text(" "), term("free parameter"+when(p.Overview.FreeParameters != "1", "s")), g.Text(", where the "), term("full joint table"), g.Text(" has "),
			h.Strong(g.Text(p.Overview.JointParameters)),
			g.Iff(p.Rating != nil, p.score),
		)),
	)
}

func (factorisation) joint(nodes []*project.Node) string {
	var names []string
	for _, node := range nodes {
		names = append(names, node.Name)
	}
	if len(names) > 3 {
		names = slices.Replace(names, 1, len(names)-1, "…")
	}
	return "P(" + phrase.Joined(names) + ")"
}

// score gives the BIC, and the worth of the selected arc.
func (p factorisation) score() g.Node {
	score := g.Group{g.Text(" · "), h.Span(h.Class("bic"), term("BIC"), g.Text(" "), h.Strong(g.Text(format.Log(float64(p.Rating.BIC)))))}
	if p.Rating.Basis != "" {
		score = append(score, g.Text(" "+p.Rating.Basis))
	}
	if p.Appraisal == nil || !p.Rating.IsSearchScore {
		return score
	}
	for _, arc := range p.Appraisal.Arcs {
		if arc.Arc == p.Selection.Arc {
			score = append(score, g.Text(", to which this arc adds "), h.Strong(g.Text(format.Change(arc.Gain))))
		}
	}
	return score
}
