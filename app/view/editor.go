package view

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/state"
)

// nodeEditor edits the selected node's name, column, states and parents.
type nodeEditor struct {
	form
	Network  *project.Network
	Node     *project.Node
	Overview *model.Overview
}

func (p nodeEditor) info() *model.NodeInfo { return p.Overview.Nodes[p.Node.ID] }

func (p nodeEditor) Render() g.Node {
	id := p.Node.ID
	return h.Section(h.Class("editor"), h.Aria("label", "Selected node"),
		span("muted", "Name"),
		div("row",
			p.input(field{ID: "node-name", Label: "Name", Value: p.Node.Name, Commit: func(name string) error { return p.Do.RenameNode(id, name) }}, h.Class("name")),
			g.Iff(p.Overview.Data != nil, func() g.Node {
				return h.Label(h.Class("row"), span("muted", "Column"), columnChoice(p.Do, p.Node, p.info().Column, p.Overview.Data, "Column"))
			}),
		),
		g.If(p.Node.Label != "", g.Group{span("muted", "Label"), span("", p.Node.Label)}),
		span("muted", "States"),
		div("chips", each(p.info().States, p.state), g.If(!p.info().Binned, p.input(
			field{ID: state.NewStateField, Label: "Add a state", Commit: func(name string) error { return p.Do.AddState(id, name) }},
			h.Placeholder("Add a state"), g.Attr("size", "9")))),
		span("muted", "Parents"),
		div("chips", g.Map(p.Node.Parents, p.parent), p.parentChoice()),
	)
}

// state lets the user rename and remove a state, unless the data has it.
func (p nodeEditor) state(i int, name string) g.Node {
	id, info := p.Node.ID, p.info()
	promote := g.If(i > 0 && !info.Binned, iconButton("‹", "Move "+name+" earlier", func() { p.Do.PromoteState(id, i) }))
	if info.Binned || (info.InData != nil && (info.InData[i] || !slices.Contains(p.Node.States, name))) {
		return div("chip", h.Title("From the data"), promote, span("", name))
	}
	return div("chip", promote,
		p.input(field{ID: "state-" + strconv.Itoa(i), Label: "State " + strconv.Itoa(i+1), Value: name,
			Commit: func(name string) error { return p.Do.RenameState(id, i, name) }}, g.Attr("size", "6")),
		g.If(len(info.States) > 1, iconButton("×", "Remove "+name, func() { p.Do.RemoveState(id, i) })),
	)
}

func (p nodeEditor) parent(id project.NodeID) g.Node {
	name, arc := p.Network.Node(id).Name, project.Arc{From: id, To: p.Node.ID}
	return div("chip", span("", name),
		iconButton("⇄", "Reverse the arc from "+name, func() { p.Do.ReverseArc(arc) }), iconButton("×", "Remove the arc from "+name, func() { p.Do.RemoveArc(arc) }))
}

func (p nodeEditor) parentChoice() g.Node {
	options := []option{{"", "Add a parent"}}
	for _, node := range p.Network.Nodes {
		if node.ID != p.Node.ID && !slices.Contains(p.Node.Parents, node.ID) {
			options = append(options, option{node.Name, node.Name})
		}
	}
	if len(options) == 1 {
		return g.If(len(p.Node.Parents) == 0, span("muted", "none"))
	}
	return choice("Add a parent", "", options, func(name string) { p.Do.AddParent(p.Node.ID, name) })
}

func columnChoice(do *state.App, node *project.Node, column string, data *model.DataInfo, label string) g.Node {
	options := []option{{"", "No column"}}
	for _, c := range data.Columns {
		options = append(options, option{c.Name, c.Name})
	}
	return choice(label, column, options, func(column string) { do.BindNode(node.ID, column) })
}
