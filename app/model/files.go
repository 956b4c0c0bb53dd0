package model

import (
	"fmt"
	"io"
	"maps"
	"slices"

	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
	"bayespad/bayes/dataset/importer"
)

// Load reads Input as the file of a source, and forgets the files but those in Keep.
type Load struct {
	Source *project.Source
	Size   int64
	Keep   *[]string
	Copy   bool // write the file to Output too
}

// Run implements worker.Request.
func (q Load) Run(e *worker.Engine) (*Loaded, error) {
	files := filesIn(e)
	maps.DeleteFunc(files, func(file string, _ *dataset.Table) bool { return q.Keep == nil || !slices.Contains(*q.Keep, file) })
	input := e.ReadInput(q.Size)
	err := dataset.CheckSize(q.Size)
	if q.Copy {
		input = io.TeeReader(input, e.Output)
	}
	if err == nil {
		files[q.Source.File], err = importer.Read(input, q.Source.Format, e.Decode)
	}
	if err != nil {
		delete(files, q.Source.File)
		return nil, fmt.Errorf("cannot read %s: %w", q.Source.Name, err)
	}
	table := files[q.Source.File]
	if declared := q.Source.Declared; declared != nil {
		table.Declared = declaredFor(table, declared)
	}
	return &Loaded{Rows: table.Rows, Columns: len(table.Names)}, nil
}

// Loaded is the size of the table in a file.
type Loaded struct{ Rows, Columns int }

func fileOf(e *worker.Engine, source *project.Source) *dataset.Table {
	if source == nil {
		return nil
	}
	return filesIn(e)[source.File]
}

// TestTable is a test file's table, with its columns named as those of the data are now.
func TestTable(e *worker.Engine, source *project.Source) (*dataset.Table, error) {
	table, err := DataTable(e, source, true)
	if err != nil || source.Renames == nil {
		return table, err
	}
	return cacheIn(e).renamed.Get(table, source.Renames, func() (*dataset.Table, error) {
		renamed := *table
		renamed.Names = source.Renamed(table.Names)
		return &renamed, nil
	})
}

// DataTable is the cells of the training or the test data, whether read from a file or typed.
func DataTable(e *worker.Engine, source *project.Source, isTest bool) (*dataset.Table, error) {
	if source.Grid != nil {
		memo := &cacheIn(e).typedData
		if isTest {
			memo = &cacheIn(e).typedTest
		}
		return memo.Get(e, source, func() (*dataset.Table, error) {
			table := dataset.FromRows(source.Grid.Names, source.Grid.Rows)
			table.Declared = declaredFor(table, source.Declared)
			return table, nil
		})
	}
	table, loaded := filesIn(e)[source.File]
	if !loaded {
		return nil, fmt.Errorf("the file %s is not available. Upload it again", source.Name)
	}
	return table, nil
}

func declaredFor(table *dataset.Table, byName *project.Map[string, []string]) [][]string {
	declared := make([][]string, len(table.Names))
	for c, name := range table.Names {
		declared[c] = byName.Get(name)
	}
	return declared
}

// DeclaredIn gives the states that a file declares, for when its cells are held apart from it.
func DeclaredIn(table *dataset.Table) (byName *project.Map[string, []string]) {
	all := map[string][]string{}
	for c, states := range table.Declared {
		if states != nil {
			all[table.Names[c]] = states
		}
	}
	if len(all) == 0 {
		return nil
	}
	return byName.WithAll(all)
}
