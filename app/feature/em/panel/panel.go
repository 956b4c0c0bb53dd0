// Package panel is the EM section of the Tables tab. It also ends EM when an edit changes the rows.
package panel

import (
	"cmp"
	"slices"

	"bayespad/app/feature/em"
	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/project/losses"
	"bayespad/app/session"
)

// State is what has been chosen in the section, and the worker's answers. Where EM has got to is in the project.
type State struct {
	Start        Start
	Starts, Seed int
	Row          int // whose posterior is shown, counted from 1
	Answers
}

// Answers is the worker's latest word on each question.
type Answers struct {
	Status     session.Answer[em.Status]
	Imputation session.Answer[em.Imputation]
}

var firstState = State{Starts: 5, Seed: 1, Row: 1}

// Section is the section's name.
const Section session.Section = "EM"

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	State
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame, State: firstState}
	p.AddSection(page.Section{Tab: page.TablesTab, Name: Section, Ask: p.ask, View: p.view, ShowsTables: true})
	p.AddView(page.AboveTables, p.offerView)
	session.On(p.Session, func(session.AnswersDropped) { p.Answers = Answers{} })
	session.On(p.Session, func(session.Closed) { p.State = firstState })
	session.On(p.Session, p.followEdit)
	session.On(p.Session, p.workRow)
	session.On(p.Session, p.keepChoices)
	session.On(p.Session, p.restoreChoices)
	return p
}

// Start is where EM begins. Until the user chooses, that is the typed tables if they can move.
type Start string

// The starts.
const (
	TypedStart  Start = "typed"
	RandomStart Start = "random"
)

// start is the one that is in force.
func (p *Panel) start() Start {
	nodes := p.Project.Network.Nodes
	isHidden := func(node *project.Node) bool { return p.Overview.Result.Of(node).Column == "" }
	if slices.ContainsFunc(nodes, isHidden) && !slices.ContainsFunc(nodes, (*project.Node).HasTable) {
		return cmp.Or(p.Start, RandomStart)
	}
	return cmp.Or(p.Start, TypedStart)
}

func (p *Panel) ask() {
	m := p.Project.Model
	session.WantIf(m.EM != nil, p.Session, &p.Status, "Checking EM", em.GetStatus{Model: m})
	session.WantIf(m.Data != nil, p.Session, &p.Imputation, "Working the row", em.Impute{Model: m, Row: p.Row})
}

func (p *Panel) workRow(e page.WorkRow) {
	p.Row = e.Row
	if e.Posterior {
		p.Nav.ShowSection(page.TablesTab, Section)
		p.Host.Focus(ImputedRowField)
	}
}

// Change changes a choice.
func (p *Panel) Change(change func(*State)) { change(&p.State) }

// SetStarts takes the number of random starts as it was typed.
func (p *Panel) SetStarts(text string) error { return parse.WholeInto(&p.Starts, text, 1, 100) }

// SetEMSeed takes the seed of the random starts as it was typed.
func (p *Panel) SetEMSeed(text string) error { return parse.WholeInto(&p.Seed, text, 0, parse.MaxSeed) }

// TypeImputedRow chooses the row whose posterior is shown.
func (p *Panel) TypeImputedRow(text string) error {
	row, err := p.ParseRow(text)
	if err == nil {
		p.Row = row
	}
	return err
}

// ImputedRowField is the id of the text box that chooses the row whose posterior is shown.
const ImputedRowField = "em-row"

// IterateEM takes some iterations, or with 0 runs to convergence. Undo takes them back.
func (p *Panel) IterateEM(iterations int) {
	p.WithFreshOverview(func(*model.Overview) {
		request := em.Iterate{Model: p.Project.Model, Iterations: iterations}
		if p.start() == RandomStart {
			request.Start = project.EMStart{Random: true, Starts: 1, Seed: uint64(p.Seed)}
			if iterations == 0 {
				request.Start.Starts = p.Starts
			}
		}
		session.FetchToEdit(p.Session, "Running EM", request, func(doc project.Project, em *project.EM) {
			doc.EM = em
			p.Record("", doc)
		})
	})
}

// ResetEM goes back to the typed and the counted tables.
func (p *Panel) ResetEM() {
	doc := p.Project
	doc.EM = nil
	p.Edit(doc)
}

// KeepTables ends EM, and makes its tables typed ones.
func (p *Panel) KeepTables() {
	p.WithFreshOverview(func(overview *model.Overview) {
		if p.Project.EM == nil || p.Solving() { // a student cannot change the network
			return
		}
		session.FetchToEdit(
			p.Session,
			"Keeping the tables",
			em.KeepTables{Model: p.Project.Model},
			func(doc project.Project, network *project.Network) {
				before := doc
				before.EM = nil // it is kept, and so no loss
				doc.Network, doc.EM = network, nil
				doc = model.WithTypedStatesSettled(doc, overview, nil)
				p.Record("", doc)
				p.Inform("The tables of EM are now typed ones. They stay as they are when the data changes.")
				if losses.Between(before, doc) != nil {
					p.OfferUndo("They replace the tables that EM started from.")
				}
			},
		)
	})
}

func (p *Panel) keepChoices(viewing *session.Viewing) {
	if p.Section() == Section {
		viewing.KeepSwitch("randomStart", p.Start == RandomStart)
		viewing.KeepCount("starts", p.Starts)
		viewing.KeepCount("seed", p.Seed)
		viewing.KeepCount("dataRow", p.Row)
	}
}

func (p *Panel) restoreChoices(opened session.Opened) {
	if p.Section() != Section || opened.Count("starts") == 0 {
		return
	}
	if opened.IsOn("randomStart") {
		p.Start = RandomStart
	}
	p.Report(p.SetStarts(opened.Choices["starts"]))
	p.Seed, p.Row = opened.Count("seed"), max(opened.Count("dataRow"), 1)
}
