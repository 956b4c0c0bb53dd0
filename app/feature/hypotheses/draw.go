package hypotheses

import (
	"errors"
	"math"

	"bayespad/app/project/workspace"
	"bayespad/app/worker"
	"bayespad/bayes"
)

// Draw asks for more observations from the secret hypothesis. If there is none, it is
// picked by the posterior, so that the observations so far could have come from it too.
type Draw struct {
	Hypotheses *workspace.Hypotheses
	Times      int
	Seed       uint64
}

// Run implements worker.Request.
func (q Draw) Run(*worker.Engine) (*workspace.Hypotheses, error) {
	set, err := hypothesisSet(q.Hypotheses)
	if err != nil {
		return nil, err
	}
	posterior := set.Observe(tally(q.Hypotheses.Observed, len(q.Hypotheses.Outcomes), math.Inf(1))).Posterior
	if posterior == nil {
		return nil, errors.New("no hypothesis allows what was observed, so none can be the secret one. Clear the observations")
	}
	chances := make([]float64, len(posterior))
	for h, log := range posterior {
		chances[h] = math.Exp(log)
	}
	random := bayes.NewRandom(q.Seed)
	return q.Hypotheses.Edit(func(h *workspace.Hypotheses) {
		if h.Secret == 0 {
			h.Secret = 1 + random.Pick(chances)
		}
		for range q.Times {
			h.Observe(random.Pick(set.Outcomes.Row(h.Secret - 1)))
		}
	})
}
