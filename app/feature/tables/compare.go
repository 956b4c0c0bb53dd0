package tables

import (
	"bayespad/app/model"
	"bayespad/app/worker"
	"bayespad/bayes/estimate"
)

// Compare asks for one table under each estimator.
type Compare struct{ model.Fit }

// Run implements worker.Request.
func (q Compare) Run(e *worker.Engine) (*Comparison, error) {
	q.Estimator.Method = estimate.Bayes
	t, err := model.TableWith(e, q.Model, model.Cell{Node: q.First})
	if err != nil {
		return nil, err
	}
	comparison := &Comparison{Tables: make([]*model.Excerpt, len(estimate.Methods)), Alpha: t.Rule.Alpha}
	for m, method := range estimate.Methods {
		t.Rule.Method = method
		if t.Origin.HasCounts && t.Rule.Defined() {
			comparison.Tables[m] = q.Excerpt(t)
		}
	}
	return comparison, nil
}

// Comparison answers Compare, with the table under each of estimate.Methods.
// That of MAP is nil where an α is below 1.
type Comparison struct {
	Tables []*model.Excerpt
	Alpha  []float64
}
