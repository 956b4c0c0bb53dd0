package shell

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/present/format"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
)

type statusBar struct {
	Start, End   ui.View
	Task         session.Task
	Saving       session.Saving
	Digits       int
	ShowsResults bool
	InCourse     bool // whose system gets the answers
	Do           *Shell
}

func (p statusBar) Render() g.Node {
	return h.Footer(h.Class("status"),
		p.Start,
		widget.Task(p.Task, p.Do.Page),
		ui.Div("saving", p.saving()),
		p.digits(),
		g.If(!p.InCourse, ui.Span("muted privacy", "Your data stays on this device")),
		p.End,
		p.halves(),
	)
}

func (p statusBar) saving() g.Node {
	switch p.Saving {
	case session.Writing:
		return ui.Span("muted saved", "Saving…")
	case session.Saved:
		return ui.Span("muted saved", "Saved in this browser")
	case session.NotSaving:
		return ui.Button("link problem", "Not saving: download it", p.Do.Downloads.Project)
	case session.Fleeting:
		return ui.Button("link problem", "Kept only for this visit: download it", p.Do.Downloads.Project)
	default:
		return nil
	}
}

func (p statusBar) digits() g.Node {
	var choices []string
	for digits := format.FewestDigits; digits <= format.MostDigits; digits++ {
		choices = append(choices, strconv.Itoa(digits))
	}
	choose := func(i int) { p.Do.Nav.SetDigits(format.FewestDigits + i) }
	return h.Label(h.Class("digits"), ui.Span("muted", "Digits"), ui.IndexChoice("Digits", p.Digits-format.FewestDigits, choices, choose))
}

// halves switches between the canvas and the results. The style sheet shows it only on a screen that has room for one.
func (p statusBar) halves() g.Node {
	halves := []ui.Option{{Value: "canvas", Label: "Canvas"}, {Value: "results", Label: "Results"}}
	show := func(half string) { p.Do.ShowsResults = half == "results" }
	return ui.Div("halves", ui.Segmented("Show", ui.Either(p.ShowsResults, "results", "canvas"), halves, show))
}
