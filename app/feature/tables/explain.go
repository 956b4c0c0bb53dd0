package tables

import (
	"fmt"

	"bayespad/app/explain"
	"bayespad/app/model"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
)

// Explain asks where a cell's number comes from, and what gives the user's Guess.
type Explain struct {
	workspace.Model
	Cell  model.Cell
	Guess string
}

// Run implements worker.Request.
func (q Explain) Run(e *worker.Engine) (*explain.Explanation, error) {
	t, err := model.TableWith(e, q.Model, q.Cell)
	if err != nil {
		return nil, err
	}
	if t.NoisyOr != nil {
		return explain.NoisyOr(t, q.Cell), nil
	}
	if !t.Origin.HasCounts {
		return nil, fmt.Errorf("the table of %s is typed, so there are no counts behind this cell", t.Name)
	}
	cell := explain.CellOf(t, q.Cell.Row, q.Cell.State)
	x := cell.Explain(q.Guess, q.Estimator.Strength)
	x.Cell = q.Cell
	isOfRows := !t.Bound.IsSequence && t.OwnCounts().Cells != nil
	switch {
	case len(t.Parts) > 1:
		x.Shares = new(explain.Parts(t, q.Cell.Row, q.Cell.State))
		x.Notes = append(x.Notes, "The table is shared, so the nodes pool their counts. Any prior is added once.")
	case t.Bound.IsSequence && t.Origin.FromData:
		x.Notes = append(x.Notes, stepsNote(t))
	case t.Origin.CountsRows() && isOfRows:
		family, _ := t.Bound.FamilyColumns(t.Index)
		explain.TieToData(t.Bound, e, x, family, cell)
	case t.Origin.ByEM && isOfRows:
		err = explain.Expected(e, t, x)
	}
	return x, err
}

// stepsNote says which steps of the sequences a table counts.
func stepsNote(t *model.NodeTable) string {
	steps := "every step"
	if t.Node.EarlierOf != 0 && t.IsHolder() {
		steps = "the first step of each sequence"
	} else if len(t.Bound.Model.Network.Previous(t.Node)) > 0 {
		steps = "each step together with the one before it"
	}
	if t.Origin.ByEM {
		return "Here freq is an expected count: the sum of the smoothed probabilities, over " + steps + "."
	}
	return "This table counts " + steps + "."
}
