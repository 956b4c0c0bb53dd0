package dataset

import (
	"cmp"
	"fmt"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// Hint is what is known of a column besides its cells.
type Hint struct {
	Reading
	Named     bool      // a network has a node for it
	Class     bool      // it is to be predicted
	Declared  []string  // its states, in order
	CutPoints []float64 // of its bins, rising
}

// draft is a column on its way to being interpreted.
type draft struct {
	*Column
	hint    Hint
	values  values
	profile profile
}

// Interpret decides each column's role and states. hints has an entry for each
// column of t, or is nil.
func Interpret(t *Table, hints []Hint) *Data {
	if hints == nil {
		hints = make([]Hint, len(t.columns))
	}
	d := &Data{Rows: t.Rows, Total: float64(t.Rows)}
	drafts := make([]*draft, len(t.columns))
	for c := range drafts {
		hint := hints[c]
		if hint.Declared == nil && t.Declared != nil && t.Declared[c] != nil {
			hint.Named, hint.Declared = true, t.Declared[c]
		}
		drafts[c] = newDraft(t, c, hint)
		drafts[c].Role = drafts[c].chooseRole(t.Rows)
		drafts[c].Binnable = cmp.Or(hint.Role, drafts[c].variableRole()) == Numeric
		d.Columns = append(d.Columns, drafts[c].Column)
	}
	if counts := findCounts(drafts, t.Rows); counts != nil {
		d.weigh(counts.Column, counts.values)
	}
	for _, column := range drafts {
		column.finish(d)
	}
	return d
}

func newDraft(t *Table, c int, hint Hint) *draft {
	d := &draft{Column: &Column{Variable: bayes.Variable{Name: t.Names[c]}, cells: t.columns[c]}, hint: hint}
	d.isState = func(mark string) bool {
		return (hint.KeepNA && isNAMark(mark)) || bayes.Match([]string{mark}, hint.Declared)[0] >= 0
	}
	d.values, d.comma = readValues(d.cells, d.isState, commaUnused)
	d.profile = d.values.profile()
	d.Missing = t.Rows - d.profile.rows
	return d
}

// note records a decision. change turns the present reading into its reversal.
func (d *draft) note(remedy string, change func(*Reading), format string, args ...any) {
	note := Note{Text: fmt.Sprintf(format, args...), Remedy: remedy}
	if change != nil {
		note.Instead = d.hint.Reading
		change(&note.Instead)
	}
	d.Notes = append(d.Notes, note)
}

func as(role Role) func(*Reading) { return func(r *Reading) { r.Role = role } }

// finish gives a variable its states, and explains the column's role.
func (d *draft) finish(data *Data) {
	switch d.Role {
	case Categories:
		d.categorise()
	case Numeric:
		d.bin(data)
	case Identifier:
		d.note("Use it anyway", as(d.variableRole()), "%s looks like an identifier, so it is left out.", d.Name)
	case Text:
		d.readText()
	default:
	}
	if d.IsVariable() {
		d.code(d.values)
	}
	if d.IsVariable() || d.profile.rows == 0 {
		d.noteNA()
	}
}

func (d *draft) leaveOut(format string, args ...any) {
	d.Role, d.States = Ignored, nil
	d.note("", nil, format, args...)
}

func (d *draft) noteNA() {
	var marks []string
	rows := 0
	for _, v := range d.values {
		if v.missing && isNAMark(v.label) {
			rows += v.rows
			if !slices.Contains(marks, v.label) {
				marks = append(marks, v.label)
			}
		}
	}
	const format = "%s has %s in %s, read as missing."
	switch {
	case rows == 0:
	case d.Role == Numeric:
		d.note("", nil, format, d.Name, phrase.List(marks), phrase.Count(rows, "cell"))
	default:
		d.note("Make it a state", func(r *Reading) { r.KeepNA = true }, format, d.Name, phrase.List(marks), phrase.Count(rows, "cell"))
	}
}
