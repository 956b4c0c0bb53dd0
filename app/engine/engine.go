// Package engine answers typed requests about a project with the mathematics
// in bayes/. It runs in the page's worker and behind the command line.
//
// A request carries all that it depends on, except the files that Load has
// read. Whatever else an Engine holds is a cache, so a new one can take over
// at any time. Results are windows on large things, to keep messages small.
package engine

import (
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"

	"bayespad/app/project"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
	"bayespad/bayes/dataset/importer"
	"bayespad/bayes/estimate"
	"bayespad/bayes/structure"
)

// Request is a question whose answer is an R.
type Request[R any] interface {
	comparable
	Run(*Engine) (*R, error)
}

// Engine holds the files that have been read, and recent results.
type Engine struct {
	// Input is the file for Load, and Output takes the file that an export writes.
	Input  io.Reader
	Output io.Writer
	// Progress hears what share of a long request is done.
	Progress func(float64)

	decode     dataset.Decoder
	network    *project.Network // the last that came over the wire
	files      map[string]*dataset.Table
	typed      map[bool]*memo[*dataset.Table] // for training and for test
	renamed    memo[*dataset.Table]
	reading    memo[*reading]
	filled     memo[*filled]
	tree       memo[compiled]
	inTree     *filled // whose tables the tree holds
	patterns   memo[[]estimate.Pattern]
	likelihood memo[Log]
	scorer     map[bool]*memo[*structure.Scorer] // for BIC and for BDeu
	head       memo[*reading]
	history    memo[[][]float64]
	trainer    memo[*classify.Trainer]
	experiment memo[*experiment]
	rowHash    memo[uint64]
	warnings   memo[*Warnings]
}

// New returns an engine that has read no files.
func New(decode dataset.Decoder) *Engine {
	return &Engine{
		decode:   decode,
		Progress: func(float64) {},
		files:    map[string]*dataset.Table{},
		scorer:   map[bool]*memo[*structure.Scorer]{false: {}, true: {}},
		typed:    map[bool]*memo[*dataset.Table]{false: {}, true: {}},
	}
}

// memo remembers one value, and what it was computed from.
type memo[V any] struct {
	of       any // compared by identity
	settings any // compared by content
	value    V
}

func (m *memo[V]) get(of, settings any, compute func() (V, error)) (V, error) {
	if m.of != nil && m.of == of && reflect.DeepEqual(m.settings, settings) {
		return m.value, nil
	}
	*m = memo[V]{} // frees the old value before the new one is made
	value, err := compute()
	if err == nil {
		*m = memo[V]{of, settings, value}
	}
	return value, err
}

// Load reads Input as the file of a source, and forgets the files but those in Keep.
type Load struct {
	Source *project.Source
	Size   int64
	Keep   *[]string
	Copy   bool // write the file to Output too
}

// Loaded is the size of the table in a file.
type Loaded struct{ Rows, Columns int }

// Run implements Request.
func (q Load) Run(e *Engine) (*Loaded, error) {
	maps.DeleteFunc(e.files, func(file string, _ *dataset.Table) bool { return q.Keep == nil || !slices.Contains(*q.Keep, file) })
	input, err := e.Input, dataset.CheckSize(q.Size)
	if q.Copy {
		input = io.TeeReader(input, e.Output)
	}
	if err == nil {
		e.files[q.Source.File], err = importer.Read(&progressReader{Reader: input, size: q.Size, report: e.Progress}, q.Source.Format, e.decode)
	}
	if err != nil {
		delete(e.files, q.Source.File)
		return nil, fmt.Errorf("cannot read %s: %w", q.Source.Name, err)
	}
	table := e.files[q.Source.File]
	if declared := q.Source.Declared; declared != nil {
		table.Declared = declaredFor(table, declared)
	}
	return &Loaded{table.Rows, len(table.Names)}, nil
}

type progressReader struct {
	io.Reader
	done, size int64
	report     func(float64)
}

func (r *progressReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	r.done += int64(n)
	if tooLarge := dataset.CheckSize(r.done); tooLarge != nil { // a pipe has no size to check first
		return n, tooLarge
	}
	r.report(float64(r.done) / float64(max(r.size, r.done, 1)))
	return n, err
}

func (e *Engine) fileOf(source *project.Source) *dataset.Table {
	if source == nil {
		return nil
	}
	return e.files[source.File]
}

// testTable is a test file's table, with its columns named as those of the data are now.
func (e *Engine) testTable(source *project.Source) (*dataset.Table, error) {
	table, err := e.table(source, true)
	if err != nil || source.Renames == nil {
		return table, err
	}
	return e.renamed.get(table, source.Renames, func() (*dataset.Table, error) {
		renamed := *table
		renamed.Names = source.Renamed(table.Names)
		return &renamed, nil
	})
}

func (e *Engine) table(source *project.Source, isTest bool) (*dataset.Table, error) {
	if source.Grid != nil {
		return e.typed[isTest].get(e, source, func() (*dataset.Table, error) {
			table := dataset.FromRows(source.Grid.Names, source.Grid.Rows)
			table.Declared = declaredFor(table, source.Declared)
			return table, nil
		})
	}
	table, loaded := e.files[source.File]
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

// declaredIn gives the states that a file declares, for when its cells are held apart from it.
func declaredIn(table *dataset.Table) (byName *project.Map[string, []string]) {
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

// Span is a run of rows, columns or tables.
type Span struct{ From, Count int }

// Everything is the span that leaves nothing out.
var Everything = Span{0, 1 << 30}

// Within returns the bounds of the span in a list of this length.
func (s Span) Within(length int) (from, to int) {
	from = min(max(s.From, 0), length)
	return from, min(from+s.Count, length)
}

// Exported answers a request that writes a file.
type Exported struct{ Notes []string }
