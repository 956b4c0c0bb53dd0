package panel

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/canvas"
	"bayespad/app/page"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/scene"
	"bayespad/app/ui/widget"
)

// surface is the SVG that takes the pointer.
type surface struct {
	State
	widget.Form
	Camera    diagram.Camera
	Near      diagram.Box
	Compact   bool
	Selection session.Selection
	Cycle     *project.CycleError
	Emphasis  *page.Emphasis
	HasData   bool
	Evidence  *project.Map[project.NodeID, string]
	Do        *Panel
}

func (p surface) Render() g.Node {
	camera := p.Camera
	transform := "translate(" + ui.Coordinate(camera.Offset.X) + " " + ui.Coordinate(camera.Offset.Y) + ") scale(" +
		strconv.FormatFloat(camera.Zoom, 'f', 4, 64) + ")"
	compact := p.Compact
	return h.SVG(
		ui.Class("surface",
			ui.When(compact, "compact"),
			ui.When(camera.Zoom < 0.15, "tiny"),
			ui.When(p.Sketch.From != 0 || p.Connecting != 0, "drawing"),
			ui.When(len(p.Scene.Arcs) == 0, "no-arcs"),
		),
		h.Data("surface", ""),
		h.TabIndex("0"),
		h.Role("group"),
		h.Aria("label", "Canvas"),
		widget.OnPointer(ui.Press, p.Do.Pointer.PressCanvas),
		widget.OnPointer(ui.Move, p.Do.Gestures.Move),
		widget.OnPointer(ui.Release, p.Do.Gestures.Release),
		widget.OnPointer(ui.Interrupt, p.Do.Gestures.Interrupt),
		widget.OnPointer(ui.DoubleClick, p.Do.Pointer.DoubleClick),
		widget.OnPointer(ui.Wheel, p.Do.Viewport.Wheel),
		g.El("pattern",
			h.ID("dots"),
			h.Width("24"),
			h.Height("24"),
			g.Attr("patternUnits", "userSpaceOnUse"),
			g.Attr("patternTransform", transform),
			g.El("circle", ui.Attr("cx", 12), ui.Attr("cy", 12), ui.Attr("r", 1)),
		),
		g.El("rect", ui.Class("paper", ui.When(compact, "plain")), h.Width("100%"), h.Height("100%")),
		g.El("g",
			g.Attr("transform", transform),
			ui.Child("graph", graph{
				Scene:     p.Scene,
				Selection: p.Selection,
				Cycle:     p.Cycle,
				Emphasis:  p.Emphasis,
				Beliefs:   p.Beliefs.Result,
				Evidence:  p.Evidence,
				Target:    p.Sketch.Target,
				Near:      p.Near,
				Compact:   compact,
				HasData:   p.HasData,
				Do:        p.Do,
			}),
			g.El("g", p.sketch(), p.refusedArc(), p.renameBox()),
		),
	)
}

func (p surface) sketch() g.Node {
	if p.Sketch.From != 0 {
		return g.El("g", h.Class("arc sketch"), ui.Arrow(p.Sketch.Arc))
	}
	if box := p.Sketch.Marquee; box.Width > 0 {
		return g.El("rect", h.Class("marquee"), ui.BoxAttributes(box))
	}
	return nil
}

func (p surface) refusedArc() g.Node {
	if p.Cycle == nil {
		return nil
	}
	nodes := p.Cycle.Nodes
	from := p.Scene.Node(nodes[len(nodes)-1].ID)
	to := p.Scene.Node(nodes[0].ID)
	return g.El("g", h.Class("arc in-cycle refused"), ui.Arrow(diagram.Detour(from.Box, to.Box)))
}

