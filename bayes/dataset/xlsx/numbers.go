package xlsx

import (
	"bytes"
	"math"
	"strconv"
)

// shownDigits is how many digits Excel shows. It stores 17, so that 0.1 is often written as 0.10000000000000001.
const shownDigits = 15

// appendNumber appends the value of a numeric cell: as a time or a percentage if it is displayed so, and otherwise without its format.
func appendNumber(csv, value []byte, shown display, from1904 bool) []byte {
	if !shown.isTime && !shown.isPercent && isShortDecimal(value) {
		return append(csv, value...)
	}
	number, err := strconv.ParseFloat(string(value), 64)
	switch {
	case err != nil || !(math.Abs(number) < 1e15): // a longer number is an identifier, whose every digit matters
		return appendField(csv, value)
	case shown.isElapsed && math.Abs(number) < maxDays:
		return appendElapsed(csv, number, shown)
	case shown.isTime && number >= 0 && number < maxDays:
		return appendSerial(csv, number, shown, from1904)
	case shown.isPercent: // as the sheet has it when it is saved as CSV
		return append(appendShown(csv, 100*number), '%')
	}
	return appendShown(csv, number)
}

// appendShown appends a number with the digits that Excel shows, and without an exponent.
func appendShown(csv []byte, number float64) []byte {
	if number == 0 {
		return append(csv, '0')
	}
	start := len(csv)
	csv = strconv.AppendFloat(csv, number, 'g', shownDigits, 64)
	if bytes.IndexByte(csv[start:], 'e') < 0 {
		return csv
	}
	rounded, _ := strconv.ParseFloat(string(csv[start:]), 64) // AppendFloat wrote it
	return strconv.AppendFloat(csv[:start], rounded, 'f', -1, 64)
}

// isShortDecimal reports whether a value is already spelt as appendNumber would, as most are.
func isShortDecimal(value []byte) bool {
	if len(value) > 1 && value[0] == '-' && string(value) != "-0" {
		value = value[1:]
	}
	if len(value) == 0 || len(value) > shownDigits {
		return false
	}
	point := -1
	for i, c := range value {
		if c == '.' && point < 0 {
			point = i
		} else if c < '0' || c > '9' {
			return false
		}
	}
	last := value[len(value)-1]
	hasLeadingZero := value[0] == '0' && len(value) > 1 && point != 1
	return !hasLeadingZero && (point < 0 || (point > 0 && last != '0' && last != '.'))
}
