package engine

import (
	"cmp"
	"slices"
	"strconv"

	"bayespad/bayes"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
)

// Predict asks for the predictions of some rows.
type Predict struct {
	Experiment
	Rows Span
	// Only picks the rows of one cell of the confusion matrix.
	Only MatrixCell
}

// MatrixCell is a row and a column of the confusion matrix, counted from 1. The zero MatrixCell is all of it.
type MatrixCell struct{ Actual, Predicted int }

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
	Class     int    // classify.NoClass where every class scores zero
	Tie       bool   `json:",omitempty"`
	Posterior []Log  // nil without a prediction
	Actual    string `json:",omitempty"` // the true class, where the row has one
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

// Run implements Request.
func (q Predict) Run(e *Engine) (*Predictions, error) {
	x, err := q.experiment(e)
	if err == nil {
		err = x.run()
	}
	if err != nil {
		return nil, err
	}
	verdicts := x.verdicts
	if q.Only != (MatrixCell{}) {
		verdicts = nil
		for _, v := range x.verdicts {
			if v.actual != dataset.Missing && q.Only == (MatrixCell{x.evaluation.Place(int(v.actual)) + 1, x.evaluation.Place(int(v.predicted)) + 1}) {
				verdicts = append(verdicts, v)
			}
		}
	}
	from, to := q.Rows.Within(len(verdicts))
	rows, err := x.predictions(verdicts[from:to])
	return &Predictions{x.classes(), len(verdicts), from, rows}, err
}

// predictions works the posteriors out again, since keeping them all would take much memory.
func (x *experiment) predictions(verdicts []verdict) ([]Prediction, error) {
	predictions, places := make([]Prediction, len(verdicts)), map[int][]int{}
	for i, v := range verdicts {
		places[int(v.trial)] = append(places[int(v.trial)], i)
	}
	labels := bayes.Match([]string{x.class().Name}, x.cells.Names)[0]
	for trial, places := range places {
		m, err := x.model(trial)
		if err != nil {
			return nil, err
		}
		rows := make([]int32, len(places))
		for i, place := range places {
			rows[i] = verdicts[place].row
		}
		data, _ := x.trials[trial].Cases(m)
		for row, scores := range m.Score(data, dataset.Listed(rows)) {
			p := Prediction{Case: Case{row + 1, trial}, Posterior: logs(scores.LogPosterior())}
			if actual := verdicts[places[0]].actual; actual >= 0 {
				p.Actual = x.classes()[actual]
			} else if actual == dataset.Unseen {
				p.Actual = x.cells.Cell(row, labels)
			}
			p.Class, p.Tie = scores.Best()
			predictions[places[0]], places = p, places[1:]
		}
	}
	return predictions, nil
}

// ExportPredictions writes each row with its prediction and posterior to Output, as CSV.
type ExportPredictions struct{ Experiment }

// Run implements Request.
func (q ExportPredictions) Run(e *Engine) (*Exported, error) {
	const batch = 100_000
	x, err := q.experiment(e)
	if err == nil {
		err = x.run()
	}
	if err != nil {
		return nil, err
	}
	out, line := dataset.NewWriter(e.Output), append(slices.Clone(x.cells.Names), "predicted "+x.class().Name, "tie")
	for _, class := range x.classes() {
		line = append(line, "P("+class+")")
	}
	if len(x.trials) > 1 {
		line = append(line, "fold")
	}
	out.Row(line...)
	verdicts, cases := x.testedCases()
	counts := slices.Index(x.cells.Names, x.Data.CountColumn())
	for from := 0; from < len(verdicts); from += batch {
		e.Progress(float64(from) / float64(len(verdicts)))
		predictions, err := x.predictions(verdicts[from:min(from+batch, len(verdicts))])
		if err != nil {
			return nil, err
		}
		for _, p := range predictions {
			x.writePrediction(line, p)
			if tested, isPart := cases[p.Case]; isPart {
				line[counts] = csvNumber(tested)
			}
			out.Row(line...)
		}
	}
	return &Exported{}, out.Flush()
}

// testedCases gives the verdicts to write. A count column lets the cases of one row fall in
// several folds, or some in none. The row then stands once for each fold, with the cases that it tested.
func (x *experiment) testedCases() ([]verdict, map[Case]float64) {
	if !x.Data.Weighted() || x.trials[0].Rows == nil {
		return x.verdicts, nil
	}
	var verdicts []verdict
	cases := map[Case]float64{}
	for trial, t := range x.trials {
		for _, row := range t.Rows {
			tested := Case{Row: int(row) + 1, Trial: trial}
			if _, seen := cases[tested]; !seen {
				verdicts = append(verdicts, verdict{row: row, trial: int32(trial), actual: x.class().StateAt(int(row))})
			}
			cases[tested] += x.CaseWeight(int(row))
		}
	}
	slices.SortStableFunc(verdicts, func(a, b verdict) int { return cmp.Compare(a.row, b.row) })
	return verdicts, cases
}

func (x *experiment) writePrediction(line []string, p Prediction) {
	clear(line)
	for c := range x.cells.Names {
		line[c] = x.cells.Cell(p.Row-1, c)
	}
	cells := line[len(x.cells.Names):]
	if cells[1] = strconv.FormatBool(p.Tie); p.Class != classify.NoClass {
		cells[0] = x.classes()[p.Class]
	}
	for class, log := range p.Posterior {
		cells[2+class] = csvNumber(log.P())
	}
	if len(x.trials) > 1 {
		line[len(line)-1] = strconv.Itoa(p.Trial + 1)
	}
}

func csvNumber(x float64) string { return strconv.FormatFloat(x, 'g', 12, 64) }

// ExportResults writes the measures and the confusion matrix to Output, as CSV.
type ExportResults struct{ Experiment }

// Run implements Request.
func (q ExportResults) Run(e *Engine) (*Exported, error) {
	c, err := Classify(q).Run(e)
	if err != nil {
		return nil, err
	}
	out := dataset.NewWriter(e.Output)
	add := func(measure, class, predicted string, f Figure) {
		if f.Word == "" {
			f.Word = csvNumber(f.Value)
		}
		out.Row(measure, class, predicted, f.Word, c.Basis)
	}
	out.Row("measure", "class", "predicted", "value", "measured on")
	if !c.Known {
		return &Exported{}, out.Flush()
	}
	add("accuracy", "", "", Figure{Value: c.Accuracy})
	add("baseline", "", "", Figure{Value: c.Baseline})
	add("log loss", "", "", c.LogLoss)
	for _, m := range c.Measures {
		add("precision", m.Class, "", m.Precision)
		add("recall", m.Class, "", m.Recall)
		add("F1", m.Class, "", m.F1)
	}
	for actual, row := range c.Confusion.Cases {
		for predicted, cases := range row {
			add("cases", c.Confusion.Actual[actual], c.Confusion.Predicted[predicted], Figure{Value: cases})
		}
	}
	return &Exported{}, out.Flush()
}
