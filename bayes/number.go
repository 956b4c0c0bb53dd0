package bayes

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"bayespad/bayes/phrase"
)

// Rational returns the fraction that a finite x was most likely rounded from:
// the first convergent of its continued fraction that rounds to x, such as 1/3.
func Rational(x float64) *big.Rat { return convergent(x, 0) }

// convergent is the first convergent of x that lies within a distance of it.
func convergent(x, distance float64) *big.Rat {
	exact := new(big.Rat).SetFloat64(x)
	a, b := new(big.Int).Set(exact.Num()), new(big.Int).Set(exact.Denom())
	p, lastP, q, lastQ := big.NewInt(1), big.NewInt(0), big.NewInt(0), big.NewInt(1)
	for {
		term, rest := new(big.Int).DivMod(a, b, new(big.Int))
		p, lastP = lastP.Add(lastP, new(big.Int).Mul(term, p)), p
		q, lastQ = lastQ.Add(lastQ, new(big.Int).Mul(term, q)), q
		fraction := new(big.Rat).SetFrac(p, q)
		if near, _ := fraction.Float64(); math.Abs(near-x) <= distance {
			return fraction
		}
		a, b = b, rest
	}
}

// FormatComputed is FormatNumber without the noise of arithmetic: 1 − 0.7 is 0.3, and not 0.30000000000000004.
// Every number lies close to some long fraction, which would only look like counts, so that is not written.
func FormatComputed(x float64) string {
	const longestDenominator = 100_000
	fraction := convergent(x, 1e-14*math.Abs(x))
	if fraction.Denom().Cmp(big.NewInt(longestDenominator)) > 0 {
		return strconv.FormatFloat(x, 'g', 14, 64)
	}
	simplest, _ := fraction.Float64()
	return FormatNumber(simplest)
}

// FormatRead writes how a typed number was read. It has no comma, which is what may be in doubt.
func FormatRead(x float64) string {
	const digits = 6
	if math.Abs(x) >= 1e5 {
		return FormatExact(x)
	}
	return strconv.FormatFloat(x, 'g', digits, 64)
}

// FormatNumber writes x so that ParseNumber reads it back: as a decimal, or as
// a fraction where that is much shorter.
func FormatNumber(x float64) string {
	decimal := strconv.FormatFloat(x, 'f', -1, 64)
	if len(decimal) <= 12 {
		return decimal
	}
	const exactDigits = 15 // a longer numerator or denominator would be rounded when it is read
	if fraction := Rational(x).RatString(); len(fraction) <= min(len(decimal)-1, exactDigits+2) {
		return fraction
	}
	return decimal
}

// FormatExact writes the shortest decimal that reads back as x.
func FormatExact(x float64) string {
	if x != 0 && math.Abs(x) < 1e-6 {
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// LowestTerms reduces a fraction such as 3/9. Other text comes back as it is.
func LowestTerms(fraction string) string {
	if r, ok := new(big.Rat).SetString(fraction); ok && strings.Contains(fraction, "/") {
		return r.RatString()
	}
	return fraction
}

// FormatSize writes a count that may be astronomical: 2,047 or 1.0 × 10²³⁷.
func FormatSize(n *big.Int) string {
	if n.Cmp(big.NewInt(1e15)) < 0 {
		return phrase.Number(n.Int64())
	}
	digits := n.String()
	leading, _ := strconv.ParseFloat(digits[:15], 64)
	return scientific((math.Log10(leading)+float64(len(digits)-15))*math.Ln10, 1, " × ")
}

// FormatProbability writes p with three decimals, or with a power of ten where
// those would all be zero.
func FormatProbability(p float64) string {
	if p == 0 || p >= 0.0005 {
		return strconv.FormatFloat(roundHalfUp(p, 3), 'f', 3, 64)
	}
	return scientific(math.Log(p), 1, "×")
}

// FormatLogProbability is FormatProbability of eˡᵒᵍ, however small that is.
func FormatLogProbability(log float64) string {
	if p := math.Exp(log); p > 1e-300 || math.IsInf(log, -1) {
		return FormatProbability(p)
	}
	return scientific(log, 1, "×")
}

// FormatProduct writes eˡᵒᵍ to three significant digits, as a product of many
// probabilities needs.
func FormatProduct(log float64) string { return FormatDigits(log, 3) }

// FormatDigits writes eˡᵒᵍ to this many significant digits.
func FormatDigits(log float64, digits int) string {
	switch {
	case math.IsInf(log, -1):
		return "0"
	case log < math.Log(0.0001) || log > math.Log(1e6):
		return scientific(log, digits-1, "×")
	}
	decimals := max(3, digits-1-int(math.Floor(log/math.Ln10+1e-9)))
	return strconv.FormatFloat(roundHalfUp(math.Exp(log), decimals), 'f', decimals, 64)
}

// FormatLog writes a log-likelihood with three decimals and a true minus sign.
func FormatLog(log float64) string {
	if math.IsInf(log, 0) {
		return map[bool]string{true: "−∞", false: "∞"}[log < 0]
	}
	whole, decimals, _ := strings.Cut(strconv.FormatFloat(math.Abs(log), 'f', 3, 64), ".")
	if log < 0 && whole+decimals != "0000" {
		whole = "−" + whole
	}
	return whole + "." + decimals
}

// FormatChange is FormatLog with a plus sign on a gain.
func FormatChange(gain float64) string {
	if gain >= 0.0005 {
		return "+" + FormatLog(gain)
	}
	return FormatLog(gain)
}

// roundHalfUp rounds as a student does: 1/16 is 0.063, where strconv gives 0.062.
func roundHalfUp(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Floor(x*scale+0.5+1e-9) / scale
}

var superscript = strings.NewReplacer("-", "⁻", "0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴",
	"5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹")

func scientific(log float64, decimals int, times string) string {
	exponent := math.Floor(log / math.Ln10)
	mantissa := roundHalfUp(math.Exp(log-exponent*math.Ln10), decimals)
	if mantissa >= 10 {
		mantissa, exponent = 1, exponent+1
	}
	return strconv.FormatFloat(mantissa, 'f', decimals, 64) + times + "10" + superscript.Replace(strconv.Itoa(int(exponent)))
}
