package shell

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/page"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
)

func (s *Shell) render() g.Node {
	classes := "app " + ui.When(s.Opener.Embedded, "embedded") + ui.When(!s.Graph.DrawsArcs(), " fixed") +
		ui.When(s.Solving(), " solving")
	return ui.Div(classes,
		ui.Aria("busy", s.Opener.IsBusy() || s.Opener.IsWatching() || s.Saver.Status() == session.Writing),
		ui.OnKey(func(k ui.Key) bool { return s.PageKey(session.Key(k)) }),
		ui.OnPaste(s.Opener.Paste),
		ui.OnFocusRemoved(func() { s.Form.Commit() }),
		g.If(!s.Opener.Embedded, ui.Live("header", s.header)),
		h.Main(ui.Class(ui.When(s.side.chosen > 0, "sized")),
			ui.Button("unseen", "Skip the canvas", s.Nav.FocusTabs),
			s.At(page.Stage),
			s.divider(),
			ui.Live("side", s.sidePanel),
			ui.Child("meanings", ui.Meanings{}),
		),
		ui.Child("status", statusBar{Start: s.At(page.StatusStart), End: s.At(page.StatusEnd), Task: s.Task, Do: s}),
		g.If(s.Dialog != "", ui.Live("dialog", s.dialog)),
	)
}

func (s *Shell) header() g.Node {
	editNotes := func() { s.Nav.ShowDialog(notesDialog) }
	return h.Header(h.Class("top"),
		h.H1(g.Text("Bayespad")),
		ui.Div("project",
			ui.Button("title", s.Project.Name(), editNotes, h.Title("Write a title and notes"), g.If(s.Solving(), h.Disabled())),
			s.saving(),
		),
		ui.Div("actions", s.At(page.Header)),
	)
}

func (s *Shell) saving() g.Node {
	switch s.Saver.Status() {
	case session.Writing:
		return ui.Span("muted saved", "· saving…")
	case session.Saved:
		return ui.Span("muted saved", "· saved in this browser")
	case session.NotSaving:
		return ui.Button("link problem", "Not saving: download it", s.Downloads.Project)
	default:
		return nil
	}
}

func (s *Shell) sidePanel() g.Node {
	return h.Section(h.Class("side"), h.Aria("label", "Results"),
		ui.OnResize(func(b ui.Box) { s.side.width = b.Width }),
		ui.Div("tabs", h.Role("tablist"),
			ui.OnKey(func(k ui.Key) bool { return s.Nav.StepTab(k.Name) }),
			g.Map(s.Nav.TabsOf(s.Project), s.tabButton)),
		// Each tab has its own element, so that it does not inherit another's scrolling.
		h.Div(h.ID("panel-"+string(s.Tab)), h.Class("panel"), h.Role("tabpanel"), h.Aria("labelledby", s.Tab.ID()),
			s.notes(),
			h.Div(h.ID(page.PanelTop)),
			s.OpenTab().View()),
	)
}

func (s *Shell) tabButton(tab session.Tab) g.Node {
	return h.Button(h.ID(tab.ID()), h.Role("tab"), ui.Aria("selected", tab == s.Tab), g.If(tab != s.Tab, h.TabIndex("-1")),
		ui.OnClick(func() { s.Nav.ShowTab(tab) }),
		g.Text(string(tab)))
}

// dialog is the window over the page. The glue opens it as a modal one.
func (s *Shell) dialog() g.Node {
	return h.Dialog(h.Aria("label", string(s.Dialog)), ui.OnClose(s.Nav.CloseDialog),
		ui.Div("heading",
			h.H2(g.Text(string(s.Dialog))),
			g.If(s.Worker.IsInJob(), taskView(s.Task, s)), // the status bar is out of reach behind a dialog
			ui.Button("icon end", "×", s.Nav.CloseDialog, h.ID("close-dialog"), h.Aria("label", "Close")),
		),
		g.Iff(s.Notice != nil, func() g.Node { return widget.Notice(s.Notice, s.Page) }),
		s.OpenDialog().View(),
	)
}

type statusBar struct {
	Start, End ui.View
	Task       session.Task
	Do         *Shell
}

func (p statusBar) Render() g.Node {
	return h.Footer(h.Class("status"), p.Start, taskView(p.Task, p.Do), ui.Span("muted privacy", "Your data stays on this device"), p.End)
}

// taskView appears only after a delay, which the style sheet sets, so that quick work does not flicker.
func taskView(task session.Task, do *Shell) g.Node {
	if task.Label == "" {
		return nil
	}
	return ui.Div("task",
		ui.Span("", task.Label+"…"),
		h.Progress(h.Aria("label", task.Label), h.Max("100"), g.If(task.Done > 0, h.Value(ui.Coordinate(100*task.Done)))),
		ui.Button("button small", "Cancel", do.Worker.Cancel),
	)
}
