package em

import (
	"slices"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/em"
	"bayespad/bayes/estimate"
)

// Iterate asks for iterations of EM: on from where the model's EM stands, or else from Start.
type Iterate struct {
	project.Model
	Start project.EMStart
	// Iterations is how many to take. Zero runs to convergence.
	Iterations int
}

// Run implements worker.Request.
func (q Iterate) Run(e *worker.Engine) (*project.EM, error) {
	b, err := model.BindValid(e, q.Model)
	if err != nil {
		return nil, err
	}
	problem, err := model.EMProblem(e, b)
	if err != nil {
		return nil, err
	}
	result := &project.EM{Start: q.Start}
	plan := model.PlanOf(q.Start, q.Iterations)
	var start []bayes.CPT
	if b.HasEM() {
		result.Start = q.EM.Start
		plan = em.Plan{Iterations: q.Iterations}
		start, err = presentTables(e, q.Model)
	} else {
		start, err = typedStart(b)
	}
	if err != nil {
		return nil, err
	}
	run, err := problem.BestOfRestarts(start, plan, e.Progress)
	if err != nil {
		return nil, err
	}
	result.LogLikelihoods = run.LogLikelihoods
	result.Converged = run.Converged
	// After an edit the earlier steps were on another problem, and the plot starts anew.
	if b.HasEM() && endsAt(q.EM, run.LogLikelihoods[0]) {
		result.LogLikelihoods = slices.Concat(q.EM.LogLikelihoods, run.LogLikelihoods[1:])
	}
	for node := range b.Variables {
		table := project.EMTable{Counts: run.Counts[node].Cells, Before: run.Before[node].Cells}
		table.Family, table.States = b.Axes(node)
		result.Tables = append(result.Tables, table)
	}
	return result, nil
}

func presentTables(e *worker.Engine, m project.Model) ([]bayes.CPT, error) {
	n, err := model.Fill(e, m)
	if err != nil {
		return nil, err
	}
	return n.Tables, nil
}

// typedStart takes each node's typed table or, if it has none, its complete rows with one added to each cell.
func typedStart(b *model.Bound) ([]bayes.CPT, error) {
	if err := b.CheckCells(); err != nil {
		return nil, err
	}
	tables := make([]bayes.CPT, len(b.Variables))
	for i := range tables {
		t, err := b.TableOf(i)
		if err != nil {
			return nil, err
		}
		if t.Origin == model.Learned && (t.Node.Tallied || !t.Node.HasTable()) {
			t.Rule = estimate.AddOne(len(t.States))
		} else if t.Origin == model.Learned {
			t.Origin = model.Typed
		}
		tables[i], _, err = t.Probabilities()
		if err != nil {
			return nil, err
		}
	}
	return tables, nil
}
