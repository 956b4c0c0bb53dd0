package dataset

import (
	"math"
	"slices"
	"strings"

	"bayespad/bayes"
)

// value is what one distinct text of a column says.
type value struct {
	label   string
	number  float64 // NaN for words
	rows    int
	missing bool
}

func (v value) isNumber() bool { return !math.IsNaN(v.number) }
func (v value) isWhole() bool  { return v.number == math.Trunc(v.number) }

// values has an entry for each code of a column.
type values []value

func isBlankMark(text string) bool { return text == "" || text == "?" }

// isNAMark recognises the words for a missing value that may also be a state.
func isNAMark(text string) bool {
	return len(text) <= 7 &&
		slices.Contains([]string{"na", "n/a", "#n/a", "nan", "#div/0!", "#value!", "#ref!", "#num!", "#name?"}, strings.ToLower(text))
}

// readValues reads a column's distinct texts. isState says which marks of a
// missing value are states here, and usual settles an ambiguous comma.
func readValues(c *cells, isState func(mark string) bool, usual commaUse) (values, commaUse) {
	texts := make([]string, len(c.values))
	for code, text := range c.values {
		texts[code] = unguarded(bayes.Clean(text))
	}
	comma := findCommaUse(texts)
	if comma == commaAmbiguous && usual != commaUnused {
		comma = usual
	}
	read := make(values, len(texts))
	for code, text := range texts {
		number, label := comma.parse(text)
		read[code] = value{
			label:   label,
			number:  number,
			rows:    c.tally()[code],
			missing: (isBlankMark(text) || isNAMark(text)) && !isState(text),
		}
	}
	return read, comma
}

// profile sums up the values that are not missing.
type profile struct {
	rows, distinct       int
	numberRows, numbers  int // numbers counts the distinct ones
	whole                bool
	least, most          float64
	words, longest       int
	firstWord, withComma string
}

func (p profile) allNumbers() bool { return p.rows > 0 && p.numberRows == p.rows }

func (vs values) profile() profile {
	p := profile{whole: true, least: math.Inf(1), most: math.Inf(-1)}
	seen := make(map[string]struct{}, len(vs))
	for _, v := range vs {
		if v.missing {
			continue
		}
		_, repeated := seen[v.label]
		seen[v.label] = struct{}{}
		p.rows += v.rows
		p.words += v.rows * roughWords(v.label)
		p.longest = max(p.longest, len(v.label))
		switch {
		case v.isNumber():
			p.numberRows += v.rows
			p.whole = p.whole && v.isWhole()
			p.least = min(p.least, v.number)
			p.most = max(p.most, v.number)
			if !repeated {
				p.numbers++
			}
		case p.withComma == "" && looksNumeric(v.label):
			p.withComma = v.label
		case p.firstWord == "":
			p.firstWord = v.label
		}
	}
	p.distinct = len(seen)
	return p
}

func (vs values) numbers() []float64 {
	numbers := make([]float64, len(vs))
	for code, v := range vs {
		numbers[code] = v.number
	}
	return numbers
}

// roughWords counts the words of a label quickly. Two characters of a script without spaces make one.
func roughWords(label string) int {
	halves := 2 + 2*strings.Count(label, " ")
	for _, r := range label {
		if unspaced(r) {
			halves++
		}
	}
	return halves / 2
}
