package data_test

import (
	"testing"

	"bayespad/app/explain"
	"bayespad/app/feature/data"
	"bayespad/app/feature/featuretest"
	"bayespad/app/worker"
	"bayespad/bayes/estimate"
)

// Five of Quinlan's days have no play, and three of those are sunny: days 1, 2 and 8.
func TestTheRowsOfACellAreFound(t *testing.T) {
	c := featuretest.Example(t, "tennis")
	conditions := &explain.Conditions{Columns: []string{"play", "outlook"}, States: []string{"no", "sunny"}}
	marks := featuretest.Run(c, data.FindCountedRows{Model: c.Model, Conditions: conditions, Rows: worker.Everything})
	c.Has([]any{marks.Hits, marks.Total, marks.FirstHits}, "[3 5 [0 1 7]]")
}

func TestAHistogramHoldsEveryRow(t *testing.T) {
	c := featuretest.Example(t, "iris")
	histogram := featuretest.Run(c, data.Histogram{Model: c.Model, Column: "Petal.Length"})
	c.Near("the number of flowers", estimate.Sum(histogram.Series[0].Y), "150")
	c.Near("the longest petal", histogram.X.To, "6.9")
}
