// Package view draws the state. A component reads only its props, computes no
// probabilities, and turns each event into one command on state.App.
package view

import (
	"cmp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/model"
	"bayespad/app/present/plot"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/ui"
	"bayespad/bayes/phrase"
)

// Page is the root component.
type Page struct {
	state.State
	Do *state.App
}

// Render implements ui.Component.
func (p Page) Render() g.Node {
	return div("app "+when(p.Embedded, "embedded")+when(!p.DrawsArcs(), " fixed")+when(p.Solving(), " solving"), aria("busy", p.Opening || p.Saving == state.Writing),
		ui.OnKey(func(k ui.Key) bool { return p.Do.PageKey(state.Key(k)) }),
		ui.OnPaste(p.Do.Paste),
		ui.OnFocusRemoved(func() { p.Do.CommitDraft() }),
		g.If(!p.Embedded, ui.Child("header", header{state.TitleOf(p.Project), p.Saving, p.Solving(), p.Do})),
		h.Main(class(when(p.Side.Chosen > 0, "sized")),
			button("unseen", "Skip the canvas", p.Do.FocusTabs),
			ui.Child("canvas", canvasPanel(p)),
			p.divider(),
			ui.Child("side", sidePanel{p.WithoutCanvas(), p.Do}),
			ui.Child("meanings", meanings{}),
		),
		ui.Child("status", statusBar{
			Data: p.Project.Data, FirstRows: p.Project.FirstRows, Playing: p.Lesson.Playing, Solving: p.Solving(), Overview: p.Overview.Result,
			Task: p.Task, FullPage: when(p.Embedded, cmp.Or(p.FullPage, p.Site)), Do: p.Do,
		}),
		g.If(p.Dialog != "", ui.Child("dialog", dialog(p))),
	)
}

func (p Page) divider() g.Node {
	return g.Group{
		h.SVG(h.Class("side-width"), aria("hidden", true), attr("width", p.Side.Chosen), h.Height("0")),
		div("divider", h.Data("surface", ""), h.Role("separator"), h.TabIndex("0"), h.Aria("orientation", "vertical"), h.Aria("label", "Width of the results"),
			attr("aria-valuenow", p.Side.Has), attr("aria-valuemin", state.MinSide), attr("aria-valuemax", 4000), h.Title("Drag to resize, or click"),
			onPointer(ui.Press, p.Do.PressDivider), onPointer(ui.Move, p.Do.MovePointer), onPointer(ui.Release, p.Do.ReleasePointer), onPointer(ui.Interrupt, p.Do.InterruptPointer),
			ui.OnKey(func(k ui.Key) bool { return p.Do.DividerKey(k.Name) })),
	}
}

type header struct {
	Title   string
	Saving  state.Saving
	Solving bool
	Do      *state.App
}

func (p header) Render() g.Node {
	return h.Header(h.Class("top"),
		h.H1(g.Text("Bayespad")),
		div("project",
			button("title", p.Title, func() { p.Do.ShowDialog(state.AboutDialog) }, h.Title("Write a title and notes"), g.If(p.Solving, h.Disabled())),
			g.If(p.Saving == state.Writing, span("muted saved", "· saving…")),
			g.If(p.Saving == state.Saved, span("muted saved", "· saved in this browser")),
			g.If(p.Saving == state.NotSaving, button("link problem", "Not saving: download it", p.Do.DownloadProject)),
		),
		div("actions",
			commandButton(p.Do, state.Help, true, "button quiet", h.Aria("haspopup", "dialog")),
			dialogButton(p.Do, state.ExamplesDialog, "button quiet"), dialogButton(p.Do, state.OpenDialog, "button quiet"),
			g.If(!p.Solving, g.Group{dialogButton(p.Do, state.ExportDialog, "button quiet"), commandButton(p.Do, state.UploadData, true, "button"), dialogButton(p.Do, state.ShareDialog, "button primary")}),
		),
	)
}

type statusBar struct {
	Data      *project.Source
	FirstRows int
	Playing   bool
	Solving   bool
	Overview  *model.Overview
	Task      state.Task
	FullPage  string // of an embedded view
	Do        *state.App
}

func (p statusBar) Render() g.Node {
	return h.Footer(h.Class("status"), p.data(), p.task(), span("muted privacy", "Your data stays on this device"),
		g.If(p.FullPage != "", h.A(h.Href(p.FullPage), h.Target("_blank"), ui.OnFollow(p.Do.LeaveFrame), g.Text("Open in Bayespad"))))
}

