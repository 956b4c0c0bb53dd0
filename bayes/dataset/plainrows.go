package dataset

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"unicode/utf8"
)

// plainRows codes the ordinary rows of a large file straight from its bytes, many times as fast as
// the scanner. It stops at any row that may be more than that, and leaves it to the scanner.
//
// A cell of up to 15 bytes is read as two words, and looked up among those that its column has had.
// In wasm a call costs as much as that whole step, so the loop over a row makes none.
type plainRows struct {
	*csvReader
	columns []plainColumn
	novel   []novelCell // of the present row
	block   []uint32    // the codes of the waiting rows, column after column
	height  int         // of a column in block
	rows    int         // that are waiting
}

type plainColumn struct {
	ends  uint64 // the byte that ends its cell, eight times
	known [64]knownCell
}

// knownCell is a cell as it was written, with the byte that ends it.
type knownCell struct {
	first, second uint64
	code, doubts  uint32
}

type novelCell struct{ column, from, to int }

// A row is no data if all its cells raise the same doubt.
const (
	blankDoubt uint32 = 1 << iota
	headerDoubt
)

const (
	maxPlainCell = 512 // bounds the search for an end that the file does not use
	eachByte     = 0x0101010101010101
	// tailBytes stay for the scanner, which knows a line of totals. They also let a word be read past any cell.
	tailBytes = 64
)

// newPlainRows is nil for a layout whose lines need more than splitting.
func newPlainRows(r *csvReader) *plainRows {
	if r.separator == "|" || r.separator[0] == ' ' || r.layout.fenced {
		return nil
	}
	width := len(r.header)
	p := &plainRows{csvReader: r, columns: make([]plainColumn, width), novel: make([]novelCell, width), height: max(32<<10/width, 64) | 8}
	p.block = make([]uint32, width*p.height)
	for c := range p.columns {
		p.columns[c].ends = eachByte * uint64(r.separator[0])
	}
	p.columns[width-1].ends = eachByte * '\n'
	return p
}

// read takes all the plain rows that come next.
func (p *plainRows) read() {
	text, start := p.unread, 0
	for p.table.Rows+p.rows < MaxRows {
		end, novel, doubts := p.split(text, start)
		if end < 0 || novel > 0 && !p.learn(text, p.novel[:novel], doubts) || novel == 0 && doubts != 0 {
			break
		}
		if start, p.rows = end, p.rows+1; p.rows == p.height {
			p.flush()
		}
	}
	p.flush()
	p.unread = text[start:]
}

// split codes the known cells of the row at i, and lists the others in p.novel. It returns where
// the next row starts, or -1.
func (p *plainRows) split(text []byte, i int) (end, novel int, doubts uint32) {
	doubts, limit := blankDoubt|headerDoubt, len(text)-tailBytes
	for column := 0; ; column++ {
		if i, column, doubts = p.codeKnown(text, i, column, doubts); i >= limit {
			return -1, 0, 0
		}
		if column == len(p.columns) {
			return i, novel, doubts
		}
		length := bytes.IndexByte(text[i:min(i+maxPlainCell, limit)], byte(p.columns[column].ends))
		if length < 0 {
			return -1, 0, 0
		}
		p.novel[novel], novel, i = novelCell{column, i, i + length}, novel+1, i+length+1
	}
}

