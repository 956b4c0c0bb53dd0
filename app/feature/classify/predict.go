package classify

import (
	"math"
	"slices"

	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
)

// Predict asks for the predictions of some rows.
type Predict struct {
	Experiment
	Rows worker.Span
	// Only picks the rows of one cell of the confusion matrix.
	Only MatrixCell
}

// MatrixCell is a row and a column of the confusion matrix, by their names. The zero MatrixCell is all of it.
type MatrixCell struct{ Actual, Predicted string }

// Cell is the wanted one if the matrix has it, and else all of the matrix.
func (m Matrix) Cell(wanted MatrixCell) MatrixCell {
	if slices.Contains(m.Actual, wanted.Actual) && slices.Contains(m.Predicted, wanted.Predicted) {
		return wanted
	}
	return MatrixCell{}
}

// Predictions answers Predict.
type Predictions struct {
	Classes      []string
	Count, First int // of the listed rows, and of those here
	Rows         []Prediction
}

// Case is a row that was predicted, counted from 1, and the trial that did so.
type Case struct{ Row, Trial int }

// Prediction is the verdict on one case.
type Prediction struct {
	Case
	Class     int          // classify.NoClass where every class scores zero
	Tie       bool         `json:",omitempty"`
	Posterior []worker.Log // nil without a prediction
	Actual    string       `json:",omitempty"` // the true class, where the row has one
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

// Run implements worker.Request.
func (q Predict) Run(e *worker.Engine) (*Predictions, error) {
	x, err := q.ready(e)
	if err == nil {
		err = x.run()
	}
	if err != nil {
		return nil, err
	}
	verdicts := x.verdicts
	if m := x.matrix(); m.Cell(q.Only) != (MatrixCell{}) {
		actual, predicted := slices.Index(m.Actual, q.Only.Actual), slices.Index(m.Predicted, q.Only.Predicted)
		verdicts = nil
		for _, v := range x.verdicts {
			if v.actual != dataset.Missing && x.evaluation.Place(int(v.actual)) == actual && x.evaluation.Place(int(v.predicted)) == predicted {
				verdicts = append(verdicts, v)
			}
		}
	}
	from, to := q.Rows.Within(len(verdicts))
	rows, err := x.predictions(verdicts[from:to])
	return &Predictions{Classes: x.classes(), Count: len(verdicts), First: from, Rows: rows}, err
}

// predictions works the posteriors out again, since keeping them all would take much memory.
func (x *experiment) predictions(verdicts []verdict) ([]Prediction, error) {
	predictions := make([]Prediction, len(verdicts))
	posteriors := make([]worker.Log, len(verdicts)*len(x.classes()))
	labels := bayes.Match([]string{x.class().Name}, x.cells.Names)[0]
	err := x.scoreAgain(verdicts, func(place int, scores classify.Scores) {
		v := verdicts[place]
		p := Prediction{Case: Case{Row: int(v.row) + 1, Trial: int(v.trial)}}
		if total := scores.LogTotal(); !math.IsInf(total, -1) {
			p.Posterior = posteriors[place*len(scores):][:len(scores):len(scores)]
			for class, score := range scores {
				p.Posterior[class] = worker.Log(score - total)
			}
		}
		if v.actual >= 0 {
			p.Actual = x.classes()[v.actual]
		} else if v.actual == dataset.Unseen {
			p.Actual = x.cells.Cell(int(v.row), labels)
		}
		p.Class, p.Tie = scores.Best()
		predictions[place] = p
	})
	return predictions, err
}

// scoreAgain reports the scores of each verdict, with its place in the list.
func (x *experiment) scoreAgain(verdicts []verdict, report func(place int, scores classify.Scores)) error {
	if x.LeavesOneOut(x.trials) {
		trials := make([]classify.Trial, len(verdicts))
		for place, v := range verdicts {
			trials[place] = x.trials[v.trial]
		}
		return x.Try(trials, nil, func(o *classify.Outcome) { report(o.Trial, o.Scores) })
	}
	places := make([][]int, len(x.trials))
	for place, v := range verdicts {
		places[v.trial] = append(places[v.trial], place)
	}
	for trial, places := range places {
		if places == nil {
			continue
		}
		m, err := x.model(trial)
		if err != nil {
			return err
		}
		rows := make([]int32, len(places))
		for i, place := range places {
			rows[i] = verdicts[place].row
		}
		data, _ := x.trials[trial].Cases(m)
		for _, scores := range m.Score(data, dataset.Listed(rows)) {
			report(places[0], scores)
			places = places[1:]
		}
	}
	return nil
}

// NoClass is the prediction where every class scores zero.
const NoClass = classify.NoClass
