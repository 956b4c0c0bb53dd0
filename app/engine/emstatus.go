package engine

import (
	"fmt"
	"math"
	"slices"

	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dag"
	"bayespad/bayes/phrase"
)

// EMStatus says how the tables of EM stand now.
type EMStatus struct {
	// Current holds while the network and the estimator are as they were at EM's last step.
	// Only then does EM's record speak of the tables that show.
	Current bool
	Notes   []string
}

func endsAt(em *project.EM, logLikelihood float64) bool {
	last := em.LogLikelihoods[em.Steps()]
	return math.Abs(logLikelihood-last) <= 1e-11*math.Abs(last)
}

func (e *Engine) emStatus(b *binding, logLikelihood Log) (*EMStatus, error) {
	tables, err := e.presentTables(b.model)
	if err != nil {
		return nil, err
	}
	em := b.model.EM
	status := &EMStatus{Current: len(b.em) == len(b.Variables) && endsAt(em, float64(logLikelihood)), Notes: b.stuckNotes(tables)}
	if status.Current && em.Start.Random && em.Start.Starts > 1 {
		status.Notes = append(status.Notes, fmt.Sprintf("This is the best of %d random starts.", em.Start.Starts))
	}
	return status, nil
}

// observedLikelihood is the true log-likelihood of rows with gaps, under the present tables.
func (e *Engine) observedLikelihood(b *binding) (Log, error) {
	n, err := e.fill(b.model)
	if err != nil {
		return 0, err
	}
	return e.likelihood.get(n, nil, func() (Log, error) {
		em, err := e.problem(b)
		if err != nil {
			return 0, err
		}
		em.Tree.SetTables(n.Tables)
		total := 0.0
		for _, pattern := range em.Patterns {
			total += pattern.Weight * em.Tree.Propagate(pattern.Evidence) // an impossible row makes it −∞
		}
		return Log(total), nil
	})
}

// stuckNotes explains each hidden node that EM can learn nothing more of.
func (b *binding) stuckNotes(tables []bayes.CPT) (notes []string) {
	children := dag.Children(b.Parents)
	for node, variable := range b.Variables {
		if b.column(node) >= 0 || len(variable.States) < 2 {
			continue
		}
		tellsApart := func(child int) bool { return b.dependsOn(tables[child], child, node) }
		switch unused := impossibleStates(variable, tables[node]); {
		case len(children[node]) == 0:
			notes = append(notes, variable.Name+" is hidden and has no children, so the data says nothing of it.")
		case unused != nil:
			notes = append(notes, variable.Name+" is never "+phrase.List(unused)+" in these tables, and EM never moves a zero. Start again from a random point.")
		case !slices.ContainsFunc(children[node], tellsApart):
			notes = append(notes, "The start is symmetric: the states of "+variable.Name+" all predict the same. "+
				"Every row is then shared among them in the same way, they get the same tables again, and EM cannot move. "+
				"Start from a random point, or type tables that differ.")
		}
	}
	return notes
}

func impossibleStates(variable bayes.Variable, table bayes.CPT) (names []string) {
	totals := make([]float64, table.States)
	for cell, p := range table.Cells {
		totals[cell%table.States] += p
	}
	for state, total := range totals {
		if total == 0 {
			names = append(names, variable.States[state])
		}
	}
	return names
}

func (b *binding) dependsOn(table bayes.CPT, child, parent int) bool {
	stride, states := table.States, len(b.Variables[parent].States)
	for _, later := range b.Parents[child][slices.Index(b.Parents[child], parent)+1:] {
		stride *= len(b.Variables[later].States)
	}
	for cell, p := range table.Cells {
		if first := cell - cell/stride%states*stride; math.Abs(p-table.Cells[first]) > 1e-10 {
			return true
		}
	}
	return false
}
