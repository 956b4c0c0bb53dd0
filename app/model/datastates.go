package model

import (
	"slices"
	"strings"

	"bayespad/app/project/workspace"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
)

// Some states come from the data alone, and an edit of the data can take them away.

// WithTypedStatesSettled prepares a workspace for other data, which has these columns. Where typed numbers are for
// bins, it fixes the cut points. Where they are for the states of a column that goes, it declares those.
func WithTypedStatesSettled(w workspace.Workspace, overview *Overview, columns []string) workspace.Workspace {
	typed := w.Network.TypedStates()
	for _, node := range w.Network.Nodes {
		info, own := overview.Of(node), node.OwnStates()
		restsOnData := func(state string) bool { return typed[node.ID][state] && !slices.Contains(own, state) }
		if !slices.ContainsFunc(info.States, restsOnData) {
			continue
		}
		if bayes.Match([]string{info.Column}, columns)[0] < 0 {
			w.Network = w.Network.States(node.ID, info.States).Declare()
		}
		if info.Binned && w.Readings.Get(info.Column).Cuts == "" {
			w = withCutsFixed(w, overview.Data.Column(info.Column))
		}
	}
	return w
}

func withCutsFixed(w workspace.Workspace, column *ColumnInfo) workspace.Workspace {
	var cuts []string
	for _, cut := range column.Cuts {
		cuts = append(cuts, bayes.FormatExact(cut))
	}
	reading := w.Readings.Get(column.Name)
	reading.Role = dataset.Numeric
	reading.Cuts = strings.Join(cuts, " ")
	w.Readings = w.Readings.With(column.Name, reading)
	return w
}
