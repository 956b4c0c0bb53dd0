package state

import (
	"cmp"
	"errors"

	"bayespad/app/feature/classify"
	"bayespad/app/model"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
)

// The sections of Classify.
const (
	MeasuresSection Section = "Measures"
	StudiesSection  Section = "Studies"
	LearnedSection  Section = "What it learned"
	ModelsSection   Section = "Models"
)

// Bench is what has been opened in the Classify tab. It is not part of the project.
type Bench struct {
	Only                  classify.MatrixCell
	Row                   classify.Case
	A, B, Curve, Positive int
	Histogram             string // the column whose bins are open in the Data tab

	class *model.ColumnInfo   // whose states A, B and Positive count
	of    classify.Experiment // that Only and Row belong to
}

// The ids of what the Classify tab scrolls to.
const (
	CaseElement        = "case"
	PredictionsElement = "predictions"
)

// ChangeBench opens or chooses something in the Classify tab.
func (a *App) ChangeBench(change func(*Bench)) { change(&a.now.Bench) }

// ListRows lists only the rows of a cell of the confusion matrix, or all again.
func (a *App) ListRows(cell classify.MatrixCell) {
	if cell == a.now.Bench.Only {
		cell = classify.MatrixCell{}
	}
	a.now.Bench.Only, a.now.Windows.Predictions = cell, Scroll{}
	a.host.Reveal(PredictionsElement)
}

// OpenRow shows the working of a row, or with the zero Case that of the case entered by hand.
func (a *App) OpenRow(row classify.Case) {
	a.now.Bench.Row, a.now.Lesson.Factor = row, classify.Pick{}
	a.host.Reveal(CaseElement)
}

// TypeClassifier changes the classifier's settings, or says why it cannot.
func (a *App) TypeClassifier(change func(*project.Classifier)) error {
	p := a.now.Project
	change(&p.Classifier)
	err := p.Classifier.Validate()
	if err == nil {
		a.edit(p)
	}
	return err
}

// SetClassifier is TypeClassifier for a choice.
func (a *App) SetClassifier(change func(*project.Classifier)) { a.report(a.TypeClassifier(change)) }

// SwitchAttribute lets the classifier use a column, or not.
func (a *App) SwitchAttribute(column string, on bool) {
	a.SetClassifier(func(c *project.Classifier) {
		if c.Off = c.Off.With(column, true); on {
			c.Off = c.Off.Without(column)
		}
	})
}

func (a *App) typeWhole(text string, least, most int, set func(*project.Classifier, int)) error {
	n, err := parse.Whole(text, least, most)
	if err != nil {
		return err
	}
	return a.TypeClassifier(func(c *project.Classifier) { set(c, n) })
}

// SetFolds takes the number of folds as it was typed.
func (a *App) SetFolds(text string) error {
	return a.typeWhole(text, 2, dataset.MaxRows, func(c *project.Classifier, n int) { c.Scheme.Folds = n })
}

// SetFoldSeed takes the seed of the folds or the split as it was typed.
func (a *App) SetFoldSeed(text string) error {
	return a.typeWhole(text, 0, maxSeed, func(c *project.Classifier, n int) { c.Scheme.Seed = n })
}

// SetImageWidth says that the attributes are pixels, or with blank text that they are not.
func (a *App) SetImageWidth(text string) error {
	if bayes.Clean(text) == "" {
		text = "0"
	}
	return a.typeWhole(text, 0, bayes.MaxVariables, func(c *project.Classifier, n int) { c.Width = n })
}

// SetTestShare takes the share of a split as it was typed.
func (a *App) SetTestShare(text string) error {
	share, err := parse.Number(text, parse.Probability)
	if err != nil || share <= 0 || share >= 1 {
		return errors.New("type a share between 0 and 100%, such as 30% or 0.3")
	}
	return a.TypeClassifier(func(c *project.Classifier) { c.Scheme.Share = share })
}

func (a *App) experiment() classify.Experiment {
	p := a.now.Project
	return classify.Experiment{Model: p.Model, Classifier: p.Classifier, Test: p.Test}
}

