package main

import (
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
	"bayespad/bayes/estimate"
)

type estimatorFlags struct {
	Estimator  *string `enum:"ml,map,bayes" placeholder:"ml|map|bayes" help:"Maximum likelihood (the default), MAP or Bayes optimal."`
	Alpha      *count  `xor:"prior" placeholder:"A" help:"The prior's α for each cell (default 1)."`
	Ess        *count  `xor:"prior" placeholder:"S" help:"An equivalent sample size (BDeu), in place of α."`
	PlainPrior bool    `help:"Leave the class, or any node without parents, at maximum likelihood."`
}

// apply changes the settings that the flags name.
func (f estimatorFlags) apply(e *estimate.Estimator) (notes []string, err error) {
	if f.Estimator != nil {
		e.Method = estimate.Method(*f.Estimator)
	}
	if f.Alpha != nil {
		e.Strength, e.BDeu = float64(*f.Alpha), false
	}
	if f.Ess != nil {
		e.Strength, e.BDeu = float64(*f.Ess), true
	}
	e.PlainPrior = e.PlainPrior || f.PlainPrior
	if e.Method == estimate.ML && (f.Alpha != nil || f.Ess != nil) {
		notes = []string{"Maximum likelihood uses no prior. Add --estimator bayes or --estimator map for it to count."}
	}
	return notes, e.Validate()
}

// modelFlags are the flags of every command that learns from data.
type modelFlags struct {
	dataFlags      `embed:""`
	estimatorFlags `embed:""`
	JSON           bool `help:"Print JSON."`
}

func (f modelFlags) apply(e *worker.Engine, m *workspace.Model) (notes []string, err error) {
	notes, err = f.estimatorFlags.apply(&m.Estimator)
	if err != nil {
		return nil, err
	}
	return notes, f.dataFlags.apply(e, m)
}
