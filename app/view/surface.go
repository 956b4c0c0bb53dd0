package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/canvas"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
)

// surface is the SVG that takes the pointer.
type surface struct {
	state.Canvas
	form
	HasData  bool
	Beliefs  *canvas.Beliefs
	Evidence *project.Map[project.NodeID, string]
}

func onPointer(event ui.PointerEvent, command func(state.Pointer)) g.Node {
	return ui.OnPointer(event, func(p ui.Pointer) { command(state.Pointer(p)) })
}

func (p surface) Render() g.Node {
	camera := p.Camera
	transform := "translate(" + number(camera.Offset.X) + " " + number(camera.Offset.Y) + ") scale(" + strconv.FormatFloat(camera.Zoom, 'f', 4, 64) + ")"
	compact := p.Compact()
	return h.SVG(class("surface", when(compact, "compact"), when(camera.Zoom < 0.15, "tiny"), when(p.Sketch.From != 0 || p.Connecting != 0, "drawing"), when(len(p.Scene.Arcs) == 0, "no-arcs")),
		h.Data("surface", ""), h.TabIndex("0"), h.Role("group"), h.Aria("label", "Canvas"),
		onPointer(ui.Press, p.Do.PressCanvas), onPointer(ui.Move, p.Do.MovePointer), onPointer(ui.Release, p.Do.ReleasePointer),
		onPointer(ui.Interrupt, p.Do.InterruptPointer), onPointer(ui.DoubleClick, p.Do.DoubleClick), onPointer(ui.Wheel, p.Do.Wheel),
		g.El("pattern", h.ID("dots"), h.Width("24"), h.Height("24"), g.Attr("patternUnits", "userSpaceOnUse"), g.Attr("patternTransform", transform),
			g.El("circle", attr("cx", 12), attr("cy", 12), attr("r", 1))),
		g.El("rect", class("paper", when(compact, "plain")), h.Width("100%"), h.Height("100%")),
		g.El("g", g.Attr("transform", transform),
			ui.Child("graph", graph{p.Scene, p.Selection, p.Cycle, p.Emphasis, p.Beliefs, p.Evidence, p.Sketch.Target, p.Near, compact, p.HasData, p.Do}),
			g.El("g", p.sketch(), p.refusedArc(), p.renameBox()),
		),
	)
}

func (p surface) sketch() g.Node {
	if p.Sketch.From != 0 {
		return g.El("g", h.Class("arc sketch"), arrow(p.Sketch.Arc))
	}
	if box := p.Sketch.Marquee; box.Width > 0 {
		return g.El("rect", h.Class("marquee"), boxAttributes(box))
	}
	return nil
}

func (p surface) refusedArc() g.Node {
	if p.Cycle == nil {
		return nil
	}
	nodes := p.Cycle.Nodes
	from, to := p.Scene.Node(nodes[len(nodes)-1].ID), p.Scene.Node(nodes[0].ID)
	return g.El("g", h.Class("arc in-cycle refused"), arrow(diagram.Detour(from.Box, to.Box)))
}

func (p surface) renameBox() g.Node {
	node := p.Scene.Node(p.Renaming)
	if node.Node == nil {
		return nil
	}
	box := diagram.Box{Point: node.Box.Point, Width: node.Box.Width, Height: diagram.TitleHeight + 2}
	ignore := func(state.Pointer) {}
	return g.El("foreignObject", boxAttributes(box), onPointer(ui.Press, ignore), onPointer(ui.DoubleClick, ignore),
		p.bareInput(field{ID: state.RenameField, Label: "Node name", Value: node.Name, Commit: func(name string) error { return p.Do.RenameNode(node.ID, name) }},
			h.Class("rename"), ui.OnBlur(p.Do.FinishRename), ui.OnKey(func(k ui.Key) bool { return p.Do.RenameKey(k.Name) })),
	)
}

func boxAttributes(b diagram.Box) g.Node {
	return g.Group{attr("x", b.X), attr("y", b.Y), attr("width", b.Width), attr("height", b.Height)}
}

// graph is the arcs and nodes. Each is a component, so a drag patches only those that move.
type graph struct {
	Scene            *state.Scene
	Selection        state.Selection
	Cycle            *project.CycleError
	Emphasis         *state.Emphasis
	Beliefs          *canvas.Beliefs
	Evidence         *project.Map[project.NodeID, string]
	Target           project.NodeID
	Near             diagram.Box
	Compact, HasData bool
	Do               *state.App
}

func (p graph) isFar(box diagram.Box) bool { return p.Near.Width > 0 && !p.Near.Overlaps(box) }

func (p graph) Render() g.Node {
	var cycle []project.Arc
	if p.Cycle != nil {
		cycle = p.Cycle.Arcs()
	}
	return g.El("g",
		g.El("g", g.Map(p.Scene.Arcs, func(arc state.SceneArc) g.Node {
			id := "arc-" + strconv.Itoa(int(arc.From)) + "-" + strconv.Itoa(int(arc.To))
			return ui.Child(id, arcView{arc, p.Emphasis.Arc(arc.Arc), p.Selection.Arc == arc.Arc, slices.Contains(cycle, arc.Arc), p.Do})
		})),
		g.El("g", g.Iff(p.Emphasis != nil, func() g.Node {
			return g.Map(p.Emphasis.Proposed, func(arc state.SceneArc) g.Node {
				return g.El("g", class("arc", p.Emphasis.Arc(arc.Arc).Style), h.Role("img"), h.Aria("label", "proposed: "+arc.Parent+" → "+arc.Child), arrow(arc.Route))
			})
		})),
		g.El("g", g.Map(p.Scene.Nodes, func(node state.SceneNode) g.Node {
			var belief *canvas.Belief
			far := p.isFar(node.Box)
			compact := p.Compact || far
			if p.Beliefs != nil && !compact {
				belief = p.Beliefs.Nodes[node.ID]
			}
			return ui.Child(state.NodeElement(node.ID), nodeView{
				Belief: belief, Observed: p.Evidence.Get(node.ID), Accent: p.Emphasis.Node(node.ID),
				SceneNode: node, Selected: p.Selection.Has(node.ID), Target: p.Target == node.ID,
				InCycle: slices.ContainsFunc(cycle, func(arc project.Arc) bool { return arc.From == node.ID }),
				Compact: compact, Far: far, HasData: p.HasData, Do: p.Do,
			})
		})),
	)
}

type arcView struct {
	state.SceneArc
	Accent            state.Accent
	Selected, InCycle bool
	Do                *state.App
}

func (p arcView) Render() g.Node {
	return g.El("g", class("arc", when(p.Selected, "selected"), when(p.InCycle, "in-cycle"), p.Accent.Style),
		h.Role("img"), h.Aria("label", p.Parent+" → "+p.Child), g.If(p.Accent.Word != "", g.El("title", g.Text(p.Accent.Word))),
		onPointer(ui.Press, func(at state.Pointer) { p.Do.PressArc(p.Arc, at) }),
		path("grip", p.Route.Grip()), arrow(p.Route),
	)
}

func path(classes, d string) g.Node { return g.El("path", class(classes), g.Attr("d", d)) }

func arrow(route diagram.Route) g.Node {
	return g.Group{path("shaft", route.Path()), path("head", route.Head())}
}
