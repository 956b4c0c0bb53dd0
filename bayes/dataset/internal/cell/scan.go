package cell

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"
)

// Form is how a program wrote a number. A form up to maxDecimals is the count of its decimals.
type Form uint8

const (
	maxExactDigits = 15 // that a float64 always gives back
	maxLongDigits  = 19 // that a uint64 holds
	maxDecimals    = 22 // 10²² is the last power of ten that a float64 holds exactly
)

// A number of a form up to threeDecimals can be written again from its value. The others must keep their text.
const (
	threeDecimals   Form = maxDecimals + 1 + iota // 1.234, where the point might group thousands
	longWithPoint                                 // 0.12345678901234567891 and 1.5e-07
	longWithoutMark                               // 1e-05
	withComma                                     // 1,5
	withEitherMark                                // 1,234
	// NoForm is that of any other text. It may still be a number for ParseNumber.
	NoForm
)

// NeedsText reports whether a number's value does not show how it was written.
func (f Form) NeedsText() bool { return f > threeDecimals }

// Format writes a number as it was written, where that needs no text.
func (f Form) Format(value float64) string {
	if f == threeDecimals {
		f = 3
	}
	return strconv.FormatFloat(value, 'f', int(f), 64)
}

// Mark is the one that ParseNumber finds in numbers of this form.
func (f Form) Mark() Mark {
	switch f {
	case 0, longWithoutMark:
		return NoMark
	case threeDecimals:
		return LikelyPoint
	case withComma:
		return Comma
	case withEitherMark:
		return EitherMark
	}
	return Point
}

// Window is how many bytes Scan may look at.
const Window = 64

// MaxValue bounds the numbers that are held by their value. A float64 would merge longer codes.
const MaxValue = 1e15

// Scan reads the number that a text starts with, if it is written as programs write them. It gives the value that
// ParseNumber does, about ten times as quickly, since it takes eight digits in a step.
func Scan(text *[Window]byte, allowsComma bool) (value float64, form Form, length int) {
	start := 0
	if text[0] == '-' {
		start = 1
	}
	mantissa, end := uint64(0), start
	for n := 8; n == 8 && end <= maxExactDigits+1; end += n {
		word := binary.LittleEndian.Uint64(text[end:])
		n = countDigits(word)
		mantissa = mantissa*wholeTens[n] + valueOfDigits(word, n)
	}
	whole, isBelowOne := end-start, text[start] == '0'
	if whole == 0 || whole > maxExactDigits || (isBelowOne && whole > 1) {
		return 0, NoForm, 0
	}
	mark, decimals := text[end], 0
	if mark == '.' || (mark == ',' && allowsComma) {
		for n := 8; n == 8 && decimals < 32; decimals += n {
			word := binary.LittleEndian.Uint64(text[end+1+decimals:])
			n = countDigits(word)
			mantissa = mantissa*wholeTens[n] + valueOfDigits(word, n)
		}
		if decimals == 0 || decimals >= 32 {
			return 0, NoForm, 0
		}
		end += 1 + decimals
	}
	form = formOf(whole, decimals, isBelowOne)
	count := whole + decimals - oneIf(isBelowOne)
	isSimple := (mark != ',' || decimals == 0) && text[end]|0x20 != 'e' && (mantissa != 0 || start == 0)
	if isSimple && count <= maxLongDigits && decimals <= maxDecimals {
		if value, isSure, givesDigits := divide(mantissa, decimals); isSure && givesDigits {
			return value * float64(1-2*start), form, end
		}
	}
	return digits{text: text, mantissa: mantissa, start: start, whole: whole, decimals: decimals, count: count, end: end}.finish(form)
}

func formOf(whole, decimals int, isBelowOne bool) Form {
	if decimals != 3 {
		return Form(decimals)
	}
	return Form(3 + (int(threeDecimals)-3)*(oneIf(whole <= 3)&oneIf(!isBelowOne)))
}

// oneIf lets a condition be part of a sum. That is far quicker than a jump that the processor cannot foresee.
func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// countDigits is how many of a word's first bytes are digits.
func countDigits(word uint64) int {
	word ^= 0x3030303030303030
	return bits.TrailingZeros64((word+0x7676767676767676|word)&0x8080808080808080) >> 3
}

// valueOfDigits joins a word's first n digits into pairs, the pairs into fours, and the fours into one number.
func valueOfDigits(word uint64, n int) uint64 {
	word = word & 0x0F0F0F0F0F0F0F0F << uint(64-8*n)
	word = word * (10<<8 + 1) >> 8 & 0x00FF00FF00FF00FF
	word = word * (100<<16 + 1) >> 16 & 0x0000FFFF0000FFFF
	return word * (10000<<32 + 1) >> 32
}

var wholeTens = [16]uint64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8}

// digits is a number that has been read up to its exponent.
type digits struct {
	text                        *[Window]byte
	mantissa                    uint64
	start, whole, decimals, end int
	count                       int // of the digits, without the 0 of 0.5
}

// finish reads a number that must keep its text.
func (d digits) finish(short Form) (value float64, form Form, length int) {
	hasComma := d.decimals > 0 && d.text[d.start+d.whole] == ','
	exponent, length := d.exponent()
	places := d.decimals - exponent
	switch {
	case d.text[length]|0x20 == 'e': // with no exponent after it
		return 0, NoForm, 0
	case hasComma && short == threeDecimals && d.decimals == 3 && length == d.end:
		form, places = withEitherMark, 0
	case hasComma:
		form = withComma
	case d.decimals > 0:
		form = longWithPoint
	default:
		form = longWithoutMark
	}
	isSure := false
	if d.count <= maxLongDigits && places >= 0 && places <= maxDecimals {
		value, isSure, _ = divide(d.mantissa, places)
	}
	if !isSure {
		written := slices.Clone(d.text[d.start:length])
		if hasComma {
			written[d.whole] = '.'
		}
		value, _ = strconv.ParseFloat(string(written), 64) // one that is out of range is infinite
	}
	if value >= MaxValue {
		return 0, NoForm, 0
	}
	if d.start == 1 && value != 0 {
		value = -value
	}
	return value, form, length
}

// exponent is 0 where none follows the digits. end is where the number ends.
func (d digits) exponent() (exponent, end int) {
	if d.text[d.end]|0x20 != 'e' {
		return 0, d.end
	}
	end = d.end + 1
	sign := d.text[end]
	if sign == '-' || sign == '+' {
		end++
	}
	word := binary.LittleEndian.Uint64(d.text[end:])
	n := countDigits(word)
	if n == 0 || n > 3 {
		return 0, d.end
	}
	exponent = int(valueOfDigits(word, n))
	if sign == '-' {
		exponent = -exponent
	}
	return exponent, end + n
}
