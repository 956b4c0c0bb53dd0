package dataset

import (
	"bufio"
	"io"
	"iter"
	"strconv"
	"strings"
)

// Cell writes text as a cell of CSV that a spreadsheet will not run as a formula.
// Reading takes the apostrophe that prevents it off again.
func Cell(text string) string {
	if looksLikeFormula(text) {
		text = "'" + text
	}
	return Quoted(text)
}

func looksLikeFormula(text string) bool {
	start := strings.TrimLeft(text, " \t\r\n")
	if start == "" || !strings.ContainsAny(start[:1], "=+-@") || (start[0] != '=' && strings.Trim(start[1:], "0123456789.,eE") == "") {
		return false
	}
	_, err := strconv.ParseFloat(start, 64)
	return err != nil
}

func unguarded(text string) string {
	if rest, guarded := strings.CutPrefix(text, "'"); guarded && looksLikeFormula(rest) && !strings.HasSuffix(rest, "'") {
		return rest
	}
	return text
}

// Quoted writes a cell exactly. It guards every sign that some program takes for the separator.
func Quoted(text string) string {
	if strings.ContainsAny(text, ",;\t\"\r\n") || strings.HasPrefix(text, " ") {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// AppendLine appends cells that are ready for CSV as one line.
func AppendLine(line []byte, cells []string) []byte {
	for i, cell := range cells {
		if i > 0 {
			line = append(line, ',')
		}
		line = append(line, cell...)
	}
	return append(line, '\n')
}

// Writer writes CSV for a spreadsheet, in which no cell runs as a formula.
type Writer struct {
	*bufio.Writer
	line []byte
}

// NewWriter starts with the byte-order mark, without which Excel does not take a file for UTF-8.
func NewWriter(w io.Writer) *Writer {
	out := &Writer{Writer: bufio.NewWriter(w)}
	_, _ = out.WriteString("\ufeff") // Flush reports any failure
	return out
}

// Row writes one line, and overwrites cells.
func (w *Writer) Row(cells ...string) {
	for i, cell := range cells {
		cells[i] = Cell(cell)
	}
	w.line = AppendLine(w.line[:0], cells)
	_, _ = w.Write(w.line)
}

// Lines yields the header and the rows as lines of CSV, exactly, without their line ends.
func (t *Table) Lines() iter.Seq[string] {
	return func(yield func(string) bool) {
		names := make([]string, len(t.Names))
		quoted := make([][]string, len(t.Names)) // each text once, since most come very often
		for c, column := range t.columns {
			if !column.unnamed || c > 0 { // an index stays without a name, which is how it is known
				names[c] = Quoted(t.Names[c])
			}
			for _, text := range column.Texts {
				quoted[c] = append(quoted[c], Quoted(text))
			}
		}
		line := AppendLine(nil, names)
		for row := 0; yield(string(line[:len(line)-1])) && row < t.Rows; row++ {
			line = t.appendRow(line[:0], row, quoted)
			if t.isExcerpt && t.isEmpty(row) { // which reading would skip
				line = []byte(strings.Repeat("?,", len(t.columns)))
			}
		}
	}
}

// appendRow ends each cell with a comma.
func (t *Table) appendRow(line []byte, row int, quoted [][]string) []byte {
	for c, column := range t.columns {
		if code := column.At(row); column.IsShape(code) {
			line = append(line, Quoted(column.Text(row))...)
		} else {
			line = append(line, quoted[c][code]...)
		}
		line = append(line, ',')
	}
	return line
}
