package state

import (
	"bayespad/app/present/parse"
	"bayespad/bayes/estimate"
)

func (a *App) editEstimator(change func(*estimate.Estimator)) error {
	p := a.now.Project
	change(&p.Estimator)
	err := p.Estimator.Validate()
	if err == nil {
		a.edit(p)
	}
	return err
}

// SetMethod chooses the estimator.
func (a *App) SetMethod(method estimate.Method) {
	a.report(a.editEstimator(func(e *estimate.Estimator) { e.Method = method }))
}

// SetStrength takes α, or the equivalent sample size, as it was typed.
func (a *App) SetStrength(text string) error {
	strength, err := parse.Number(text, parse.Count)
	if err != nil {
		return err
	}
	return a.editEstimator(func(e *estimate.Estimator) { e.Strength = strength })
}

// SlideStrength takes α from its slider. A whole slide is one undo step.
func (a *App) SlideStrength(strength float64) {
	p := a.now.Project
	p.Estimator.Strength = strength
	a.editAs("strength", p)
}

// SetBDeu says whether the prior's strength is an equivalent sample size.
func (a *App) SetBDeu(bdeu bool) {
	a.report(a.editEstimator(func(e *estimate.Estimator) { e.BDeu = bdeu }))
}

// SetPlainPrior says whether nodes without parents stay at maximum likelihood.
func (a *App) SetPlainPrior(plain bool) {
	a.report(a.editEstimator(func(e *estimate.Estimator) { e.PlainPrior = plain }))
}

// Smooth switches to Laplace smoothing, under which no cell is zero.
func (a *App) Smooth() {
	a.report(a.editEstimator(func(e *estimate.Estimator) { *e = estimate.Estimator{Method: estimate.Bayes, Strength: 1} }))
}
