package question

import (
	"strings"

	"bayespad/app/present/format"
	"bayespad/app/present/formula"
	"bayespad/app/project"
	"bayespad/bayes/phrase"
)

// Prompt is the author's wording, or else the kind's own.
func (k *Kind) Prompt(q project.Question, p project.Project) string {
	if strings.TrimSpace(q.Prompt) != "" {
		return q.Prompt
	}
	return k.Task(q.Ask, p)
}

// Terms tells a student what the question is worth, and how exact to be.
func (k *Kind) Terms(q project.Question) string {
	terms := phrase.Count(q.Points, "point")
	switch {
	case k.Response == Decimal:
		return terms + Prefixed(", within ", q.Tolerance)
	case q.Equivalent:
		return terms + ", for any equivalent graph"
	}
	return terms
}

// Probability writes what a question asks as P(about | given).
func Probability(q project.Ask) string {
	return formula.Conditional(phrase.Joined(Pairs(q.About)), Pairs(q.Given))
}

// EstimatorOf words a question's estimator, for the middle of a sentence.
func EstimatorOf(q project.Ask) string {
	return strings.Replace(format.Estimator(q.Estimator), "Maximum", "maximum", 1)
}

// HowToFill is the sentence that names the estimator, where any table is estimated.
func HowToFill(q project.Ask, p project.Project) string {
	if p.HasCounts() || p.Assignment.SampleRows > 0 {
		return " Fill the tables by " + EstimatorOf(q) + "."
	}
	return ""
}

// Prefixed puts a prefix before text, unless that is empty.
func Prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// Pairs writes each value as name = state, or as its name alone.
func Pairs(values []project.Value) []string {
	pairs := make([]string, len(values))
	for i, value := range values {
		pairs[i] = value.Name + Prefixed(" = ", value.State)
	}
	return pairs
}

// Written is a response as text.
func Written(r project.Response) string {
	arcs := make([]string, len(r.Arcs))
	for i, arc := range r.Arcs {
		arcs[i] = arc[0] + " → " + arc[1]
	}
	if len(arcs) > 0 {
		return phrase.Joined(arcs)
	}
	return r.Text
}

// NoArcs is the response that says that a graph has none, which a blank one does not.
const NoArcs = "no arcs"
