package panel

import (
	"cmp"
	"errors"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/frozen"
	"bayespad/app/project/workspace"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/bayes/dataset"
)

// Filter chooses the rows that are used.
type Filter struct{ *Panel }

// UseCompleteRows uses only the rows without a missing cell, or all again.
func (f Filter) UseCompleteRows(only bool) {
	if data := f.Data(); data != nil {
		f.try(func(m workspace.Model) workspace.Model { return m.WithCompleteRows(data.Names(), only) })
	}
}

// Write changes the condition that is being written.
func (f Filter) Write(change func(*workspace.RowCondition)) { change(&f.Condition) }

// Add puts the condition that was written into the filter.
func (f Filter) Add() {
	if f.Data() == nil {
		return
	}
	written := withDefaults(f.Condition, f.Data())
	condition, err := dataset.ParseCondition(written.Condition.String())
	if err != nil {
		f.Report(err)
		return
	}
	written.Condition = condition
	f.Condition.Value = ""
	f.try(func(m workspace.Model) workspace.Model { return m.WithCondition(written) })
}

// Remove takes a condition from the filter.
func (f Filter) Remove(condition workspace.RowCondition) {
	f.try(func(m workspace.Model) workspace.Model { return m.WithoutCondition(condition) })
}

// try changes the filter, unless that leaves no row.
func (f Filter) try(change func(workspace.Model) workspace.Model) {
	f.WithFreshOverview(func(before *model.Overview) {
		question := model.Describe{Model: change(f.Project.Model)}
		session.FetchToEdit(f.Session, "Filtering", question, func(doc project.Project, after *model.Overview) {
			switch {
			case after.Data == nil:
			case after.Data.Rows == 0 && before.Data.Rows > 0:
				f.Report(errors.New("that would leave no row, so the filter is as it was"))
			default:
				doc.Workspace = model.WithTypedStatesSettled(doc.Workspace, before, after.Data.Names())
				doc.Model, doc.FirstRows = change(doc.Model), 0
				f.Edit(doc)
			}
		})
	})
}

// withDefaults fills in what the selects show before anything is chosen.
func withDefaults(c workspace.RowCondition, data *model.DataInfo) workspace.RowCondition {
	if data.Column(c.Column) == nil {
		c.Column = data.Columns[0].Name
	}
	c.Relation = cmp.Or(c.Relation, "=")
	return c
}

var relations = []ui.Option{
	{Value: "=", Label: "is"},
	{Value: "!=", Label: "is not"},
	{Value: "<", Label: "<"},
	{Value: "<=", Label: "≤"},
	{Value: ">", Label: ">"},
	{Value: ">=", Label: "≥"},
}

type filterView struct {
	Data     *model.DataInfo
	Readings *frozen.Map[string, dataset.Reading]
	Written  workspace.RowCondition
	Do       Filter
}

func (p filterView) Render() g.Node {
	filter := workspace.Model{Readings: p.Readings}.Filter()
	written := withDefaults(p.Written, p.Data)
	example := "a number"
	if column := p.Data.Column(written.Column); column.Role == dataset.Categories {
		example = column.States[0]
	}
	return ui.Block("Which rows are used",
		ui.Checkbox("Only complete rows", filter.Complete, p.Do.UseCompleteRows),
		g.If(filter.Conditions != nil, ui.Div("chips", g.Map(filter.Conditions, p.chip))),
		ui.Div("row condition",
			ui.Choice("Column to filter by", written.Column, ui.OptionsOf(p.Data.Names()), func(name string) {
				p.Do.Write(func(c *workspace.RowCondition) { c.Column = name })
			}),
			ui.Choice("Relation", string(written.Relation), relations, func(relation string) {
				p.Do.Write(func(c *workspace.RowCondition) { c.Relation = dataset.Relation(relation) })
			}),
			ui.LiveInput("Value to filter by", written.Value, p.setValue, h.Placeholder(example), ui.OnKey(p.addOnEnter)),
			ui.Button("button small", "Filter", p.Do.Add),
		),
	)
}

func (p filterView) chip(condition workspace.RowCondition) g.Node {
	remove := func() { p.Do.Remove(condition) }
	return h.Span(h.Class("tag chosen"), g.Text(condition.String()), ui.IconButton("×", "Remove the filter "+condition.String(), remove))
}

func (p filterView) setValue(text string) {
	p.Do.Write(func(c *workspace.RowCondition) { c.Value = text })
}

func (p filterView) addOnEnter(k ui.Key) bool {
	if k.Name == "Enter" {
		p.Do.Add()
	}
	return k.Name == "Enter"
}
