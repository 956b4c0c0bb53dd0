package classify

import (
	"math"

	"bayespad/bayes"
)

// VarianceFloor stands in for a class's variance of zero, as a share of the column's variance over all classes.
const VarianceFloor = 1e-9

// Bell is a numeric attribute with a normal distribution for each class. Its variances
// are those of maximum likelihood, which divides by N.
type Bell struct {
	Column         int
	Mean, Variance []float64
	Cases          []float64 // that each class's curve was learned from
	// Floored marks a variance that was zero. Pooled marks a class without values, which takes the curve of all classes.
	Floored, Pooled bool

	curves []curve
}

// fit takes the moments of each class of the file, and gives curves to the listed ones. It reports false
// for a column whose values are all one, since that tells nothing. A bell may be fitted again.
func (b *Bell) fit(ofClass []moments, classes []int) bool {
	all := moments{}
	for _, m := range ofClass {
		all = all.plus(m)
	}
	if !(VarianceFloor*all.squares > 0) || math.IsInf(all.squares, 0) {
		return false
	}
	if b.curves == nil {
		b.Mean, b.Variance = make([]float64, len(classes)), make([]float64, len(classes))
		b.Cases, b.curves = make([]float64, len(classes)), make([]curve, len(classes))
	}
	b.Floored, b.Pooled = false, false
	for state, class := range classes {
		m := ofClass[class]
		if m.weight == 0 {
			m, b.Pooled = all, true
		}
		variance := m.squares / m.weight
		if variance <= 0 {
			variance = VarianceFloor * all.squares / all.weight
			b.Floored = true
		}
		if m.mean != b.Mean[state] || variance != b.Variance[state] { // a logarithm is slow
			b.curves[state] = curveOf(m.mean, variance)
		}
		b.Mean[state], b.Variance[state], b.Cases[state] = m.mean, variance, m.weight
	}
	return true
}

// LogDensity is ln N(x; mean, variance) for a class.
func (b *Bell) LogDensity(class int, x float64) float64 {
	return b.curves[class].at(x)
}

// SampleLogDensity is LogDensity with the sample variance, which divides by N − 1.
func (b *Bell) SampleLogDensity(class int, x float64) float64 {
	n := b.Cases[class]
	if n <= 1 {
		return b.LogDensity(class, x)
	}
	return curveOf(b.Mean[class], b.Variance[class]*n/(n-1)).at(x)
}

// curve is the logarithm of a normal density, which is a parabola.
type curve struct{ mean, steepness, peak float64 }

func curveOf(mean, variance float64) curve {
	return curve{mean: mean, steepness: 1 / math.Sqrt(2*variance), peak: -bayes.Log(2*math.Pi*variance) / 2}
}

func (c curve) at(x float64) float64 {
	z := (x - c.mean) * c.steepness
	return c.peak - z*z
}

// addTo adds the curve's height at each number to its sum.
func (c curve) addTo(sums, numbers []float64) {
	sums = sums[:len(numbers)]
	for i, x := range numbers {
		if !math.IsNaN(x) {
			sums[i] += c.at(x)
		}
	}
}
