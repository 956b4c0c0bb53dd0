package shell

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/device"
	"bayespad/app/mode"
	"bayespad/app/page"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
)

func (s *Shell) render() g.Node {
	if s.Presenting() {
		return s.frame("app presenting", s.At(page.Screen), ui.Child("meanings", ui.Meanings{}))
	}
	classes := "app " + ui.When(s.Opener.Embedded, "embedded") + ui.When(!s.Graph.DrawsArcs(), " fixed") +
		ui.When(!s.May(mode.Edit), " solving") + ui.When(s.ShowsResults, " on-results") + ui.When(s.isAtStart(), " at-start")
	return s.frame(classes,
		ui.Live("header", s.header),
		s.At(page.UnderHeader),
		h.Main(ui.Class(ui.When(s.OpenTab().Wide, "wide"), ui.When(*s.chosenWidth() > 0, "sized")),
			ui.Button("unseen", "Skip the canvas", s.focusResults),
			s.At(page.Stage),
			s.divider(),
			ui.Live("side", s.sidePanel),
			ui.Child("meanings", ui.Meanings{}),
		),
		ui.Child("status", statusBar{
			Start: s.At(page.StatusStart), End: s.At(page.StatusEnd), Task: s.Task, Saving: s.Saver.Status(),
			Digits: s.Digits, ShowsResults: s.ShowsResults, InCourse: !s.May(mode.Browse), Do: s,
		}),
	)
}

// frame is the root element, with what works anywhere in it.
func (s *Shell) frame(classes string, content ...g.Node) g.Node {
	return ui.Div(classes,
		ui.Aria("busy", s.Opener.IsBusy() || s.Opener.IsWatching() || s.Saver.Status() == session.Writing),
		ui.OnKey(func(k ui.Key) bool { return s.PageKey(device.Key(k)) }),
		ui.OnPaste(s.Opener.Paste),
		ui.OnFocusRemoved(func() { s.Form.Commit() }),
		g.Group(content),
		g.If(s.Dialog != "", ui.Live("dialog", s.dialog)),
	)
}

// isAtStart holds on the first screen, where a phone has the steps and the example one above the other.
func (s *Shell) isAtStart() bool { return s.Project.IsBlank() && s.Tab == page.TablesTab }

func (s *Shell) panelElement() string { return "panel-" + string(s.Tab) }

func (s *Shell) focusResults() {
	s.ShowsResults = true
	s.Host.Focus(s.panelElement())
}

func (s *Shell) header() g.Node {
	if s.Opener.Embedded {
		return h.Header(h.Class("top"), s.tabs(), s.At(page.HeaderEnd))
	}
	editNotes := func() { s.Nav.ShowDialog(notesDialog) }
	return h.Header(h.Class("top"),
		h.H1(g.Text("Bayespad")),
		ui.Div("project",
			ui.Button("title", s.Project.Name(), editNotes, h.Title("Write a title and notes"), g.If(!s.May(mode.Edit), h.Disabled())),
		),
		s.tabs(),
		ui.Div("actions", s.At(page.Header), s.At(page.HeaderEnd)),
	)
}

func (s *Shell) sidePanel() g.Node {
	return h.Section(h.Class("side"), h.Aria("label", "Results"),
		ui.OnResize(func(b ui.Box) { s.side.width = b.Width }),
		// Each tab has its own element, so that it does not inherit another's scrolling.
		h.Div(h.ID(s.panelElement()), h.Class("panel"), h.Role("tabpanel"), h.TabIndex("0"), h.Aria("labelledby", s.Tab.ID()),
			s.notes(),
			h.Div(h.ID(page.PanelTop)),
			s.OpenTab().View()),
	)
}

func (s *Shell) tabs() g.Node {
	return ui.Div("tabs", h.Role("tablist"),
		ui.OnKey(func(k ui.Key) bool { return s.Nav.StepTab(k.Name) }),
		g.Map(s.Nav.TabsOf(s.Project), s.tabButton))
}

func (s *Shell) tabButton(tab session.Tab) g.Node {
	show := func() {
		s.Nav.ShowTab(tab)
		s.ShowsResults = !s.isAtStart()
	}
	return h.Button(h.ID(tab.ID()), h.Role("tab"), ui.Aria("selected", tab == s.Tab), g.If(tab != s.Tab, h.TabIndex("-1")),
		ui.OnClick(show),
		g.Text(string(tab)))
}

// dialog is the window over the page. The glue opens it as a modal one.
func (s *Shell) dialog() g.Node {
	return h.Dialog(h.Aria("label", string(s.Dialog)), ui.OnClose(s.Nav.CloseDialog),
		ui.Div("heading",
			h.H2(g.Text(string(s.Dialog))),
			g.If(s.Worker.IsInJob(), widget.Task(s.Task, s.Page)), // the status bar is out of reach behind a dialog
			ui.Button("icon end", "×", s.Nav.CloseDialog, h.ID("close-dialog"), h.Aria("label", "Close")),
		),
		g.Iff(s.Notice != nil, func() g.Node { return widget.Notice(s.Notice, s.Page) }),
		s.OpenDialog().View(),
	)
}
