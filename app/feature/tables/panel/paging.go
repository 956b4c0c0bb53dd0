package panel

import (
	"slices"

	"bayespad/app/model"
	"bayespad/app/project/drawing"
	"bayespad/app/session"
	"bayespad/app/ui/widget"
	"bayespad/app/worker"
)

// tablesPerPage is fewer than a page of other lists where the tables are large, since the browser is slow to lay many cells out.
func tablesPerPage(network *drawing.Network, overview *model.Overview) int {
	const mostCells = 1200 // besides those of the largest table
	sizes := make([]int, len(network.Nodes))
	for i, parents := range network.Graph() {
		states := len(overview.Of(network.Nodes[i]).States)
		rows := 1
		for _, parent := range parents {
			rows = min(rows*len(overview.Of(network.Nodes[parent]).States), model.RowsShown(widget.TableCells, states, len(parents)))
		}
		sizes[i] = rows * (len(parents) + min(states, widget.MostUnpagedStates))
	}
	slices.Sort(sizes)
	slices.Reverse(sizes)
	cells := 0
	for count := 1; count < min(len(sizes), session.PageLength); count++ {
		cells += sizes[count]
		if cells > mostCells {
			return count
		}
	}
	return session.PageLength
}

// tablesInView is the part of the list of tables that shows.
func (p *Panel) tablesInView() worker.Span {
	network, overview := p.Project.Network, p.Overview.Result
	perPage, _ := p.perPage.Get([2]any{network, overview}, nil, func() (int, error) { return tablesPerPage(network, overview), nil })
	return p.Pages.OfShort(tableList, len(network.Nodes), perPage)
}
