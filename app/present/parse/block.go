package parse

import (
	"regexp"
	"slices"
	"strings"

	"bayespad/bayes"
)

// Block is lines of cells. Each line has at least one cell.
type Block [][]string

// Blocks gives the readings of pasted text. There are two where commas could either belong to numbers or part them,
// in that order. A comma means the same throughout a reading.
//
// A spreadsheet parts its cells with tabs. Other text is parted at spaces, semicolons and bars too, but only
// where a line is several numbers and not one: 1 / 3 stays whole. So does a line that is one of the headings.
func Blocks(text string, headings []string) []Block {
	sheet := Sheet(text)
	if !Block(sheet).isColumn() {
		return []Block{sheet}
	}
	var joined, parted Block
	canJoin, canPart := true, true
	for _, cells := range sheet {
		line := cells[0]
		if bayes.Match(cells, headings)[0] >= 0 {
			joined = append(joined, cells)
			parted = append(parted, cells)
			continue
		}
		joined = append(joined, cellsOf(line))
		parted = append(parted, cellsOf(strings.ReplaceAll(line, ",", ";")))
		canJoin = canJoin && !twoFractions.MatchString(line)
		canPart = canPart && !hasCommaInNumber(line)
	}
	switch {
	case !canPart || slices.EqualFunc(joined, parted, slices.Equal):
		return []Block{joined.withoutSpacing()}
	case !canJoin:
		return []Block{parted.withoutSpacing()}
	}
	return []Block{joined.withoutSpacing(), parted.withoutSpacing()}
}

var (
	twoFractions    = regexp.MustCompile(`/\d+,\d+/`)
	commaInDigits   = regexp.MustCompile(`\d,\d`)
	commaBeforeZero = regexp.MustCompile(`\d,0\d`)
	otherSeparator  = regexp.MustCompile(`[\d%] *[ ;|] *\d`)
)

// hasCommaInNumber holds for 1,000 and 0,05, and for 0,9 0,1, whose numbers are parted by something else.
func hasCommaInNumber(line string) bool {
	isPartedOtherwise := otherSeparator.MatchString(line) && !strings.Contains(line, ".")
	return commaBeforeZero.MatchString(line) || commaInDigits.MatchString(line) && isPartedOtherwise
}

var separators = strings.NewReplacer(", ", ";", "|", ";")

// cellsOf parts a line at all but the commas between digits. Two separators in a row have an empty cell between them.
func cellsOf(line string) (cells []string) {
	marked := separators.Replace(strings.TrimPrefix(strings.TrimSpace(line), "|"))
	marked = strings.TrimSuffix(strings.TrimSuffix(marked, ","), ";")
	for part := range strings.SplitSeq(marked, ";") {
		words := strings.Fields(part)
		if len(words) == 0 || isOneNumber(part, words) {
			words = []string{strings.TrimSpace(part)}
		}
		cells = append(cells, words...)
	}
	if isOneNumber(line, cells) {
		return []string{line}
	}
	return cells
}

// isOneNumber holds for a number whose parts are not all numbers themselves.
func isOneNumber(text string, parts []string) bool { return AreNumbers(text) && !AreNumbers(parts...) }

func (b Block) isColumn() bool {
	return !slices.ContainsFunc(b, func(line []string) bool { return len(line) > 1 })
}

// withoutSpacing drops the blank lines between rows of several cells. In a column they are empty cells, and stay.
func (b Block) withoutSpacing() Block {
	if b.isColumn() {
		return b
	}
	return slices.DeleteFunc(b, func(line []string) bool { return len(line) == 1 && isBlank(line[0]) })
}

// IsOneCell holds for a block that is no more than typing would give.
func (b Block) IsOneCell() bool { return len(b) == 1 && len(b[0]) == 1 }

// IsRagged holds where the lines differ in length.
func (b Block) IsRagged() bool {
	return slices.ContainsFunc(b, func(line []string) bool { return len(line) != len(b[0]) })
}

// IsNumbers holds where the block has a number, and nothing else but empty cells.
func (b Block) IsNumbers() bool {
	filled := slices.DeleteFunc(slices.Concat(b...), isBlank)
	return len(filled) > 0 && AreNumbers(filled...)
}

// Within drops the empty lines at the end that are past some number of lines.
func (b Block) Within(lines int) Block {
	for len(b) > max(lines, 1) && isBlank(strings.Join(b[len(b)-1], "")) {
		b = b[:len(b)-1]
	}
	return b
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// AreNumbers holds if each text has some reading as a number.
func AreNumbers(texts ...string) bool {
	return !slices.ContainsFunc(texts, func(text string) bool {
		_, err := Readings(text)
		return err != nil
	})
}
