package engine

import (
	"errors"
	"slices"

	"bayespad/app/project"
	"bayespad/bayes/dataset"
)

// Conditions picks the rows in which each column has its state.
type Conditions struct{ Columns, States []string }

// Pairs writes each condition as column = state.
func (c *Conditions) Pairs() []string { return assignments(c.Columns, c.States) }

func (r *reading) conditions(columns []int, states []string) *Conditions {
	c := &Conditions{States: states}
	for _, column := range r.data.Pick(columns) {
		c.Columns = append(c.Columns, column.Name)
	}
	return c
}

// Mark asks which of some rows a cell counted.
type Mark struct {
	project.Model
	Conditions *Conditions
	Rows       Span
}

// Marks answers Mark.
type Marks struct {
	// InRow holds the rows in view that meet every condition but the last, and
	// are complete. It maps each to whether it meets the last too.
	InRow map[int]bool
	// Hits and Total count the cases that meet all conditions, and all but the last.
	Hits, Total float64
	FirstHits   []int
}

// Run implements Request.
func (q Mark) Run(e *Engine) (*Marks, error) {
	b, err := e.bind(q.Model)
	if err != nil {
		return nil, err
	}
	var columns []*dataset.Column
	var wanted []int16
	for i, name := range q.Conditions.Columns {
		column, err := b.variable(name)
		if err != nil || !slices.Contains(column.States, q.Conditions.States[i]) {
			return nil, errors.New("the data no longer has the states of that cell")
		}
		columns, wanted = append(columns, column), append(wanted, int16(slices.Index(column.States, q.Conditions.States[i])))
	}
	marks, last := &Marks{InRow: map[int]bool{}}, len(columns)-1
	top, bottom := q.Rows.Within(b.data.Rows)
	states, weights, out := dataset.BlockBuffer[int16](b.data.Rows), dataset.BlockBuffer[float64](b.data.Rows), dataset.BlockBuffer[bool](b.data.Rows)
	for from, n := range dataset.Blocks(0, b.data.Rows) {
		clear(out)
		for c, column := range columns {
			column.Decode(from, states[:n])
			for i, state := range states[:n] {
				out[i] = out[i] || state < 0 || (c < last && state != wanted[c])
			}
		}
		b.data.Weights(from, weights[:n])
		for i, state := range states[:n] {
			if !out[i] {
				marks.add(from+i, weights[i], state == wanted[last], from+i >= top && from+i < bottom)
			}
		}
	}
	return marks, nil
}

func (m *Marks) add(row int, weight float64, hit, inView bool) {
	const listed = 20
	if m.Total += weight; inView {
		m.InRow[row] = hit
	}
	if !hit {
		return
	}
	if m.Hits += weight; len(m.FirstHits) < listed {
		m.FirstHits = append(m.FirstHits, row)
	}
}
