package hypotheses

import (
	"fmt"
	"math"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

// tally counts the first observations, up to a limit.
func tally(runs []project.Run, outcomes int, limit float64) []float64 {
	counts := make([]float64, outcomes)
	for _, run := range runs {
		if limit <= 0 {
			break
		}
		counts[int(run[0])] += min(run[1], limit)
		limit -= run[1]
	}
	return counts
}

// observationsOf are the typed ones, or a column's.
func observationsOf(e *worker.Engine, m project.Model, h *project.Hypotheses) (runs []project.Run, notes []string, err error) {
	if h.Column == "" {
		return h.Observed, nil, nil
	}
	b, err := model.Bind(e, m)
	if err != nil {
		return nil, nil, err
	}
	column, err := b.ColumnNamed(h.Column)
	if err != nil {
		return nil, nil, err
	}
	outcomeOf := bayes.Match(column.States, h.Outcomes)
	states := dataset.BlockBuffer[int16](b.Data.Rows)
	weights := dataset.BlockBuffer[float64](b.Data.Rows)
	missing := 0
	for from, n := range dataset.Blocks(0, b.Data.Rows) {
		column.Decode(from, states[:n])
		b.Data.Weights(from, weights[:n])
		for i, state := range states[:n] {
			switch {
			case state < 0:
				missing++
			case outcomeOf[state] < 0:
				return nil, nil, fmt.Errorf(
					"row %d of %s has %s, which is not an outcome. Add it, or rename an outcome",
					from+i+1,
					column.Name,
					phrase.Quote(column.States[state]),
				)
			default:
				runs = append(runs, project.Run{float64(outcomeOf[state]), weights[i]})
			}
		}
	}
	if missing > 0 {
		notes = []string{column.Name + " is missing in " + phrase.Count(missing, "row") + ", left out."}
	}
	return runs, notes, nil
}

// withoutRows replaces the observations of a column by how often each outcome was seen.
func withoutRows(e *worker.Engine, p project.Project) (project.Project, error) {
	if p.Hypotheses == nil || p.Hypotheses.Column == "" {
		return p, nil
	}
	runs, _, err := observationsOf(e, p.Model, p.Hypotheses)
	if err != nil {
		return p, fmt.Errorf("in the Hypotheses tab, %w", err)
	}
	p.Hypotheses, _ = p.Hypotheses.Edit(func(h *project.Hypotheses) {
		h.Column, h.Observed = "", nil
		for outcome, n := range tally(runs, len(h.Outcomes), math.Inf(1)) {
			if n > 0 {
				h.Observed = append(h.Observed, project.Run{float64(outcome), n})
			}
		}
	})
	return p, nil
}
