package stored

import (
	"errors"
	"slices"

	"bayespad/app/project/drawing"
	"bayespad/app/project/workspace"
)

// storedEM names nodes by their names.
type storedEM struct {
	Tables         []storedEMTable   `json:"tables,omitempty"`
	LogLikelihoods []float64         `json:"logLikelihoods"`
	Converged      bool              `json:"converged,omitempty"`
	Start          workspace.EMStart `json:"start,omitzero"`
	format1EM
}

type storedEMTable struct {
	Family []string   `json:"family"`
	States [][]string `json:"states,omitempty"`
	Counts []float64  `json:"counts"`
	Before []float64  `json:"before"`
}

func emOf(em *workspace.EM, n *drawing.Network) *storedEM {
	if em == nil {
		return nil
	}
	nodes := n.ByID()
	stored := &storedEM{LogLikelihoods: em.LogLikelihoods, Converged: em.Converged, Start: em.Start}
	for _, table := range em.Tables {
		var family []string
		for _, id := range table.Family {
			family = append(family, nodes[id].Name)
		}
		stored.Tables = append(
			stored.Tables,
			storedEMTable{Family: family, States: table.States, Counts: table.Counts, Before: table.Before},
		)
	}
	return stored
}

var errDamagedEM = errors.New("its record of EM is damaged")

func (s *storedEM) restore(n *drawing.Network) (*workspace.EM, error) {
	if s == nil {
		return nil, nil
	}
	const mostStarts = 100
	if len(s.LogLikelihoods) < 2 || len(s.Tables) == 0 || s.Start.Starts > mostStarts {
		return nil, errDamagedEM
	}
	em := &workspace.EM{LogLikelihoods: s.LogLikelihoods, Converged: s.Converged, Start: s.Start}
	for _, stored := range s.Tables {
		table := workspace.EMTable{States: stored.States, Counts: stored.Counts, Before: stored.Before}
		for _, name := range stored.Family {
			table.Family = append(table.Family, n.Named(name))
		}
		if !isWhole(table) {
			return nil, errDamagedEM
		}
		em.Tables = append(em.Tables, table)
	}
	return em, nil
}

func isWhole(t workspace.EMTable) bool {
	cells := slices.Concat(t.Counts, t.Before)
	switch {
	case len(t.Family) == 0, slices.Contains(t.Family, 0):
		return false
	case len(t.Counts) == 0, len(t.Counts) != len(t.Before), slices.Min(cells) < 0, slices.Max(cells) > 1e30:
		return false
	}
	return t.States == nil || len(t.States) == len(t.Family) && drawing.CellsOf(t.States) == len(t.Counts)
}
