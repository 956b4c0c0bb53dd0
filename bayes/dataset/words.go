package dataset

import (
	"strings"
	"unicode"

	"bayespad/bayes"
)

// MaxWords bounds the vocabulary of a text column.
const MaxWords = 500_000

// unspaced holds for the scripts that put no spaces between words. Each of their characters counts as one.
func unspaced(r rune) bool {
	return r >= 0xE00 &&
		unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

// Words splits text into runs of letters and digits, in lower case. An apostrophe within a word stays.
func Words(text string) (words []string) {
	text = strings.ReplaceAll(bayes.Fold(text), "’", "'")
	start, alone := -1, false
	end := func(at int) {
		if start >= 0 {
			words = append(words, strings.TrimRight(text[start:at], "'"))
			start = -1
		}
	}
	for i, r := range text {
		switch {
		case unicode.IsMark(r) || r == '\'':
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			end(i)
		case start < 0 || alone || unspaced(r):
			end(i)
			start, alone = i, unspaced(r)
		}
	}
	end(len(text))
	return words
}
