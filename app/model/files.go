package model

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"

	"bayespad/app/project/datafile"
	"bayespad/app/project/frozen"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
)

// Load reads Input as the file of a source, and forgets the files but those in Keep.
type Load struct {
	Source *datafile.File
	Size   int64
	Keep   *[]string
	Copy   bool // write the file to Output too
	Known  *Known
}

// Known is what the user has named, for a file that is read for the first time. It settles where the header is.
type Known struct {
	Names []string
	// Training is the data that a test file goes with, and Class the name of its class.
	Training *datafile.File
	Class    string
	AreSteps bool
}

// KnownFrom takes the names of a model's nodes and of its class.
func KnownFrom(m workspace.Model) *Known {
	known := &Known{AreSteps: m.Network.IsSequence()}
	for _, node := range m.Network.Nodes {
		if !node.Unbound {
			known.Names = append(known.Names, node.ColumnName())
		}
	}
	if m.Class != "" {
		known.Names = append(known.Names, m.Class)
	}
	return known
}

func (k *Known) in(e *worker.Engine) (known dataset.Known, err error) {
	if k == nil {
		return known, nil
	}
	known = dataset.Known{Names: k.Names, Class: k.Class, AreSteps: k.AreSteps}
	if k.Training != nil {
		known.Training, err = DataTable(e, k.Training, false)
	}
	return known, err
}

// Run implements worker.Request.
func (q Load) Run(e *worker.Engine) (*Loaded, error) {
	files := filesIn(e)
	maps.DeleteFunc(files, func(file string, _ *dataset.Table) bool { return q.Keep == nil || !slices.Contains(*q.Keep, file) })
	delete(files, q.Source.File)
	table, err := q.read(e)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", q.Source.Name, err)
	}
	files[q.Source.File] = table
	table.Assume(q.Source.Guesses)
	if declared := q.Source.Declared; declared != nil {
		table.Declared = datafile.DeclaredFor(table.Names, declared)
	}
	return &Loaded{Names: table.Names, Guesses: table.Guesses()}, nil
}

func (q Load) read(e *worker.Engine) (*dataset.Table, error) {
	known, err := q.Known.in(e)
	if err = cmp.Or(dataset.CheckSize(q.Size), err); err != nil {
		return nil, err
	}
	known.Size = q.Size
	input := e.ReadInput(q.Size)
	if q.Copy {
		input = io.TeeReader(input, e.Output)
	}
	return e.ReadData(input, q.Source.FormatToRead(), known, e.Decode)
}

// Loaded is the columns of the table in a file, and what was found out about it.
type Loaded struct {
	Names   []string
	Guesses *dataset.Guesses
}

func fileOf(e *worker.Engine, source *datafile.File) *dataset.Table {
	if source == nil {
		return nil
	}
	return filesIn(e)[source.File]
}

// TestTable is a test file's table, with its columns named as those of the data are now.
func TestTable(e *worker.Engine, source *datafile.File) (*dataset.Table, error) {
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
func DataTable(e *worker.Engine, source *datafile.File, isTest bool) (*dataset.Table, error) {
	if source.Grid != nil {
		memo := &cacheIn(e).typedData
		if isTest {
			memo = &cacheIn(e).typedTest
		}
		return memo.Get(e, source, func() (*dataset.Table, error) { return source.TypedCells(), nil })
	}
	table, loaded := filesIn(e)[source.File]
	if !loaded {
		return nil, fmt.Errorf("the file %s is not available. Upload it again", source.Name)
	}
	return table, nil
}

// DeclaredIn gives the states that a file declares, for when its cells are held apart from it.
func DeclaredIn(table *dataset.Table) (byName *frozen.Map[string, []string]) {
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

// Read asks for cells of a file as they were written.
type Read struct {
	Source        *datafile.File
	Rows, Columns worker.Span
}

// Cells answers Read with the part that was asked for or, where the table is
// small enough to edit, with all of it.
type Cells struct {
	datafile.Grid
	FirstRow, FirstColumn int
	Whole                 bool
	Declared              *frozen.Map[string, []string]
	Guesses               *dataset.Guesses
}

// Run implements worker.Request.
func (q Read) Run(e *worker.Engine) (*Cells, error) {
	table, err := DataTable(e, q.Source, false)
	if err != nil {
		return nil, err
	}
	if table.Rows*len(table.Names) > datafile.MaxGridCells {
		return CellsOf(table, q.Rows, q.Columns), nil
	}
	cells := CellsOf(table, worker.Everything, worker.Everything)
	cells.Whole = true
	cells.Declared = DeclaredIn(table)
	cells.Guesses = table.Guesses().OfColumns()
	return cells, nil
}

// CellsOf takes a part of a table.
func CellsOf(table *dataset.Table, rows, columns worker.Span) *Cells {
	top, bottom := rows.Within(table.Rows)
	left, right := columns.Within(len(table.Names))
	cells := &Cells{Grid: datafile.Grid{Names: table.Names[left:right]}, FirstRow: top, FirstColumn: left}
	for row := top; row < bottom; row++ {
		line := make([]string, right-left)
		for c := range line {
			line[c] = table.Cell(row, left+c)
		}
		cells.Rows = append(cells.Rows, line)
		if table.StartsAt(row) {
			cells.Starts = append(cells.Starts, row-top)
		}
	}
	return cells
}

// At returns a cell by its place in the whole table, if it is in this part.
func (c *Cells) At(row, column int) (string, bool) {
	row, column = row-c.FirstRow, column-c.FirstColumn
	if row < 0 || row >= len(c.Rows) || column < 0 || column >= len(c.Names) {
		return "", false
	}
	return c.Rows[row][column], true
}
