package bayes

import "math"

// Log is the natural logarithm of any probability. On amd64, math.Log is wrong below 2⁻¹⁰²², where numbers are subnormal.
func Log(p float64) float64 {
	const smallestNormal, shift = 0x1p-1022, 64
	if p < smallestNormal {
		return math.Log(p*(1<<shift)) - shift*math.Ln2
	}
	return math.Log(p)
}
