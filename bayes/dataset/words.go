package dataset

import (
	"fmt"
	"strings"
	"unicode"

	"bayespad/bayes"
	"bayespad/bayes/phrase"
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

// WordsAt lists the words of one row of a Text column by their places in Vocabulary, with
// Unseen for one that is not there. It is nil where the cell is missing.
func (c *Column) WordsAt(row int) []int32 { return c.words[c.cells.code(row)] }

// codeWords splits each text, and with learn adds new words to the vocabulary.
func (c *Column) codeWords(vs values, learn bool) {
	c.words = make([][]int32, len(vs))
	for code, v := range vs {
		if v.missing || len(c.Vocabulary) > MaxWords {
			continue
		}
		c.words[code] = []int32{}
		for _, word := range Words(v.label) {
			place, known := c.places[word]
			if !known && learn {
				place = int32(len(c.Vocabulary))
				c.places[word] = place
				c.Vocabulary = append(c.Vocabulary, word)
			} else if !known {
				place = Unseen
			}
			c.words[code] = append(c.words[code], place)
		}
	}
}

func (d *draft) readText() {
	d.places = map[string]int32{}
	d.codeWords(d.values, true)
	switch {
	case len(d.Vocabulary) > MaxWords:
		d.leaveOut("%s has more than the limit of %s, so it is left out.", d.Name, phrase.Count(MaxWords, "different word"))
	case len(d.Vocabulary) == 0:
		d.leaveOut("%s has no words, so it is left out.", d.Name)
	default:
		d.note(Note{
			Topic:   OnText,
			Text:    fmt.Sprintf("%s is text, and is read as a bag of words, %s in all.", d.Name, phrase.Number(len(d.Vocabulary))),
			Remedy:  "Use it as categories",
			Reading: Reading{Role: Categories},
		})
	}
}
