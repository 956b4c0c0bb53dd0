package classify

import (
	"math"

	"bayespad/bayes"
)

// tieTolerance is relative on a score, and so absolute on its logarithm. It
// absorbs the rounding of sums taken in different orders.
const tieTolerance = 1e-9

// NoClass is the prediction where every class scores zero.
const NoClass = -1

// Scores holds the logarithm of each class's unnormalised score.
type Scores []float64

// top is slices.Max without its care for NaN and −0, which is a call for each score in wasm.
func (s Scores) top() float64 {
	top := math.Inf(-1)
	for _, score := range s {
		if score > top {
			top = score
		}
	}
	return top
}

// Best returns the first class with the highest score, or NoClass, and whether
// another class ties with it.
func (s Scores) Best() (class int, tie bool) {
	top := s.top()
	class = NoClass
	for c, score := range s {
		if top-score <= tieTolerance { // false for −∞, where the difference is +∞ or NaN
			if class != NoClass {
				return class, true
			}
			class = c
		}
	}
	return class, false
}

// IsTop reports whether a class has the highest score, alone or in a tie.
func (s Scores) IsTop(class int) bool { return s.top()-s[class] <= tieTolerance }

// LogTotal is the logarithm of the sum of the scores.
func (s Scores) LogTotal() float64 {
	top, times := s.total()
	return top + bayes.Log(times)
}

const (
	negligible = 37 // e to minus this is below the last digit of 1
	decaySteps = 64
)

var decay = func() (table [negligible * decaySteps]float64) {
	for step := range table {
		table[step] = math.Exp(-float64(step) / decaySteps)
	}
	return table
}()

// total gives the sum of the scores as a multiple of the highest. In wasm math.Exp takes longer
// than scoring the row, so a table and Taylor's series stand in for it, as exactly as rounding allows.
func (s Scores) total() (top, times float64) {
	top = s.top()
	for _, score := range s {
		if gap := top - score; gap < negligible {
			step := int(gap * decaySteps)
			x := float64(step)/decaySteps - gap
			times += decay[step] * (1 + x*(1+x*(1.0/2+x*(1.0/6+x*(1.0/24+x*(1.0/120+x*(1.0/720)))))))
		}
	}
	return top, times
}

// LogPosterior is ln P(c | attributes) for each class, or nil where every
// class scores zero.
func (s Scores) LogPosterior() []float64 {
	total := s.LogTotal()
	if math.IsInf(total, -1) {
		return nil
	}
	posterior := make([]float64, len(s))
	for class, score := range s {
		posterior[class] = score - total
	}
	return posterior
}
