package dataset

import (
	"bytes"
	"slices"
	"strings"

	"bayespad/bayes"
)

// sampleRecords is enough to see past a title and to meet most states twice.
const sampleRecords = 100

// layout is how a file arranges its table.
type layout struct {
	separator  byte
	firstLine  int  // of the table; titles and comments stand above it
	headerless bool // the first line is already a row
}

type sampledRecord struct {
	line  int
	cells []string
}

// findLayout tries each separator on the start of a file, and takes the one
// that gives the most records of one width. A tie goes to the separator that
// is least often part of a value.
func findLayout(start []byte, format Format) layout {
	if format == Canonical {
		return layout{separator: ',', firstLine: 1}
	}
	best, bestScore := layout{separator: ',', firstLine: 1}, 0
	for _, separator := range []byte{'\t', ';', ','} {
		records := sample(start, separator)
		records = records[countPreamble(records):]
		if len(records) == 0 {
			continue
		}
		score := 0
		for _, record := range records {
			if len(record.cells) > 1 && len(record.cells) == len(records[0].cells) {
				score += 2
			} else if len(record.cells) > 1 && len(records[0].cells) > 1 {
				score++
			}
		}
		if score > bestScore || (bestScore == 0 && separator == ',') {
			best, bestScore = layout{separator, records[0].line, startsWithRow(records)}, score
		}
	}
	return best
}

// sample returns the first records that are not blank. Faults are left for
// the real reading to report.
func sample(start []byte, separator byte) []sampledRecord {
	var records []sampledRecord
	s := scanner{unread: start, separator: separator}
	for len(records) < sampleRecords && s.next() == nil {
		if filled(s.fields) == 0 || (s.line == 1 && bytes.HasPrefix(start, []byte("sep="))) {
			continue
		}
		record := sampledRecord{line: s.line}
		for _, field := range s.fields[:min(len(s.fields), bayes.MaxVariables+1)] {
			record.cells = append(record.cells, strings.TrimSpace(string(field)))
		}
		records = append(records, record)
	}
	return records
}

// countPreamble counts the comments and the one-cell titles above a header.
func countPreamble(records []sampledRecord) int {
	widths := map[int]int{}
	for _, record := range records {
		widths[len(record.cells)]++
	}
	for i, record := range records {
		width := len(record.cells)
		usual := 2*widths[width] >= len(records)-i
		oneCell := !slices.ContainsFunc(record.cells[1:], func(cell string) bool { return cell != "" })
		isComment := strings.HasPrefix(record.cells[0], "#") && (oneCell || !usual) && i+1 < len(records) &&
			(width > 1 || !usual || strings.HasPrefix(record.cells[0], "# "))
		if isComment || (oneCell && (width > 1 || !usual)) {
			continue
		}
		if i > 0 && startsWithRow(records[i:]) && !strings.HasPrefix(records[0].cells[0], "#") {
			break // what looked like a title was the header
		}
		return i
	}
	return 0
}

// startsWithRow reports whether the first record is data: each of its cells is
// a number above numbers, or comes again in its column.
func startsWithRow(records []sampledRecord) bool {
	first := records[0].cells
	if len(first) < 2 || isNumbering(first) {
		return false
	}
	for c, cell := range first {
		alike := func(other sampledRecord) bool {
			return len(other.cells) == len(first) && !slices.Equal(other.cells, first) &&
				(other.cells[c] == cell || (looksNumeric(cell) && looksNumeric(other.cells[c])))
		}
		if !isBlankMark(cell) && !slices.ContainsFunc(records[1:], alike) {
			return false
		}
	}
	return true
}

// isNumbering recognises the header 0, 1, 2 that pandas gives unnamed columns.
func isNumbering(header []string) bool {
	if header[0] == "" {
		header = header[1:]
	}
	start, _ := parseDecimal(header[0])
	for i, cell := range header {
		if n, ok := parseDecimal(cell); !ok || n != start+float64(i) {
			return false
		}
	}
	return len(header) > 2
}

// Format overrides what would be found out about a file.
type Format struct {
	Separator  string `json:"separator,omitempty"`
	HeaderLine int    `json:"headerLine,omitempty"`
}

// Canonical is the format of the lines that Table.Lines yields.
var Canonical = Format{Separator: ",", HeaderLine: 1}
