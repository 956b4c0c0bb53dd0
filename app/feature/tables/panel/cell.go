package panel

import (
	"strings"

	g "maragu.dev/gomponents"

	"bayespad/app/explain"
	"bayespad/app/feature/tables"
	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/bayes"
)

// explainCell shows where a number on the canvas comes from. Beside the likelihood, it becomes the θ that is dragged.
func (p *Panel) explainCell(cell model.Cell) {
	p.ProbeCell(cell)
	switch {
	case p.Shown == project.NetworkBlock:
	case p.Tab == page.TablesTab && p.Section() == LikelihoodSection:
	case p.OpenSection().ShowsTables:
		p.Host.Reveal(page.ExplanationElement)
	default:
		p.Nav.ShowSection(page.TablesTab, CellSection)
		p.Host.Reveal(page.PanelTop)
	}
	p.ShowsResults = true
}

func (p *Panel) askForExplanation(m project.Model) {
	request := tables.Explain{Model: m, Cell: p.Cell, Guess: p.Guess}
	session.WantIf(p.Cell.Node != 0, p.Session, &p.Explanation, "Explaining the cell", request)
}

// thisCell is the section that has the selected cell's explanation alone.
func (p tab) thisCell() g.Node {
	if p.Cell.Node == 0 {
		return ui.EmptyPanel("Where does a number come from?",
			"Click a number in a learned table, on the canvas or under All tables, to see its counts and its formula.")
	}
	return widget.Answered(p.Explanation, func(explained *explain.Explanation) g.Node {
		card := widget.Explanation{Explanation: explained, Guess: p.Guess, Do: p.Do.Page, Owner: p.Do}
		return ui.Div("results", ui.Child(page.ExplanationElement, card))
	})
}

// The names under which a step keeps the tab's lesser choices. A node's name follows chainChoice.
const (
	thetaChoice    = "theta"
	comparedChoice = "compared"
	chainRowChoice = "chainRow"
	chainChoice    = "chain:"
)

func (p *Panel) keepCell(viewing *session.Viewing) {
	if node := p.Project.Network.Node(p.Cell.Node); node != nil {
		viewing.Cell = project.ViewedCell{Node: node.Name, Row: p.Cell.Row + 1, Column: p.Cell.State + 1}
	}
	if p.Moved {
		viewing.Keep(thetaChoice, bayes.FormatExact(p.Theta))
	}
	viewing.KeepCount(chainRowChoice, p.ChainRow)
	viewing.KeepNodes(comparedChoice, p.Project.Network, p.Compared)
	for id, state := range p.Values.All() {
		if node := p.Project.Network.Node(id); node != nil {
			viewing.Keep(chainChoice+node.Name, state)
		}
	}
}

// restoreCell selects the cell that a link or a reload names. One that its table lacks goes once the states are known.
func (p *Panel) restoreCell(opened session.Opened) {
	network := p.Project.Network
	p.ProbeCell(tables.ViewedCell(network, opened.View.Cell))
	theta, err := parse.Number(opened.Choices[thetaChoice], parse.Probability)
	if err == nil {
		p.MoveTheta(theta)
	}
	p.Compared = network.Named(opened.Choices[comparedChoice])
	p.ChainRow = opened.Count(chainRowChoice)
	for name, state := range opened.Choices {
		if node, isValue := strings.CutPrefix(name, chainChoice); isValue && network.Named(node) != 0 {
			p.SetValue(network.Named(node), state)
		}
	}
}
