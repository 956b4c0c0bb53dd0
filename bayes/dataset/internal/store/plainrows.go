package store

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
	"unicode"

	"bayespad/bayes/dataset/internal/cell"
)

// PlainRows fills columns from the ordinary lines of a file, many times as fast as a scanner would.
// It stops at any line that may be more than cells between separators, and leaves that to the caller.
//
// It takes a batch of lines column after column, so that no step waits for the one before.
type PlainRows struct {
	// ExpectedRows is about how many the columns will have in the end, or zero.
	ExpectedRows int

	dialect Dialect
	columns []plainColumn
	text    []byte
	batch   int               // how many lines to try; few while lines are often left to the caller
	starts  [maxBatch + 1]int // of the lines, in the text
	next    [maxBatch]uint32  // where each line's next cell starts
	novel   []novelCell       // in the order of the columns
}

// Dialect is how a kind of file writes its cells.
type Dialect struct {
	Separator byte
	// Value is the text that a cell stands for, if that is simple to say. It is not asked twice of one cell,
	// and not of a bare number in a column that holds numbers.
	Value func(column int, written []byte) (value []byte, isPlain bool)
	// DoubtsFirstNumber has Value asked of each number in the first column, too.
	DoubtsFirstNumber bool
}

// novelCell waits for its code until all of its row has proved plain.
type novelCell struct {
	column, row    int
	written, value []byte
}

const firstBatch, maxBatch = 16, cell.BatchRows

// TailBytes at the end of a text are never read as rows. They let a number be scanned past any cell.
const TailBytes = cell.Window

// NewPlainRows fills these columns.
func NewPlainRows(columns []*Column, dialect Dialect) *PlainRows {
	p := &PlainRows{dialect: dialect, columns: make([]plainColumn, len(columns)), batch: firstBatch}
	for c, column := range columns {
		p.columns[c] = plainColumn{Column: column, end: dialect.Separator, allowsComma: dialect.Separator != ','}
	}
	p.columns[len(columns)-1].end = '\n'
	p.columns[0].doubtsNumbers = dialect.DoubtsFirstNumber
	return p
}

// Read takes the plain lines that a text starts with, but no more than so many.
func (p *PlainRows) Read(text []byte, mostRows int) (rows int, rest []byte) {
	p.text = text
	for isFull := true; isFull; {
		batch := min(p.batch, pageRows-p.columns[0].Rows()%pageRows) // a batch of numbers lies within one page
		plain := p.findLines(min(batch, mostRows-rows))
		p.novel = p.novel[:0]
		for c := 0; c < len(p.columns) && plain > 0; c++ {
			plain = p.codeColumn(c, plain)
		}
		p.keep(plain)
		rows += plain
		isFull = plain == batch
		p.batch = min(2*plain+1, maxBatch)
	}
	return rows, p.text
}

func (p *PlainRows) findLines(most int) (rows int) {
	longest := 512 + 64*len(p.columns) // bounds the search for a line end that the file does not use
	text := p.text[:max(len(p.text)-TailBytes, 0)]
	for ; rows < most; rows++ {
		start := p.starts[rows]
		length := lineLength(text[start:min(start+longest, len(text))])
		if length < 0 {
			break
		}
		p.next[rows] = uint32(start)
		p.starts[rows+1] = start + length + 1
	}
	return rows
}

// lineLength is bytes.IndexByte for a line feed. It takes 32 bytes in a step, which in wasm is twice as quick.
func lineLength(text []byte) int {
	const feeds = eachByte * '\n'
	for at := 0; at+32 <= len(text); at += 32 {
		words := (*[32]byte)(text[at : at+32])
		a, b := matches(binary.LittleEndian.Uint64(words[:]), feeds), matches(binary.LittleEndian.Uint64(words[8:]), feeds)
		c, d := matches(binary.LittleEndian.Uint64(words[16:]), feeds), matches(binary.LittleEndian.Uint64(words[24:]), feeds)
		if a|b|c|d != 0 {
			// A word without a match has 64 zeros, and only then does the next one count.
			inA, inB, inC := bits.TrailingZeros64(a), bits.TrailingZeros64(b), bits.TrailingZeros64(c)
			return at + (inA+inA>>6*(inB+inB>>6*(inC+inC>>6*bits.TrailingZeros64(d))))>>3
		}
	}
	tail := len(text) &^ 31
	if length := bytes.IndexByte(text[tail:], '\n'); length >= 0 {
		return tail + length
	}
	return -1
}

// codeColumn reads one cell of each row, and returns how many of the first rows are still plain.
func (p *PlainRows) codeColumn(c, rows int) int {
	column := &p.columns[c]
	column.prepare(rows, p.ExpectedRows)
	for row := 0; ; row++ {
		row = column.codeQuickly(p.text, &p.next, row, rows)
		if row == rows {
			return rows
		}
		rest := p.text[p.next[row]:p.starts[row+1]]
		length := bytes.IndexByte(rest, column.end) + 1
		if length == 0 {
			return row
		}
		code, isKnown := column.known.findOther(rest[:length])
		if !isKnown && !p.takeNovel(novelCell{column: c, row: row, written: rest[:length]}, rest) {
			return row
		}
		column.narrow[row] = uint8(code)
		if column.wide != nil {
			column.wide[row] = code
		}
		if column.HoldsNumbers() {
			column.values[row], column.forms[row] = math.NaN(), cell.NoForm
		}
		p.next[row] += uint32(length)
	}
}

// takeNovel reports whether the cell is plain. rest is its line from there on.
func (p *PlainRows) takeNovel(n novelCell, rest []byte) (isPlain bool) {
	written := n.written[:len(n.written)-1]
	if last := len(written) - 1; n.column == len(p.columns)-1 && last >= 0 && written[last] == '\r' {
		written = written[:last]
	}
	n.value, isPlain = p.dialect.Value(n.column, written)
	if isPlain && n.column == 0 && len(bytes.TrimSpace(n.value)) == 0 { // the row may be empty, so this cell is never known
		n.written = nil
		isPlain = bytes.ContainsFunc(rest, isWordy)
	}
	if isPlain {
		p.novel = append(p.novel, n)
	}
	return isPlain
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// keep adds the first rows of the batch to the columns.
func (p *PlainRows) keep(rows int) {
	if rows == 0 {
		return
	}
	novel := p.novel
	for c := range p.columns {
		own := 0
		for own < len(novel) && novel[own].column == c {
			own++
		}
		p.columns[c].keep(p.text, rows, p.ExpectedRows, novel[:own])
		novel = novel[own:]
	}
	p.text = p.text[p.starts[rows]:]
}
