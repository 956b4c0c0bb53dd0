package panel

import (
	"errors"

	"bayespad/app/feature/classify"
	"bayespad/app/present/parse"
	"bayespad/app/project/datafile"
	"bayespad/app/project/workspace"
	"bayespad/app/session"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
)

// TypeClassifier changes the classifier's settings, or says why it cannot.
func (p *Panel) TypeClassifier(change func(*workspace.Classifier)) error {
	doc := p.Project
	change(&doc.Classifier)
	err := doc.Classifier.Validate()
	if err == nil {
		p.Edit(doc)
	}
	return err
}

// SetClassifier is TypeClassifier for a choice.
func (p *Panel) SetClassifier(change func(*workspace.Classifier)) { p.Report(p.TypeClassifier(change)) }

// SwitchAttribute lets the classifier use a column, or not.
func (p *Panel) SwitchAttribute(column string, on bool) {
	p.SetClassifier(func(c *workspace.Classifier) {
		c.Off = c.Off.With(column, true)
		if on {
			c.Off = c.Off.Without(column)
		}
	})
}

func (p *Panel) typeWhole(text string, least, most int, set func(*workspace.Classifier, int)) error {
	n, err := parse.Whole(text, least, most)
	if err != nil {
		return err
	}
	return p.TypeClassifier(func(c *workspace.Classifier) { set(c, n) })
}

// SetFolds takes the number of folds as it was typed.
func (p *Panel) SetFolds(text string) error {
	return p.typeWhole(text, 2, dataset.MaxRows, func(c *workspace.Classifier, n int) { c.Scheme.Folds = n })
}

// SetFoldSeed takes the seed of the folds or the split as it was typed.
func (p *Panel) SetFoldSeed(text string) error {
	return p.typeWhole(text, 0, parse.MaxSeed, func(c *workspace.Classifier, n int) { c.Scheme.Seed = n })
}

// SetImageWidth says that the attributes are pixels, or with blank text that they are not.
func (p *Panel) SetImageWidth(text string) error {
	if bayes.Clean(text) == "" {
		text = "0"
	}
	return p.typeWhole(text, 0, bayes.MaxVariables, func(c *workspace.Classifier, n int) { c.Width = n })
}

// SetTestShare takes the share of a split as it was typed.
func (p *Panel) SetTestShare(text string) error {
	share, err := parse.Number(text, parse.Probability)
	if percent, notWhole := parse.Whole(text, 1, 99); notWhole == nil { // the field shows a percentage
		share, err = float64(percent)/100, nil
	}
	if err != nil || share <= 0 || share >= 1 {
		return errors.New("type a share between 0 and 100%, such as 30% or 0.3")
	}
	return p.TypeClassifier(func(c *workspace.Classifier) { c.Scheme.Share = share })
}

// TryTest takes a file of rows to classify. One that cannot be classified does not replace one that can.
func (p *Panel) TryTest(source *datafile.File) {
	trial := classify.Predict{Experiment: p.experiment()}
	trial.Test = source
	trial.Scheme.Rows = workspace.TestOrTraining
	session.Fetch(p.Session, "Classifying", trial, func(*classify.Predictions) { p.setTest(source) })
}

// RemoveTest goes back to classifying the training rows.
func (p *Panel) RemoveTest() { p.setTest(nil) }

func (p *Panel) setTest(source *datafile.File) {
	doc := p.Project
	doc.Test = source
	doc.Classifier.Scheme.Rows = workspace.TestOrTraining
	p.Edit(doc)
}
