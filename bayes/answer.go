package bayes

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"bayespad/bayes/phrase"
)

// Answer is a number as a student gave it.
type Answer struct {
	Value float64
	// Slack is half a unit of the last digit of a decimal or a percentage. Whole
	// numbers, fractions and arithmetic are exact, and have none.
	Slack float64
}

// Fits reports whether x rounds to the answer.
func (a Answer) Fits(x float64) bool { return math.Abs(x-a.Value) <= a.Slack+1e-9*math.Abs(a.Value) }

// maxAnswerBytes bounds the depth of brackets too.
const maxAnswerBytes = 500

var plainSigns = strings.NewReplacer(",", ".", "−", "-", "–", "-", "×", "*", "·", "*", "x", "*", "÷", "/", "**", "^", "E", "e", "\u00a0", " ")

// ParseAnswer reads a decimal with a point or a comma, a fraction, a percentage,
// or arithmetic with + − × / ^, brackets and ln.
func ParseAnswer(text string) (Answer, error) {
	p := arithmetic{rest: plainSigns.Replace(text)}
	p.take("=")
	value := math.NaN()
	if len(text) <= maxAnswerBytes {
		value = p.sum()
	}
	if strings.TrimSpace(p.rest) != "" || math.IsNaN(value) || math.IsInf(value, 0) {
		return Answer{}, fmt.Errorf("%s is not a number. Type a decimal, a fraction, a percentage, or arithmetic such as (2+1)/(9+3)", phrase.Quote(text))
	}
	if p.numbers > 1 || p.computed {
		p.slack = 0
	}
	return Answer{value, p.slack}, nil
}

// arithmetic is a recursive-descent parser. A fault makes the value NaN.
type arithmetic struct {
	rest     string
	numbers  int
	slack    float64 // of the last number
	computed bool
}

func (p *arithmetic) take(sign string) (taken bool) {
	p.rest, taken = strings.CutPrefix(strings.TrimSpace(p.rest), sign)
	return taken
}

func (p *arithmetic) sum() float64 {
	for value := p.product(); ; {
		switch {
		case p.take("+"):
			value += p.product()
		case p.take("-"):
			value -= p.product()
		default:
			return value
		}
	}
}

func (p *arithmetic) product() float64 {
	for value := p.power(); ; {
		switch {
		case p.take("*") || strings.HasPrefix(p.rest, "(") || strings.HasPrefix(p.rest, "ln"):
			value *= p.power()
		case p.take("/"):
			value /= p.power()
		default:
			return value
		}
	}
}

func (p *arithmetic) power() float64 {
	if p.take("-") {
		return -p.power()
	}
	value := p.atom()
	if p.take("%") {
		if p.slack == 0 && value != 0 && value != 100 {
			p.slack = 0.5 // 22% is rounded, where 22 is exact
		}
		value, p.slack = value/100, p.slack/100
	}
	if !p.take("^") {
		return value
	}
	if exponent := p.power(); !math.IsNaN(value + exponent) {
		return math.Pow(value, exponent)
	}
	return math.NaN()
}

func (p *arithmetic) atom() float64 {
	if p.take("ln") {
		p.computed = true
		return math.Log(p.atom())
	}
	if p.take("(") {
		if value := p.sum(); p.take(")") {
			return value
		}
		return math.NaN()
	}
	mantissa := p.rest[:len(p.rest)-len(strings.TrimLeft(p.rest, "0123456789."))]
	length, exponent := len(mantissa), 0
	if after, scientific := strings.CutPrefix(p.rest[length:], "e"); scientific {
		digits := after[:len(after)-len(strings.TrimLeft(strings.TrimLeft(after, "+-"), "0123456789"))]
		exponent, _ = strconv.Atoi(digits)
		length += 1 + len(digits)
	}
	value, err := strconv.ParseFloat(p.rest[:length], 64)
	p.rest, p.numbers, p.slack = p.rest[length:], p.numbers+1, 0
	if _, decimals, hasPoint := strings.Cut(mantissa, "."); hasPoint || exponent < 0 {
		p.slack = 0.5 * math.Pow10(exponent-len(decimals))
	}
	if err != nil {
		return math.NaN()
	}
	return value
}
