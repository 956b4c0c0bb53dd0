package view

import (
	"strings"

	g "maragu.dev/gomponents"

	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// readAs shows how a field read anything but a plain decimal.
func readAs(text string, wanted bayes.Wanted) g.Node {
	value, err := bayes.ParseNumber(text, wanted)
	reading := bayes.DescribeReading(text, value)
	return g.If(bayes.CheckStored(err) == nil && reading != "", span("exact", "= "+reading))
}

// answerReadAs shows how an answer is read, or why it cannot be. It gives nothing of the right answer away.
func answerReadAs(text string) g.Node {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	readings, err := bayes.ParseAnswer(text)
	if err != nil {
		return paragraph("problem small", phrase.Sentence(err.Error()))
	}
	var values []float64
	for _, reading := range readings {
		values = append(values, reading.Value)
	}
	reading := bayes.DescribeReading(text, values...)
	return g.If(reading != "", paragraph("muted small", "Read as "+reading+"."))
}
