package state

import (
	"slices"

	"bayespad/app/feature/em"
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/losses"
	"bayespad/bayes/dataset"
)

// IterateEM takes some iterations, or with 0 runs to convergence. Undo takes them back.
func (a *App) IterateEM(iterations int) {
	a.withFreshOverview(func(*model.Overview) {
		request := em.Iterate{Model: a.now.Project.Model, Iterations: iterations}
		if settings := a.now.Learning; a.now.EMStart() == RandomStart {
			request.Start = project.EMStart{Random: true, Starts: 1, Seed: uint64(settings.Seed)}
			if iterations == 0 {
				request.Start.Starts = settings.Starts
			}
		}
		callToEdit(a, "Running EM", request, func(p project.Project, em *project.EM) {
			p.EM = em
			a.record("", p)
		})
	})
}

// ResetEM goes back to the typed and the counted tables.
func (a *App) ResetEM() {
	p := a.now.Project
	p.EM = nil
	a.edit(p)
}

// KeepTables ends EM, and makes its tables typed ones.
func (a *App) KeepTables() {
	a.withFreshOverview(func(overview *model.Overview) {
		if a.now.Project.EM == nil {
			return
		}
		callToEdit(a, "Keeping the tables", em.KeepTables{Model: a.now.Project.Model}, func(p project.Project, network *project.Network) {
			before := p
			before.EM = nil // it is kept, and so no loss
			p.Network, p.EM = network, nil
			p = withTypedStatesSettled(p, overview, nil)
			a.record("", p)
			a.inform("The tables of EM are now typed ones. They stay as they are when the data changes.")
			if losses.Between(before, p) != nil {
				a.offerUndo("They replace the tables that EM started from.")
			}
		})
	})
}

// namedEM is the project's EM, with the names of its states even where format 1 stored it.
func (a *App) namedEM() *project.EM {
	p := a.now.Project
	if a.now.Overview.Result == nil {
		return p.EM
	}
	return p.EM.Named(func(id project.NodeID) []string { return a.now.Overview.Result.Of(p.Network.Node(id)).States })
}

// changesRowsOfEM holds where the next model gives EM's nodes other values than those that its counts were expected on.
func (a *App) changesRowsOfEM(next project.Model) bool {
	before, data := a.now.Project.Model, a.now.data()
	if next.Data != before.Data || next.FirstRows != before.FirstRows {
		return true
	}
	if data == nil { // the columns are still being read, so any choice about them may matter
		return next.Readings != before.Readings || next.Class != before.Class || slices.ContainsFunc(next.Network.Nodes, func(node *project.Node) bool {
			old := before.Network.Node(node.ID)
			return old != nil && old.ColumnName() != node.ColumnName()
		})
	}
	wasRead, isRead := readers(before.Network, data), readers(next.Network, data)
	hasTable := map[project.NodeID]bool{}
	for _, table := range before.EM.Tables {
		hasTable[table.Node()] = next.Network.Node(table.Node()) != nil
	}
	return slices.ContainsFunc(data.Columns, func(column *model.ColumnInfo) bool {
		name := column.Name
		matters := hasTable[wasRead[name]] || hasTable[isRead[name]] || column.Role == dataset.Count || next.Readings.Get(name).Role == dataset.Count
		// The class is never binned, so a column of numbers changes when it becomes the class, or stops being it.
		isRebinned := column.Binnable && (name == before.Class) != (name == next.Class)
		return matters && (wasRead[name] != isRead[name] || before.Readings.Get(name) != next.Readings.Get(name) || isRebinned)
	})
}

// readers gives the node of each column that has one.
func readers(network *project.Network, data *model.DataInfo) map[string]project.NodeID {
	nodes := map[string]project.NodeID{}
	for i, c := range network.MatchColumns(data.Names()) {
		if c >= 0 {
			nodes[data.Columns[c].Name] = network.Nodes[i].ID
		}
	}
	return nodes
}
