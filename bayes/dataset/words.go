package dataset

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
	eachWord(text, func(word string) { words = append(words, word) })
	return words
}

func eachWord(text string, take func(word string)) {
	text = strings.ReplaceAll(bayes.Fold(text), "’", "'")
	start, alone := -1, false
	end := func(at int) {
		if start >= 0 {
			take(strings.TrimRight(text[start:at], "'"))
			start = -1
		}
	}
	for i, r := range text {
		switch {
		case r >= 'a' && r <= 'z' && start >= 0 && !alone: // as most are
		case r == '\'' || (r >= utf8.RuneSelf && unicode.IsMark(r)):
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			end(i)
		case start < 0 || alone || unspaced(r):
			end(i)
			start, alone = i, unspaced(r)
		}
	}
	end(len(text))
}

// bagOfWords is the words of each text of a column, by their places in a vocabulary.
type bagOfWords struct {
	ofCode     [][]int32
	vocabulary []string
	places     map[string]int32
	trained    *bagOfWords // whose vocabulary it uses, if it is of test rows
}

// WordsAt lists the words of one row of a Text column by their places in Vocabulary, with
// Unseen for one that is not there. It is nil where the cell is missing.
func (c *Column) WordsAt(row int) []int32 { return c.words.ofCode[c.cells.At(row)] }

// bagWith splits each text. Without the words of some training rows, it learns a vocabulary of its own.
func (c *content) bagWith(trained *bagOfWords) *bagOfWords {
	if c.bag != nil && c.bag.trained == trained {
		return c.bag
	}
	bag := &bagOfWords{ofCode: make([][]int32, len(c.values)), places: map[string]int32{}, trained: trained}
	places := []int32{}
	for code, v := range c.values {
		if v.missing || len(bag.vocabulary) > MaxWords {
			continue
		}
		places = places[:0]
		eachWord(v.label, func(word string) { places = append(places, bag.placeOf(word)) })
		bag.ofCode[code] = slices.Clone(places)
	}
	c.bag = bag
	return bag
}

func (b *bagOfWords) placeOf(word string) int32 {
	place, isKnown := cmp.Or(b.trained, b).places[word]
	switch {
	case isKnown:
		return place
	case b.trained != nil:
		return Unseen
	}
	word = strings.Clone(word) // or it would keep its whole text in memory
	b.places[word] = int32(len(b.vocabulary))
	b.vocabulary = append(b.vocabulary, word)
	return int32(len(b.vocabulary) - 1)
}

// alignWords reads the texts of test rows with the vocabulary that the column has learned.
func (c *Column) alignWords() {
	c.content = c.spelledOut()
	c.words = c.bagWith(c.words)
}

func (d *draft) readText() {
	d.content = d.spelledOut()
	d.words = d.bagWith(nil)
	d.Vocabulary = d.words.vocabulary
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
