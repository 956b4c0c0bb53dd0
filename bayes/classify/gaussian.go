package classify

import "math"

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
}

// moments is Welford's running mean and sum of squares, which equal values leave at exactly zero.
type moments struct{ weight, mean, squares float64 }

func (m *moments) add(x, weight float64) {
	m.weight += weight
	step := x - m.mean
	m.mean += step * (weight / m.weight)
	m.squares += weight * step * (x - m.mean)
}

// learnBell gives no bell for a column whose values are all one, since that tells nothing.
func (p *part) learnBell(c int) []Bell {
	column := p.data.Columns[c]
	labels := p.data.Columns[p.Class]
	classes := make([]moments, len(labels.States))
	all := moments{}
	for row := range p.data.Rows {
		if x, class, weight := column.NumberAt(row), labels.StateAt(row), p.data.WeightAt(row); class >= 0 && weight > 0 && !math.IsNaN(x) {
			classes[class].add(x, weight)
			all.add(x, weight)
		}
	}
	if !(VarianceFloor*all.squares > 0) || math.IsInf(all.squares, 0) {
		return nil
	}
	bell := Bell{Column: c}
	for _, m := range classes {
		if m.weight == 0 {
			m, bell.Pooled = all, true
		}
		variance := m.squares / m.weight
		if variance <= 0 {
			variance = VarianceFloor * all.squares / all.weight
			bell.Floored = true
		}
		bell.Mean = append(bell.Mean, m.mean)
		bell.Variance = append(bell.Variance, variance)
		bell.Cases = append(bell.Cases, m.weight)
	}
	return []Bell{bell}
}

// LogDensity is ln N(x; mean, variance) for a class.
func (b *Bell) LogDensity(class int, x float64) float64 {
	return logNormal(x, b.Mean[class], b.Variance[class])
}

// SampleLogDensity is LogDensity with the sample variance, which divides by N − 1.
func (b *Bell) SampleLogDensity(class int, x float64) float64 {
	n := b.Cases[class]
	if n <= 1 {
		return b.LogDensity(class, x)
	}
	return logNormal(x, b.Mean[class], b.Variance[class]*n/(n-1))
}

func logNormal(x, mean, variance float64) float64 {
	gap := x - mean
	return -(math.Log(2*math.Pi*variance) + gap*gap/variance) / 2
}
