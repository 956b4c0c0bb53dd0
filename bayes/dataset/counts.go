package dataset

import (
	"encoding/binary"
	"fmt"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// MaxCount keeps sums of counts exact in a float64.
const MaxCount = 1e15

var countNames = []string{"count", "counts", "cnt", "freq", "frequency", "frequencies", "weight", "weights"}

func isCountName(name string) bool { return slices.Contains(countNames, bayes.Fold(name)) }

// findCounts returns the column that says how often each row occurs, if any.
func findCounts(drafts []*draft, rows int) *draft {
	var chosen *draft
	for _, d := range drafts {
		if d.Role == Count && chosen != nil {
			d.leaveOut("%s is left out, because %s already holds the counts.", d.Name, chosen.Name)
		} else if d.Role == Count {
			chosen = d
		}
	}
	if chosen != nil {
		return chosen
	}
	for _, d := range drafts {
		p := d.profile
		if d.hint.Role != Automatic || d.hint.Named || d.hint.Class || !isCountName(d.Name) ||
			!p.allNumbers() || !p.whole || p.least < 0 {
			continue
		}
		if p.rows < rows || !listsCombinations(drafts, d, rows) {
			if d.Role != Identifier {
				d.MayBeCounts = true
				d.note("Use it as counts",
					as(Count),
					"%s is read as an ordinary column, because the file does not look like a table of counts.",
					d.Name,
				)
			}
			continue
		}
		d.Role = Count
		d.note("Use it as an ordinary column", as(d.variableRole()), "%s says how often each row occurs.", d.Name)
		return d
	}
	return nil
}

// listsCombinations reports whether the columns beside counts hold only
// categories and never repeat a row.
func listsCombinations(drafts []*draft, counts *draft, rows int) bool {
	var others, identifiers []*draft
	for _, d := range drafts {
		switch {
		case d == counts:
		case d.Role == Identifier:
			identifiers = append(identifiers, d)
		case d.Role == Categories || (d.hint.Role == Ignored && d.variableRole() == Categories):
			others = append(others, d)
		case d.Role != Ignored:
			return false
		}
	}
	if len(others) == 0 && len(identifiers) > 0 && identifiers[len(identifiers)-1].hint.Role == Automatic {
		// In a tally of one variable, its every label stands once.
		identifiers[len(identifiers)-1].Role = Categories
		return true
	}
	seen := map[string]bool{}
	var key []byte
	for row := range rows {
		key = key[:0]
		for _, d := range others {
			key = binary.AppendUvarint(key, uint64(d.cells.code(row)))
		}
		if seen[string(key)] {
			return false
		}
		seen[string(key)] = true
	}
	return len(others) > 0
}

// weigh makes column the source of each row's weight.
func (d *Data) weigh(column *Column, vs values) {
	d.counts = column
	d.weight = make([]float64, len(vs))
	d.Total = 0
	uncounted := 0
	for code, v := range vs {
		switch {
		case v.missing:
			uncounted += v.rows
		case v.number >= 0 && v.number <= MaxCount:
			d.weight[code] = v.number
			d.Total += v.number * float64(v.rows)
		case d.Err == nil:
			row := 0
			for column.cells.code(row) != code {
				row++
			}
			d.Err = fmt.Errorf("row %d has %s in the count column %s. A count is a number from 0 to 10¹⁵",
				row+1, phrase.Quote(v.label), column.Name)
		}
	}
	if uncounted > 0 {
		column.Notes = append(column.Notes, Note{
			Text: fmt.Sprintf("%s is missing in %s, counted as 0.", column.Name, phrase.Count(uncounted, "row")),
		})
	}
}
