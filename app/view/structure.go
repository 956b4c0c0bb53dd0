package view

import (
	"math"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/structure"
	"bayespad/app/present/format"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

const notACause = "An arc is not a cause: it says only that two nodes depend on each other. Where its head is hollow, the data cannot even decide its direction."

func (p tablesTab) structure() g.Node {
	if p.Project.Data == nil {
		return emptyPanel("Where does the graph come from?", "With data, Bayespad scores the graph that you draw, and searches for a better one.",
			chooseFileButton(p.Do, "button primary"), exampleButton(p.Do, "titanic", "See it for the Titanic"))
	}
	return g.Group{
		g.Iff(p.Learning.Proposal != nil, p.proposal),
		p.searchSettings(),
		g.If(p.Learning.Proposal == nil, answered(p.Appraisal, p.appraisal)),
	}
}

func (p tablesTab) arcName(arc project.Arc) string {
	from, to := p.Project.Network.Node(arc.From), p.Project.Network.Node(arc.To)
	if from == nil || to == nil {
		return ""
	}
	return from.Name + " → " + to.Name
}

func (p tablesTab) proposal() g.Node {
	proposal, shown := p.Learning.Proposal, p.Learning.Replayed
	replay := func(moves int) { p.Do.ChangeLearning(func(l *state.Learning) { l.Replayed = moves }) }
	score, page := proposal.Before, p.Windows.Page(state.MoveList, len(proposal.Moves))
	for _, move := range proposal.Moves[:shown] {
		score += move.Gain
	}
	change := either(len(proposal.Moves) == 0, " stays at ", " goes from "+format.Log(proposal.Before)+" to ")
	return h.Section(h.Class("card stack tight"), h.Aria("label", "Proposal"),
		h.P(h.Role("status"), h.Strong(g.Text(either(len(proposal.Moves) == 0, "No change is proposed. ", phrase.Count(len(proposal.Moves), "change")+" proposed. "))),
			g.Text(proposal.Score+change+format.Log(proposal.After)+". "+proposal.Claim)),
		div("row", g.If(len(proposal.Moves) > 0, button("button primary", "Accept", p.Do.AcceptProposal)),
			button("button", "Dismiss the proposal", func() { p.Do.ChangeLearning(func(l *state.Learning) { l.Proposal = nil }) })),
		paragraph("muted small", "New arcs are drawn thick and green, and those that would go dotted and red. "+notACause),
		notes(proposal.Notes),
		g.If(len(proposal.Moves) > 0, g.Group{
			div("row", span("strong", "Replay"), slider("Moves replayed", shown, len(proposal.Moves), phrase.Count(shown, "move"), replay),
				span("", strconv.Itoa(shown)+": "+format.Log(score))),
			numbers("Moves", "dense", heads("move", "change in "+proposal.Score), across(page, len(proposal.Moves), func(i int) g.Node {
				move := proposal.Moves[i]
				return h.Tr(class(when(i >= shown, "muted"), when(i+1 == shown, "strong")),
					h.Td(h.Class("wrapped"), g.Text(strconv.Itoa(i+1)+". "+string(move.Kind)+" "+p.arcName(move.Arc))), cells(format.Change(move.Gain)))
			})),
			pager("moves", page, len(proposal.Moves), func(from int) { p.Do.TurnPage(state.MoveList, from) }),
		}),
	)
}

func (p tablesTab) searchSettings() g.Node {
	l, f, network := p.Learning, p.form(), p.Project.Network
	change := p.Do.ChangeLearning
	return block("Search for a graph",
		div("fields",
			captioned("Method", choice("Method", strconv.FormatBool(l.Learner.Tree), []option{{"false", "Search"}, {"true", "Chow–Liu tree"}},
				func(tree string) { change(func(l *state.Learning) { l.Learner.Tree = tree == "true" }) })),
			captioned("Score", indexChoice("Score", int(min(math.Ceil(l.Learner.ESS), 1)), []string{"BIC", "BDeu"},
				func(bdeu int) { change(func(l *state.Learning) { l.Learner.ESS = float64(bdeu) }) })),
			g.If(l.Learner.ESS > 0, f.captioned("search-ess", "Sample size", bayes.FormatNumber(l.Learner.ESS), p.Do.SetSearchESS)),
			g.If(!l.Learner.Tree, g.Group{
				f.captioned("search-cap", "Most parents", when(l.Learner.MaxParents > 0, strconv.Itoa(l.Learner.MaxParents)), p.Do.SetMaxParents, h.Placeholder("any")),
				f.captioned("search-seed", "Seed", strconv.Itoa(l.Learner.Seed), p.Do.SetSearchSeed),
			})),
		div("row",
			nodeChoice("Arc from", "From", network, l.Arc.From, nil, func(id project.NodeID) { change(func(l *state.Learning) { l.Arc.From = id }) }), g.Text("→"),
			nodeChoice("Arc to", "To", network, l.Arc.To, nil, func(id project.NodeID) { change(func(l *state.Learning) { l.Arc.To = id }) }),
			button("button small", "Require", func() { p.Do.Constrain(true) }), button("button small", "Forbid", func() { p.Do.Constrain(false) })),
		div("chips", g.Map(p.Constraints(), func(c structure.Constraint) g.Node {
			text := either(c.Required, "required: ", "forbidden: ") + p.arcName(c.Arc)
			return div("chip", span("", text), iconButton("×", "Remove "+text, func() { p.Do.Unconstrain(c.Arc) }))
		})),
		div("row", button("button "+when(l.Proposal == nil, "primary"), "Propose a graph", func() { p.Do.Run(state.LearnStructure) })),
	)
}

func (p tablesTab) appraisal(a *structure.GraphScore) g.Node {
	page := p.Windows.Page(state.MoveList, len(a.Arcs))
	return div("results", block("Your graph"+a.Scope+" has BIC "+format.Log(float64(a.BIC)),
		paragraph("muted", "That is the log-likelihood, "+format.Log(a.LogLikelihood)+", less ½ ln N for each of "+phrase.Count(a.Parameters, "free parameter")+
			". Higher is better, so an arc must earn its parameters."),
		notes(a.Notes),
		g.If(len(a.Arcs) > 0, numbers("Arcs", "dense", heads("arc", "adds to BIC", "direction"), across(page, len(a.Arcs), func(i int) g.Node {
			arc := a.Arcs[i]
			return h.Tr(rowHead("wrapped", p.arcName(arc.Arc)), h.Td(class(when(arc.Gain < 0, "problem")), g.Text(format.Change(arc.Gain))),
				h.Td(h.Class("muted"), g.Text(either(slices.Contains(a.Undecided, arc.Arc), "either way", "decided"))))
		}))),
		pager("arcs", page, len(a.Arcs), func(from int) { p.Do.TurnPage(state.MoveList, from) }),
		paragraph("muted small", notACause)))
}
