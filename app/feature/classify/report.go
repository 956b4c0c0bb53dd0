package classify

import (
	"cmp"
	"slices"

	"bayespad/app/present/format"
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes/phrase"
)

func report(e *worker.Engine, p project.Project, page *render.Page) {
	x := Experiment{Model: p.Model, Classifier: p.Classifier, Test: p.Test}
	c, err := Classify{Experiment: x}.Run(e)
	if err != nil || !c.Known {
		return
	}
	page.Heading(p.Classifier.Kind.Title() + ", predicting " + c.Class)
	page.Say(
		"Accuracy: "+phrase.Percent(c.Accuracy)+", "+c.Basis+". The commonest class gives "+
			phrase.Percent(c.Baseline)+". Log loss: "+c.LogLoss.String()+".",
		c.Unpredicted,
	)
	page.Table(c.Confusion.Sheet())
	page.Table(c.MeasureSheet())
	page.Say(c.Notes...)
	if w, err := (WorkCase{Experiment: x, Values: p.Case, Terms: worker.Span{Count: 100}}).Run(e); err == nil && w.TermCount > 1 {
		page.Table(w.sheet())
		page.Formula(w.Normalisation)
	}
}

func (w *CaseWorking) sheet() render.Sheet {
	s := render.Sheet{Title: "One case", Heads: []string{w.Class}}
	for _, term := range append(slices.Clip(w.Terms), "product") {
		s.Rows = append(s.Rows, []string{term})
	}
	for _, class := range w.Classes {
		s.Heads = append(s.Heads, class.Name)
		for i, factor := range class.Factors {
			s.Rows[i] = append(s.Rows[i], cmp.Or(factor.Shown, factor.Exact))
		}
		s.Rows[len(w.Terms)] = append(s.Rows[len(w.Terms)], format.Product(float64(class.Product)))
	}
	return s
}

// Sheet lays the matrix out as text.
func (m Matrix) Sheet() render.Sheet {
	s := render.Sheet{Title: "Confusion matrix", Heads: append([]string{"actual \\ predicted"}, m.Predicted...)}
	for i, actual := range m.Actual {
		row := []string{actual}
		for _, cases := range m.Cases[i] {
			row = append(row, phrase.Number(cases))
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

// MeasureSheet lays each class's measures out as text.
func (c *Classification) MeasureSheet() render.Sheet {
	s := render.Sheet{Title: "Measures", Heads: []string{"class", "precision", "recall", "F1"}}
	for _, m := range c.Measures {
		s.Rows = append(s.Rows, []string{m.Class, m.Precision.String(), m.Recall.String(), m.F1.String()})
	}
	return s
}
