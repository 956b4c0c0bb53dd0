package hypotheses

import (
	"bayespad/app/present/format"
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/worker"
)

func report(e *worker.Engine, p project.Project, page *render.Page) {
	if p.Hypotheses == nil {
		return
	}
	w, _ := Weigh{Model: p.Model, Hypotheses: p.Hypotheses}.Run(e)
	page.Heading("Hypotheses")
	if w.Problem != "" {
		page.Say(w.Problem)
		return
	}
	page.Table(w.sheet())
	page.Formula(w.Working)
}

func (w *Weighing) sheet() render.Sheet {
	s := render.Sheet{Title: "Bayes' rule, for " + w.Seen(), Heads: []string{"h", "prior", "likelihood", "product", "posterior"}}
	for _, line := range w.Hypotheses {
		s.Rows = append(s.Rows, []string{line.Name, format.Probability(line.Prior), format.Product(float64(line.Likelihood)),
			format.Product(float64(line.Joint)), format.LogProbability(float64(line.Posterior))})
	}
	return s
}
