package classify

import (
	"cmp"
	"slices"
	"strconv"

	"bayespad/app/worker"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
)

// ExportPredictions writes each row with its prediction and posterior to Output, as CSV.
type ExportPredictions struct{ Experiment }

// Run implements worker.Request.
func (q ExportPredictions) Run(e *worker.Engine) (*worker.Written, error) {
	const batch = 100_000
	x, err := q.ready(e)
	if err == nil {
		err = x.run()
	}
	if err != nil {
		return nil, err
	}
	out := dataset.NewWriter(e.Output)
	line := append(slices.Clone(x.cells.Names), "predicted "+x.class().Name, "tie")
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
	return &worker.Written{}, out.Flush()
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
	cells[1] = strconv.FormatBool(p.Tie)
	if p.Class != classify.NoClass {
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

// Run implements worker.Request.
func (q ExportResults) Run(e *worker.Engine) (*worker.Written, error) {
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
		return &worker.Written{}, out.Flush()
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
	return &worker.Written{}, out.Flush()
}
