package estimate

import (
	"math"
	"testing"
)

func TestBeta(t *testing.T) {
	// Beta(4, 1) has the distribution function θ⁴, and the density 4θ³.
	belief := Rule{Method: Bayes, Alpha: []float64{1, 1}}.Belief([]float64{3, 0}, 0)
	low, high := belief.Interval()
	if math.Abs(low-math.Pow(0.025, 0.25))+math.Abs(high-math.Pow(0.975, 0.25))+math.Abs(belief.Density(0.5)-0.5)+
		math.Abs(belief.Density(1)-4) > 1e-9 {
		t.Errorf("%v has the interval %v to %v", belief, low, high)
	}
	sizes := []float64{minStrength, 0.01, 1, 1e3, 1e6, 1e9, maxStrength}
	for _, a := range sizes {
		for _, b := range sizes {
			if low, high := (Beta{A: a, B: b}).Interval(); !(0 <= low && low <= high && high <= 1) {
				t.Errorf("Beta(%v, %v) has the interval %v to %v", a, b, low, high)
			}
		}
	}
}
