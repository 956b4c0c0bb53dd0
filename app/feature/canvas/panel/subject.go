package panel

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/canvas"
	"bayespad/app/mode"
	"bayespad/app/page"
	"bayespad/app/present/diagram"
	"bayespad/app/present/format"
	"bayespad/app/project"
	"bayespad/app/project/drawing"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/bayes/phrase"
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
	p.subject = shownSubject{Subject: subject, beliefs: &canvas.Beliefs{Nodes: map[drawing.NodeID]*canvas.Belief{}}}
	if subject == nil {
		return
	}
	for id, logs := range subject.Beliefs {
		p.subject.beliefs.Nodes[id] = new(canvas.BeliefOf(logs, diagram.MaxLines))
	}
}

// caption says what the numbers on the nodes are.
func (p *Panel) caption() g.Node {
	if !p.May(mode.SeeNumbers) || !p.hasNodes() {
		return nil
	}
	text, retract := p.networkCaption(), p.Command(clearEvidenceLabel)
	offer := g.If(p.Allows(retract), widget.CommandButton(p.Page, retract, "link"))
	if p.hidesNumbers() && len(p.Project.Evidence.All()) == 0 {
		text, offer = "The nodes are too small for their numbers.", ui.Button("link to-results", "See the results",
			func() { p.ShowsResults = true })
	}
	if subject := p.subject.Subject; subject != nil {
		text = subject.Caption + subject.Hint
		offer = g.If(subject.Offer != "", ui.Button("link", subject.Offer, subject.Take))
	}
	return h.P(h.Class("subject"), g.Text(text+" "), offer)
}

func (p *Panel) networkCaption() string {
	const opens = " Click a number to see where it comes from."
	switch {
	case p.Project.Network.IsSequence() && p.Face == project.BeliefsFace:
		return "The bars are for steps 1 and 2, " + p.evidenceInWords() + " here. Query › Sequence has the observed steps."
	case p.Face == project.NamesFace:
		return "The nodes show their names, and each arc runs from a parent to its child."
	case p.Face == project.BeliefsFace:
		return "The bars are exact probabilities, " + p.evidenceInWords() + ". Click a state to observe it."
	case p.Project.EM != nil:
		return "EM fills the tables." + opens
	case p.InNodes.Result != nil && p.InNodes.Result.Learned > 0:
		some := ui.When(p.InNodes.Result.Learned < len(p.InNodes.Result.Tables), " that have counts")
		return format.Estimator(p.Project.Estimator) + " fills the tables" + some + "." + opens
	}
	return "The tables are typed. Click a cell to change it."
}

func (p *Panel) evidenceInWords() string {
	const mostNamed = 2
	observed := p.Project.Evidence.All()
	if len(observed) == 0 {
		return "with nothing observed"
	}
	if len(observed) > mostNamed {
		return "given " + phrase.Count(len(observed), "observation")
	}
	var values []string
	for _, node := range p.Project.Network.Nodes {
		if state, isObserved := observed[node.ID]; isObserved {
			values = append(values, diagram.Clip(node.Name+" = "+state, 14))
		}
	}
	return "given " + phrase.List(values)
}
