package estimate

import (
	"cmp"
	"math"
	"slices"

	"bayespad/bayes"
)

// Plan says where EM starts, and how long it runs.
type Plan struct {
	// RandomStarts, unless it is zero, tries that many seeded points in place of the given tables.
	RandomStarts int
	Seed         uint64
	// Iterations is how many to take. Zero runs to convergence.
	Iterations int
}

// maxIterations ends a run that creeps. It can be continued.
const maxIterations = 1000

// Best runs EM from each start of a plan, and keeps the run with the highest objective.
// A node without a rule keeps its given table in every start.
func (em *EM) Best(given []bayes.CPT, plan Plan, progress func(float64)) (best *Run, err error) {
	starts := em.starts(given, plan)
	iterations := cmp.Or(plan.Iterations, maxIterations)
	for i, start := range starts {
		// Most runs end long before the last iteration, so the first ones count for more.
		share := func(done float64) float64 {
			return (float64(i) + math.Log1p(done)/math.Log1p(float64(iterations))) / float64(len(starts))
		}
		run, err := em.Iterate(start, iterations, plan.Iterations == 0, func(iteration int) {
			em.Progress = func(part float64) { progress(share(float64(iteration) + part)) }
		})
		if err != nil {
			return nil, err
		}
		if best == nil || run.Objective > best.Objective {
			best = run
		}
	}
	return best, nil
}

func (em *EM) starts(given []bayes.CPT, plan Plan) [][]bayes.CPT {
	if plan.RandomStarts == 0 {
		return [][]bayes.CPT{given}
	}
	starts, random := make([][]bayes.CPT, plan.RandomStarts), bayes.NewRandom(plan.Seed)
	for i := range starts {
		starts[i] = slices.Clone(given)
		for node, table := range given {
			if em.Rules[node].Alpha != nil {
				starts[i][node] = RandomTable(table, random)
			}
		}
	}
	return starts
}

// AddOne is the rule of Laplace. Its tables have no zero, which EM could never move.
func AddOne(states int) Rule { return Rule{Method: Bayes, Alpha: slices.Repeat([]float64{1}, states)} }
