package engine

import (
	"fmt"
	"slices"
	"strings"

	"bayespad/bayes/classify"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// The page and the command line word a classification alike.

// Accuracy is the share of the labelled cases that were predicted right.
func (c *Classification) Accuracy() (share float64, known bool) {
	return c.Correct / c.Labelled, c.Labelled > 0
}

// Basis says which rows the accuracy was measured on.
func (c *Classification) Basis() string {
	noun := "row"
	if c.Weighted {
		noun = "case"
	}
	if c.Test == "" {
		return fmt.Sprintf("%s of %s", phrase.Number(c.Correct), phrase.Count(c.Labelled, "training "+noun))
	}
	return fmt.Sprintf("%s of %s in %s", phrase.Number(c.Correct), phrase.Count(c.Labelled, "test "+noun), c.Test)
}

// NoPrediction explains the rows in which every class scores zero, if any.
func (c *Classification) NoPrediction() string {
	if c.Unpredicted == 0 {
		return ""
	}
	text := fmt.Sprintf("Every class scores zero in %s, so there is no prediction. In row %s, %s = 0.",
		phrase.Count(c.Unpredicted, "row"), phrase.Number(c.FirstUnpredicted+1), strings.Join(c.ZeroCells, " = "))
	if c.Labelled > 0 {
		text += " Such a row counts as wrong."
	}
	return text
}

const noPrediction = "no prediction"

// Matrix is a confusion matrix with its headings.
type Matrix struct {
	Actual, Predicted []string
	Cases             [][]float64
}

// Matrix has the row for unseen classes, and the column for cases without a
// prediction, only where they hold something.
func (c *Classification) Matrix() Matrix {
	if c.Confusion == nil {
		return Matrix{}
	}
	extra := len(c.Classes)
	m := Matrix{Actual: c.Classes, Predicted: c.Classes}
	if estimate.Sum(c.Confusion[extra]) > 0 {
		m.Actual = append(slices.Clip(m.Actual), "not in training")
	}
	if slices.ContainsFunc(c.Confusion, func(row []float64) bool { return row[extra] > 0 }) {
		m.Predicted = append(slices.Clip(m.Predicted), noPrediction)
	}
	for actual := range m.Actual {
		m.Cases = append(m.Cases, c.Confusion[actual][:len(m.Predicted)])
	}
	return m
}

// Label names the predicted class, and says if it won a tie.
func (p *Predictions) Label(row Prediction) string {
	switch {
	case row.Class == classify.NoClass:
		return noPrediction
	case row.Tie:
		return p.Classes[row.Class] + " (tie)"
	}
	return p.Classes[row.Class]
}
