package state

import (
	"hash/fnv"

	"bayespad/app/feature/hypotheses"
	"bayespad/app/project"
)

// StartHypotheses puts a first list in the project.
func (a *App) StartHypotheses() { a.setHypotheses(project.StarterHypotheses()) }

// RemoveHypotheses takes the list out of the project.
func (a *App) RemoveHypotheses() {
	p := a.now.Project
	p.Hypotheses = nil
	a.erase("Remove the list", p)
}

func (a *App) setHypotheses(h *project.Hypotheses) {
	p := a.now.Project
	p.Hypotheses = h
	a.edit(p)
}

// TypeHypotheses changes the list, or says why it cannot.
func (a *App) TypeHypotheses(change func(*project.Hypotheses)) error {
	next, err := a.now.Project.Hypotheses.Edit(change)
	if err == nil {
		a.setHypotheses(next)
	}
	return err
}

// EditHypotheses is TypeHypotheses for a button.
func (a *App) EditHypotheses(change func(*project.Hypotheses)) { a.report(a.TypeHypotheses(change)) }

// DrawObservations draws from the secret hypothesis. The first draw picks one.
func (a *App) DrawObservations(times int) {
	a.enqueue(func() {
		before := a.now.Project.Hypotheses
		if before == nil {
			return
		}
		a.now.Lesson.SecretShown = a.now.Lesson.SecretShown && before.Secret > 0
		call(a, "Drawing", hypotheses.Draw{Hypotheses: before, Times: times, Seed: seedOf(a.host.NewID())}, nil, func(next *project.Hypotheses, _ Blob, err error) {
			if a.report(err); err == nil && a.now.Project.Hypotheses == before {
				a.setHypotheses(next)
			}
		})
	})
}

func seedOf(text string) uint64 {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text)) // a hash does not fail
	return hash.Sum64()
}

// ShowSecret tells which hypothesis the observations are drawn from.
func (a *App) ShowSecret() { a.now.Lesson.SecretShown = true }

// ChartOutcome chooses the outcome whose prediction is worked and charted.
func (a *App) ChartOutcome(outcome int) { a.now.Lesson.Outcome = outcome + 1 }
