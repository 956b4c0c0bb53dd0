package dataset

import (
	"math"
	"strconv"
	"strings"

	"bayespad/bayes"
)

// commaUse is what a comma means in a column's numbers.
type commaUse int

const (
	commaUnused    commaUse = iota
	commaDecimal            // 1,5
	commaThousands          // 1,234.5
	commaAmbiguous          // 1,234 could be either
)

// findCommaUse looks for a value that can be read only one way.
func findCommaUse(values []string) commaUse {
	var decimal, thousands, either bool
	for _, value := range values {
		if !strings.Contains(value, ",") {
			continue
		}
		_, asDecimal := parseDecimal(commaDecimal.plain(value))
		_, asThousands := parseDecimal(commaThousands.plain(value))
		decimal = decimal || (asDecimal && !asThousands)
		thousands = thousands || (asThousands && !asDecimal)
		either = either || (asDecimal && asThousands)
	}
	switch {
	case decimal && !thousands:
		return commaDecimal
	case thousands && !decimal:
		return commaThousands
	case either || decimal:
		return commaAmbiguous
	}
	return commaUnused
}

// plain rewrites a number with a decimal point, a plain minus and no grouping.
// Text that does not follow the convention comes back as no number.
func (use commaUse) plain(text string) string {
	text = strings.Replace(bayes.Narrow(text), "−", "-", 1)
	if !strings.Contains(text, ",") {
		return text
	}
	switch use {
	case commaDecimal:
		whole, fraction, _ := strings.Cut(text, ",")
		return ungroup(whole, ".") + "." + fraction
	case commaThousands:
		whole, fraction, _ := strings.Cut(text, ".")
		return ungroup(whole, ",") + "." + fraction
	default:
		return text
	}
}

func ungroup(whole, mark string) string {
	groups := strings.Split(whole, mark)
	lead := strings.TrimLeft(groups[0], "+-")
	for _, group := range groups[1:] {
		if len(group) != 3 || len(lead) == 0 || len(lead) > 3 {
			return "?"
		}
	}
	return strings.Join(groups, "")
}

// parseDecimal reads plain decimal notation. A leading zero, as in 007, makes
// a label and not a number.
func parseDecimal(text string) (float64, bool) {
	digits := strings.TrimLeft(text, "+-")
	if digits == "" || strings.Trim(digits, "0123456789.eE+-") != "" || strings.Contains(digits, "_") ||
		(len(digits) > 1 && digits[0] == '0' && digits[1] >= '0' && digits[1] <= '9') {
		return 0, false
	}
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil
}

func looksNumeric(text string) bool {
	_, ok := parseDecimal(commaDecimal.plain(text))
	return ok
}

// parse returns the number in text, or NaN, and its one standard spelling, so
// that 1 and 1.0 are the same label.
func (use commaUse) parse(text string) (value float64, label string) {
	value, ok := parseDecimal(use.plain(text))
	switch {
	case !ok:
		return math.NaN(), text
	case value == 0:
		return 0, "0"
	case math.Abs(value) >= 1e15 || math.Abs(value) < 1e-15:
		return value, text // a float64 would merge long codes
	}
	return value, strconv.FormatFloat(value, 'f', -1, 64)
}
