package engine

import (
	"fmt"
	"math"

	"bayespad/app/project"
	"bayespad/bayes"
)

// sumTolerance lets a row of rounded figures, such as 0.33 three times, pass.
const sumTolerance = 0.02 + 1e-9

// typedRow makes a distribution of typed cells. Blank cells share what the
// others leave, and a full row is rescaled to sum to 1.
func typedRow(states []string, cells map[string]string) Row {
	row := Row{P: make([]float64, len(states)), Exact: make([]string, len(states))}
	sum, blanks := 0.0, 0
	for i, state := range states {
		if p, err := project.ParseProbability(cells[state]); err == nil {
			row.P[i], row.Exact[i] = p, cells[state]
			sum += p
		} else {
			blanks++
		}
	}
	row.NoData = blanks == len(states)
	rest := 0.0
	if blanks > 0 && sum < 1-1e-12 {
		rest, sum = (1-sum)/float64(blanks), 1
	}
	if math.Abs(sum-1) > sumTolerance {
		row.Problem = fmt.Sprintf("adds up to %s, not 1", bayes.FormatProbability(sum))
		sum = 1
	}
	for i := range row.P {
		if row.Exact[i] == "" {
			row.P[i] = rest
		}
		row.P[i] /= sum
	}
	return row
}