func (p surface) renameBox() g.Node {
	node := p.Scene.Node(p.Renaming)
	if node.Node == nil {
		return nil
	}
	box := diagram.Box{Point: node.Box.Point, Width: node.Box.Width, Height: diagram.TitleHeight + 2}
	ignore := func(session.Pointer) {}
	return g.El("foreignObject",
		ui.BoxAttributes(box),
		widget.OnPointer(ui.Press, ignore),
		widget.OnPointer(ui.DoubleClick, ignore),
		p.BareInput(
			widget.Field{
				ID:     RenameField,
				Label:  "Node name",
				Value:  node.Name,
				Commit: func(name string) error { return p.Do.RenameNode(node.ID, name) },
			},
			h.Class("rename"),
			ui.OnBlur(p.Do.FinishRename),
			ui.OnKey(func(k ui.Key) bool { return p.Do.RenameKey(k.Name) }),
		),
	)
}

// graph is the arcs and nodes. Each is a component, so a drag patches only those that move.
type graph struct {
	Scene            *scene.Scene
	Selection        session.Selection
	Cycle            *project.CycleError
	Emphasis         *page.Emphasis
	Beliefs          *canvas.Beliefs
	Evidence         *project.Map[project.NodeID, string]
	Target           project.NodeID
	Near             diagram.Box
	Compact, HasData bool
	Do               *Panel
}

func (p graph) isFar(box diagram.Box) bool { return p.Near.Width > 0 && !p.Near.Overlaps(box) }

func (p graph) Render() g.Node {
	var cycle []project.Arc
	if p.Cycle != nil {
		cycle = p.Cycle.Arcs()
	}
	return g.El("g",
		g.El("g", g.Map(p.Scene.Arcs, func(arc scene.Arc) g.Node {
			id := "arc-" + strconv.Itoa(int(arc.From)) + "-" + strconv.Itoa(int(arc.To))
			return ui.Child(id, arcView{
				Arc:      arc,
				Accent:   p.Emphasis.Arc(arc.Arc),
				Selected: p.Selection.Arc == arc.Arc,
				InCycle:  slices.Contains(cycle, arc.Arc),
				Do:       p.Do,
			})
		})),
		g.El("g", g.Iff(p.Emphasis != nil, func() g.Node {
			return g.Map(p.Emphasis.Proposed, func(ends project.Arc) g.Node {
				arc := p.Scene.Proposed(ends)
				return g.El("g",
					ui.Class("arc", p.Emphasis.Arc(arc.Arc).Style),
					h.Role("img"),
					h.Aria("label", "proposed: "+arc.Parent+" → "+arc.Child),
					ui.Arrow(arc.Route),
				)
			})
		})),
		g.El("g", g.Map(p.Scene.Nodes, func(node scene.Node) g.Node {
			var belief *canvas.Belief
			far := p.isFar(node.Box)
			compact := p.Compact || far
			if p.Beliefs != nil && !compact {
				belief = p.Beliefs.Nodes[node.ID]
			}
			return ui.Child(NodeElement(node.ID), nodeView{
				Belief: belief, Observed: p.Evidence.Get(node.ID), Accent: p.Emphasis.Node(node.ID),
				Node: node, Selected: p.Selection.Has(node.ID), Target: p.Target == node.ID,
				InCycle: slices.ContainsFunc(cycle, func(arc project.Arc) bool { return arc.From == node.ID }),
				Compact: compact, Far: far, HasData: p.HasData, Do: p.Do,
			})
		})),
	)
}

type arcView struct {
	scene.Arc
	Accent            page.Accent
	Selected, InCycle bool
	Do                *Panel
}

func (p arcView) Render() g.Node {
	return g.El("g", ui.Class("arc", ui.When(p.Selected, "selected"), ui.When(p.InCycle, "in-cycle"), p.Accent.Style),
		h.Role("img"), h.Aria("label", p.Parent+" → "+p.Child), g.If(p.Accent.Word != "", g.El("title", g.Text(p.Accent.Word))),
		widget.OnPointer(ui.Press, func(at session.Pointer) { p.Do.Pointer.PressArc(p.Arc.Arc, at) }),
		ui.Path("grip", p.Route.Grip()), ui.Arrow(p.Route),
	)
}
