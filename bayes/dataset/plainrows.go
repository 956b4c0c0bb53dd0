package dataset

import (
	"bytes"
	"encoding/binary"
	"math"
	"unicode"
	"unicode/utf8"
)

// plainRows codes the ordinary rows of a large file straight from its bytes, many times as fast as
// the scanner. It stops at any row that may be more than that, and leaves it to the scanner.
//
// It takes a batch of lines column after column, so that no step waits for the one before. A cell of
// up to 15 bytes is read as two words, and looked up among those that its column has had.
type plainRows struct {
	*csvReader
	columns []plainColumn
	batch   int               // how many lines to try; few while the scanner is often needed
	starts  [maxBatch + 1]int // of the lines, in the unread text
	next    [maxBatch]uint32  // where each line's next cell starts
	novel   []novelCell       // in the order of the columns
}

type plainColumn struct {
	ends  uint64      // the byte that ends its cell, eight times
	slots [1024]uint8 // places in known
	known []knownCell // the first matches no cell
	long  bool        // whether one of them needs the second word
	codes [maxBatch]uint8
}

// knownCell is a cell as it was written, with the byte that ends it.
type knownCell struct {
	first, second uint64
	length        uint32
	code          uint8
}

// novelCell waits for its code until all of its row has proved plain.
type novelCell struct {
	column, row    int
	written, value []byte
}

const (
	maxBatch = 256
	eachByte = 0x0101010101010101
	// tailBytes stay for the scanner, which knows a line of totals. They also let a word be read past any cell.
	tailBytes = 64
)

// newPlainRows is nil for a layout whose lines need more than splitting.
func newPlainRows(r *csvReader) *plainRows {
	if r.Separator == "|" || r.Separator[0] == ' ' || r.layout.Fenced {
		return nil
	}
	p := &plainRows{csvReader: r, columns: make([]plainColumn, len(r.header)), batch: 1}
	for c := range p.columns {
		column := &p.columns[c]
		column.ends = eachByte * uint64(r.Separator[0])
		if c == len(p.columns)-1 {
			column.ends = eachByte * '\n'
		}
		column.known = []knownCell{{first: column.ends}}
	}
	return p
}

// read takes all the plain rows that come next.
func (p *plainRows) read() {
	for full := true; full; {
		rows := p.findLines()
		p.novel = p.novel[:0]
		for c := 0; c < len(p.columns) && rows > 0; c++ {
			rows = p.codeColumn(c, rows)
		}
		p.keep(rows)
		full = rows == p.batch
		p.batch = min(2*rows+1, maxBatch)
	}
}

func (p *plainRows) findLines() (rows int) {
	longest := 512 + 64*len(p.columns) // bounds the search for a line end that the file does not use
	text := p.Unread[:max(len(p.Unread)-tailBytes, 0)]
	for ; rows < min(p.batch, MaxRows-p.table.Rows); rows++ {
		start := p.starts[rows]
		length := bytes.IndexByte(text[start:min(start+longest, len(text))], '\n')
		if length < 0 {
			break
		}
		p.next[rows] = uint32(start)
		p.starts[rows+1] = start + length + 1
	}
	return rows
}

