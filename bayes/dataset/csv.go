package dataset

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// readCSV hands the rows from plainFrom on to plainRows.
func readCSV(text io.Reader, format Format, plainFrom int) (*Table, error) {
	s := &scanner{source: text}
	if err := s.fill(); err != nil {
		return nil, err
	}
	reader := csvReader{scanner: s, layout: findLayout(s.unread, format), table: &Table{}}
	s.separator = reader.layout.separator
	var plain *plainRows
	for {
		if plain == nil && reader.table.Rows >= plainFrom {
			plain = newPlainRows(&reader)
		}
		if plain != nil {
			plain.read()
		}
		err := s.next()
		if err == nil {
			err = reader.take()
		}
		if errors.Is(err, io.EOF) {
			return reader.finish()
		}
		if err != nil {
			return nil, err
		}
	}
}

// csvReader sorts a file's records into preamble, header and rows.
type csvReader struct {
	*scanner
	layout layout
	table  *Table
	header []string
	named  int // columns up to the last that has a name

	titles, totals, comments, emptyRows, repeatedHeaders int
	// afterFence counts the lines from the closing fence on.
	afterFence int
}

func (r *csvReader) take() error {
	width := filled(r.fields)
	switch {
	case width == 0:
		if r.header != nil && len(r.fields) > 1 {
			r.emptyRows++
		}
		return nil
	case r.line < r.layout.firstLine:
		r.titles++
		return nil
	case r.afterFence > 0 || (r.layout.fenced && len(r.fields) == 1 && isFence(r.fields[0])):
		r.afterFence++
		return nil
	case r.header == nil:
		return r.takeHeader(width)
	case r.table.Rows == 0 && (r.line == r.layout.secondLine || isRule(r.fields)):
		return nil
	case len(r.fields) < r.named && bytes.HasPrefix(r.fields[0], []byte("# ")):
		r.comments++
		return nil
	case width > len(r.header) || len(r.fields) < r.named:
		return &ParseError{Line: r.line, Problem: fmt.Sprintf("has %s, but line %d has %s. %s", phrase.Count(len(r.fields), "cell"),
			r.layout.firstLine, phrase.Number(r.named), r.raggedAdvice())}
	case r.named > 1 && slices.EqualFunc(r.fields, r.header, func(field []byte, name string) bool { return string(field) == name }):
		r.repeatedHeaders++
		return nil
	case r.atTotal():
		r.totals++
		return nil
	}
	return r.takeRow()
}

// atTotal reports whether the row just scanned is a sum that ends the file.
func (r *csvReader) atTotal() bool {
	isLast := r.source == nil && len(r.unread) < 64 && len(bytes.Trim(r.unread, ",;\t\r\n ")) == 0
	if !isLast || !r.layout.mayHaveTotal || r.table.Rows <= 1 {
		return false
	}
	return isTotal(r.fields) && !slices.Contains(r.table.columns[0].values, string(r.fields[0]))
}

func (r *csvReader) raggedAdvice() string {
	if len(r.fields) < r.named {
		return "Add the missing cells; they may be empty"
	}
	return fmt.Sprintf("Remove the extra cells, or put quotation marks around a cell that contains %q", r.separator)
}

func (r *csvReader) takeHeader(width int) error {
	if width > bayes.MaxVariables {
		return &ParseError{Line: r.line, Problem: fmt.Sprintf("has %s, and the limit is %s. Remove some",
			phrase.Count(width, "column"), phrase.Number(bayes.MaxVariables))}
	}
	r.named = width
	if r.layout.rowNames {
		r.named = width + 1
		r.fields = slices.Insert(r.fields, 0, nil)
	}
	for _, field := range r.fields[:min(len(r.fields), bayes.MaxVariables)] {
		if !utf8.Valid(field) {
			return &ParseError{Line: r.line, Problem: notUTF8}
		}
		name := string(field)
		if r.layout.headerless {
			name = ""
		}
		r.header = append(r.header, name)
		r.table.columns = append(r.table.columns, newCells(!r.layout.headerless && bayes.Clean(name) == ""))
	}
	if r.layout.headerless {
		return r.takeRow()
	}
	return nil
}

func (r *csvReader) takeRow() error {
	if r.table.Rows == MaxRows {
		return &ParseError{Line: r.line, Problem: "is past the limit of " + phrase.Count(MaxRows, "row") + ". Use a sample of the rows"}
	}
	for len(r.fields) < len(r.header) {
		r.fields = append(r.fields, nil)
	}
	for c, column := range r.table.columns {
		if column.add(r.fields[c]) && !utf8.Valid(r.fields[c]) {
			return &ParseError{Line: r.line, Problem: notUTF8}
		}
	}
	r.table.Rows++
	return nil
}

const notUTF8 = "is not UTF-8 text, so the file uses another encoding. Choose that encoding, or save it as “CSV UTF-8”"

func (r *csvReader) finish() (*Table, error) {
	t := r.table
	if r.header == nil {
		return nil, errors.New("the file is empty. It needs a line of column names, and rows under it")
	}
	if t.Rows == 0 {
		return nil, &ParseError{Line: r.layout.firstLine, Problem: "names the columns, but no rows follow it. Add at least one"}
	}
	// Separators at the ends of lines leave columns with no name and no content.
	width := len(t.columns)
	for width > r.named && !slices.ContainsFunc(t.columns[width-1].values, func(v string) bool { return bayes.Clean(v) != "" }) {
		width--
	}
	t.columns = t.columns[:width]
	for _, column := range t.columns {
		column.index = nil
	}
	t.name(r.header[:width])

	note := func(n int, noun, rest string) {
		if n > 0 {
			t.Notes = append(t.Notes, "Skipped "+phrase.Count(n, noun)+rest)
		}
	}
	note(r.titles, "line", fmt.Sprintf(" above the table, which starts on line %d.", r.layout.firstLine))
	note(r.emptyRows, "empty row", ".")
	note(r.repeatedHeaders, "line", " where the header is repeated.")
	note(r.totals, "line", " of totals at the end.")
	note(r.comments, "comment line", " among the rows.")
	note(r.afterFence-1, "line", " after the closing fence.")
	t.Format = Format{Separator: r.separator, HeaderLine: r.layout.firstLine}
	t.Notes = append(t.Notes, r.layout.notes()...)
	if r.layout.headerless {
		t.Format.HeaderLine = NoHeader
	}
	return t, nil
}
