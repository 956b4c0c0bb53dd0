package e2e

import (
	"fmt"
	"math"
	"testing"
)

func TestDragTheLikelihood(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=candy-wrapper")
	p.click(button("Likelihood"))
	// 560 ln 0.56 + 440 ln 0.44 + 366 ln(366/560) + 194 ln(194/560) + 179 ln(179/440) + 261 ln(261/440)
	p.want(panel, "[ 560 ln 0.560 + 440 ln 0.440 ] + [ 366 ln 0.654", "= −1344.545")
	middle := p.centre(control("θ"))
	p.drag(middle, middle.plus(-80, 0), 0)
	// A step of the slider is less than a pixel, so the test reads where the thumb came to rest.
	theta := evaluate[float64](p, "%s[0].valueAsNumber / 1000", control("θ"))
	if theta < 0.1 || theta > 0.45 {
		t.Fatalf("a drag to the left of the middle gave θ = %v", theta)
	}
	bracket := func(a, b, share float64) float64 { return a*math.Log(share) + b*math.Log(1-share) }
	logLikelihood := bracket(560, 440, 0.56) + bracket(366, 194, theta) + bracket(179, 261, 179.0/440)
	p.want(group("Drag a parameter"), fmt.Sprintf("At θ = %.3f, ln L = −%.3f, against −1344.545", theta, -logLikelihood))
}
