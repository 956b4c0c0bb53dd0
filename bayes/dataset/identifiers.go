package dataset

import (
	"slices"
	"strings"
	"unicode"

	"bayespad/bayes/dataset/internal/cell"
)

// holdsTimestamps leaves a few dates that repeat, such as those of three exams, as labels.
func (d *draft) holdsTimestamps() bool {
	p := d.profile
	labels := d.sample()
	if p.numberRows > 0 || len(labels) == 0 {
		return false
	}
	if 2*p.distinct > p.rows {
		return d.holdsOnly(cell.IsMoment) || d.holdsOnly(cell.IsClock)
	}
	hasClock := strings.Contains(labels[0], ":")
	return hasClock && p.distinct > maxNumericStates && d.holdsOnly(cell.IsMoment)
}

// holdsOnly looks at the first labels.
func (d *draft) holdsOnly(is func(label string) bool) bool {
	const enough = 100
	return !slices.ContainsFunc(d.values[:min(len(d.values), enough)], func(v value) bool { return !v.missing && !is(v.label) })
}

func (d *draft) identifiesRows(rows int) bool {
	p := d.profile
	unique := p.distinct == rows
	isWholeOrLabel := p.numberRows == 0 || p.whole
	switch {
	case d.cells.unnamed && unique && rows > 1 && isWholeOrLabel:
		return true // an index
	case rows < minIdentifierRows:
		return false
	case p.isRun(rows), unique && 2*p.numberRows < rows && p.longest <= maxIdentifierBytes:
		return true
	}
	return 5*p.distinct >= 4*rows && isWholeOrLabel && isIdentifierName(d.Name)
}

// isIdentifierName holds for "Roll No" and "userId", but not for "Number of rooms" or "Body mass index".
func isIdentifierName(name string) bool {
	words := wordsOfName(name)
	whole := strings.Join(words, "")
	if strings.HasSuffix(name, "#") || hasWord(name, "id", "identifier", "uuid", "guid", "serial", "timestamp") {
		return true
	}
	if len(words) > 0 && slices.Contains([]string{"no", "nr", "num", "number"}, words[len(words)-1]) {
		return true
	}
	owner := strings.TrimSuffix(strings.TrimSuffix(whole, "id"), "no")
	isRunTogether := owner != whole &&
		slices.Contains([]string{"s", "sl", "sr", "roll", "row", "user", "student", "customer", "patient", "employee", "order"}, owner)
	return isRunTogether || slices.Contains([]string{"index", "idx", "row", "key", "unnamed"}, whole)
}

func hasWord(name string, words ...string) bool {
	return slices.ContainsFunc(wordsOfName(name), func(word string) bool { return slices.Contains(words, word) })
}

// wordsOfName splits a name such as "Person ID" or "userId" into words in lower case.
func wordsOfName(name string) []string {
	var spaced strings.Builder
	var last rune
	for _, r := range name {
		if !unicode.IsLetter(r) || (unicode.IsUpper(r) && unicode.IsLower(last)) {
			spaced.WriteByte(' ')
		}
		if unicode.IsLetter(r) {
			spaced.WriteRune(unicode.ToLower(r))
		}
		last = r
	}
	return strings.Fields(spaced.String())
}
