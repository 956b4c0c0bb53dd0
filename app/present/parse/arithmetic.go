// Package parse reads numbers as people type them.
package parse

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"bayespad/bayes"
)

// evaluate reads one part of a chain, in plain spelling.
func evaluate(text string, commaGroups bool) (answer Reading, ok bool) {
	text, scale := withoutWords(text)
	p := arithmetic{rest: text, commaGroups: commaGroups}
	result := p.sum().times(rounded{value: scale})
	if strings.TrimSpace(p.rest) != "" || math.IsNaN(result.value) || math.IsInf(result.value, 0) {
		return Reading{}, false
	}
	answer = Reading{Value: result.value, Spread: result.spread}
	if math.IsNaN(answer.Spread) || math.IsInf(answer.Spread, 0) {
		answer.Spread = 0
	}
	if p.operands == 1 {
		answer.Slack = answer.Spread
	}
	return answer, true
}

// trailingWords matches what may follow a number: " parameters", " (approx.)" or a full stop.
var trailingWords = regexp.MustCompile(`\s*(\(\pL[\pL .]*\)|\pL[\pL .]*|\.+|…)$`)

// These words change the number before them, so they cannot be ignored.
var (
	scaleWords = map[string]float64{
		"hundred": 1e2, "k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "billion": 1e9, "percent": 0.01, "per cent": 0.01, "pct": 0.01,
	}
	unreadWords = regexp.MustCompile(
		`^(hal(f|ves)|thirds?|quarters?|(four|fif|six|seven|eigh|nin|ten|hundred|thousand)ths?|squared|cubed|pi|e)\b`,
	)
)

// withoutWords takes the words off the end of a number, and returns what they multiply it by.
func withoutWords(text string) (number string, scale float64) {
	words := trailingWords.FindString(text)
	number = strings.TrimSuffix(text, words)
	words = strings.ToLower(strings.Trim(words, " ."))
	if unreadWords.MatchString(words) {
		return number, math.NaN()
	}
	for word, scale := range scaleWords {
		if words == word || strings.HasPrefix(words, word+" ") {
			return number, scale
		}
	}
	return number, 1
}

// rounded is a number, with how far the rounding of its digits could have moved it.
// The operations carry that spread on to first order.
type rounded struct{ value, spread float64 }

var notANumber = rounded{value: math.NaN()}

func (a rounded) negated() rounded { return rounded{value: -a.value, spread: a.spread} }

func (a rounded) plus(b rounded) rounded {
	return rounded{value: a.value + b.value, spread: a.spread + b.spread}
}

func (a rounded) times(b rounded) rounded {
	return rounded{value: a.value * b.value, spread: a.spread*math.Abs(b.value) + b.spread*math.Abs(a.value)}
}

func (a rounded) over(b rounded) rounded {
	quotient := a.value / b.value
	return rounded{value: quotient, spread: (a.spread + b.spread*math.Abs(quotient)) / math.Abs(b.value)}
}

func (a rounded) raisedTo(exponent float64) rounded {
	if math.IsNaN(a.value + exponent) { // Pow would make 1 of it
		return notANumber
	}
	return rounded{value: math.Pow(a.value, exponent), spread: a.spread * math.Abs(exponent*math.Pow(a.value, exponent-1))}
}

// arithmetic is a recursive-descent parser. A fault makes the value NaN.
type arithmetic struct {
	rest        string
	commaGroups bool // in a number such as 1,000
	isBound     bool // the next number follows / or ^, and so takes no × 10^n with it
	operands    int  // numbers and functions read so far
}

func (p *arithmetic) take(sign string) (taken bool) {
	p.rest, taken = strings.CutPrefix(strings.TrimSpace(p.rest), sign)
	return taken
}

func (p *arithmetic) sum() rounded {
	result := p.product()
	for {
		switch {
		case p.take("+"):
			result = result.plus(p.product())
		case p.take("-"):
			result = result.plus(p.product().negated())
		default:
			return result
		}
	}
}

func (p *arithmetic) product() rounded {
	result := p.power()
	for {
		switch {
		case p.take("*"), p.take("x"), strings.HasPrefix(p.rest, "("), strings.HasPrefix(p.rest, "ln"):
			result = result.times(p.power())
		case p.take("/"):
			p.isBound = true
			result = result.over(p.power())
		default:
			return result
		}
	}
}

func (p *arithmetic) power() rounded {
	if p.take("-") {
		return p.power().negated()
	}
	p.take("+")
	result := p.atom()
	if p.take("%") {
		if result.spread == 0 && result.value != 0 && result.value != 100 {
			result.spread = 0.5 // 22% is rounded, where 22 is exact
		}
		result = result.over(rounded{value: 100})
	}
	if p.take("^") {
		p.isBound = true
		return result.raisedTo(p.power().value)
	}
	return result
}

func (p *arithmetic) atom() rounded {
	switch {
	case p.take("ln"):
		p.operands++
		argument := p.atom()
		return rounded{value: bayes.Log(argument.value), spread: argument.spread / argument.value}
	case p.take("("):
		p.isBound = false
		inner := p.sum()
		if !p.take(")") {
			return notANumber
		}
		return inner
	}
	return p.number()
}

// numeral matches digits with their marks, and then any power of ten: 2.5e-3 or 2.5 × 10^-3.
// A space groups thousands only before exactly three digits.
var numeral = regexp.MustCompile(`^((?:[1-9]\d{0,2}(?: \d{3})+\b)?[\d.,]*)(?:(?:[eE]| ?[*x] ?10\^)([+-]?\d+))?`)

func (p *arithmetic) number() rounded {
	found := numeral.FindStringSubmatch(p.rest)
	if p.isBound && strings.Contains(found[0], "^") {
		found = []string{found[1], found[1], ""}
	}
	p.rest, p.isBound = p.rest[len(found[0]):], false
	p.operands++
	mantissa := withDecimalPoint(strings.ReplaceAll(found[1], " ", ""), p.commaGroups)
	exponent, _ := strconv.Atoi(found[2]) // none is zero
	value, err := strconv.ParseFloat(mantissa+"e"+strconv.Itoa(exponent), 64)
	if err != nil {
		return notANumber
	}
	_, decimals, hasPoint := strings.Cut(mantissa, ".")
	if !hasPoint && exponent >= 0 {
		return rounded{value: value}
	}
	return rounded{value: value, spread: 0.5 * math.Pow10(exponent-len(decimals))}
}

var (
	eitherComma   = regexp.MustCompile(`^[1-9]\d{0,2},\d{3}$`)
	groupedCommas = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$`)
	groupedPoints = regexp.MustCompile(`^[1-9]\d{0,2}((\.\d{3})+,\d+|(\.\d{3}){2,})$`)
)

// withDecimalPoint drops the marks that group thousands, and makes a decimal comma a point.
func withDecimalPoint(digits string, commaGroups bool) string {
	switch {
	case eitherComma.MatchString(digits) && !commaGroups:
	case groupedCommas.MatchString(digits):
		digits = strings.ReplaceAll(digits, ",", "")
	case groupedPoints.MatchString(digits):
		digits = strings.ReplaceAll(digits, ".", "")
	}
	return strings.ReplaceAll(digits, ",", ".")
}
