package view

import (
	"strings"

	g "maragu.dev/gomponents"

	"bayespad/app/present/parse"
	"bayespad/bayes/phrase"
)

// readAs shows how a field read anything but a plain decimal.
func readAs(text string, wanted parse.Wanted) g.Node {
	value, err := parse.Number(text, wanted)
	reading := parse.DescribeReading(text, value)
	return g.If(parse.CheckStored(err) == nil && reading != "", span("exact", "= "+reading))
}

// answerReadAs shows how an answer is read, or why it cannot be. It gives nothing of the right answer away.
func answerReadAs(text string) g.Node {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	readings, err := parse.Readings(text)
	if err != nil {
		return paragraph("problem small", phrase.Sentence(err.Error()))
	}
	var values []float64
	for _, reading := range readings {
		values = append(values, reading.Value)
	}
	reading := parse.DescribeReading(text, values...)
	return g.If(reading != "", paragraph("muted small", "Read as "+reading+"."))
}
