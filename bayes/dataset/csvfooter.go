package dataset

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"bayespad/bayes/dataset/internal/cell"
	"bayespad/bayes/dataset/internal/layout"
	"bayespad/bayes/dataset/internal/store"
)

// atLastLine holds where only separators and blanks follow the record, in a table that may have a footer.
func (r *csvReader) atLastLine() bool {
	isLast := r.Source == nil && len(r.Unread) < store.TailBytes && len(bytes.Trim(r.Unread, ",;\t\r\n ")) == 0
	return isLast && !r.format.KeepTotals && r.table.Rows > 1
}

// isNewInFirstColumn holds for a word that no row starts with.
func (r *csvReader) isNewInFirstColumn(field []byte) bool {
	return isWord(field) && !slices.Contains(r.table.columns[0].Texts, string(field))
}

func isWord(field []byte) bool {
	text := strings.TrimSpace(string(field))
	return text != "" && !cell.IsNumber(text)
}

// atTotal reports whether the row just scanned is the sum or the mean that a spreadsheet has under a table.
func (r *csvReader) atTotal() bool {
	if !r.atLastLine() || len(r.Fields) < 2 {
		return false
	}
	label := strings.ToLower(strings.Trim(string(r.Fields[0]), " :"))
	isMean := (label == "average" || label == "mean") && layout.Filled(r.Fields) < r.named // a whole row may be of that name
	return (isMean || slices.Contains([]string{"total", "totals", "sum", "grand total"}, label)) &&
		!slices.ContainsFunc(r.Fields[1:], isWord) && r.isNewInFirstColumn(r.Fields[0])
}

// atRowCount recognises the last line that a database prints.
func (r *csvReader) atRowCount() bool {
	return r.atLastLine() && len(r.Fields) == 1 && regexp.MustCompile(`^\(\d+ rows\b.*\)$`).Match(r.Fields[0])
}

// atFootnotes reports whether all that follows a gap is a few notes or sums: short lines that start with a new word.
func (r *csvReader) atFootnotes() bool {
	const mostBytes = 4 << 10
	if r.Source != nil || len(r.Unread) > mostBytes || r.format.KeepTotals || r.table.Rows <= 1 || r.named < 2 {
		return false
	}
	rest := layout.Scanner{Unread: r.Unread, Separator: r.Separator, Quotes: r.Quotes}
	for len(rest.Unread) > 0 {
		if rest.Next() != nil {
			return false
		}
		filled := layout.Filled(rest.Fields)
		if filled > 0 && (2*filled > r.named || !r.isNewInFirstColumn(rest.Fields[0])) {
			return false
		}
	}
	return true
}
