package dataset

import (
	"slices"
	"strings"
	"unicode"
)

const (
	// maxNumericStates keeps ratings from 1 to 10 as categories.
	maxNumericStates = 10
	// minIdentifierRows: in fewer rows, distinct values are no surprise.
	minIdentifierRows = 8
	// maxIdentifierBytes has room for a UUID or an e-mail address.
	maxIdentifierBytes = 64
)

func (d *draft) chooseRole(rows int) Role {
	switch {
	case d.hint.Class && (d.hint.Role == Automatic || d.hint.Role == Numeric):
		return Categories
	case d.hint.Role != Automatic:
		return d.hint.Role
	case d.hint.Named:
		return d.variableRole()
	case d.holdsSentences():
		return Text
	case d.identifiesRows(rows):
		return Identifier
	}
	return d.variableRole()
}

func (d *draft) variableRole() Role {
	if d.profile.allNumbers() && d.profile.distinct > maxNumericStates && len(d.hint.Declared) == 0 {
		return Numeric
	}
	return Categories
}

// holdsSentences: values of three words or more on average, which seldom repeat.
func (d *draft) holdsSentences() bool {
	p := d.profile
	return p.distinct >= 4 && p.words >= 3*p.rows && 3*p.distinct > 2*p.rows
}

func (d *draft) identifiesRows(rows int) bool {
	p := d.profile
	unique := p.distinct == rows
	run := unique && p.allNumbers() && p.whole && p.most-p.least+1 == float64(rows)
	switch {
	case d.cells.unnamed && unique && rows > 1 && (run || p.numberRows == 0 || p.whole):
		return true // the index that pandas and R write
	case rows < minIdentifierRows:
		return false
	case run, unique && 2*p.numberRows < rows && p.longest <= maxIdentifierBytes && d.comma != commaAmbiguous:
		return true
	}
	return 5*p.distinct >= 4*rows && isIdentifierName(d.Name)
}

func isIdentifierName(name string) bool { return hasWord(name, "id", "identifier", "uuid") }

// NameSuggestsRole holds for a name that can change what a column is used as.
func NameSuggestsRole(name string) bool { return isIdentifierName(name) || isCountName(name) }

// hasWord looks for one of the words in a name such as "Person ID" or "userId".
func hasWord(name string, words ...string) bool {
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
	return slices.ContainsFunc(strings.Fields(spaced.String()), func(word string) bool { return slices.Contains(words, word) })
}
