package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/diagram"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes/phrase"
)

// nodeView is a node's card: its name, its states, and how often each occurs in the data.
type nodeView struct {
	state.SceneNode
	Selected, Target, InCycle bool
	Compact, HasData          bool
	Do                        *state.App
}

const cardPadding = 12

func (p nodeView) Render() g.Node {
	unbound := p.HasData && p.Info.Column == ""
	body := g.Iff(p.Compact, func() g.Node {
		return svgText("name large", diagram.NodeWidth/2, p.Box.Height/2+9, diagram.Clip(p.Name, 6.3))
	})
	if !p.Compact {
		body = g.Group{p.title(unbound), p.states()}
	}
	return g.El("g",
		class("node", when(p.Selected, "selected"), when(p.Target, "target"), when(p.InCycle, "in-cycle"), when(unbound, "unbound")),
		g.Attr("transform", "translate("+number(p.Box.X)+" "+number(p.Box.Y)+")"),
		h.TabIndex("0"), h.Role("button"), h.Aria("label", p.Name), aria("pressed", p.Selected),
		onPointer(ui.Press, func(at state.Pointer) { p.Do.PressNode(p.ID, at) }),
		ui.OnKey(func(k ui.Key) bool { return p.Do.NodeKey(p.ID, state.Key(k)) }),
		g.El("title", g.Text(p.Name)),
		g.El("rect", h.Class("card"), attr("width", p.Box.Width), attr("height", p.Box.Height), attr("rx", 10)),
		body,
		g.El("circle", h.Class("handle-grip"), attr("cx", p.Box.Width/2), attr("cy", p.Box.Height), attr("r", 15),
			onPointer(ui.Press, func(at state.Pointer) { p.Do.PressHandle(p.ID, at) })),
		g.El("circle", h.Class("handle"), attr("cx", p.Box.Width/2), attr("cy", p.Box.Height), attr("r", 7)),
	)
}

func svgText(classes string, x, y float64, text string) g.Node {
	return g.El("text", class(classes), attr("x", x), attr("y", y), g.Text(text))
}

func (p nodeView) title(unbound bool) g.Node {
	const baseline = 23
	name := func(ems float64) g.Node { return svgText("name", cardPadding, baseline, diagram.Clip(p.Name, ems)) }
	if unbound {
		return g.Group{name(6.6), svgText("badge", diagram.NodeWidth-cardPadding, baseline, "no column")}
	}
	return name(11)
}

func (p nodeView) states() g.Node {
	states := p.Info.States
	if len(states) <= diagram.MaxLines {
		return each(states, p.state)
	}
	const shown = diagram.MaxLines - 1
	return g.Group{each(states[:shown], p.state), svgText("more", cardPadding, baseline(shown), "and "+phrase.Count(len(states)-shown, "more state"))}
}

func baseline(line int) float64 { return float64(diagram.TitleHeight + line*diagram.LineHeight + 14) }

func (p nodeView) state(i int, name string) g.Node {
	y := baseline(i)
	if p.Info.Counts == nil {
		return svgText("", cardPadding, y, diagram.Clip(name, 12))
	}
	const left, width = 92, 38
	track := diagram.Box{Point: diagram.Point{X: left, Y: y - 9}, Width: width, Height: 9}
	fill := track
	fill.Width *= p.Info.Share(i)
	return g.El("g",
		g.El("title", g.Text(name+": "+phrase.Count(p.Info.Counts[i], "row")+" of the data")),
		svgText("", cardPadding, y, diagram.Clip(name, 6)),
		g.El("rect", h.Class("track"), boxAttributes(track), attr("rx", 3)),
		g.El("rect", h.Class("fill"), boxAttributes(fill), attr("rx", 3)),
		svgText("figure", diagram.NodeWidth-cardPadding, y, phrase.Brief(p.Info.Counts[i])),
	)
}
