package data

import (
	"slices"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
)

// ExportRows writes a table of data to Output, as CSV.
type ExportRows struct{ Source *project.Source }

// Run implements worker.Request.
func (q ExportRows) Run(e *worker.Engine) (*worker.Written, error) {
	table, err := model.DataTable(e, q.Source, false)
	if err != nil {
		return nil, err
	}
	out := dataset.NewWriter(e.Output)
	cells := slices.Clone(table.Names)
	out.Row(cells...)
	for row := range table.Rows {
		for c := range cells {
			cells[c] = table.Cell(row, c)
		}
		out.Row(cells...)
	}
	return &worker.Written{}, out.Flush()
}
