// Package assignment words questions, judges answers against their keys, and
// makes a gradebook of hand-ins. The engine computes the keys.
package assignment

import (
	"strings"

	"bayespad/app/present/format"
	"bayespad/app/present/formula"
	"bayespad/app/project"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// Titles names each kind of question for its author.
var Titles = map[project.QuestionKind]string{
	project.CellQuestion: "Table cell", project.LikelihoodQuestion: "Log-likelihood", project.ProbabilityQuestion: "Joint or query",
	project.ClassQuestion: "Classification", project.PosteriorQuestion: "Class posterior",
	project.HypothesisQuestion: "Hypothesis posterior", project.PredictionQuestion: "Prediction",
	project.SeparationQuestion: "d-separation", project.ParametersQuestion: "Free parameters",
	project.GraphQuestion: "Draw the graph", project.TextQuestion: "Free text",
}

// Prompt is the author's wording, or else the Task.
func Prompt(q project.Question, p project.Project) string {
	if strings.TrimSpace(q.Prompt) != "" {
		return q.Prompt
	}
	return Task(q.Ask, p)
}

// Task words what is asked.
func Task(q project.Ask, p project.Project) string {
	by, about, given := strings.Replace(format.Estimator(q.Estimator), "Maximum", "maximum", 1), Pairs(q.About), Pairs(q.Given)
	probability, tables := formula.Conditional(phrase.Joined(about), given), ""
	if p.HasCounts() || p.Assignment.SampleRows > 0 {
		tables = " Fill the tables by " + by + "."
	}
	model := map[project.ModelKind]string{project.Naive: "Naïve Bayes", project.TAN: "tree-augmented Naïve Bayes", project.Canvas: "the network"}[q.Classifier.Kind]
	if !q.Classifier.UsesBins() {
		model = "Gaussian " + model
	}
	switch q.Kind {
	case project.CellQuestion:
		return "Estimate " + probability + " by " + by + "."
	case project.LikelihoodQuestion:
		return "What is the natural logarithm of the likelihood of the data?" + tables
	case project.ProbabilityQuestion:
		return "What is " + probability + " in the network?" + tables
	case project.ClassQuestion:
		return "Which " + q.About[0].Name + " does " + model + " predict" + prefixed(" for ", phrase.Joined(given)) + "?" + tables
	case project.PosteriorQuestion:
		return "What is " + probability + " by " + model + "?" + tables
	case project.HypothesisQuestion:
		return "What is the posterior probability of the hypothesis " + phrase.Quote(about[0]) + "?"
	case project.PredictionQuestion:
		return "What is the " + map[estimate.Method]string{estimate.ML: "maximum-likelihood", estimate.MAP: "MAP", estimate.Bayes: "Bayes-optimal"}[q.Estimator.Method] +
			" prediction that the next observation is " + about[0] + "?"
	case project.SeparationQuestion:
		return "Are " + about[0] + " and " + about[1] + " d-separated" + prefixed(" given ", phrase.Joined(given)) + "?"
	case project.ParametersQuestion:
		return "How many free parameters does the network have?"
	case project.GraphQuestion:
		return "Draw the graph of " + factorisation(q.Arcs, p.Network) + "."
	default:
		return "Answer in your own words."
	}
}

// Terms tells a student what the question is worth, and how exact to be.
func Terms(q project.Question) string {
	terms := phrase.Count(q.Points, "point")
	switch {
	case q.Kind.Measured():
		return terms + prefixed(", within ", q.Tolerance)
	case q.Equivalent:
		return terms + ", for any equivalent graph"
	}
	return terms
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// Pairs writes each value as name = state, or as its name alone.
func Pairs(values []project.Value) []string {
	pairs := make([]string, len(values))
	for i, value := range values {
		pairs[i] = value.Name + prefixed(" = ", value.State)
	}
	return pairs
}

func factorisation(arcs []project.NamedArc, network *project.Network) string {
	parents := map[string][]string{}
	for _, arc := range arcs {
		parents[arc[1]] = append(parents[arc[1]], arc[0])
	}
	var factors []string
	for _, node := range network.Nodes {
		factors = append(factors, formula.Conditional(node.Name, parents[node.Name]))
	}
	return strings.Join(factors, " · ")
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
