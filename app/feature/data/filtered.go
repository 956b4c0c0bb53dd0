package data

import (
	"bayespad/app/model"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
)

// ReadFiltered asks for cells of the rows that a filter keeps. They cannot be edited, since they are not the whole table.
type ReadFiltered struct {
	workspace.Model
	Rows, Columns worker.Span
}

// Run implements worker.Request.
func (q ReadFiltered) Run(e *worker.Engine) (*model.Cells, error) {
	b, err := model.Bind(e, q.Model)
	if err != nil {
		return nil, err
	}
	return model.CellsOf(b.Table, q.Rows, q.Columns), nil
}
