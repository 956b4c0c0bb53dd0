package classify

import (
	"cmp"
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// Trial is one model to train, and the rows to try it on.
type Trial struct {
	Held Fold // not trained on
	// Test is another file to predict. Without it Rows is, or every row if that is nil too.
	Test *dataset.Table
	Rows Fold
}

// Outcome is the verdict on one case, or on all the cases of a row.
type Outcome struct {
	Row, Trial int
	Weight     float64
	Actual     int // dataset.Missing, or dataset.Unseen for a class that the training file lacks
	Scores     Scores
	Majority   int // the commonest class in training
}

// Cases gives the data and the rows that a trial predicts with its model.
func (trial Trial) Cases(m *Model) (*dataset.Data, dataset.Rows) {
	switch {
	case trial.Test != nil:
		return m.Data.Align(trial.Test), dataset.Rows{Count: trial.Test.Rows}
	case trial.Rows != nil:
		return m.Data, dataset.Listed(trial.Rows)
	}
	return m.Data, dataset.Rows{Count: m.Data.Rows}
}

// Try runs the trials, and reports each outcome. Its Scores are valid only during the call.
func (t *Trainer) Try(trials []Trial, progress bayes.Progress, report func(*Outcome)) error {
	if t.LeavesOneOut(trials) {
		return t.tryEachAlone(trials, progress, report)
	}
	for i, trial := range trials {
		err := t.try(trial, i, func(share float64) { progress.Report((float64(i) + share) / float64(len(trials))) }, report)
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *Trainer) try(trial Trial, number int, progress bayes.Progress, report func(*Outcome)) error {
	found := t.findingsWithout(trial.Held)
	m, err := t.train(found)
	if err != nil {
		return err
	}
	truth := t.Data
	if trial.Test != nil {
		truth = t.Data.Align(trial.Test)
	}
	if truth.Err != nil {
		return truth.Err
	}
	data, rows := trial.Cases(m)
	if rows.Index != nil && slices.Equal(rows.Index, found.held.Index) {
		rows = found.held // training has fetched their cells
	}
	labels, done := truth.Columns[t.Class], 0
	o := &Outcome{Trial: number, Actual: dataset.Missing, Majority: t.majority(trial.Held)}
	for o.Row, o.Scores = range m.Score(data, rows) {
		o.Weight = truth.WeightAt(o.Row)
		if trial.Rows != nil {
			o.Weight = t.CaseWeight(o.Row)
		}
		if labels != nil {
			o.Actual = int(labels.StateAt(o.Row))
		}
		done++
		if done%256 == 1 {
			progress.Report(float64(done) / float64(rows.Count))
		}
		report(o)
	}
	return nil
}

func (t *Trainer) majority(held Fold) int {
	counts := slices.Clone(t.total([]int{t.Class}).Cells)
	labels := t.Data.Columns[t.Class]
	for _, row := range held {
		if class := labels.StateAt(int(row)); class >= 0 {
			counts[class] -= t.CaseWeight(int(row))
		}
	}
	return slices.Index(counts, slices.Max(counts))
}

// Evaluation compares predictions with the true classes. Its figures count
// cases, so a row weighs as much as its count column says.
type Evaluation struct {
	// Confusion is indexed by true class, then predicted class. An extra last row
	// holds true classes that training never saw, and an extra last column the
	// cases without a prediction.
	Confusion [][]float64
	Labelled  float64 // cases with a true class
	Correct   float64
	Baseline  float64 // cases that the commonest class gets right

	hopeless float64 // cases whose true class has probability 0
	// The other cases' −ln P(true class) sum to loss + ln factor, which saves a logarithm for each.
	loss, factor float64

	// These count outcomes, labelled or not.
	Ties, Unpredicted int
}

// NewEvaluation has counted nothing yet.
func NewEvaluation(classes int) *Evaluation {
	e := &Evaluation{Confusion: make([][]float64, classes+1), factor: 1}
	for actual := range e.Confusion {
		e.Confusion[actual] = make([]float64, classes+1)
	}
	return e
}

// Add counts an outcome, and returns its prediction.
func (e *Evaluation) Add(o *Outcome) int {
	predicted, tie := o.Scores.Best()
	if o.Weight == 0 {
		return predicted
	}
	if tie {
		e.Ties++
	}
	if predicted == NoClass {
		e.Unpredicted++
	}
	if o.Actual == dataset.Missing {
		return predicted
	}
	e.Labelled += o.Weight
	e.Confusion[e.Place(o.Actual)][e.Place(predicted)] += o.Weight
	if o.Actual == predicted {
		e.Correct += o.Weight
	}
	if o.Actual == o.Majority {
		e.Baseline += o.Weight
	}
	if o.Actual < 0 || math.IsInf(o.Scores[o.Actual], -1) {
		e.hopeless += o.Weight
	} else {
		e.addLoss(o)
	}
	return predicted
}

func (e *Evaluation) addLoss(o *Outcome) {
	top, times := o.Scores.total()
	if o.Weight != 1 {
		e.loss += o.Weight * (top - o.Scores[o.Actual] + bayes.Log(times))
		return
	}
	e.loss += top - o.Scores[o.Actual]
	e.factor *= times
	if e.factor > 1e100 {
		e.loss, e.factor = e.loss+bayes.Log(e.factor), 1
	}
}

// Place is a class's row or column in Confusion.
func (e *Evaluation) Place(class int) int {
	if class < 0 {
		return len(e.Confusion) - 1
	}
	return class
}

// Accuracy is the share of the labelled cases that were predicted right, or NaN.
func (e *Evaluation) Accuracy() float64 { return e.Correct / e.Labelled }

// LogLoss is the mean of −ln P(true class).
func (e *Evaluation) LogLoss() float64 {
	if e.hopeless > 0 {
		return math.Inf(1)
	}
	return (e.loss + bayes.Log(e.factor)) / e.Labelled
}

// Measures gives one class's precision, recall and F1. One that comes to 0/0 is NaN.
func (e *Evaluation) Measures(class int) (precision, recall, f1 float64) {
	hits := e.Confusion[class][class]
	actual := estimate.Sum(e.Confusion[class])
	predicted := 0.0
	for _, row := range e.Confusion {
		predicted += row[class]
	}
	return hits / predicted, hits / actual, 2 * hits / (predicted + actual)
}

// Ranking orders cases by how strongly they are taken for one class.
type Ranking struct {
	Class int
	cases []ranked
}

type ranked struct {
	logOdds, weight float64
	positive        bool
}

// Add takes an outcome. One without a prediction ranks lowest.
func (r *Ranking) Add(o *Outcome) {
	if o.Actual == dataset.Missing || o.Weight == 0 {
		return
	}
	own := o.Scores[r.Class]
	o.Scores[r.Class] = math.Inf(-1)
	logOdds := own - o.Scores.LogTotal() // a probability would round to 1 and make false ties
	o.Scores[r.Class] = own
	if math.IsNaN(logOdds) {
		logOdds = math.Inf(-1)
	}
	r.cases = append(r.cases, ranked{logOdds: logOdds, weight: o.Weight, positive: o.Actual == r.Class})
}

// ROC gives the curve's false and true positive rates, and the area under it, which is NaN
// unless there are cases both in the class and outside it.
func (r *Ranking) ROC() (falseRates, trueRates []float64, area float64) {
	slices.SortFunc(r.cases, func(a, b ranked) int { return cmp.Compare(b.logOdds, a.logOdds) })
	falseRates, trueRates = []float64{0}, []float64{0}
	negatives, positives := 0.0, 0.0
	for i, one := range r.cases {
		if one.positive {
			positives += one.weight
		} else {
			negatives += one.weight
		}
		if last := len(trueRates) - 1; i+1 == len(r.cases) || one.logOdds-r.cases[i+1].logOdds > tieTolerance {
			area += (negatives - falseRates[last]) * (positives + trueRates[last]) / 2
			falseRates = append(falseRates, negatives)
			trueRates = append(trueRates, positives)
		}
	}
	for i := range trueRates {
		falseRates[i] /= negatives
		trueRates[i] /= positives
	}
	return falseRates, trueRates, area / (negatives * positives)
}
