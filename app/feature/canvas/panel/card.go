package panel

import (
	"cmp"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/canvas"
	"bayespad/app/page"
	"bayespad/app/present/diagram"
	"bayespad/app/present/format"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/scene"
	"bayespad/app/ui/widget"
	"bayespad/bayes/phrase"
)

// nodeView is a node's card: its name, its states, and the belief in each.
type nodeView struct {
	scene.Node
	ParentNames               string
	Belief                    *canvas.Belief
	Observed                  string
	Accent                    page.Accent
	Selected, Target, InCycle bool
	Far, Compact, HasData     bool
	Do                        *Panel
}

const cardPadding = 12

func (p nodeView) Render() g.Node {
	unbound := p.HasData && p.Info.Column == ""
	observed := slices.Contains(p.Info.States, p.Observed)
	badge := cmp.Or(
		p.Accent.Word,
		ui.When(observed, "observed"),
		ui.When(unbound, ui.Either(p.Unbound, "hidden", "no column")),
		ui.When(p.Belief != nil && p.Belief.Guessed, "no data"),
	)
	return g.El("g",
		ui.Class("node",
			ui.When(p.Far, "far"),
			ui.When(p.Selected, "selected"),
			ui.When(p.Target, "target"),
			ui.When(p.InCycle, "in-cycle"),
			ui.When(unbound, "unbound"),
			ui.When(observed, "observed"),
			ui.When(p.Belief != nil && p.Belief.Guessed, "guessed"),
			p.Accent.Style,
		),
		g.Attr("transform", "translate("+ui.Coordinate(p.Box.X)+" "+ui.Coordinate(p.Box.Y)+")"),
		h.TabIndex("0"),
		h.Role("group"),
		h.Aria("roledescription", "node"),
		h.Aria("label", p.Name),
		g.If(p.Selected, ui.Aria("current", true)),
		widget.OnPointer(ui.Press, func(at session.Pointer) { p.Do.Pointer.PressNode(p.ID, at) }),
		ui.OnFocus(func() { p.Do.Viewport.FocusNode(p.ID) }),
		h.Aria("description", p.description()),
		ui.OnKey(func(k ui.Key) bool { return p.Do.NodeKey(p.ID, session.Key(k)) }),
		g.El("title", g.Text(p.Name+ui.When(p.Label != "", ": "+p.Label))),
		g.El("rect", h.Class("card"), ui.Attr("width", p.Box.Width), ui.Attr("height", p.Box.Height), ui.Attr("rx", 10)),
		g.Iff(p.Compact, func() g.Node {
			return ui.SVGText("name large", diagram.NodeWidth/2, p.Box.Height/2+9, diagram.Clip(p.Name, 6.3))
		}),
		g.Iff(!p.Compact, func() g.Node { return g.Group{p.title(badge), p.states()} }),
		g.El("circle", h.Class("handle-grip"), ui.Attr("cx", p.Box.Width/2), ui.Attr("cy", p.Box.Height+4), ui.Attr("r", 13),
			widget.OnPointer(ui.Press, func(at session.Pointer) { p.Do.Pointer.PressHandle(p.ID, at) })),
		g.El("circle", h.Class("handle"), ui.Attr("cx", p.Box.Width/2), ui.Attr("cy", p.Box.Height), ui.Attr("r", 7)),
	)
}

// description says in words what the card and its arcs show.
func (p nodeView) description() string {
	text := ui.Either(p.ParentNames == "", "No parents.", "Parents: "+p.ParentNames+".") +
		ui.When(p.Observed != "", " Observed: "+p.Observed+".")
	for i := 0; p.Belief != nil && i < min(len(p.Belief.Log), len(p.Info.States)); i++ {
		text += " " + strconv.Itoa(i+1) + ": " + p.Info.States[i] + " " + format.LogProbability(float64(p.Belief.Log[i])) + "."
	}
	return text
}

func (p nodeView) title(badge string) g.Node {
	const baseline = 23
	return g.Group{
		ui.SVGText("name", cardPadding, baseline, diagram.Clip(p.Name, 11.2-0.82*diagram.Ems(badge))),
		g.If(badge != "", ui.SVGText("badge", diagram.NodeWidth-cardPadding, baseline, badge)),
	}
}

func (p nodeView) states() g.Node {
	states := p.Info.States
	if len(states) <= diagram.MaxLines {
		return ui.Each(states, p.state)
	}
	const shown = diagram.MaxLines - 1
	more := "and " + phrase.Count(len(states)-shown, "more state")
	if slices.Contains(states[shown:], p.Observed) {
		more = diagram.Clip("= "+p.Observed, 12)
	}
	return g.Group{ui.Each(states[:shown], p.state), ui.SVGText("more", cardPadding, diagram.Baseline(shown), more)}
}

func (p nodeView) state(i int, name string) g.Node {
	y, figure := diagram.Baseline(i), ""
	line := diagram.Box{Point: diagram.Point{X: 5, Y: y - 15}, Width: diagram.NodeWidth - 10, Height: diagram.LineHeight}
	body := ui.SVGText("", cardPadding, y, diagram.Clip(name, 12))
	if name == p.Observed {
		body = ui.SVGText("chosen", cardPadding, y, "✓ "+diagram.Clip(name, 10.5))
	}
	if p.Belief != nil && len(p.Belief.Log) == min(len(p.Info.States), diagram.MaxLines) {
		figure = format.LogProbability(float64(p.Belief.Log[i]))
		track := diagram.Box{Point: diagram.Point{X: 86, Y: y - 9}, Width: 36, Height: 9}
		fill := track
		fill.Width *= p.Belief.Log[i].P()
		body = g.Group{
			ui.SVGText("", cardPadding, y, diagram.Clip(name, 5.6)),
			g.If(len(figure) <= len("0.0123"), g.El("rect", h.Class("track"), ui.BoxAttributes(track), ui.Attr("rx", 3))),
			g.El("rect", h.Class("fill"), ui.BoxAttributes(fill), ui.Attr("rx", 3)),
			ui.SVGText("figure", diagram.NodeWidth-cardPadding, y, figure),
		}
	}
	return g.El("g", h.Class("state"), widget.OnPointer(ui.Press, func(at session.Pointer) { p.Do.Pointer.PressState(p.ID, i, at) }),
		g.El("title", g.Text(name+ui.Either(name == p.Observed, ": click to retract", ": click to observe"))),
		g.El("rect", h.Class("line"), ui.BoxAttributes(line), ui.Attr("rx", 5),
			h.Role("button"), h.Aria("label", p.Name+" = "+name), h.Aria("description", figure), ui.Aria("pressed", name == p.Observed)),
		body,
	)
}
