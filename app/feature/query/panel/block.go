package panel

import (
	"cmp"
	"maps"
	"slices"

	g "maragu.dev/gomponents"

	"bayespad/app/feature/query"
	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
)

// This file shows a query in a lesson, and gives a step the tab's choices.

const answerNumber = "The answer"

func (p *Panel) addBlock() {
	p.AddBlock(page.Block{
		Name: query.AnswerBlock, Title: "A query and its answer", Tab: page.QueryTab,
		Applies: func() bool { return len(p.Project.Asked.All()) > 0 },
		Numbers: func() []string { return []string{answerNumber} },
		Ask: func() {
			observed := model.Observed{Model: p.Project.Model, Evidence: p.Project.Evidence}
			session.Want(p.Session, &p.Distribution, "Answering the query", query.Query{Observed: observed, Asked: p.Project.Asked})
		},
		View: func() ui.View {
			return ui.Child("query-block", block{tab: tab{Props: p.Props(), State: p.State, Do: p}, Veil: p.Veil})
		},
	})
}

type block struct {
	tab
	Veil page.Veil
}

func (p block) Render() g.Node {
	if len(p.Project.Network.Nodes) == 0 || p.Overview.Result == nil {
		return ui.Div("")
	}
	return ui.Div("stack close", p.question(), p.invitation(), widget.Answered(p.Distribution, func(d *query.Distribution) g.Node {
		if p.Veil != "" {
			return widget.TitledTile(cmp.Or(d.Title, answerNumber), answerNumber, p.Veil, p.Do.Page)
		}
		return g.Group{p.answer(d), ui.Notes(d.Notes)}
	}))
}

func (p *Panel) keepChoices(viewing *session.Viewing) {
	if p.Tab != page.QueryTab {
		return
	}
	byPlace := func(a, b project.NodeID) int { return p.Order.Get(a) - p.Order.Get(b) }
	viewing.Keep("event", p.Event)
	viewing.KeepSwitch("explanation", p.Explained)
	viewing.KeepSwitch("enumeration", p.Enumerate)
	viewing.KeepCount("worked", p.Step)
	viewing.KeepNodes("order", p.Project.Network, slices.SortedFunc(maps.Keys(p.Order.All()), byPlace)...)
}

func (p *Panel) restoreChoices(opened session.Opened) {
	p.Event = opened.Choices["event"]
	p.Explained = opened.IsOn("explanation")
	p.Enumerate = opened.IsOn("enumeration")
	p.Step = opened.Count("worked")
	for place, id := range opened.Nodes("order", p.Project.Network) {
		p.Order = p.Order.With(id, place)
	}
}
