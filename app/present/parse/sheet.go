package parse

import (
	"encoding/csv"
	"slices"
	"strings"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Sheet reads the text that a spreadsheet puts on the clipboard. It gives at least one line, and an empty line is an empty cell.
func Sheet(text string) (lines [][]string) {
	// Excel and LibreOffice end the last line too, and Google Sheets does not.
	rest := strings.TrimSuffix(lineEnds.Replace(text), "\n") + "\n"
	for rest != "" {
		cells, length := firstLine(rest)
		lines = append(lines, cells)
		rest = rest[length:]
	}
	return lines
}

// firstLine reads one line at a time, since encoding/csv would skip the empty ones.
func firstLine(text string) (cells []string, length int) {
	line, _, _ := strings.Cut(text, "\n")
	if strings.Contains(line, `"`) {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma = '\t'
		reader.LazyQuotes = true
		record, err := reader.Read()
		source := text[:reader.InputOffset()]
		if err == nil && areAsWritten(record, source) {
			return record, len(source)
		}
	}
	return strings.Split(line, "\t"), len(line) + 1
}

// areAsWritten holds if each cell stands in the source either bare or properly quoted.
// Not every spreadsheet quotes a cell such as `"Hi" she said`, which would then swallow the cells after it.
func areAsWritten(cells []string, source string) bool {
	bare := strings.Split(strings.ReplaceAll(source, "\n", "\t"), "\t")
	for _, cell := range cells {
		quoted := `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		if !slices.Contains(bare, cell) && !strings.Contains(source, quoted) {
			return false
		}
	}
	return true
}
