package view

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/canvas"
	"bayespad/app/present/diagram"
	"bayespad/app/present/format"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes/phrase"
)

// nodeView is a node's card: its name, its states, and the belief in each.
type nodeView struct {
	state.SceneNode
	Belief                    *canvas.Belief
	Observed                  string
	Accent                    state.Accent
	Selected, Target, InCycle bool
	Far, Compact, HasData     bool
	Do                        *state.App
}

const cardPadding = 12

func (p nodeView) Render() g.Node {
	unbound := p.HasData && p.Info.Column == ""
	observed := slices.Contains(p.Info.States, p.Observed)
	badge := cmp.Or(p.Accent.Word, when(observed, "observed"), when(unbound, either(p.Unbound, "hidden", "no column")), when(p.Belief != nil && p.Belief.Guessed, "no data"))
	return g.El("g",
		class("node", when(p.Far, "far"), when(p.Selected, "selected"), when(p.Target, "target"), when(p.InCycle, "in-cycle"), when(unbound, "unbound"),
			when(observed, "observed"), when(p.Belief != nil && p.Belief.Guessed, "guessed"), p.Accent.Style),
		g.Attr("transform", "translate("+number(p.Box.X)+" "+number(p.Box.Y)+")"),
		h.TabIndex("0"), h.Role("group"), h.Aria("roledescription", "node"), h.Aria("label", p.Name), g.If(p.Selected, aria("current", true)),
		onPointer(ui.Press, func(at state.Pointer) { p.Do.PressNode(p.ID, at) }),
		ui.OnFocus(func() { p.Do.FocusNode(p.ID) }), h.Aria("description", p.description()),
		ui.OnKey(func(k ui.Key) bool { return p.Do.NodeKey(p.ID, state.Key(k)) }),
		g.El("title", g.Text(p.Name+when(p.Label != "", ": "+p.Label))),
		g.El("rect", h.Class("card"), attr("width", p.Box.Width), attr("height", p.Box.Height), attr("rx", 10)),
		g.Iff(p.Compact, func() g.Node {
			return svgText("name large", diagram.NodeWidth/2, p.Box.Height/2+9, diagram.Clip(p.Name, 6.3))
		}),
		g.Iff(!p.Compact, func() g.Node { return g.Group{p.title(badge), p.states()} }),
		g.El("circle", h.Class("handle-grip"), attr("cx", p.Box.Width/2), attr("cy", p.Box.Height+4), attr("r", 13),
			onPointer(ui.Press, func(at state.Pointer) { p.Do.PressHandle(p.ID, at) })),
		g.El("circle", h.Class("handle"), attr("cx", p.Box.Width/2), attr("cy", p.Box.Height), attr("r", 7)),
	)
}

// description says in words what the card and its arcs show.
func (p nodeView) description() string {
	text := either(p.ParentNames == "", "No parents.", "Parents: "+p.ParentNames+".") + when(p.Observed != "", " Observed: "+p.Observed+".")
	for i := 0; p.Belief != nil && i < min(len(p.Belief.Log), len(p.Info.States)); i++ {
		text += " " + strconv.Itoa(i+1) + ": " + p.Info.States[i] + " " + format.LogProbability(float64(p.Belief.Log[i])) + "."
	}
	return text
}

func svgText(classes string, x, y float64, text string) g.Node {
	return g.El("text", class(classes), attr("x", x), attr("y", y), g.Text(text))
}

func (p nodeView) title(badge string) g.Node {
	const baseline = 23
	return g.Group{
		svgText("name", cardPadding, baseline, diagram.Clip(p.Name, 11.2-0.82*diagram.Ems(badge))),
		g.If(badge != "", svgText("badge", diagram.NodeWidth-cardPadding, baseline, badge)),
	}
}

func (p nodeView) states() g.Node {
	states := p.Info.States
	if len(states) <= diagram.MaxLines {
		return each(states, p.state)
	}
	const shown = diagram.MaxLines - 1
	more := "and " + phrase.Count(len(states)-shown, "more state")
	if slices.Contains(states[shown:], p.Observed) {
		more = diagram.Clip("= "+p.Observed, 12)
	}
	return g.Group{each(states[:shown], p.state), svgText("more", cardPadding, diagram.Baseline(shown), more)}
}

func (p nodeView) state(i int, name string) g.Node {
	y, figure := diagram.Baseline(i), ""
	line := diagram.Box{Point: diagram.Point{X: 5, Y: y - 15}, Width: diagram.NodeWidth - 10, Height: diagram.LineHeight}
	body := svgText("", cardPadding, y, diagram.Clip(name, 12))
	if p.Belief != nil && len(p.Belief.Log) == min(len(p.Info.States), diagram.MaxLines) {
		figure = format.LogProbability(float64(p.Belief.Log[i]))
		track := diagram.Box{Point: diagram.Point{X: 88, Y: y - 9}, Width: 42, Height: 9}
		fill := track
		fill.Width *= p.Belief.Log[i].P()
		body = g.Group{
			svgText("", cardPadding, y, diagram.Clip(name, 5.7)),
			g.If(len(figure) == len("0.000"), g.El("rect", h.Class("track"), boxAttributes(track), attr("rx", 3))),
			g.El("rect", h.Class("fill"), boxAttributes(fill), attr("rx", 3)),
			svgText("figure", diagram.NodeWidth-cardPadding, y, figure),
		}
	}
	return g.El("g", h.Class("state"), onPointer(ui.Press, func(at state.Pointer) { p.Do.PressState(p.ID, i, at) }),
		g.El("title", g.Text(name+either(name == p.Observed, ": click to retract", ": click to observe"))),
		g.El("rect", h.Class("line"), boxAttributes(line), attr("rx", 5),
			h.Role("button"), h.Aria("label", p.Name+" = "+name), h.Aria("description", figure), aria("pressed", name == p.Observed)),
		body,
	)
}
