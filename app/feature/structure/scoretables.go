package structure

import (
	"cmp"
	"errors"
	"slices"

	"bayespad/app/model"
	"bayespad/app/project/drawing"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/structure"
)

// ScoreTables asks for the BIC that goes with the network's free parameters, and with the log-likelihood of its tables.
type ScoreTables struct{ workspace.Model }

// Rating answers ScoreTables.
type Rating struct {
	BIC worker.Log
	// Basis says how it was taken, where that is not plain.
	Basis string
	// IsSearchScore holds where the search for a graph gives this graph the same score.
	IsSearchScore bool
}

var errNoLikelihood = errors.New("some tables are not learned, so there is no likelihood of the whole network")

// Run implements worker.Request.
func (q ScoreTables) Run(e *worker.Engine) (*Rating, error) {
	b, err := model.BindValid(e, q.Model)
	if err != nil {
		return nil, err
	}
	isHidden := func(node int) bool { return b.Column(node) < 0 }
	if b.Dataset == nil || b.Data.Total == 0 || len(b.Variables) == 0 || !b.HasEM() && slices.ContainsFunc(b.Slice(), isHidden) {
		return nil, errNoLikelihood
	}
	hasGaps := slices.ContainsFunc(b.NodeColumns(), func(c *dataset.Column) bool { return c == nil || c.Missing > 0 })
	hasPinned := slices.ContainsFunc(q.Network.Nodes, func(node *drawing.Node) bool { return node.Shares() == 0 && !node.Source.IsLearned() })
	if !hasGaps && !q.Network.IsTied() {
		s, err := newScoring(e, q.Model, 0)
		if err != nil {
			return nil, err
		}
		rating := &Rating{BIC: worker.Log(s.Graph(s.graph)), IsSearchScore: true}
		if hasPinned || q.Estimator.Method != estimate.ML {
			rating.Basis = "at maximum likelihood"
		}
		return rating, nil
	}
	fit, err := model.Fit{Model: q.Model}.Run(e)
	if err != nil || fit.Learned == 0 || hasPinned && !b.HasEM() {
		return nil, cmp.Or(err, errNoLikelihood)
	}
	parameters, _ := b.FreeParameters().Float64()
	rating := &Rating{BIC: fit.LogLikelihood - worker.Log(structure.Penalty(parameters, b.Data.Total))}
	if fit.Gaps {
		rating.Basis = "over the rows that each table counted"
	}
	return rating, nil
}
