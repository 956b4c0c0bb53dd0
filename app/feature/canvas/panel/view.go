package panel

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/page"
	"bayespad/app/present/diagram"
	"bayespad/app/present/format"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/bayes/phrase"
)

// render draws the canvas with the controls that float over it.
func (p *Panel) render() g.Node {
	hasNodes := len(p.Scene.Nodes) > 0
	return h.Section(h.Class("canvas"), h.Aria("label", "Network"), ui.Aria("busy", p.Beliefs.Stale),
		ui.OnKey(func(k ui.Key) bool { return p.CanvasKey(session.Key(k)) }),
		ui.Div("stage",
			ui.OnResize(func(b ui.Box) { p.Viewport.Resize(b.Width, b.Height) }),
			p.toolbars(),
			ui.Child(CanvasElement, p.surface()),
			g.If(!hasNodes && !p.Opener.IsBusy() && !p.Solving(), p.welcome()),
			ui.Div("messages", h.Aria("live", "polite"), p.message()),
			g.If(hasNodes, p.viewBar()),
		),
		p.At(page.OverCanvas),
		p.caption(),
		h.P(h.Class("unseen"), h.Aria("live", "polite"), g.Text(p.announcement())),
		g.If(!p.Solving(), ui.Child("factorisation", factorisation{
			Network:   p.Project.Network,
			Selection: p.Selection,
			Described: p.Overview.Result != nil,
			Footer:    p.At(page.UnderCanvas),
		})),
	)
}

func (p *Panel) surface() surface {
	s := surface{
		State:     p.State,
		Camera:    p.Viewport.Camera,
		Sight:     p.Viewport.Sight,
		Compact:   p.Viewport.Compact(),
		Form:      widget.FormOf(p.Draft, p.Page).Within(RenameField),
		Selection: p.Selection,
		Cycle:     p.Cycle,
		HasData:   p.Project.Data != nil,
		Evidence:  p.Project.Evidence,
		Shown:     p.Beliefs.Result,
		Do:        p,
	}
	if emphasis := p.OpenSection().Emphasis; emphasis != nil {
		s.Emphasis = emphasis()
	}
	if subject := p.subject; subject.Subject != nil {
		s.Shown, s.Evidence, s.Emphasis = subject.beliefs, &subject.Chosen, subject.Emphasis
	}
	return s
}

func (p *Panel) toolbars() g.Node {
	selection := p.buttons(page.SelectionBar, p.Allows)
	return ui.Div("toolbars",
		toolbar("Edit",
			g.If(!p.Solving(), widget.CommandButton(p.Page, p.Command(addNodeLabel), "add", h.Aria("label", "Add node"))),
			p.buttons(page.DrawBar, p.Offers),
			p.buttons(page.ArrangeBar, p.Offers)),
		ui.Div("history", toolbar("History", p.buttons(page.HistoryBar, p.Offers))),
		g.If(len(selection) > 0, toolbar("Selection", selection)),
	)
}

func (p *Panel) buttons(bar page.Bar, isShown func(*page.Command) bool) (buttons g.Group) {
	for _, c := range p.Commands {
		if c.Bar == bar && isShown(c) {
			buttons = append(buttons, widget.CommandButton(p.Page, c, ""))
		}
	}
	return buttons
}

func (p *Panel) viewBar() g.Node {
	return ui.Div("zoom", toolbar("View",
		g.If(len(p.Scene.Nodes) > diagram.BusChildren, ui.Child("finder", finder{Network: p.Project.Network, Do: p})),
		p.sign("−", p.Command(zoomOutLabel)),
		p.sign("+", p.Command(zoomInLabel)),
		widget.CommandButton(p.Page, p.Command(fitLabel), "")))
}

// isShownBeside holds for an error that the open tab has too.
func (p *Panel) isShownBeside(problem string) bool {
	shown := p.OpenTab().Problem
	return shown != nil && shown() == problem
}

// announcement tells a screen reader what an edit or an observation has come to.
func (p *Panel) announcement() string {
	text := phrase.Count(len(p.Scene.Nodes), "node") + " and " + phrase.Count(len(p.Scene.Arcs), "arc") + "."
	if observed := len(p.Project.Evidence.All()); observed > 0 && p.subject.Subject == nil && p.Beliefs.Result != nil && !p.Beliefs.Stale {
		text += " Beliefs follow " + phrase.Count(observed, "observation") + ", of probability " +
			format.Product(float64(p.Beliefs.Result.LogEvidence)) + "."
	}
	return text
}

func toolbar(label string, buttons ...g.Node) g.Node {
	return ui.Div("toolbar", h.Role("group"), h.Aria("label", label), g.Group(buttons))
}

func (p *Panel) sign(sign string, c *page.Command) g.Node {
	return ui.Button("sign", sign, func() { p.Run(c) }, h.Aria("label", c.Label), h.Title(c.Tip()))
}

func (p *Panel) welcome() g.Node {
	step := func(title, text string) g.Node { return h.Li(h.Strong(g.Text(title)), g.Text(" "+text)) }
	return ui.Div("welcome",
		h.H2(g.Text("Draw a network, and let data fill its tables")),
		h.Ol(
			step("Draw.", "Double-click the canvas to add a node. Drag from the dot under a node to another to draw an arc."),
			step("Add data.", "Drop a CSV file here, or paste cells from a spreadsheet. Columns find their nodes by name."),
			step("Read.", "Every table fills at once. The Classify tab works Naïve Bayes step by step."),
		),
		ui.Div("row",
			ui.Button("button primary", "Add a node", func() { p.Run(p.Command(addNodeLabel)) }),
			g.If(p.Project.Data == nil, widget.ChooseFileButton(p.Page, "button")),
			g.If(p.Project.Data != nil, ui.Button("button", "Make a node of each column", page.Emitter(p.Page, page.RedrawFromColumns{}))),
			ui.Button("button", "Browse the gallery", func() { p.Nav.ShowDialog(page.ExamplesDialog) }),
		),
		h.P(h.Class("muted"),
			g.Text("New to this? "),
			widget.TourButton(p.Page, "link"),
			g.Text(" through the candy lesson, in a minute."),
		),
	)
}

func (p *Panel) message() g.Node {
	switch {
	case p.Connecting != 0:
		return ui.Paragraph("tip", "Now select the node that the arc points to.")
	case p.Notice != nil && p.Dialog == "":
		return widget.Notice(p.Notice, p.Page)
	case p.Beliefs.Problem != "" && p.subject.Subject == nil && !p.isShownBeside(p.Beliefs.Problem):
		return ui.Div("notice", h.P(h.Strong(g.Text("No beliefs. ")), g.Text(p.Beliefs.Problem)))
	case len(p.Scene.Nodes) > 1 && len(p.Scene.Arcs) == 0 && p.Graph.DrawsArcs():
		return ui.Paragraph("tip", "Drag from the dot under a node to another node to draw an arc.")
	}
	return nil
}

// finder goes to a node of a network that is too large to take in.
type finder struct {
	Network *project.Network
	Do      *Panel
}

func (p finder) Render() g.Node {
	return widget.NodeChoice("Find a node", "Find", p.Network, 0, nil, p.Do.Viewport.Find)
}
