package view

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/present/diagram"
	"bayespad/app/present/format"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes/phrase"
)

// canvasPanel is the drawing with the controls that float over it.
type canvasPanel struct {
	state.State
	Do *state.App
}

func (p canvasPanel) Render() g.Node {
	return h.Section(h.Class("canvas"), h.Aria("label", "Network"), aria("busy", p.Beliefs.Stale),
		ui.OnKey(func(k ui.Key) bool { return p.Do.CanvasKey(state.Key(k)) }),
		div("stage",
			ui.OnResize(func(b ui.Box) { p.Do.Resize(b.Width, b.Height) }),
			div("toolbars",
				p.toolbar("Edit",
					g.If(!p.Solving(), g.Group{p.command(state.AddNode, "add", h.Aria("label", "Add node")), p.command(state.NaiveBayes, ""), p.command(state.LearnStructure, "")}),
					p.command(state.Tidy, ""), g.If(!p.Solving(), p.command(state.AsText, ""))),
				div("history", p.toolbar("History", p.command(state.Undo, ""), p.command(state.Redo, ""))),
				p.selectionBar(),
			),
			ui.Child(state.CanvasElement, surface{p.Canvas, form{p.Draft, p.Do}.within(state.RenameField), p.Project.Data != nil, p.Beliefs.Result, p.Project.Evidence}),
			g.If(len(p.Canvas.Scene.Nodes) == 0 && !p.Opening && !p.Solving(), p.welcome()),
			div("messages", h.Aria("live", "polite"), p.message()),
			g.If(len(p.Canvas.Scene.Nodes) > 0, div("zoom", p.toolbar("View",
				g.If(len(p.Canvas.Scene.Nodes) > diagram.BusChildren, ui.Child("finder", finder{p.Project.Network, p.Do})),
				p.sign("−", state.ZoomOut), p.sign("+", state.ZoomIn), p.command(state.Fit, "")))),
		),
		g.Iff(p.TourStop > 0, func() g.Node { return tourCard(p.TourStop, p.Do) }),
		h.P(h.Class("unseen"), h.Aria("live", "polite"), g.Text(p.announcement())),
		g.If(!p.Solving(), ui.Child("factorisation", factorisation{
			Network: p.Project.Network, Selection: p.Canvas.Selection, Overview: p.Overview.Result, Rating: p.Rating.Result, Appraisal: p.Appraisal.Result,
			Scored: p.Section() == state.StructureSection && p.Appraisal.Result != nil,
		})),
	)
}

// announcement tells a screen reader what an edit or an observation has come to.
func (p canvasPanel) announcement() string {
	text := phrase.Count(len(p.Canvas.Scene.Nodes), "node") + " and " + phrase.Count(len(p.Canvas.Scene.Arcs), "arc") + "."
	if observed := len(p.Project.Evidence.All()); observed > 0 && p.Beliefs.Result != nil && !p.Beliefs.Stale {
		text += " Beliefs follow " + phrase.Count(observed, "observation") + ", of probability " + format.Product(float64(p.Beliefs.Result.LogEvidence)) + "."
	}
	return text
}

func (canvasPanel) toolbar(label string, buttons ...g.Node) g.Node {
	return div("toolbar", h.Role("group"), h.Aria("label", label), g.Group(buttons))
}

func (p canvasPanel) command(c *state.Command, classes string, more ...g.Node) g.Node {
	return commandButton(p.Do, c, c.Enabled(p.State), classes, more...)
}

func (p canvasPanel) sign(sign string, c *state.Command) g.Node {
	return button("sign", sign, func() { p.Do.Run(c) }, h.Aria("label", c.Label), h.Title(hint(c)))
}

func (p canvasPanel) selectionBar() g.Node {
	var buttons []g.Node
	for _, c := range []*state.Command{state.Connect, state.Rename, state.EditStates, state.Reverse, state.Delete, state.Retract} {
		if c.Enabled(p.State) {
			buttons = append(buttons, p.command(c, ""))
		}
	}
	return g.If(len(buttons) > 0, p.toolbar("Selection", buttons...))
}

func (p canvasPanel) welcome() g.Node {
	step := func(title, text string) g.Node { return h.Li(h.Strong(g.Text(title)), g.Text(" "+text)) }
	return div("welcome",
		h.H2(g.Text("Draw a network, and let data fill its tables")),
		h.Ol(
			step("Draw.", "Double-click the canvas to add a node. Drag from the dot under a node to another to draw an arc."),
			step("Add data.", "Drop a CSV file here, or paste cells from a spreadsheet. Columns find their nodes by name."),
			step("Read.", "Every table fills at once. The Classify tab works Naïve Bayes step by step."),
		),
		div("row",
			button("button primary", "Add a node", func() { p.Do.Run(state.AddNode) }),
			g.If(p.Project.Data == nil, chooseFileButton(p.Do, "button")),
			g.If(p.Project.Data != nil, button("button", "Make a node of each column", p.Do.RedrawFromColumns)),
			button("button", "Browse the gallery", func() { p.Do.ShowDialog(state.ExamplesDialog) }),
		),
		h.P(h.Class("muted"), g.Text("New to this? "), tourButton(p.Do, "link"), g.Text(" through the candy lesson, in a minute.")),
	)
}

func chooseFileButton(do *state.App, classes string) g.Node {
	return button(classes, "Choose a CSV file", func() { do.Run(state.UploadData) })
}

func (p canvasPanel) message() g.Node {
	switch {
	case p.Canvas.Connecting != 0:
		return paragraph("tip", "Now select the node that the arc points to.")
	case p.Notice != nil && p.Dialog == "":
		return noticeView(p.Notice, p.Do)
	case p.Beliefs.Problem != "" && (p.Beliefs.Problem != p.Tables.Problem || p.Tab != state.TablesTab):
		return div("notice", h.P(h.Strong(g.Text("No beliefs. ")), g.Text(p.Beliefs.Problem)))
	case len(p.Canvas.Scene.Nodes) > 1 && len(p.Canvas.Scene.Arcs) == 0 && p.DrawsArcs():
		return paragraph("tip", "Drag from the dot under a node to another node to draw an arc.")
	}
	return nil
}

func noticeView(notice *state.Notice, do *state.App) g.Node {
	return div("notice "+when(notice.IsError, "error"), g.If(notice.IsError, h.Role("alert")),
		h.P(g.Text(notice.Message())),
		g.If(notice.Action != "", button("link", notice.Action, notice.Act)),
		g.If(notice.Loss != "", button("link", state.Undo.Label, func() { do.Run(state.Undo) })),
		iconButton("×", "Dismiss", do.Dismiss),
	)
}

// finder goes to a node of a network that is too large to take in.
type finder struct {
	Network *project.Network
	Do      *state.App
}

func (p finder) Render() g.Node {
	return nodeChoice("Find a node", "Find", p.Network, 0, nil, p.Do.Find)
}
