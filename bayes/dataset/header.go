package dataset

import (
	"slices"
	"strings"
)

// These tell the lines above a table, and its header, from its rows.

// countPreamble counts the comments and the titles above a header.
func countPreamble(records []sampledRecord) int {
	widths := map[int]int{}
	for _, record := range records {
		widths[len(record.cells)]++
	}
	for i, record := range records {
		width := len(record.cells)
		usual := 2*widths[width] >= len(records)-i
		oneCell := blanks(record.cells[1:]) == width-1
		isComment := strings.HasPrefix(record.cells[0], "#") && (oneCell || !usual) && i+1 < len(records) &&
			(width > 1 || !usual || strings.HasPrefix(record.cells[0], "# "))
		// A title may hold the separator, but a header with too few names has no empty line or second header under it.
		standsApart := !usual && i+3 < len(records) && 2*widths[len(records[i+1].cells)] >= len(records)-i &&
			!startsWithRow(records[i+1:]) &&
			isHeader(records[i+1:])
		if isComment || standsApart || (oneCell && (width > 1 || !usual)) {
			continue
		}
		if i > 0 && startsWithRow(records[i:]) && !strings.HasPrefix(records[0].cells[0], "#") && record.line == records[i-1].line+1 {
			break // what looked like a title was the header
		}
		return i
	}
	return 0
}

// startsWithRow reports whether the first record is data: each of its cells is
// a number above numbers, a sentence above sentences, or comes again in its column.
// In a wide table a few may be none of these.
func startsWithRow(records []sampledRecord) bool {
	first := records[0].cells
	if len(first) < 2 || isNumbering(first) {
		return false
	}
	strange, recurring := 0, 0
	for c, cell := range first {
		recurs := func(other sampledRecord) bool {
			return len(other.cells) == len(first) && !slices.Equal(other.cells, first) && other.cells[c] == cell
		}
		alike := func(other sampledRecord) bool {
			return len(other.cells) == len(first) && looksNumeric(cell) && looksNumeric(other.cells[c])
		}
		switch {
		case isBlankMark(cell):
		case slices.ContainsFunc(records[1:], recurs):
			recurring++
		case slices.ContainsFunc(records[1:], alike):
		case isNumeric(records[1:], c):
			return false
		case strings.Count(cell, " ") < 2 || len(first) > 2:
			strange++
		default:
			recurring-- // a sentence beside a label is a row only if the label recurs
		}
	}
	return recurring >= 0 && strange*2 <= recurring
}

func valuesIn(records []sampledRecord, c int) (cells []string) {
	for _, record := range records {
		if c < len(record.cells) && !isBlankMark(record.cells[c]) && !isNAMark(record.cells[c]) {
			cells = append(cells, record.cells[c])
		}
	}
	return cells
}

func isNumeric(records []sampledRecord, c int) bool {
	cells := valuesIn(records, c)
	return len(cells) > 1 && !slices.ContainsFunc(cells, func(cell string) bool { return !looksNumeric(cell) })
}

// isHeader holds for a record that stands out from those below it: it has words above
// numbers, or labels of its own above columns whose labels all recur.
func isHeader(records []sampledRecord) bool {
	const minRows = 5
	if len(records) <= minRows {
		return false
	}
	evidence, hasNumbers := 0, false
	for c, cell := range records[0].cells {
		below := valuesIn(records[1:], c)
		switch distinct := len(slices.Compact(slices.Sorted(slices.Values(below)))); {
		case isBlankMark(cell) || isNAMark(cell):
		case slices.ContainsFunc(below, func(other string) bool { return strings.EqualFold(other, cell) }) || looksNumeric(cell):
			return false
		case isNumeric(records[1:], c) || 3*distinct <= len(below):
			evidence++
			hasNumbers = isNumeric(records[1:], c)
		}
	}
	return evidence >= 2 ||
		evidence == 1 && len(records[0].cells) > 2 && blanks(records[0].cells) == len(records[0].cells)-1 && hasNumbers
}

func hasSecondHeader(records []sampledRecord) bool {
	return len(records) > 1 && len(records[1].cells) == len(records[0].cells) && isHeader(records[1:])
}

// hasRowNames holds where every row has one cell more than the header, and their first cells differ.
func hasRowNames(records []sampledRecord) bool {
	names := map[string]bool{}
	width := len(records[0].cells) + 1
	for _, record := range records[1:] {
		if len(record.cells) != width || names[record.cells[0]] {
			return false
		}
		names[record.cells[0]] = true
	}
	return width > 2 && len(records) > 2 && len(valuesIn(records[1:], width-1)) > 0 && !isHeader(records[1:])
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

// isTotal recognises the line that a spreadsheet has under a table.
func isTotal(fields [][]byte) bool {
	if len(fields) < 2 ||
		!slices.Contains([]string{"total", "totals", "sum", "grand total"}, strings.ToLower(strings.Trim(string(fields[0]), " :"))) {
		return false
	}
	return !slices.ContainsFunc(fields[1:], func(field []byte) bool {
		text := strings.TrimSpace(string(field))
		return text != "" && !looksNumeric(text)
	})
}
