package panel

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/canvas"
	"bayespad/app/page"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/app/ui"
)

// shownSubject is a tab's subject as the cards take it.
type shownSubject struct {
	*page.Subject
	beliefs *canvas.Beliefs
}

func (p *Panel) followSubject() {
	subject := p.Subject()
	if subject == p.subject.Subject {
		return
	}
	p.subject = shownSubject{Subject: subject, beliefs: &canvas.Beliefs{Nodes: map[project.NodeID]*canvas.Belief{}}}
	if subject == nil {
		return
	}
	for id, logs := range subject.Beliefs {
		p.subject.beliefs.Nodes[id] = &canvas.Belief{Log: logs[:min(len(logs), diagram.MaxLines)]}
	}
}

func (p *Panel) caption() g.Node {
	subject := p.subject.Subject
	if subject == nil {
		return nil
	}
	return h.P(h.Class("subject"), g.Text(subject.Caption+" "), g.If(subject.Offer != "", ui.Button("link", subject.Offer, subject.Take)))
}
