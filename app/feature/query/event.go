package query

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// event is a statement such as "rain = true or not wind = weak given play = yes".
// Its shape has the words and the brackets, with a blank for each value. So a rename changes only the values.
type event struct {
	shape  []string
	values []project.Value
}

// The words of a shape, besides the brackets.
const (
	blank   = "_"
	wordNot = "not"
	wordAnd = "and"
	wordOr  = "or"
	wordBar = "given"
)

// spellings has the ways to write each word.
var spellings = map[string]string{
	"not": wordNot, "¬": wordNot, "~": wordNot, "!": wordNot,
	"and": wordAnd, "∧": wordAnd, "∩": wordAnd, "&&": wordAnd, "&": wordAnd, ",": wordAnd,
	"or": wordOr, "∨": wordOr, "∪": wordOr, "||": wordOr,
	"given": wordBar, "|": wordBar,
	"(": "(", ")": ")",
}

const (
	mostWords    = 200
	eventExample = "Write it like: rain = true or not wind = weak"
)

// wrapping matches the P( that an event may be wrapped in. No value is followed by a bracket, so a node named P does no harm.
var wrapping = regexp.MustCompile(`^(?i:pr?) ?\( ?`)

func eventOf(q project.Ask) event { return event{shape: strings.Fields(q.Event), values: q.About} }

// String writes the event as readEvent reads it.
func (e event) String() string {
	words, next := slices.Clone(e.shape), 0
	for i, word := range words {
		switch {
		case word == wordBar:
			words[i] = "|"
		case word == blank && next < len(e.values):
			words[i] = e.values[next].Name + " = " + e.values[next].State
			next++
		}
	}
	var text strings.Builder
	for i, word := range words {
		if i > 0 && e.shape[i-1] != "(" && e.shape[i] != ")" {
			text.WriteString(" ")
		}
		text.WriteString(word)
	}
	return text.String()
}

// readEvent knows the names, since they may have spaces, brackets and even the words of an event in them.
func readEvent(text string, variables []bayes.Variable) (e event, err error) {
	names := make([]string, len(variables))
	for i, variable := range variables {
		names[i] = variable.Name
	}
	words := slices.Sorted(maps.Keys(spellings))
	text = bayes.Clean(text)
	opensText := func(name string) bool { return strings.Contains(name, "(") && strings.HasPrefix(text, name) }
	if opening := wrapping.FindString(text); opening != "" && !slices.ContainsFunc(names, opensText) {
		text = strings.TrimSuffix(text[len(opening):], ")")
	}
	for text != "" && len(e.shape) <= mostWords {
		node, afterName := longestPrefix(text, names)
		word, afterWord := longestPrefix(text, words)
		switch {
		case node >= 0 && (word < 0 || len(afterName) <= len(afterWord)):
			text, err = e.readValue(afterName, variables[node])
		case word >= 0:
			text, e.shape = afterWord, append(e.shape, spellings[words[word]])
		default:
			err = fmt.Errorf("%s does not start with the name of a node. %s", phrase.Quote(text), eventExample)
		}
		if err != nil {
			return e, err
		}
	}
	_, _, err = e.holds(make([]bool, len(e.values)))
	return e, err
}

// readValue reads what follows the name of a node. A name alone stands for its trueState.
func (e *event) readValue(text string, node bayes.Variable) (rest string, err error) {
	sign, afterSign := longestPrefix(text, []string{"=", "==", "≠", "!="})
	state, rest := longestPrefix(afterSign, node.States)
	if sign < 0 {
		state, rest = trueState(node.States), text
	}
	if state < 0 {
		return "", fmt.Errorf("%s must be followed by = and one of its states: %s", node.Name, phrase.List(node.States))
	}
	if isUnequal := sign > 1; isUnequal {
		e.shape = append(e.shape, wordNot)
	}
	e.shape = append(e.shape, blank)
	e.values = append(e.values, project.Value{Name: node.Name, State: node.States[state]})
	return rest, nil
}

// trueState is the state that means true, or -1. A letter or a digit does so only beside its opposite, since T is also a base of DNA.
func trueState(states []string) int {
	for _, pair := range [][]string{{"T", "F"}, {"1", "0"}, {"y", "n"}} {
		if places := bayes.Match(pair, states); len(states) == len(pair) && slices.Min(places) >= 0 {
			return places[0]
		}
	}
	return slices.Max(bayes.Match([]string{"true", "yes"}, states))
}

// longestPrefix finds which of some words starts a text, or -1. One in the same letter case comes first.
func longestPrefix(text string, words []string) (found int, rest string) {
	found, rest = -1, text
	longest := 0
	for i, word := range words {
		if len(word) > len(text) || len(word) < longest || word == "" || !strings.EqualFold(text[:len(word)], word) {
			continue
		}
		last, _ := utf8.DecodeLastRuneInString(word)
		next, _ := utf8.DecodeRuneInString(text[len(word):])
		splitsAWord := isOfWord(last) && isOfWord(next)
		if !splitsAWord && (len(word) > longest || strings.HasPrefix(text, word)) {
			found, rest, longest = i, strings.TrimSpace(text[len(word):]), len(word)
		}
	}
	return found, rest
}

func isOfWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' }

// holds works out the event and its condition, given whether each value holds. Not binds first, then and, then or.
func (e event) holds(truths []bool) (asked, given bool, err error) {
	if len(e.shape) > mostWords {
		return false, false, fmt.Errorf("an event can have %d words", mostWords)
	}
	r := &evaluator{words: e.shape, truths: truths}
	asked, given = r.disjunction(), true
	if r.takes(wordBar) {
		given = r.disjunction()
	}
	if r.failed || len(r.words)+len(r.truths) > 0 {
		return false, false, errors.New("the event lacks a value, a word between two values, or a bracket. " + eventExample)
	}
	return asked, given, nil
}

// evaluator has what is left to read of an event.
type evaluator struct {
	words  []string
	truths []bool
	failed bool
}

func (r *evaluator) takes(word string) bool {
	if len(r.words) == 0 || r.words[0] != word {
		return false
	}
	r.words = r.words[1:]
	return true
}

func (r *evaluator) disjunction() bool {
	truth := r.conjunction()
	for r.takes(wordOr) {
		truth = r.conjunction() || truth
	}
	return truth
}

func (r *evaluator) conjunction() bool {
	truth := r.literal()
	for r.takes(wordAnd) {
		truth = r.literal() && truth
	}
	return truth
}

func (r *evaluator) literal() (truth bool) {
	switch {
	case r.takes(wordNot):
		truth = !r.literal()
	case r.takes("("):
		truth = r.disjunction()
		r.failed = !r.takes(")") || r.failed
	case r.takes(blank) && len(r.truths) > 0:
		truth, r.truths = r.truths[0], r.truths[1:]
	default:
		r.failed = true
	}
	return truth
}
