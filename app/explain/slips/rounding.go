package slips

import (
	"math"
	"slices"

	"bayespad/app/present/parse"
)

// The causes that can spoil any number, however it was worked.
const (
	Rounding      = "rounding along the way, or cutting digits off"
	NoPercentSign = "giving a percentage without its % sign"
)

// IsRounding reports whether the answer's own digits explain its distance from the right number:
// its last digit is one off, or it is arithmetic on rounded decimals.
func IsRounding(answer parse.Reading, right float64) bool {
	const mostShare = 0.05 // of the right number; past it, a wrong working is the likelier cause
	gap := math.Abs(answer.Value - right)
	return gap <= 2*answer.Spread && gap <= mostShare*math.Abs(right)
}

// isNear reports whether a decimal lies as close as the rounding of several factors would leave it.
func isNear(answer parse.Reading, right float64) bool {
	const mostShare = 0.01
	return answer.Spread > 0 && math.Abs(answer.Value-right) <= mostShare*math.Abs(right)
}

// lacksPercentSign reports whether the answer is a hundred times a probability.
func lacksPercentSign(answer parse.Reading, right float64) bool {
	if answer.Value > 1 && answer.Value == math.Trunc(answer.Value) {
		answer.Slack = max(answer.Slack, 0.5) // 80 stands for 80%, which is rounded
	}
	return right > 0 && right <= 1 && answer.Value > 0 && (answer.Fits(100*right) || IsRounding(answer, 100*right))
}

// Explain puts the everyday causes among the simple slips that give the answer.
// Where it finds none, a far-fetched cause may be looked for.
func Explain(answer parse.Reading, right float64, simple []Finding) []Finding {
	switch {
	case IsRounding(answer, right):
		// Many workings land this close by chance. Only the habit of a library is as likely as rounding.
		habits := slices.DeleteFunc(simple, func(finding Finding) bool { return finding.UsedBy == "" })
		return append([]Finding{{Cause: Rounding}}, habits...)
	case len(simple) > 0:
		return simple
	case lacksPercentSign(answer, right):
		return []Finding{{Cause: NoPercentSign}}
	case isNear(answer, right):
		return []Finding{{Cause: Rounding}}
	}
	return nil
}
