package project

import (
	"errors"
	"slices"

	"bayespad/bayes/estimate"
)

// EM is where expectation maximisation has got to. While a project has one, its counts fill the tables.
type EM struct {
	// Counts and Before have the cells of each node: what was last expected, and the tables that expected it.
	Counts         [][]float64        `json:"counts"`
	Before         [][]float64        `json:"before"`
	LogLikelihoods []float64          `json:"logLikelihoods"`
	Estimator      estimate.Estimator `json:"estimator"` // that the last log-likelihood belongs to
	Converged      bool               `json:"converged,omitempty"`
	Notes          []string           `json:"notes,omitempty"`
}

func (em *EM) check() error {
	if em == nil {
		return nil
	}
	if len(em.LogLikelihoods) < 2 || len(em.Before) != len(em.Counts) || slices.ContainsFunc(slices.Concat(em.Counts, em.Before), func(cells []float64) bool {
		return len(cells) == 0 || slices.Min(cells) < 0 || slices.Max(cells) > 1e30
	}) {
		return errors.New("its record of EM is damaged")
	}
	return nil
}

// SameProblem reports whether EM on the one model is EM on the other.
func (m Model) SameProblem(other Model) bool {
	return m.Network == other.Network && m.Data == other.Data && m.Readings == other.Readings && m.FirstRows == other.FirstRows
}
