package project

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"bayespad/bayes"
)

// Lines is the text of a table: a line of cells for each row. A line such as "4096 rows: 0.5 0.5" stands for that many rows.
type Lines struct {
	Text string `json:",omitempty"`
	// Apart stands in for a large Text, which the page then need not read, send or save with each edit.
	Apart Extent `json:",omitzero"`
}

// Extent is a part of a file that is held outside the project.
type Extent struct {
	File string `json:"file"`
	From int64  `json:"from"`
	To   int64  `json:"to"`
}

// IsApart reports whether the text is in a file.
func (l Lines) IsApart() bool { return l.Apart.File != "" }

const (
	runMark = " rows: "
	// leastRun leaves a small table one line to a row, for people to read.
	leastRun = 16
)

// WriteLines writes a table with the text that line gives for each row.
func WriteLines(table bayes.CPT, line func(row []float64) string) Lines {
	var text strings.Builder
	for row, end := 0, 0; row < table.Rows(); row = end {
		for end < table.Rows() && (end == row || slices.Equal(table.Row(end), table.Row(row))) {
			end++
		}
		cells := line(table.Row(row)) + "\n"
		if end-row < leastRun {
			text.WriteString(strings.Repeat(cells, end-row))
		} else {
			text.WriteString(strconv.Itoa(end-row) + runMark + cells)
		}
	}
	return Lines{Text: strings.TrimSuffix(text.String(), "\n")}
}

// CutRun parts a line into the number of rows that it stands for, and their cells.
func CutRun(line string) (rows int, cells string) {
	count, cells, isRun := strings.Cut(line, runMark)
	if !isRun {
		return 1, line
	}
	rows, err := strconv.Atoi(count)
	if err != nil || rows < 1 || rows > bayes.MaxTableCells {
		return 1, line // whose words are then refused as cells
	}
	return rows, cells
}

// All yields each line of Text.
func (l Lines) All() iter.Seq[string] { return strings.SplitSeq(l.Text, "\n") }

// LineIndex finds the line of each row in the text of a table. It reads their numbers once, when they are first needed.
type LineIndex struct {
	text    string
	starts  []int32 // of each line in text, and then of one more
	ends    []int   // the row after each line's last; nil where each line is one row
	numbers []float64
}

// IndexLines takes the text of some Lines.
func IndexLines(text string) *LineIndex {
	index := &LineIndex{text: text, starts: make([]int32, 1, strings.Count(text, "\n")+2)}
	hasRuns := strings.Contains(text, runMark)
	start, end := 0, 0
	for line := range strings.SplitSeq(text, "\n") {
		start += len(line) + 1
		index.starts = append(index.starts, int32(start))
		if hasRuns {
			rows, _ := CutRun(line)
			end += rows
			index.ends = append(index.ends, end)
		}
	}
	return index
}

func (x *LineIndex) count() int { return len(x.starts) - 1 }

// lineOf finds the line that has a row. It tries near first, since rows are mostly read in order.
func (x *LineIndex) lineOf(row, near int) int {
	if x.ends == nil {
		return row
	}
	for line := near; line < min(near+2, len(x.ends)); line++ {
		if row < x.ends[line] && (line == 0 || row >= x.ends[line-1]) {
			return line
		}
	}
	line, _ := slices.BinarySearch(x.ends, row+1)
	return line
}

func (x *LineIndex) cells(line int) string {
	text := x.text[x.starts[line] : x.starts[line+1]-1]
	if x.ends != nil {
		_, text = CutRun(text)
	}
	return text
}

// numbersOf gives the width numbers of a line, with NaN for a blank.
func (x *LineIndex) numbersOf(line, width int, node *Node) []float64 {
	if x.numbers == nil {
		x.numbers = make([]float64, 0, x.count()*width)
		for line := range x.count() {
			x.readLine(line, width, node)
		}
	}
	return x.numbers[line*width : (line+1)*width]
}

func (x *LineIndex) readLine(line, width int, node *Node) {
	for text := range strings.FieldsSeq(x.cells(line)) {
		x.numbers = append(x.numbers, node.CellNumber(text))
	}
	for len(x.numbers) < (line+1)*width {
		x.numbers = append(x.numbers, math.NaN())
	}
}
