package dataset

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bayespad/bayes"
)

// holdsText: cells of several words that seldom repeat, while their words do.
func (d *draft) holdsText(rows int) bool {
	p := d.profile
	if p.distinct < 3 || 2*p.numberRows > p.rows || (3*p.distinct <= 2*p.rows && p.distinct <= bayes.MaxStates) {
		return false
	}
	labels := d.sample()
	w := wordingOf(labels)
	isPeople := rows >= minIdentifierRows && (hasWord(d.Name, "name") || (w.capitalised && w.perCell < 2.5))
	switch {
	case isPeople && d.identifiesRows(rows):
		return false
	case w.perCell >= 2.5 && w.varying >= 1: // in a few sentences, no word need repeat
		return true
	}
	// Labels of two words are common, so these must repeat even less.
	hardlyRepeat := p.distinct == p.rows || p.distinct > bayes.MaxStates || (p.rows >= minIdentifierRows && 4*p.distinct >= 3*p.rows)
	return w.varying >= 1.5 && w.repeated >= 0.25 && hardlyRepeat
}

// wording sums up the words of some labels, without their numbers.
type wording struct {
	perCell     float64
	varying     float64 // perCell without the words that all have, as in "Day 1"
	repeated    float64 // the share of the varying words that another label has too
	capitalised bool    // as names are
}

func wordingOf(labels []string) wording {
	w := wording{capitalised: true}
	inLabels := map[string]int{}
	all := 0
	for _, label := range labels {
		words := slices.DeleteFunc(Words(label), func(word string) bool { return strings.ContainsFunc(word, unicode.IsDigit) })
		// Two characters of a script without spaces make one word, and a code such as AB-CD is one.
		all += min(len(words), roughWords(label))
		for _, word := range slices.Compact(slices.Sorted(slices.Values(words))) {
			inLabels[word]++
		}
		w.capitalised = w.capitalised && !slices.ContainsFunc(strings.Fields(label), isNotCapitalised)
	}
	w.perCell = float64(all) / float64(len(labels))
	repeated := 0
	for _, n := range inLabels {
		if n == len(labels) {
			all -= n
		} else if n > 1 {
			repeated += n
		}
	}
	w.varying = float64(all) / float64(len(labels))
	w.repeated = float64(repeated) / float64(max(all, 1))
	return w
}

func isNotCapitalised(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return !unicode.IsUpper(first)
}
