package store

import (
	"bytes"
	"math"
	"strings"

	"bayespad/bayes/dataset/internal/cell"
)

// numbers is the part of a column that has many different ones. A row's code then says only how its number was written.
type numbers struct {
	values pages   // NaN where a row's code is no shape
	shapes []shape // of each code
	kept   []keptTexts

	// codeOfForm is one more than the code of each form that has one. codeOfShape is for the numbers that have no form.
	codeOfForm  [cell.NoForm + 1]uint32
	codeOfShape map[shape]uint32
}

// shape is a way to write numbers. All that decides how they are read is the same for them.
type shape struct {
	isNumber bool
	form     cell.Form
	mark     cell.Mark
	sign     string
	isPlain  bool
}

// pages hold a number for each row. Unlike one long slice they are never copied, which would double the memory.
type pages [][]float64

const pageRows = 4096

func (p pages) at(row int) float64 { return p[uint(row)/pageRows][uint(row)%pageRows] }

// keptTexts has the spelling of those numbers of a page that need it, each after a byte with its length.
type keptTexts struct {
	bytes  []byte
	starts []uint32 // by row
}

// FewTexts is how many different ones a column has when it is first looked at for numbers.
// So many rows are best read before PlainRows takes over, which would prepare for labels until then.
const FewTexts = 8

// considerNumbers makes a column hold numbers once its first texts show that it has many different ones.
// Pixels and ratings stay as they are, a byte a row.
func (c *Column) considerNumbers() {
	// A wide table may have few rows, so measures that have not repeated yet are taken early.
	const measureBytes = len("0.125")
	first := 0
	if c.checks == 0 && c.Size >= FewTexts {
		c.checks++
		last := c.Texts[FewTexts-1]
		if c.At(FewTexts-1) == FewTexts-1 && len(last) >= measureBytes && strings.ContainsAny(last, ".,") {
			first = FewTexts
		}
	}
	areNumbers := mostlyNumbers(c.Texts[:first])
	if c.checks == 1 && !areNumbers && c.Size > ByteCodes {
		c.checks++
		areNumbers = mostlyNumbers(c.Texts[:ByteCodes+1])
	}
	if areNumbers {
		c.holdNumbers()
	}
}

func mostlyNumbers(texts []string) bool {
	count := 0
	for _, text := range texts {
		if s, _ := shapeOf([]byte(text)); s.isNumber {
			count++
		}
	}
	return 2*count > len(texts)
}

func (c *Column) holdNumbers() {
	const allChecks = 2
	before := *c
	*c = Column{Codes: Codes{Narrow: make([]uint8, before.Rows())}, numbers: &numbers{}, checks: allChecks}
	for row := range before.Rows() {
		c.numbers.addRow(before.Rows())
		c.set(row, []byte(before.Text(row)))
	}
}

// shapeOf is zero for a text that is no number, or a code such as 007.
func shapeOf(text []byte) (s shape, value float64) {
	var window [cell.Window]byte
	if len(text) == 0 || len(text) >= len(window) {
		return s, 0
	}
	copy(window[:], text)
	value, form, length := cell.Scan(&window, true)
	if form != cell.NoForm && length == len(text) {
		return shape{isNumber: true, form: form, mark: form.Mark()}, value
	}
	n, isNumber := cell.ParseNumber(string(bytes.Trim(text, " ")))
	if !isNumber || n.Padded || math.Abs(n.Value) >= cell.MaxValue {
		return s, 0
	}
	if n.Value == 0 {
		n.Value = 0 // and not −0
	}
	return shape{isNumber: true, form: cell.NoForm, mark: n.Mark, sign: n.Sign, isPlain: n.Plain}, n.Value
}

func (c *Column) shapeOfCode(code int) shape {
	if c.numbers == nil {
		return shape{}
	}
	return c.numbers.shapes[code]
}

func (c *Column) setNumber(row int, text []byte) (code uint32, isNumber bool) {
	n := c.numbers
	s, value := shapeOf(text)
	if !s.isNumber {
		return 0, false
	}
	if s.form.NeedsText() {
		n.set(row, value, text)
	} else {
		n.set(row, value, nil)
	}
	if s.form != cell.NoForm {
		return c.codeOfScanned(row, s.form), true
	}
	code, known := n.codeOfShape[s]
	if !known {
		if n.codeOfShape == nil {
			n.codeOfShape = map[shape]uint32{}
		}
		code = c.define(string(text), s)
		n.codeOfShape[s] = code
	}
	return code, true
}

// codeOfScanned is the code for a row that has its number already.
func (c *Column) codeOfScanned(row int, form cell.Form) uint32 {
	n := c.numbers
	if n.codeOfForm[form] == 0 {
		n.codeOfForm[form] = 1 + c.define(n.text(row, form), shape{isNumber: true, form: form, mark: form.Mark()})
	}
	return n.codeOfForm[form] - 1
}

// room returns space for the next rows' numbers, without adding those rows. They must fit on one page.
// expectedRows estimates the column's final length.
func (n *numbers) room(rows, expectedRows int) []float64 {
	last := len(n.values) - 1
	if last < 0 || len(n.values[last]) == pageRows {
		last++
		n.values = append(n.values, make([]float64, 0, min(last, 1)*pageRows)) // the first page grows as it must
		n.kept = append(n.kept, keptTexts{})
	}
	page := withRoom(n.values[last], rows, min(expectedRows, pageRows))
	n.values[last] = page
	return page[len(page) : len(page)+rows]
}

// extend takes the first rows of the room.
func (n *numbers) extend(rows int) {
	page := &n.values[len(n.values)-1]
	*page = (*page)[:len(*page)+rows]
}

// addRow appends a row without a number.
func (n *numbers) addRow(expectedRows int) {
	n.room(1, expectedRows)[0] = math.NaN()
	n.extend(1)
}

// set gives a row its number, and its text unless that is nil.
func (n *numbers) set(row int, value float64, text []byte) {
	n.values[row/pageRows][row%pageRows] = value
	if text != nil {
		n.keepText(row, text)
	}
}

func (n *numbers) keepText(row int, text []byte) {
	page, place := uint(row)/pageRows, int(uint(row)%pageRows)
	k := &n.kept[page]
	if k.bytes == nil && page > 0 { // it will need about as much room as the page before
		size := len(n.kept[page-1].bytes)
		k.bytes = make([]byte, 0, size+size/32)
	}
	if place >= len(k.starts) {
		k.starts = append(k.starts, make([]uint32, cap(n.values[page])-len(k.starts))...)
	}
	k.starts[place] = uint32(len(k.bytes))
	k.bytes = append(k.bytes, byte(len(text)))
	k.bytes = append(k.bytes, text...)
}

// keptText is nil where the row's shape needs none.
func (n *numbers) keptText(row int, form cell.Form) []byte {
	if !form.NeedsText() {
		return nil
	}
	k := &n.kept[row/pageRows]
	rest := k.bytes[k.starts[row%pageRows]:]
	return rest[1:][:rest[0]]
}

func (n *numbers) text(row int, form cell.Form) string {
	if kept := n.keptText(row, form); kept != nil {
		return string(kept)
	}
	return form.Format(n.values.at(row))
}
