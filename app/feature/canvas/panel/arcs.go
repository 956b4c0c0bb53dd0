package panel

import (
	"bayespad/app/feature/canvas"
	"bayespad/app/project"
	"bayespad/app/project/drawing"
	"bayespad/app/session"
)

func (p *Panel) startConnecting() {
	p.Connecting = p.Selection.OnlyNode()
	p.Host.Focus(NodeElement(p.Connecting))
}

// connectTo ends the arc that is being drawn without dragging, if one is.
func (p *Panel) connectTo(id drawing.NodeID) (wasConnecting bool) {
	from := p.Connecting
	p.Connecting = 0
	if from != 0 && from != id {
		p.Graph.AddArc(drawing.Arc{From: from, To: id})
	}
	return from != 0
}

// AddParent draws an arc from the node with this name.
func (p *Panel) AddParent(child drawing.NodeID, parent string) {
	if from := p.Graph.Network().Named(parent); from != 0 {
		p.Graph.AddArc(drawing.Arc{From: from, To: child})
	}
}

// ReverseArc turns an arc round. Tables at its ends that the data cannot fill are worked anew by Bayes' rule.
func (p *Panel) ReverseArc(arc drawing.Arc) {
	wasSelected := p.Selection.Arc == arc
	reselect := func() {
		if reversed := (drawing.Arc{From: arc.To, To: arc.From}); wasSelected && p.Graph.Network().Has(reversed) {
			p.Graph.Select(session.Selection{Arc: reversed})
		}
	}
	network, err := p.Graph.Network().ReverseArc(arc)
	hasNumbers := p.Project.EM != nil || p.Graph.Network().Node(arc.From).HasTable() || p.Graph.Network().Node(arc.To).HasTable()
	if err != nil || !hasNumbers {
		p.Graph.EditArcs(network, err)
		reselect()
		return
	}
	p.Worker.Enqueue(func() {
		if !p.Graph.Network().Has(arc) {
			return
		}
		session.FetchToEdit(
			p.Session,
			"Reversing the arc",
			canvas.Reverse{Model: p.Project.Model, Arc: arc},
			func(doc project.Project, reversed *canvas.Reversed) {
				if reversed.Note == "" {
					p.Graph.EditArcs(reversed.Network, nil)
				} else {
					p.takeReversedTables(doc, reversed)
				}
				reselect()
			},
		)
	})
}

func (p *Panel) takeReversedTables(doc project.Project, reversed *canvas.Reversed) {
	hadEM := doc.EM != nil
	doc.Network = reversed.Network
	p.EditWithoutNotice("", doc)
	if hadEM {
		reversed.Note += " EM no longer fills those two."
	}
	p.OfferUndo(reversed.Note)
}
