package state

import (
	"slices"
	"strings"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

// Some states come from the data alone, and an edit of the data can take them away.
// This file keeps the typed numbers that are for such states, or tells when it cannot.

// withTypedStatesSettled prepares a project for other data, which has these columns. Where typed numbers are for
// bins, it fixes the cut points. Where they are for the states of a column that goes, it declares those.
func withTypedStatesSettled(p project.Project, overview *model.Overview, columns []string) project.Project {
	typed := p.Network.TypedStates()
	for _, node := range p.Network.Nodes {
		info, own := overview.Of(node), (*model.Overview)(nil).Of(node).States
		restsOnData := func(state string) bool { return typed[node.ID][state] && !slices.Contains(own, state) }
		if !slices.ContainsFunc(info.States, restsOnData) {
			continue
		}
		if bayes.Match([]string{info.Column}, columns)[0] < 0 {
			p.Network = p.Network.Declare(node.ID, info.States)
		}
		if info.Binned && p.Readings.Get(info.Column).Cuts == "" {
			p = withCutsFixed(p, overview.Data.Column(info.Column))
		}
	}
	return p
}

func withCutsFixed(p project.Project, column *model.ColumnInfo) project.Project {
	var cuts []string
	for _, cut := range column.Cuts {
		cuts = append(cuts, bayes.FormatExact(cut))
	}
	reading := p.Readings.Get(column.Name)
	reading.Role, reading.Cuts = dataset.Numeric, strings.Join(cuts, " ")
	p.Readings = p.Readings.With(column.Name, reading)
	return p
}

// described is the last network that the engine described, and whether the project has been edited since.
type described struct {
	network  *project.Network
	overview *model.Overview
	edited   bool
}

// tellOfVanishedStates finishes the last edit, once the engine has said which states it leaves.
// An observation of one that is gone is retracted, so that it cannot return with the name.
func (a *App) tellOfVanishedStates(overview *model.Overview) {
	last := a.described
	p := a.now.Project
	a.described = described{network: p.Network, overview: overview}
	if !last.edited || last.overview == nil || last.overview == overview || a.now.Solving() {
		return
	}
	changes, typed := project.ChangesBetween(last.network, p.Network), p.Network.TypedStates()
	var idle, retracted []string
	for _, node := range p.Network.Nodes {
		states := overview.Of(node).States
		if observed := p.Evidence.Get(node.ID); observed != "" && !slices.Contains(states, observed) {
			a.now.Project.Evidence = a.now.Project.Evidence.Without(node.ID)
			retracted = append(retracted, node.Name+" = "+observed)
		}
		if changes.IsNew(node.ID) || len(typed[node.ID]) == 0 {
			continue
		}
		for _, earlier := range last.overview.Of(node).States {
			if state, stays := changes.State(node.ID, earlier); stays && typed[node.ID][state] && !slices.Contains(states, state) {
				idle = append(idle, node.Name+" = "+state)
			}
		}
	}
	if retracted != nil {
		a.addToLoss("That removed the observation " + phrase.List(retracted) + ".")
	}
	if idle != nil {
		a.addToLoss("The numbers that were typed for " + phrase.List(idle) + " are out of use, because there is no such state now.")
	}
}

func (a *App) addToLoss(loss string) {
	if notice := a.now.Notice; notice != nil && notice.Loss != "" {
		loss = notice.Loss + " " + loss
	}
	a.offerUndo(loss)
}
