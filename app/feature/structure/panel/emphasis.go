package panel

import (
	"bayespad/app/page"
	"bayespad/app/project/drawing"
)

// emphasis draws the proposal on the canvas, or else marks the arcs whose direction the data cannot decide.
func (p *Panel) emphasis() *page.Emphasis {
	emphasis, _ := p.drawn.Get([3]any{p.Project.Network, p.Project.Choices, p.State}, nil, func() (*page.Emphasis, error) {
		e := page.NewEmphasis()
		switch {
		case p.Proposal != nil:
			p.markProposal(e)
		case p.Score.Result != nil:
			markUndecided(e, p.Score.Result.Undecided)
		}
		return e, nil
	})
	return emphasis
}

func markUndecided(e *page.Emphasis, arcs []drawing.Arc) {
	for _, arc := range arcs {
		e.Arcs[arc] = page.Accent{Style: e.Arcs[arc].Style + " undecided", Word: "the data cannot decide its direction"}
	}
}

// markProposal shows the difference that the replayed moves make.
func (p *Panel) markProposal(e *page.Emphasis) {
	network, replayed := p.Project.Network, p.replayed(p.Project.Choices)
	after := p.Proposal.ArcsAfter(network, replayed)
	for _, move := range p.Proposal.Moves {
		for _, arc := range []drawing.Arc{move.Arc, {From: move.To, To: move.From}} {
			switch {
			case after[arc] == network.Has(arc) || e.Arcs[arc].Style != "":
			case after[arc]:
				e.Arcs[arc] = page.Accent{Style: "active proposed", Word: "proposed"}
				e.Proposed = append(e.Proposed, arc)
			default:
				e.Arcs[arc] = page.Accent{Style: "blocked", Word: "would go"}
			}
		}
	}
	if replayed == len(p.Proposal.Moves) {
		markUndecided(e, p.Proposal.Undecided)
	}
}
