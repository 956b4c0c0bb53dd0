package dataset

import (
	"fmt"
	"iter"
	"slices"

	"bayespad/bayes"
)

// Role is what a column is used as.
type Role string

// The roles. Only Categories and Numeric columns are variables.
const (
	Automatic  Role = ""
	Categories Role = "categories"
	Numeric    Role = "numeric" // cut into bins
	Count      Role = "count"   // how often its row occurs
	Identifier Role = "identifier"
	Text       Role = "text"
	Ignored    Role = "ignored"
)

// LetterCase says whether labels that differ only in case are one state.
type LetterCase string

// The zero LetterCase keeps case only where it may carry meaning.
const (
	KeepCase  LetterCase = "keep"
	MergeCase LetterCase = "merge"
)

// Reading overrides the automatic decisions about a column.
type Reading struct {
	Role   Role       `json:"role,omitempty"`
	KeepNA bool       `json:"keepNA,omitempty"` // NA, N/A and NaN are states
	Case   LetterCase `json:"case,omitempty"`
	// A numeric column is cut at its hint's CutPoints, which Cuts holds as they were typed.
	// Without any, it gets Bins bins, or DefaultBins, of equal shares or of EqualWidth.
	Bins       int    `json:"bins,omitempty"`
	EqualWidth bool   `json:"equalWidth,omitempty"`
	Cuts       string `json:"cuts,omitempty"`
}

// Validate reports a choice that does not exist.
func (r Reading) Validate() error {
	switch {
	case !slices.Contains([]Role{Automatic, Categories, Numeric, Count, Identifier, Text, Ignored}, r.Role):
		return fmt.Errorf("there is no role %q", r.Role)
	case r.Case != "" && r.Case != KeepCase && r.Case != MergeCase:
		return fmt.Errorf("there is no letter case %q", r.Case)
	case r.Bins < 0 || r.Bins == 1 || r.Bins > MaxBins:
		return fmt.Errorf("there can be 2 to %d bins", MaxBins)
	}
	return nil
}

// Note tells of a decision about a column. Where Remedy is set, it words the
// choice of Instead, the reading that reverses the decision.
type Note struct {
	Text    string
	Remedy  string
	Instead Reading
	OfBins  bool // it does not hold where the column gets a bell curve
}

// Missing is the state of a cell that has no value.
const Missing = -1

// Column is a column of a Table with its meaning decided.
type Column struct {
	bayes.Variable
	Role       Role
	Missing    int // cells
	Notes      []Note
	Declared   int      // how many of the first states
	Vocabulary []string // of a Text column
	// OwnOrder lists the states that occur, in the order that the cells alone give them.
	OwnOrder []int
	// Undeclared lists the states that the data added to the declared ones.
	Undeclared []string
	// MayBeCounts marks a column that is named like a count, but not used as one.
	MayBeCounts bool
	// Binnable marks a column that is cut into bins, or would be if it were not the class.
	Binnable bool

	cells      *cells
	state      []int16 // of each code
	comma      commaUse
	isState    func(mark string) bool // says which marks of a missing value are states, in test rows too
	index      *stateIndex            // of a Categories column
	renumbered []int16                // from the states of index, if some were dropped

	// These are of a Numeric column.
	reading         Reading
	givenCuts, cuts []float64
	numbers         []float64 // of each code
	rising          []int32   // the codes that have numbers

	words  [][]int32 // of each code of a Text column
	places map[string]int32
}

// IsVariable reports whether the column has states, and so can be in a model.
func (c *Column) IsVariable() bool { return c.Role == Categories || c.Role == Numeric }

// Decode fills dst with the states of the rows that start at from.
func (c *Column) Decode(from int, dst []int16) { translate(c.cells, c.state, from, dst) }

// Text is one row's cell as it was written.
func (c *Column) Text(row int) string { return c.cells.values[c.cells.code(row)] }

func (c *Column) stateOf(v value) int16 {
	switch {
	case v.missing:
		return Missing
	case c.Role != Numeric:
		state := c.index.find(v.label)
		if c.renumbered != nil && state >= 0 {
			return max(c.renumbered[state], Missing)
		}
		return state
	case v.isNumber():
		bin, _ := slices.BinarySearch(c.cuts, v.number)
		return int16(bin)
	}
	return Missing
}

// code gives each of the column's texts its state.
func (c *Column) code(vs values) {
	c.state = make([]int16, len(vs))
	for code, v := range vs {
		c.state[code] = c.stateOf(v)
	}
	if c.Role == Numeric {
		c.numbers = vs.numbers()
	}
}

// Data is a table whose cells are states.
type Data struct {
	Columns []*Column
	Rows    int
	// Total is the number of cases: the rows, or the sum of their counts.
	Total float64
	// Err is set where the count column holds something that is not a count.
	// The columns can then be shown, but nothing may be learned from them.
	Err error
	// Notes tell of the columns of a test table that the training table lacks.
	Notes []string

	counts    *Column
	weight    []float64 // of each code of counts
	reweighed []float64 // of each row; it overrules the counts
}

// blockRows keeps a block of several columns in the processor's cache.
const blockRows = 4096

// Blocks yields the start and the length of each block of the rows in [from, to).
func Blocks(from, to int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for start := from; start < to; start += blockRows {
			if !yield(start, min(blockRows, to-start)) {
				return
			}
		}
	}
}

// BlockBuffer has room for one block of these rows.
func BlockBuffer[T any](rows int) []T { return make([]T, min(rows, blockRows)) }

// Pick lists some columns.
func (d *Data) Pick(indices []int) []*Column {
	columns := make([]*Column, len(indices))
	for i, c := range indices {
		columns[i] = d.Columns[c]
	}
	return columns
}

// Weighted reports whether a count column says how often each row occurs.
func (d *Data) Weighted() bool { return d.counts != nil }

// Weights fills dst with how often each row occurs, starting at from.
func (d *Data) Weights(from int, dst []float64) {
	if d.reweighed != nil {
		copy(dst, d.reweighed[from:])
		return
	}
	if d.Weighted() {
		translate(d.counts.cells, d.weight, from, dst)
		return
	}
	for i := range dst {
		dst[i] = 1
	}
}

// CountColumn is the name of the column that says how often each row occurs, if one does.
func (d *Data) CountColumn() string {
	if !d.Weighted() {
		return ""
	}
	return d.counts.Name
}

// Head is the first rows of the data, with the states and bins of the whole.
func (d *Data) Head(rows int) *Data {
	head := *d
	head.Rows, head.Total = min(rows, d.Rows), 0
	weights := BlockBuffer[float64](head.Rows)
	for from, n := range Blocks(0, head.Rows) {
		d.Weights(from, weights[:n])
		for _, weight := range weights[:n] {
			head.Total += weight
		}
	}
	return &head
}

// Occurring says of each state whether any row has it.
func (c *Column) Occurring() []bool {
	occurs := make([]bool, len(c.States))
	for _, state := range c.state {
		if state >= 0 {
			occurs[state] = true
		}
	}
	return occurs
}
