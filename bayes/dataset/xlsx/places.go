package xlsx

import (
	"bytes"
	"strconv"
)

// maxColumns is the width of a sheet in Excel, whose last column is XFD.
const maxColumns = 16_384

// area is a rectangle of cells with its edges. Rows and columns count from 1.
type area struct {
	top, left, bottom, right int
}

// splitPlace reads the letters of a place: C7 is in column 3, and its digits are 7. The column is 0 without letters.
func splitPlace(place []byte) (column int, digits []byte) {
	for i, c := range place {
		letter := c &^ ('a' - 'A')
		if letter < 'A' || letter > 'Z' || i == len("XFD") {
			return column, place[i:]
		}
		column = 26*column + int(letter-'A'+1)
	}
	return column, nil
}

// placeName is the opposite of splitPlace.
func placeName(column, row int) string {
	name := strconv.Itoa(row)
	for ; column > 0; column = (column - 1) / 26 {
		name = string(rune('A'+(column-1)%26)) + name
	}
	return name
}

// parseRange reads A2:B5, with or without dollar signs. It also takes one cell, whole columns (A:B) and whole rows (2:5).
func parseRange(text []byte) (cells area, isRange bool) {
	from, to, hasTwo := bytes.Cut(bytes.ReplaceAll(text, []byte("$"), nil), []byte(":"))
	if !hasTwo {
		to = from
	}
	left, topDigits := splitPlace(from)
	right, bottomDigits := splitPlace(to)
	top, bottom := wholeNumber(topDigits), wholeNumber(bottomDigits)
	if len(topDigits) == 0 && len(bottomDigits) == 0 {
		top, bottom = 1, maxRows
	} else if left == 0 && right == 0 {
		left, right = 1, maxColumns
	}
	cells = area{top: min(top, bottom), left: min(left, right), bottom: max(top, bottom), right: max(left, right)}
	return cells, cells.top > 0 && cells.left > 0
}
