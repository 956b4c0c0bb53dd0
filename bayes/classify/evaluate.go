package classify

import "bayespad/bayes/dataset"

// Evaluation compares predictions with the true classes. Its figures count
// cases, so a row weighs as much as its count column says.
type Evaluation struct {
	// Confusion is indexed by true class, then predicted class. An extra last row
	// holds true classes that training never saw, and an extra last column the
	// cases without a prediction.
	Confusion [][]float64
	Labelled  float64 // cases with a true class
	Correct   float64

	// These count rows, labelled or not.
	Ties, Unpredicted int
	FirstUnpredicted  int
}

// Evaluate predicts every row of data, and reports the share done to progress.
func (nb *NaiveBayes) Evaluate(data *dataset.Data, progress func(float64)) Evaluation {
	classes := len(nb.Classes())
	e := Evaluation{Confusion: make([][]float64, classes+1)}
	for actual := range e.Confusion {
		e.Confusion[actual] = make([]float64, classes+1)
	}
	labels := data.Columns[nb.Nodes[0].Column]
	truth, weights := dataset.BlockBuffer[int16](data.Rows), dataset.BlockBuffer[float64](data.Rows)
	for from, n := range dataset.Blocks(0, data.Rows) {
		progress(float64(from) / float64(data.Rows))
		data.Weights(from, weights[:n])
		if labels != nil {
			labels.Decode(from, truth[:n])
		}
		for row, scores := range nb.ScoreRows(data, from, from+n) {
			if weights[row-from] == 0 {
				continue
			}
			predicted := e.predict(row, scores)
			if actual := truth[row-from]; labels != nil && actual != dataset.Missing {
				e.record(int(actual), predicted, weights[row-from])
			}
		}
	}
	return e
}

func (e *Evaluation) predict(row int, scores Scores) int {
	predicted, tie := scores.Best()
	if tie {
		e.Ties++
	}
	if predicted == NoClass {
		if e.Unpredicted == 0 {
			e.FirstUnpredicted = row
		}
		e.Unpredicted++
	}
	return predicted
}

func (e *Evaluation) record(actual, predicted int, weight float64) {
	e.Labelled += weight
	if actual == predicted {
		e.Correct += weight
	}
	extra := len(e.Confusion) - 1
	if actual == dataset.Unseen {
		actual = extra
	}
	if predicted == NoClass {
		predicted = extra
	}
	e.Confusion[actual][predicted] += weight
}
