package classify

import (
	"errors"
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// NaiveBayes learns to predict the column named class from all the others.
func NaiveBayes(table *dataset.Table, class string, estimator estimate.Estimator) (*Model, error) {
	c, err := table.Find(class)
	if err != nil {
		return nil, err
	}
	hints := make([]dataset.Hint, len(table.Names))
	hints[c].Class = true
	data := dataset.Interpret(table, hints)
	if data.Err != nil {
		return nil, data.Err
	}
	return NewTrainer(data, Options{Class: c, Estimator: estimator}).Train(nil)
}

// ErrNoClass says that every class scores zero. Smoothing avoids it.
var ErrNoClass = errors.New("every class scores zero")

// Predict classifies one case, given by the names of its columns, and returns the posterior of each class too.
// An attribute that the case lacks is left out, and so is a value that training never saw.
func (m *Model) Predict(values map[string]string) (class string, posterior map[string]float64, err error) {
	var known, names, cells []string
	for _, column := range m.Data.Columns {
		known = append(known, column.Name)
	}
	for name, value := range values {
		if bayes.Match([]string{name}, known)[0] < 0 {
			return "", nil, dataset.NoColumn(name, known)
		}
		names = append(names, name)
		cells = append(cells, value)
	}
	var scores Scores
	for _, own := range m.Score(m.Data.AlignCase(names, cells), dataset.Rows{Count: 1}) {
		scores = slices.Clone(own)
	}
	best, _ := scores.Best()
	if best == NoClass {
		return "", nil, ErrNoClass
	}
	posterior = map[string]float64{}
	for c, log := range scores.LogPosterior() {
		posterior[m.classes[c]] = math.Exp(log)
	}
	return m.classes[best], posterior, nil
}
