package ui

import (
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

type definition struct{ term, meaning string }

var glossary = []definition{
	{term: "BIC", meaning: "The log-likelihood, less ½ ln N for each free parameter. Higher is better: " +
		"an arc must earn its parameters. Select an arc to see what it adds."},
	{term: "Commonest class", meaning: "The accuracy of always guessing the class that is most frequent in training. " +
		"A model that does no better has learned nothing."},
	{term: "Cross-validated", meaning: "The accuracy on rows that the model has not seen. " +
		"The rows are dealt into folds, and each fold is predicted from the others."},
	{
		term:    "free parameters",
		meaning: "The numbers that must be given to fill every table. A row sums to 1, so its last cell is not free.",
	},
	{term: "full joint table", meaning: "One probability for every combination of all the nodes' states, with no independence assumed."},
	{
		term:    "log loss",
		meaning: "The mean of −ln P(true class). It is 0 for a model that is sure and right, and punishes one that is sure and wrong.",
	},
	{term: "Log-likelihood", meaning: "The natural logarithm of the probability of the data under these tables. " +
		"Maximum likelihood makes it as high as it can be."},
	{term: "precision", meaning: "Of the cases predicted as a class, the share that have it."},
	{term: "recall", meaning: "Of the cases that have a class, the share predicted as it."},
	{term: "F1", meaning: "The harmonic mean of precision and recall."},
	{
		term:    "prior α",
		meaning: "A count that each cell starts from before any data. Bayes optimal adds α to every count, and MAP adds α − 1.",
	},
}

// TermList is the whole glossary, as Help shows it.
func TermList() g.Node {
	return g.Group{
		h.H3(g.Text("Terms")),
		h.Dl(g.Map(glossary, func(d definition) g.Node { return g.Group{h.Dt(g.Text(d.term)), h.Dd(g.Text(d.meaning))} })),
	}
}

// Term is a word of the glossary that opens its meaning. Any other is plain text.
func Term(word string) g.Node {
	at := slices.IndexFunc(glossary, func(d definition) bool {
		return strings.EqualFold(strings.TrimSuffix(d.term, "s"), strings.TrimSuffix(word, "s"))
	})
	if at < 0 {
		return g.Text(word)
	}
	return h.Button(h.Type("button"), h.Class("term"), g.Attr("popovertarget", "term-"+strconv.Itoa(at)), g.Text(word))
}

// TermHeads is heads for our own words, which may be in the glossary.
func TermHeads(words ...string) g.Node {
	return g.Map(words, func(word string) g.Node { return h.Th(h.Scope("col"), Term(word)) })
}

// Meanings holds what the terms open.
type Meanings struct{}

// Render draws a hidden popover for each term.
func (Meanings) Render() g.Node {
	return h.Div(Each(glossary, func(i int, d definition) g.Node {
		return h.P(h.ID("term-"+strconv.Itoa(i)), g.Attr("popover"), h.Role("note"), h.Strong(g.Text(d.term+". ")), g.Text(d.meaning))
	}))
}