// DownloadPredictions saves the classified rows as CSV.
func (a *App) DownloadPredictions() {
	download(a, "predictions.csv", func() classify.ExportPredictions { return classify.ExportPredictions{Experiment: a.experiment()} })
}

// DownloadResults saves the measures and the confusion matrix as CSV.
func (a *App) DownloadResults() {
	download(a, "results.csv", func() classify.ExportResults { return classify.ExportResults{Experiment: a.experiment()} })
}

func (a *App) askAboutClassifier() {
	s, x, bench := &a.now, a.experiment(), &a.now.Bench
	if old := bench.of; old.Data != x.Data || old.Test != x.Test || old.Scheme != x.Scheme || old.Class != x.Class || old.FirstRows != x.FirstRows {
		bench.Only, bench.Row, bench.of = classify.MatrixCell{}, classify.Case{}, x
	}
	study := func(answer *Answer[classify.Findings], label string, topic classify.Topic) {
		want(a, answer, label, classify.Study{Experiment: x, Topic: topic, Positive: bench.Positive})
	}
	switch s.Section() {
	case MeasuresSection:
		want(a, &s.Classification, "Classifying", classify.Classify{Experiment: x})
		study(&s.ROC, "Ranking the rows", classify.ROC)
	case StudiesSection:
		study(&s.Smoothing, "Trying each α", classify.Smoothing)
		study(&s.Sizes, "Trying each size", classify.Size)
		study(&s.Ablation, "Leaving attributes out", classify.Attributes)
	case LearnedSection:
		want(a, &s.Insight, "Training", classify.Inspect{Experiment: x, A: bench.A, B: bench.B, Curve: bench.Curve})
	case ModelsSection:
		study(&s.Models, "Comparing the models", classify.Models)
	default:
		a.askForResults(x)
	}
}

func (a *App) askForResults(x classify.Experiment) {
	s, terms, listed := &a.now, 0, dataset.MaxRows
	if s.Working.Result != nil {
		terms = s.Working.Result.TermCount
	}
	if s.Predictions.Result != nil {
		listed = max(s.Predictions.Result.Count, 100)
	}
	want(a, &s.Working, "Training", classify.ClassifyCase{
		Experiment: x, Values: s.Project.Case, Row: s.Bench.Row, Terms: s.Windows.Page(FactorList, terms), Pick: s.Lesson.Factor, Guess: s.Lesson.CaseGuess,
	})
	want(a, &s.Classification, "Classifying", classify.Classify{Experiment: x})
	want(a, &s.Predictions, "Classifying", classify.Predict{Experiment: x, Rows: s.Windows.Predictions.Rows(listed).Span, Only: s.Bench.Only})
	wantIf(s.Classification.Result != nil && s.Classification.Result.OnTraining, a, &s.Validation, "Cross-validating", classify.Study{Experiment: x, Topic: classify.Validation})
}

// SetBins changes how a numeric column is cut, or says why it cannot.
func (a *App) SetBins(column string, change func(*dataset.Reading)) error {
	reading := a.now.Project.Readings.Get(column)
	change(&reading)
	// Bins are a choice of numbers, which must not be guessed anew when a cell changes.
	reading.Role = dataset.Numeric
	_, err := parse.Cuts(reading.Cuts)
	err = cmp.Or(err, reading.Validate())
	if err == nil {
		a.SetReading(column, reading)
	}
	return err
}

// SetEqualWidth cuts a column at equal steps or at its quantiles, in place of any typed points.
func (a *App) SetEqualWidth(column string, equal bool) {
	a.report(a.SetBins(column, func(r *dataset.Reading) { r.EqualWidth, r.Cuts = equal, "" }))
}

// SetBinCount takes a column's number of bins as it was typed.
func (a *App) SetBinCount(column, text string) error {
	n, err := parse.Whole(text, 2, dataset.MaxBins)
	if err != nil {
		return err
	}
	return a.SetBins(column, func(r *dataset.Reading) { r.Bins, r.Cuts = n, "" })
}
