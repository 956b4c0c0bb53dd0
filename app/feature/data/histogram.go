package data

import (
	"cmp"
	"errors"
	"slices"

	"bayespad/app/model"
	"bayespad/app/present/plot"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
)

// Histogram asks for the spread of a numeric column, with its cut points.
type Histogram struct {
	project.Model
	Column string
}

// Run implements worker.Request.
func (q Histogram) Run(e *worker.Engine) (*plot.Plot, error) {
	const bars = 30
	b, err := model.Bind(e, q.Model)
	if err != nil {
		return nil, err
	}
	column, err := b.ColumnNamed(q.Column)
	if err != nil {
		return nil, err
	}
	var masses []dataset.Mass
	if column.Role == dataset.Numeric {
		masses = column.Masses(b.AllRows.Data)
	}
	if len(masses) == 0 {
		return nil, errors.New("this column has no numbers to show")
	}
	least := masses[0].Number
	step := cmp.Or(masses[len(masses)-1].Number/bars-least/bars, 1)
	series := plot.Series{Name: "rows", Shape: plot.Bars, Y: make([]float64, bars)}
	for i := range bars + 1 {
		series.X = append(series.X, least+step*float64(i))
	}
	for _, mass := range masses {
		series.Y[min(max(int((mass.Number-least)/step), 0), bars-1)] += mass.Cases
	}
	p := &plot.Plot{
		Title:  "Histogram of " + column.Name + ", with its cut points",
		Series: []plot.Series{series},
		X: plot.Axis{
			Title: column.Name,
			From:  least,
			To:    series.X[bars],
		},
		Y: plot.Axis{Title: "rows", To: slices.Max(series.Y), Whole: true},
	}
	for _, cut := range column.Cuts() {
		p.Marks = append(p.Marks, plot.Mark{Name: plot.Label(cut), Ink: 2, X: cut})
	}
	return p, nil
}
