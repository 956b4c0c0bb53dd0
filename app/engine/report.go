package engine

import (
	"cmp"
	"slices"

	"bayespad/app/present/export"
	"bayespad/app/present/format"
	"bayespad/bayes/phrase"
)

// report has each result that the project gives. What it cannot give, it leaves out.
func (q Export) report(e *Engine, n export.Network, notes []string) string {
	page := export.NewPage(cmp.Or(q.Title, "Bayesian network"))
	if page.Say(q.Notes); len(n.Variables) > 0 {
		page.Picture(n)
	}
	page.Heading("Settings")
	if overview, err := (Describe{q.Model}).Run(e); err == nil {
		if page.Say("Free parameters: " + overview.FreeParameters + "."); overview.Data != nil {
			page.Say("Data: " + q.Data.Name + ", learning from " + phrase.Count(cmp.Or(q.FirstRows, overview.Data.Rows), "row") + ".")
		}
	}
	if fit, err := (Fit{Model: q.Model}).Run(e); err == nil && fit.Learned > 0 {
		page.Say("Estimator: "+format.Estimator(q.Estimator)+".", "Log-likelihood: "+format.Log(float64(fit.LogLikelihood))+".")
		if notes = fit.Notes; fit.Gaps {
			page.Say(GapsNote)
		}
	}
	page.Heading("Tables")
	for _, sheet := range n.Sheets(format.Probability) {
		page.Table(sheet)
	}
	page.Say(notes...)
	q.reportQuery(e, page)
	q.reportClassifier(e, page)
	q.reportHypotheses(e, page)
	return page.String()
}

func (q Export) reportQuery(e *Engine, page *export.Page) {
	if len(q.Evidence.All())+len(q.Asked.All()) == 0 {
		return
	}
	page.Heading("Query")
	d, err := Query{Observed{q.Model, q.Evidence}, q.Asked}.Run(e)
	if err != nil {
		page.Say(phrase.Sentence(err.Error()))
		return
	}
	page.Say("Evidence: " + cmp.Or(phrase.Joined(d.Evidence), "none") + ", with probability " + format.Product(float64(d.LogEvidence)) + ".")
	for row, log := range d.Log {
		d.Rows[row] = append(d.Rows[row], format.LogProbability(float64(log)))
	}
	if page.Say(d.Notes...); d.Title != "" {
		page.Table(export.Sheet{Title: d.Title, Heads: append(d.Nodes, "probability"), Rows: d.Rows})
	}
}

func (q Export) reportClassifier(e *Engine, page *export.Page) {
	x := Experiment{q.Model, q.Classifier, q.Test}
	c, err := Classify{x}.Run(e)
	if err != nil || !c.Known {
		return
	}
	page.Heading(q.Classifier.Kind.Title() + ", predicting " + c.Class)
	page.Say("Accuracy: "+phrase.Percent(c.Accuracy)+", "+c.Basis+". The commonest class gives "+phrase.Percent(c.Baseline)+". Log loss: "+c.LogLoss.String()+".", c.Unpredicted)
	page.Table(c.Confusion.Sheet())
	page.Table(c.MeasureSheet())
	page.Say(c.Notes...)
	if w, err := (Work{Experiment: x, Values: q.Case, Terms: Span{Count: 100}}).Run(e); err == nil && w.TermCount > 1 {
		page.Table(w.sheet())
		page.Formula(w.Normalisation)
	}
}

func (w *Working) sheet() export.Sheet {
	s := export.Sheet{Title: "One case", Heads: []string{w.Class}}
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
func (m Matrix) Sheet() export.Sheet {
	s := export.Sheet{Title: "Confusion matrix", Heads: append([]string{"actual \\ predicted"}, m.Predicted...)}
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
func (c *Classification) MeasureSheet() export.Sheet {
	s := export.Sheet{Title: "Measures", Heads: []string{"class", "precision", "recall", "F1"}}
	for _, m := range c.Measures {
		s.Rows = append(s.Rows, []string{m.Class, m.Precision.String(), m.Recall.String(), m.F1.String()})
	}
	return s
}

func (q Export) reportHypotheses(e *Engine, page *export.Page) {
	if q.Hypotheses == nil {
		return
	}
	w, _ := Weigh{Model: q.Model, Hypotheses: q.Hypotheses}.Run(e)
	if page.Heading("Hypotheses"); w.Problem != "" {
		page.Say(w.Problem)
		return
	}
	page.Table(w.sheet())
	page.Formula(w.Working)
}

func (w *Weighing) sheet() export.Sheet {
	s := export.Sheet{Title: "Bayes' rule, for " + w.Seen(), Heads: []string{"h", "prior", "likelihood", "product", "posterior"}}
	for _, line := range w.Hypotheses {
		s.Rows = append(s.Rows, []string{line.Name, format.Probability(line.Prior), format.Product(float64(line.Likelihood)),
			format.Product(float64(line.Joint)), format.LogProbability(float64(line.Posterior))})
	}
	return s
}
