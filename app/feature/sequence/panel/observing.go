package panel

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/sequence"
	"bayespad/app/mode"
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/choice"
	"bayespad/app/project/datafile"
	"bayespad/app/project/drawing"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/bayes"
)

// Observations that are typed here are rows of the project's data, so the Data tab can edit them too.

// gap is the cell of a node that was not observed.
const gap = "?"

// observable lists the nodes that a new step gives a value: those with a column or, before there is data, those without children.
func observable(doc project.Project, overview *model.Overview) (nodes []*drawing.Node) {
	isParent := map[drawing.NodeID]bool{}
	for _, arc := range doc.Network.Arcs() {
		isParent[arc.From] = true
	}
	for _, node := range doc.Network.Nodes {
		if overview.Of(node).Column != "" || doc.Data == nil && node.EarlierOf == 0 && !isParent[node.ID] && !node.Unbound {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// AddStep appends a step in which some nodes have these states. The others are not observed.
func (p *Panel) AddStep(states *drawing.StateOf) {
	p.WithFreshOverview(func(overview *model.Overview) {
		doc := p.Project
		nodes := observable(doc, overview)
		if len(nodes) == 0 || doc.Data != nil && doc.Data.Grid == nil {
			return
		}
		if doc.Data == nil {
			doc = withBlankData(doc, nodes, overview)
		}
		grid := doc.Data.Grid
		row := slices.Repeat([]string{gap}, len(grid.Names))
		if c := bayes.Match([]string{doc.Network.SequenceColumn}, grid.Names)[0]; c >= 0 && len(grid.Rows) > 0 {
			row[c] = grid.Rows[len(grid.Rows)-1][c]
		}
		for node, c := range doc.Network.MatchColumns(grid.Names) {
			if state := states.Get(doc.Network.Nodes[node].ID); c >= 0 && state != "" {
				row[c] = state
			}
		}
		grid, err := grid.SetCells(len(grid.Rows), 0, [][]string{row})
		p.Report(err)
		if err == nil {
			p.setGrid(doc, grid)
		}
	})
}

// withBlankData has a column for each of some nodes. Their states and their typed tables stay, since a few steps could not replace them.
func withBlankData(doc project.Project, nodes []*drawing.Node, overview *model.Overview) project.Project {
	grid := &datafile.Grid{}
	for _, node := range nodes {
		grid.Names = append(grid.Names, node.ColumnName())
		doc.Network = doc.Network.States(node.ID, overview.Of(node).States).Declare()
	}
	hasColumn := func(id drawing.NodeID) bool {
		return slices.ContainsFunc(nodes, func(node *drawing.Node) bool { return node.ID == id || node.ID == doc.Network.Node(id).EarlierOf })
	}
	for _, node := range doc.Network.Nodes {
		lacksOne := slices.ContainsFunc(append(slices.Clip(node.Parents), node.ID), func(id drawing.NodeID) bool { return !hasColumn(id) })
		if !lacksOne && doc.Network.Effective(node).HasTable() {
			doc.Network = doc.Network.Table(node.ID).Pin()
		}
	}
	doc.Workspace = doc.WithData(&datafile.File{Name: "Observations", Grid: grid})
	return doc
}

// TakeBack removes the last step.
func (p *Panel) TakeBack() {
	if data := p.Project.Data; data != nil && data.Grid != nil && len(data.Grid.Rows) > 1 {
		p.setGrid(p.Project, data.Grid.RemoveRow(len(data.Grid.Rows)-1))
	}
}

// setGrid also turns to the last step, which is in the last sequence.
func (p *Panel) setGrid(doc project.Project, grid *datafile.Grid) {
	doc.Data = doc.Data.WithGrid(grid)
	turn := sequence.FollowedSequence.To(len(grid.Rows))
	if doc.Network.SequenceColumn == "" { // the steps before stay in view, since their smoothed beliefs move
		turn = sequence.FirstShown.To(max(len(grid.Rows)-sequence.StepsAtOnce, 0) + 1)
	}
	doc.Choices = choice.Apply(doc.Choices, turn)
	p.Edit(doc)
}

// observing has the controls that add a step. Rows from a file are changed in the Data tab.
func (p section) observing() g.Node {
	doc := p.Project
	nodes := observable(doc, p.Overview.Result)
	if !p.Mode.May(mode.Edit) || doc.Data != nil && doc.Data.Grid == nil || len(nodes) == 0 {
		return nil
	}
	const mostButtons = 6
	controls := p.stateChoices(nodes)
	if states := p.Overview.Result.Of(nodes[0]).States; len(nodes) == 1 && len(states) <= mostButtons {
		controls = p.stateButtons(nodes[0], states)
	}
	return ui.Div("row", h.Role("group"), h.Aria("label", "Observe the next step"), controls,
		g.If(doc.Data != nil && len(doc.Data.Grid.Rows) > 1, ui.Button("link", "Take back", p.Do.TakeBack)),
		g.If(doc.Data == nil && !p.Do.Presenting(), widget.ChooseFileButton(p.Do.Page, "link")))
}

func (p section) stateButtons(node *drawing.Node, states []string) g.Node {
	add := func(label, state string) g.Node {
		observe := func() { p.Do.AddStep(&drawing.StateOf{node.ID: state}) }
		return ui.Button("button", "+ "+label, observe, h.Aria("label", "Observe "+node.Name+" = "+label))
	}
	return g.Group{ui.Span("muted", node.Name), g.Map(states, func(state string) g.Node { return add(state, state) }), add("unknown", "")}
}

func (p section) stateChoices(nodes []*drawing.Node) g.Node {
	chosen := choice.StatesOf(nextStep.In(p.Project.Choices).Refs())
	return g.Group{
		g.Map(nodes[:min(len(nodes), session.PageLength)], func(node *drawing.Node) g.Node {
			options := append([]ui.Option{{Value: "", Label: "unknown"}}, ui.OptionsOf(p.Overview.Result.Of(node).States)...)
			choose := func(state string) {
				p.Do.Choose(nextStep.With(p.Project.Choices, choice.Ref{Node: node.ID, State: state}))
			}
			return h.Label(h.Class("row"), ui.Span("muted", node.Name), ui.Choice("Next "+node.Name, chosen.Get(node.ID), options, choose))
		}),
		ui.Button("button", "Add the step", func() { p.Do.AddStep(chosen) }),
	}
}
