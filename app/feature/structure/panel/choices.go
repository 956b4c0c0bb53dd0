package panel

import (
	"slices"

	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/bayes"
)

// A step of a lesson keeps the settings of the search. The seed makes it propose the same graph again.

var constraintChoices = map[bool]string{true: "required", false: "forbidden"}

func (p *Panel) keepChoices(viewing *session.Viewing) {
	if p.Section() != Section {
		return
	}
	viewing.KeepSwitch("tree", p.Learner.Tree)
	viewing.KeepCount("maxParents", p.Learner.MaxParents)
	viewing.KeepCount("seed", p.Learner.Seed)
	viewing.KeepSwitch("proposed", p.Proposal != nil || p.isSearching)
	if p.Learner.ESS > 0 {
		viewing.Keep("bdeu", bayes.FormatExact(p.Learner.ESS))
	}
	network, ends := p.Project.Network, map[bool][]project.NodeID{}
	for _, c := range p.constraints() {
		if network.Node(c.From) != nil && network.Node(c.To) != nil {
			ends[c.Required] = append(ends[c.Required], c.From, c.To)
		}
	}
	for isRequired, name := range constraintChoices {
		viewing.KeepNodes(name, network, ends[isRequired]...)
	}
}

func (p *Panel) restoreChoices(opened session.Opened) {
	if p.Section() != Section {
		return
	}
	p.Learner.Tree, p.Learner.MaxParents, p.Learner.Seed = opened.IsOn("tree"), opened.Count("maxParents"), opened.Count("seed")
	_ = p.SetSearchESS(opened.Choices["bdeu"]) // without one the score is BIC
	for _, isRequired := range []bool{true, false} {
		for ends := range slices.Chunk(opened.Nodes(constraintChoices[isRequired], p.Project.Network), 2) {
			p.Arc = project.Arc{From: ends[0], To: ends[len(ends)-1]}
			p.Constrain(isRequired)
		}
	}
	if opened.IsOn("proposed") && p.Project.Data != nil {
		p.Propose()
	}
}