func (p statusBar) data() g.Node {
	if p.Data == nil || p.Overview == nil || p.Overview.Data == nil {
		return span("muted", "No data yet")
	}
	return g.Group{span("file-name", p.Data.Name), span("muted size", dataSize(p.Overview.Data)), g.If(p.Overview.Data.Rows > 1 && !p.Solving, p.rowSlider())}
}

// rowSlider moves on a logarithmic scale where rows are many, since the first few change the most.
func (p statusBar) rowSlider() g.Node {
	sizes := plot.Checkpoints(p.Overview.Data.Rows)
	rows := cmp.Or(p.FirstRows, p.Overview.Data.Rows)
	at, _ := slices.BinarySearch(sizes, rows)
	return div("learn",
		button("icon", either(p.Playing, "❚❚", "▶"), p.Do.Play, h.ID("play"), h.Aria("label", either(p.Playing, "Pause", "Play")), h.Title("Watch it learn, row by row")),
		slider("Rows to learn from", at, len(sizes)-1, phrase.Count(rows, "row"), func(i int) { p.Do.SetFirstRows(sizes[i]) }),
		span(either(p.FirstRows > 0, "strong", "muted"), "Learn from rows 1–"+phrase.Number(rows)))
}

func dataSize(data *model.DataInfo) string {
	size := phrase.Count(data.Rows, "row")
	if data.Weighted {
		size += " that count " + phrase.Count(data.Cases, "case")
	}
	return size + ", " + phrase.Count(len(data.Columns), "column")
}

// task appears only after a delay, which the style sheet sets, so that quick work does not flicker.
func (p statusBar) task() g.Node {
	if p.Task.Label == "" {
		return nil
	}
	return div("task",
		span("", p.Task.Label+"…"),
		h.Progress(h.Aria("label", p.Task.Label), h.Max("100"), g.If(p.Task.Done > 0, h.Value(number(100*p.Task.Done)))),
		button("button small", "Cancel", p.Do.Cancel),
	)
}

type sidePanel struct {
	state.State
	Do *state.App
}

func (p sidePanel) Render() g.Node {
	return h.Section(h.Class("side"), h.Aria("label", "Results"), ui.OnResize(func(b ui.Box) { p.Do.MeasureSide(b.Width) }),
		div("tabs", h.Role("tablist"), ui.OnKey(func(k ui.Key) bool { return p.Do.StepTab(k.Name) }), g.Map(state.TabsOf(p.Project), p.tab)),
		// Each tab has its own element, so that it does not inherit another's scrolling.
		h.Div(h.ID("panel-"+string(p.Tab)), h.Class("panel"), h.Role("tabpanel"), h.Aria("labelledby", p.Tab.ID()),
			p.notes(), h.Div(h.ID(state.PanelTop)), p.content()),
	)
}

func (p sidePanel) notes() g.Node {
	if strings.TrimSpace(p.Project.Notes) == "" {
		return nil
	}
	return h.Section(h.Class("about"), h.Aria("label", "The author's notes"),
		div("heading", h.H2(g.Text(state.TitleOf(p.Project))),
			button("link end", either(p.NotesHidden, "Show the notes", "Hide the notes"), func() { p.Do.HideNotes(!p.NotesHidden) }, aria("expanded", !p.NotesHidden))),
		g.If(!p.NotesHidden, authorsNotes(p.Project.Notes)),
	)
}

func (p sidePanel) tab(tab state.Tab) g.Node {
	return h.Button(h.ID(tab.ID()), h.Role("tab"), aria("selected", tab == p.Tab), g.If(tab != p.Tab, h.TabIndex("-1")),
		ui.OnClick(func() { p.Do.ShowTab(tab) }), g.Text(string(tab)))
}

func (p sidePanel) content() g.Node {
	form := form{p.Draft, p.Do}
	switch p.Tab {
	case state.DataTab:
		return ui.Child("data", dataTab{form, p.Project.Model, p.Overview, p.Cells, p.EditableGrid(), p.Windows, p.Lesson.Highlight, p.Marks, p.Bench.Histogram, p.Histogram, p.Solving()})
	case state.ClassifyTab:
		return ui.Child("classify", classifyTab(p))
	case state.QueryTab:
		return ui.Child("query", queryTab(p))
	case state.HypothesesTab:
		return ui.Child("hypotheses", hypothesesTab{form, p.Project.Hypotheses, p.Weighing, p.Overview.Result, p.Lesson})
	case state.AssignmentTab:
		if p.Solving() {
			return ui.Child("worksheet", worksheet(p))
		}
		return ui.Child("assignment", assignmentTab(p))
	default:
		return ui.Child("tables", tablesTab(p))
	}
}
