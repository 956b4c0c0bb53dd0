package panel

import (
	"bayespad/app/page"
	"bayespad/app/project"
)

// emphasis draws the proposal on the canvas, or else marks the arcs whose direction the data cannot decide.
func (p *Panel) emphasis() *page.Emphasis {
	emphasis, _ := p.drawn.Get([2]any{p.Project.Network, p.State}, nil, func() (*page.Emphasis, error) {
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

func markUndecided(e *page.Emphasis, arcs []project.Arc) {
	for _, arc := range arcs {
		e.Arcs[arc] = page.Accent{Style: e.Arcs[arc].Style + " undecided", Word: "the data cannot decide its direction"}
	}
}

// markProposal shows the difference that the replayed moves make.
func (p *Panel) markProposal(e *page.Emphasis) {
	network := p.Project.Network
	after := p.Proposal.ArcsAfter(network, p.Replayed)
	for _, move := range p.Proposal.Moves {
		for _, arc := range []project.Arc{move.Arc, {From: move.To, To: move.From}} {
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
	if p.Replayed == len(p.Proposal.Moves) {
		markUndecided(e, p.Proposal.Undecided)
	}
}
