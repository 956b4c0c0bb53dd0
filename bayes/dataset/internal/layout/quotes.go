package layout

import (
	"bytes"
	"slices"
)

// Quotes says which quotation marks may enclose a cell.
type Quotes string

// With SingleQuotes, double ones enclose cells too.
const (
	DoubleQuotes Quotes = "double"
	SingleQuotes Quotes = "single"
	NoQuotes     Quotes = "none"
)

// FindQuotes looks at the whole lines of some text.
func FindQuotes(text []byte, separator string) Quotes {
	switch {
	case separator == "\t" && quotesAreOrdinary(text):
		return NoQuotes
	case separator[0] != ' ' && singleQuotesEnclose(text, separator):
		return SingleQuotes
	}
	return DoubleQuotes
}

// wholeLines leaves out blank lines, and the last one of a long text, which may be cut short.
func wholeLines(text []byte) [][]byte {
	lines := bytes.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	lines = slices.DeleteFunc(lines, func(line []byte) bool { return len(bytes.Trim(line, " ")) == 0 })
	if len(text) >= readBytes && len(lines) > 0 {
		return lines[:len(lines)-1]
	}
	return lines
}

// quotesAreOrdinary holds for tab-separated text whose lines have one width as they stand, and not with quoting.
func quotesAreOrdinary(text []byte) bool {
	if !bytes.ContainsRune(text, '"') {
		return false
	}
	width, quotingFails := 1, false
	for _, line := range wholeLines(text) {
		own := 1 + bytes.Count(line, []byte("\t"))
		if width > 1 && own != width {
			return false
		}
		width = own
		if !quotingFails && width > 1 && bytes.ContainsRune(line, '"') {
			s := Scanner{Unread: line, Separator: "\t"}
			quotingFails = s.Next() != nil || len(s.Fields) != width
		}
	}
	return quotingFails
}

// singleQuotesEnclose holds where some cells start with a single quote, and each of those ends with one.
func singleQuotesEnclose(text []byte, separator string) bool {
	text = text[:min(len(text), readBytes)]
	if !bytes.ContainsRune(text, '\'') {
		return false
	}
	isOpen := func(field []byte) bool { return bytes.HasPrefix(field, []byte("'")) }
	enclosed := 0
	for _, line := range wholeLines(text) {
		s := Scanner{Unread: line, Separator: separator, Quotes: SingleQuotes}
		if s.Next() == nil && slices.ContainsFunc(s.Fields, isOpen) {
			return false
		}
		enclosed += s.singleQuoted
	}
	return enclosed > 0
}

// cutSingleQuoted reads the cell that text starts with, and the spaces after it, if single quotes enclose it
// within its line. Any other single quote is an apostrophe.
func cutSingleQuoted(text []byte, separator byte) (field []byte, length int, found bool) {
	for end := 1; end < len(text) && text[end] != '\n' && text[end] != '\r'; end++ {
		if text[end] == '\\' || (text[end] == '\'' && end+1 < len(text) && text[end+1] == '\'') {
			end++
			continue
		}
		if text[end] != '\'' {
			continue
		}
		rest := bytes.TrimLeft(text[end+1:], " ")
		if len(rest) == 0 || rest[0] == separator || rest[0] == '\n' || rest[0] == '\r' {
			return unescaped(text[1:end]), len(text) - len(rest), true
		}
	}
	return nil, 0, false
}

// unescaped takes a quote as Weka writes it, and as SQL does.
func unescaped(field []byte) []byte {
	if !bytes.ContainsRune(field, '\'') {
		return field
	}
	field = bytes.ReplaceAll(field, []byte(`\'`), []byte(`'`))
	return bytes.ReplaceAll(field, []byte(`''`), []byte(`'`))
}
