package coursebook

import (
	"cmp"
	"strings"
	"unicode"

	"bayespad/bayes"
)

// Identity is the same for the identifiers that a gradebook takes as one: 00789 and 789, or Ada Lovelace and Lovelace, Ada.
func Identity(identifier string) string {
	if strings.ContainsAny(bayes.Clean(identifier), " ,") {
		return nameKey(identifier).text
	}
	// A single word may be a name with accents, or a login in which every sign counts.
	isSign := func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark, unicode.Space) }
	if words := wordsOf(identifier); len(words) == 1 && !strings.ContainsFunc(identifier, isSign) {
		identifier = words[0]
	}
	return cmp.Or(codeKey(identifier).text, identifier)
}
