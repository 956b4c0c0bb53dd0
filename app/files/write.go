// Package files opens whatever file or link the user gives, and writes a project with its rows.
package files

import (
	"slices"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/worker"
)

// Requests are those of this package.
var Requests = []worker.Handler{worker.Handle[Open](), worker.Handle[Write]()}

// Write asks for a project with all its rows: as a file in Output, or as the payload of a link.
type Write struct {
	project.Project
	Tab  string // that it opens on
	Link bool
}

// Link answers Write. Payload is empty for a file, and for a project that is too large for a link.
type Link struct{ Payload string }

// Run implements worker.Request.
func (q Write) Run(e *worker.Engine) (*Link, error) {
	document := stored.Of(q.Project)
	document.Tab = q.Tab
	for _, source := range document.Sources() {
		fits, err := q.embed(e, source)
		if err != nil || !fits {
			return &Link{}, err
		}
	}
	text := document.Encode(!q.Link)
	switch {
	case !q.Link:
		_, err := e.Output.Write(text)
		return &Link{}, err
	case len(text) > stored.MaxLinkBytes:
		return &Link{}, nil
	}
	return &Link{Payload: stored.PackLink(text)}, nil
}

// embed puts a file's rows in place of its ID, unless they cannot fit in a link.
func (q Write) embed(e *worker.Engine, source *stored.Source) (fits bool, err error) {
	if source.File == "" {
		return true, nil
	}
	table, err := model.DataTable(e, &project.Source{Name: source.Name, File: source.File}, false)
	if err != nil {
		return false, err
	}
	guesses := table.Guesses().OfColumns()
	if q.Link && source.Example != "" { // every site has the examples
		source.File, source.Guesses = "", guesses
		return true, nil
	}
	if q.Link && table.Rows*len(table.Names) > stored.MaxLinkBytes { // each cell takes a byte at least
		return false, nil
	}
	*source = stored.Source{
		Name:     source.Name,
		Renames:  source.Renames,
		Guesses:  guesses,
		Declared: model.DeclaredIn(table),
		Lines:    slices.Collect(table.Lines()),
	}
	return true, nil
}
