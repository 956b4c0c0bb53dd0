package dataset

import (
	"fmt"
	"slices"
	"strings"

	"bayespad/bayes"
	"bayespad/bayes/dataset/internal/layout"
	"bayespad/bayes/phrase"
)

// Known is what the user has named before a file is read. It settles where the header is.
type Known struct {
	// Names are those of drawn nodes, or of the class.
	Names []string
	// Training is the table that a test file goes with, and Class the name of its class.
	Training *Table
	Class    string
}

func (k Known) forLayout() layout.Known {
	if k.Training == nil {
		return layout.Known{Names: k.Names}
	}
	return layout.Known{Names: slices.Concat(k.Training.Names, k.Names), IsValue: k.Training.couldHave()}
}

// couldHave tests whether a cell is one of the table's labels, or a number or a sentence where the table has those.
func (t *Table) couldHave() func(cell string) bool {
	isSentence := func(text string) bool { return strings.Count(text, " ") >= 2 }
	labels := map[string]bool{}
	hasNumbers, hasSentences := false, false
	for _, column := range t.columns {
		for _, s := range column.spellings()[:min(column.Size, bayes.MaxStates)] {
			labels[spelling(s.text)] = true
			hasNumbers = hasNumbers || s.isNumber
			hasSentences = hasSentences || isSentence(s.text)
		}
	}
	return func(text string) bool {
		s := spell(text)
		return labels[spelling(s.text)] || (hasNumbers && s.isNumber) || (hasSentences && isSentence(s.text))
	}
}

// nameByPosition gives a test table the training table's names, where one of the two has none of its own.
func (k Known) nameByPosition(test *Table) error {
	if k.Training == nil {
		return nil
	}
	names := k.Training.Names
	sharesNoName := slices.Max(bayes.Match(names, test.Names)) < 0
	if test.Format.HeaderLine != NoHeader && (!sharesNoName || !layout.IsNumberedName(names[len(names)-1])) {
		return nil
	}
	text := "The columns are matched by position."
	if class := bayes.Match([]string{k.Class}, names)[0]; class >= 0 && len(test.Names) == len(names)-1 {
		names = slices.Concat(names[:class], names[class+1:])
		text = "The columns are matched by position, without " + k.Class + "."
	}
	if len(names) != len(test.Names) {
		return fmt.Errorf("it has %s and the training data has %s, so they cannot be matched by position. Give both a line of names",
			phrase.Count(len(test.Names), "column"), phrase.Number(len(names)))
	}
	test.Names, test.guesses.Names = names, names
	test.Notes = append(test.Notes, Note{Topic: OnRows, Text: text})
	return nil
}
