package dataset

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"bayespad/bayes"
)

// sampleRecords is enough to see past a title and to meet most states twice.
const sampleRecords = 100

// layout is how a file arranges its table.
type layout struct {
	separator    string
	firstLine    int  // of the table; titles and comments stand above it
	headerless   bool // the first line is already a row
	rowNames     bool // each row starts with a name that the header has no cell for, as R writes
	secondLine   int  // of a second header, such as units, if there is one
	mayHaveTotal bool
	fenced       bool // in Markdown's ```
}

type sampledRecord struct {
	line  int
	cells []string
}

// findLayout tries each separator on the start of a file, and takes the one
// that gives the most records of one width.
func findLayout(start []byte, format Format) layout {
	if format == Canonical {
		return layout{separator: ",", firstLine: 1}
	}
	candidates := Separators
	if said, ok := bytes.CutPrefix(bytes.ToLower(start[:min(len(start), 5)]), []byte("sep=")); ok &&
		slices.Contains(Separators, string(said)) {
		candidates = []string{string(said)}
	}
	if format.Separator != "" {
		candidates = []string{format.Separator}
	}
	opening, closing := findFences(start)
	best := layout{separator: ",", firstLine: 1}
	bestScore := -1
	for _, separator := range candidates {
		records := sample(start, separator, max(opening+1, format.HeaderLine), closing)
		skipped := 0
		if format.HeaderLine <= 0 {
			skipped = countPreamble(records)
		}
		score := evenness(records[skipped:])
		if len(candidates) > 1 && separator[0] == ' ' && (bestScore > 0 || !looksAligned(records, skipped, separator)) {
			continue
		}
		if len(records) > skipped && (score > bestScore || (bestScore == 0 && separator == ",")) {
			best = layoutOf(records[skipped:], separator, format.HeaderLine)
			bestScore = score
		}
	}
	best.fenced = opening > 0
	best.mayHaveTotal = format.HeaderLine <= 0
	return best
}

func evenness(records []sampledRecord) (score int) {
	for _, record := range records {
		if len(record.cells) > 1 && len(record.cells) == len(records[0].cells) {
			score += 2
		} else if len(record.cells) > 1 && len(records[0].cells) > 1 {
			score++
		}
	}
	return score
}

// looksAligned keeps one column of names or sentences from being cut at its spaces.
func looksAligned(records []sampledRecord, skipped int, separator string) bool {
	table := records[skipped:]
	if len(table) < 2 || len(table[0].cells) < 2 ||
		(skipped == 1 && len(records[0].cells) == 1 && table[0].line == records[0].line+1 && !strings.HasPrefix(records[0].cells[0], "#")) {
		return false
	}
	width := len(table[1].cells)
	if width != len(table[0].cells) && !hasRowNames(table) {
		return false
	}
	even := len(slices.DeleteFunc(slices.Clone(table[1:]), func(r sampledRecord) bool { return len(r.cells) != width }))
	return 5*even >= 4*(len(table)-1) && (separator == wideGap || width > 2 || even == len(table)-1 && len(table) > 2)
}

// findFences gives the lines of the first two ``` marks, or 0.
func findFences(start []byte) (opening, closing int) {
	line := 0
	for text := range bytes.Lines(start) {
		line++
		switch {
		case isFence(text) && opening > 0:
			return opening, line
		case isFence(text):
			opening = line
		case opening == 0 && line > 10:
			return 0, 0
		}
	}
	return opening, 0
}

func isFence(text []byte) bool {
	return bytes.HasPrefix(bytes.TrimSpace(text), []byte("```")) && !bytes.ContainsAny(text, ",;\t")
}

func layoutOf(records []sampledRecord, separator string, headerLine int) layout {
	l := layout{separator: separator, firstLine: records[0].line, headerless: headerLine == NoHeader}
	if l.headerless {
		return l
	}
	l.rowNames = hasRowNames(records)
	if headerLine > 0 || l.rowNames {
		return l
	}
	l.headerless = startsWithRow(records)
	if l.headerless || !hasSecondHeader(records) {
		return l
	}
	l.secondLine = records[1].line
	if blanks(records[1].cells) < blanks(records[0].cells) && blanks(records[0].cells[1:]) > 0 {
		l.firstLine, l.secondLine = records[1].line, 0 // the first line only groups the names under it
	}
	return l
}

func blanks(cells []string) int {
	return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell != "" }))
}

// sample returns the first records that are not blank, from one line up to another if that is given.
// Faults are left for the real reading to report.
func sample(start []byte, separator string, from, to int) []sampledRecord {
	var records []sampledRecord
	s := scanner{unread: start, separator: separator}
	for len(records) < sampleRecords && s.next() == nil && (to == 0 || s.line < to) {
		if s.line < from || filled(s.fields) == 0 || isRule(s.fields) ||
			(s.line == 1 && len(start) > 4 && strings.EqualFold(string(start[:4]), "sep=")) {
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

// isRule recognises a line that is drawn under a header, such as |---|:--|.
func isRule(fields [][]byte) bool {
	for _, field := range fields {
		if len(field) < 3 || len(bytes.Trim(field, "-=:+ ")) > 0 {
			return false
		}
	}
	return true
}

// notes tells of what was inferred, and so could be wrong.
func (l layout) notes() (notes []string) {
	if l.headerless {
		notes = append(notes, "The first line is read as a row, and the columns are numbered.")
	}
	if l.secondLine > 0 {
		notes = append(
			notes,
			fmt.Sprintf("Skipped line %d, which reads like a second header. Name the header's line to keep it as a row.", l.secondLine),
		)
	}
	if l.rowNames {
		notes = append(notes, "Each row has one cell more than the header, so its first cell is read as the row's name.")
	}
	if l.separator == anyGap {
		notes = append(notes, "The cells are taken to be parted by spaces.")
	}
	return notes
}
