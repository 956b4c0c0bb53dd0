package model

import (
	"slices"
	"strings"

	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
)

// Some states come from the data alone, and an edit of the data can take them away.

// WithTypedStatesSettled prepares a project for other data, which has these columns. Where typed numbers are for
// bins, it fixes the cut points. Where they are for the states of a column that goes, it declares those.
func WithTypedStatesSettled(p project.Project, overview *Overview, columns []string) project.Project {
	typed := p.Network.TypedStates()
	for _, node := range p.Network.Nodes {
		info, own := overview.Of(node), node.OwnStates()
		restsOnData := func(state string) bool { return typed[node.ID][state] && !slices.Contains(own, state) }
		if !slices.ContainsFunc(info.States, restsOnData) {
			continue
		}
		if bayes.Match([]string{info.Column}, columns)[0] < 0 {
			p.Network = p.Network.States(node.ID, info.States).Declare()
		}
		if info.Binned && p.Readings.Get(info.Column).Cuts == "" {
			p = withCutsFixed(p, overview.Data.Column(info.Column))
		}
	}
	return p
}

func withCutsFixed(p project.Project, column *ColumnInfo) project.Project {
	var cuts []string
	for _, cut := range column.Cuts {
		cuts = append(cuts, bayes.FormatExact(cut))
	}
	reading := p.Readings.Get(column.Name)
	reading.Role = dataset.Numeric
	reading.Cuts = strings.Join(cuts, " ")
	p.Readings = p.Readings.With(column.Name, reading)
	return p
}