// codeKnown goes on from a column of the row until it meets a cell that is not known. It
// has no branch but its exits, because Go's wasm takes every other jump through a table.
func (p *plainRows) codeKnown(text []byte, i, column int, doubts uint32) (int, int, uint32) {
	block, height, columns := p.block[p.rows:], p.height, p.columns
	for ; uint(column) < uint(len(columns)) && uint(i+16) < uint(len(text)); column++ {
		cell, c := (*[16]byte)(text[i:i+16]), &columns[column]
		first, second := binary.LittleEndian.Uint64(cell[:8]), binary.LittleEndian.Uint64(cell[8:])
		inFirst, inSecond := matches(first, c.ends), matches(second, c.ends)
		long := uint64(int64((inFirst-1)&^inFirst) >> 63) // all ones if the first word has no end
		first, second = first&(inFirst^(inFirst-1)), second&(inSecond^(inSecond-1))&long
		slot := slotOf(first, second)
		other := c.known[slot].first ^ first
		k := &c.known[(slot^(other|-other)>>63)&63] // its neighbour, if the slot has another cell
		if (k.first^first)|(k.second^second) != 0 || inFirst|inSecond == 0 {
			break
		}
		block[column*height], doubts = k.code, doubts&k.doubts
		i += (bits.TrailingZeros64(inFirst)+bits.TrailingZeros64(inSecond)&int(long))>>3 + 1
	}
	return i, column, doubts
}

func slotOf(first, second uint64) uint64 { return (first + second*31) * 0x9E3779B97F4A7C15 >> 58 }

// matches sets the top bit of the first byte in which two words agree, and none below it.
func matches(word, pattern uint64) uint64 {
	same := word ^ pattern
	return (same - eachByte) &^ same & (eachByte << 7)
}

// learn codes a row's novel cells, unless the row is not plain.
func (p *plainRows) learn(text []byte, cells []novelCell, doubts uint32) bool {
	p.fields = p.fields[:0]
	for _, cell := range cells {
		value, plain := p.value(text[cell.from:cell.to], cell.column == len(p.columns)-1)
		if !plain {
			return false
		}
		p.fields, doubts = append(p.fields, value), doubts&p.doubts(value, cell.column)
	}
	if doubts != 0 {
		return false
	}
	for i, cell := range cells {
		code, _ := p.table.columns[cell.column].codeOf(p.fields[i])
		if p.block[cell.column*p.height+p.rows] = code; cell.to-cell.from < 16 {
			p.remember(cell.column, text[cell.from:cell.to+1], knownCell{code: code, doubts: p.doubts(p.fields[i], cell.column)})
		}
	}
	return true
}

func (p *plainRows) remember(column int, written []byte, k knownCell) {
	var words [16]byte
	copy(words[:], written)
	k.first, k.second = binary.LittleEndian.Uint64(words[:8]), binary.LittleEndian.Uint64(words[8:])
	cells, slot := &p.columns[column].known, slotOf(k.first, k.second)
	if cells[slot].first != 0 {
		cells[slot^1] = cells[slot]
	}
	cells[slot] = k
}

// value is what the scanner would make of a cell, if that is simple to say.
func (p *plainRows) value(cell []byte, isLast bool) (value []byte, plain bool) {
	if end := len(cell) - 1; isLast && end >= 0 && cell[end] == '\r' {
		cell = cell[:end]
	}
	for len(cell) > 0 && cell[0] == ' ' {
		cell = cell[1:]
	}
	if end := len(cell) - 1; end > 0 && cell[0] == '"' && cell[end] == '"' {
		cell = cell[1:end]
	}
	separator, all := p.separator[0], byte(0)
	for _, b := range cell {
		if all |= b; b <= '"' && (b == '"' || b == '\n' || b == '\r') || b == separator {
			return nil, false
		}
	}
	return cell, all < utf8.RuneSelf || utf8.Valid(cell)
}

func (p *plainRows) doubts(value []byte, column int) (doubts uint32) {
	if len(bytes.TrimSpace(value)) == 0 {
		doubts = blankDoubt
	}
	if string(value) == p.header[column] {
		doubts |= headerDoubt
	}
	return doubts
}

func (p *plainRows) flush() {
	for c := 0; c < len(p.columns) && p.rows > 0; c++ {
		p.table.columns[c].addCodes(p.block[c*p.height:][:p.rows])
	}
	p.table.Rows, p.linesRead, p.rows = p.table.Rows+p.rows, p.linesRead+p.rows, 0
}