// codeColumn reads one cell of each row, and returns how many of the first rows are still plain.
func (p *plainRows) codeColumn(c, rows int) int {
	column := &p.columns[c]
	for row := 0; ; row++ {
		if column.long {
			row = column.codeKnown(p.Unread, &p.next, row, rows)
		} else {
			row = column.codeShort(p.Unread, &p.next, row, rows)
		}
		if row == rows {
			return rows
		}
		rest := p.Unread[p.next[row]:p.starts[row+1]]
		length := bytes.IndexByte(rest, byte(column.ends))
		if length < 0 {
			return row
		}
		cell := novelCell{column: c, row: row, written: rest[:length+1]}
		plain := false
		cell.value, plain = p.value(rest[:length], c == len(p.columns)-1)
		if !plain {
			return row
		}
		if c == 0 && string(cell.value) == p.header[0] { // the header may be repeated
			return row
		}
		if c == 0 && len(bytes.TrimSpace(cell.value)) == 0 { // the row may be empty, so this cell is never known
			cell.written = nil
			if !bytes.ContainsFunc(rest, isWordy) {
				return row
			}
		}
		p.novel = append(p.novel, cell)
		p.next[row] += uint32(length + 1)
	}
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// codeKnown goes down the column until it meets a cell that is not known. Its loop makes no call and has no
// branch but its exits, because in Go's wasm a call costs as much as the whole step, and a jump goes through a table.
func (c *plainColumn) codeKnown(text []byte, next *[maxBatch]uint32, row, rows int) int {
	ends, known := c.ends, c.known
	for ; row < rows; row++ {
		at := int(next[uint8(row)])
		cell := (*[16]byte)(text[at : at+16])
		first := binary.LittleEndian.Uint64(cell[:8])
		second := binary.LittleEndian.Uint64(cell[8:])
		inFirst := matches(first, ends)
		inSecond := matches(second, ends)
		long := uint64(int64((inFirst-1)&^inFirst) >> 63) // all ones if the first word has no end
		first &= inFirst ^ (inFirst - 1)
		second = second & (inSecond ^ (inSecond - 1)) & long
		k := &known[c.slots[slotOf(first, second)]]
		if (k.first^first)|(k.second^second) != 0 {
			break
		}
		c.codes[uint8(row)] = k.code
		next[uint8(row)] = uint32(at) + k.length
	}
	return row
}

// codeShort is codeKnown where each known cell fits in the first word, which halves the work.
func (c *plainColumn) codeShort(text []byte, next *[maxBatch]uint32, row, rows int) int {
	ends, known := c.ends, c.known
	for ; row < rows; row++ {
		at := int(next[uint8(row)])
		word := binary.LittleEndian.Uint64(text[at : at+8])
		end := matches(word, ends)
		word &= end ^ (end - 1)
		k := &known[c.slots[slotOf(word, 0)]]
		if k.first != word {
			break
		}
		c.codes[uint8(row)] = k.code
		next[uint8(row)] = uint32(at) + k.length
	}
	return row
}

func slotOf(first, second uint64) uint64 { return (first + second*31) * 0x9E3779B97F4A7C15 >> 54 }

// matches sets the top bit of the first byte in which two words agree, and none below it.
func matches(word, pattern uint64) uint64 {
	same := word ^ pattern
	return (same - eachByte) &^ same & (eachByte << 7)
}

// keep adds the first rows of the batch to the table.
func (p *plainRows) keep(rows int) {
	for c := 0; c < len(p.columns) && rows > 0; c++ {
		p.table.columns[c].addCodes(p.columns[c].codes[:rows])
	}
	for _, cell := range p.novel {
		if cell.row < rows {
			column := p.table.columns[cell.column]
			code, _ := column.codeOf(cell.value)
			column.setCode(p.table.Rows+cell.row, code)
			p.columns[cell.column].remember(cell.written, code)
		}
	}
	p.table.Rows += rows
	p.LinesRead += rows
	p.Unread = p.Unread[p.starts[rows]:]
}

// remember makes a cell known, if it fits and its slot is free.
func (c *plainColumn) remember(written []byte, code uint32) {
	var words [16]byte
	if written == nil || copy(words[:], written) < len(written) || code > math.MaxUint8 || len(c.known) > math.MaxUint8 {
		return
	}
	k := knownCell{
		first:  binary.LittleEndian.Uint64(words[:8]),
		second: binary.LittleEndian.Uint64(words[8:]),
		length: uint32(len(written)),
		code:   uint8(code),
	}
	if slot := &c.slots[slotOf(k.first, k.second)]; *slot == 0 {
		*slot = uint8(len(c.known))
		c.known = append(c.known, k)
		c.long = c.long || len(written) > 8
	}
}

// value is what the scanner would make of a cell, if that is simple to say.
func (p *plainRows) value(cell []byte, isLast bool) (value []byte, plain bool) {
	if end := len(cell) - 1; isLast && end >= 0 && cell[end] == '\r' {
		cell = cell[:end]
	}
	for len(cell) > 0 && cell[0] == ' ' {
		cell = cell[1:]
	}
	if len(cell) > 0 && cell[0] == '\'' && p.Quotes == SingleQuotes {
		return nil, false
	}
	quotesEnclose := p.Quotes != NoQuotes
	if end := len(cell) - 1; quotesEnclose && end > 0 && cell[0] == '"' && cell[end] == '"' {
		cell = cell[1:end]
	}
	separator, all := p.Separator[0], byte(0)
	for _, b := range cell {
		all |= b
		if b <= '"' && (b == '"' && quotesEnclose || b == '\n' || b == '\r') || b == separator {
			return nil, false
		}
	}
	return cell, all < utf8.RuneSelf || utf8.Valid(cell)
}
