package engine

import (
	"bufio"
	"io"

	"bayespad/bayes/dataset"
)

// Exported answers a request that writes a file.
type Exported struct{ Notes []string }

// csvWriter writes a file for a spreadsheet, in which no cell runs as a formula.
type csvWriter struct {
	*bufio.Writer
	line []byte
}

func newCSV(w io.Writer) *csvWriter {
	out := &csvWriter{Writer: bufio.NewWriter(w)}
	_, _ = out.WriteString("\ufeff") // Excel takes a file for UTF-8 only if it has the byte-order mark
	return out
}

// row overwrites cells. Flush reports any failure.
func (w *csvWriter) row(cells ...string) {
	for i, cell := range cells {
		cells[i] = dataset.Cell(cell)
	}
	w.line = dataset.AppendLine(w.line[:0], cells)
	_, _ = w.Write(w.line)
}
