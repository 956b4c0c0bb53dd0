package cell

import "math"

// tens has the powers of ten that a float64 holds exactly.
var tens = [...]float64{
	1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22,
}

// divide rounds a mantissa over a power of ten to the nearest float64. It divides the mantissa's first 53 bits, and corrects
// that by the exact remainder. It is not sure of a result that lies almost midway between two floats.
// givesDigits marks a value that is written with this mantissa again, as are those that programs print in full.
func divide(mantissa uint64, places int) (value float64, isSure, givesDigits bool) {
	divisor := tens[places]
	high, low := float64(int64(mantissa>>11))*(1<<11), float64(int64(mantissa&(1<<11-1)))
	if mantissa < 1e15 {
		return (high + low) / divisor, true, true
	}
	quotient := high / divisor
	quotientHigh, divisorHigh := upperHalf(quotient), upperHalf(divisor)
	quotientLow, divisorLow := quotient-quotientHigh, divisor-divisorHigh
	// Dekker's product gives what the rounding of a product loses. Wasm has no fused multiply and add.
	product := float64(quotient * divisor)
	lost := quotientHigh*divisorHigh - product + quotientHigh*divisorLow + quotientLow*divisorHigh + quotientLow*divisorLow
	remainder := high - product - lost + low
	correction, margin := remainder/divisor, quotient*0x1p-80
	value = quotient + correction
	isSure = quotient+(correction-margin) == quotient+(correction+margin)
	return value, isSure, math.Abs(remainder-(value-quotient)*divisor) < 0.499
}

func upperHalf(x float64) float64 {
	scaled := float64(x * (1<<27 + 1))
	return scaled - (scaled - x)
}
