package explain

import (
	"bayespad/app/model"
)

// Conditions picks the rows in which each column has its state.
type Conditions struct{ Columns, States []string }

// Pairs writes each condition as column = state.
func (c *Conditions) Pairs() []string { return Assignments(c.Columns, c.States) }

func conditionsOf(r *model.Dataset, columns []int, states []string) *Conditions {
	c := &Conditions{States: states}
	for _, column := range r.Data.Pick(columns) {
		c.Columns = append(c.Columns, column.Name)
	}
	return c
}
