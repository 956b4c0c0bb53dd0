package data

import (
	"cmp"
	"errors"
	"iter"
	"math"
	"slices"

	"bayespad/app/model"
	"bayespad/app/present/plot"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
)

// Histogram asks for the spread of a numeric column, with its cut points.
type Histogram struct {
	workspace.Model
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
	cases := casesOf(b.AllRows.Data, column)
	least, most := math.Inf(1), math.Inf(-1)
	for number := range cases {
		least, most = min(least, number), max(most, number)
	}
	if least > most {
		return nil, errors.New("this column has no numbers to show")
	}
	step := cmp.Or(most/bars-least/bars, 1)
	series := plot.Series{Name: "rows", Shape: plot.Bars, Y: make([]float64, bars)}
	for i := range bars + 1 {
		series.X = append(series.X, least+step*float64(i))
	}
	for number, weight := range cases {
		series.Y[min(max(int((number-least)/step), 0), bars-1)] += weight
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

// casesOf yields the number and the weight of each row that has both.
func casesOf(data *dataset.Data, column *dataset.Column) iter.Seq2[float64, float64] {
	return func(yield func(number, weight float64) bool) {
		for row := 0; row < data.Rows && column.Role == dataset.Numeric; row++ {
			number, weight := column.NumberAt(row), data.WeightAt(row)
			if weight > 0 && !math.IsNaN(number) && !yield(number, weight) {
				return
			}
		}
	}
}
