package assignment

import (
	"io"

	"bayespad/app/feature/assignment/coursebook"
	"bayespad/app/worker"
)

// ReadExport takes Input as a course system's gradebook, or says why it is none.
type ReadExport struct{ Name string }

// Run implements worker.Request.
func (q ReadExport) Run(e *worker.Engine) (*coursebook.Export, error) {
	content, err := io.ReadAll(io.LimitReader(e.Input, coursebook.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	export := &coursebook.Export{Name: q.Name, Content: content}
	return export, export.Check(e.Decode)
}

// FillExport fills the totals into a course system's gradebook. With Write, the file goes to Output.
type FillExport struct {
	Class  *coursebook.Class
	Export *coursebook.Export
	// Column may be blank, for the one that fits the assignment's title.
	Column string
	Write  bool
}

// Run implements worker.Request.
func (q FillExport) Run(e *worker.Engine) (*coursebook.Report, error) {
	content, report, err := q.Export.Fill(*q.Class, q.Column, e.Decode)
	if err == nil && q.Write {
		_, err = e.Output.Write(content)
	}
	return report, err
}

// Class gives the totals, which are all that a course system takes.
func (b *Gradebook) Class(title string) coursebook.Class {
	class := coursebook.Class{Title: title, OutOf: b.OutOf}
	for _, s := range b.Students {
		class.Totals = append(class.Totals, coursebook.Total{Student: s.Name, Points: s.Total, OutOf: s.OutOf, IsFinal: s.Unmarked() == 0})
	}
	return class
}
