package xlsx

import (
	"bytes"
	"strconv"
	"unicode/utf16"
	"unicode/utf8"
)

// sharedStrings are the texts that cells refer to by number. Each is ready to be a field of CSV.
type sharedStrings struct {
	fields []byte
	bounds []int32 // text i runs from bounds[i] to bounds[i+1]
}

// readSharedStrings gives none for a workbook without the part, whose cells hold their own texts.
func readSharedStrings(p parts, name string) (sharedStrings, error) {
	shared := sharedStrings{bounds: []int32{0}}
	if p.file(name) == nil {
		return shared, nil
	}
	err := p.checkSize(name)
	if err != nil {
		return shared, err
	}
	err = p.scan(name, func(tags *scanner) error {
		var text []byte
		for tags.nextWithin(1) {
			if string(tags.name) == "si" {
				text = appendRichText(text[:0], tags)
				shared.fields = appendField(shared.fields, text)
				shared.bounds = append(shared.bounds, int32(len(shared.fields)))
			}
		}
		tags.finish()
		return nil
	})
	return shared, err
}

func (s *sharedStrings) field(index int) (field []byte, exists bool) {
	if index < 0 || index >= len(s.bounds)-1 {
		return nil, false
	}
	return s.fields[s.bounds[index]:s.bounds[index+1]], true
}

// appendRichText joins the runs of the current element. Phonetic runs are a guide to reading, and no part of the text.
func appendRichText(text []byte, tags *scanner) []byte {
	depth := tags.depth
	for tags.nextWithin(depth) {
		switch string(tags.name) {
		case "t":
			start := len(text)
			text = tags.appendText(text)
			text = text[:start+len(unescape(text[start:]))]
		case "rPh":
			tags.skip()
		}
	}
	return text
}

const escapeLength = len("_x000D_")

// unescape replaces, in place, each _xHHHH_ by that unit of UTF-16. So _x005F_ is an underscore that starts no escape.
func unescape(text []byte) []byte {
	first := bytes.Index(text, []byte("_x"))
	if first < 0 {
		return text
	}
	plain, rest := text[:first], text[first:]
	for len(rest) > 0 {
		letter, isEscape := escapedUnit(rest)
		if !isEscape {
			plain = append(plain, rest[0])
			rest = rest[1:]
			continue
		}
		rest = rest[escapeLength:]
		second, _ := escapedUnit(rest)
		pair := utf16.DecodeRune(letter, second)
		if pair != utf8.RuneError {
			letter = pair
			rest = rest[escapeLength:]
		}
		plain = utf8.AppendRune(plain, letter)
	}
	return plain
}

// escapedUnit reads the escape that text starts with, if any.
func escapedUnit(text []byte) (unit rune, isEscape bool) {
	if len(text) < escapeLength || string(text[:2]) != "_x" || text[escapeLength-1] != '_' {
		return 0, false
	}
	number, err := strconv.ParseUint(string(text[2:escapeLength-1]), 16, 16)
	return rune(number), err == nil
}

// appendField appends text as a field of CSV, without blanks around it.
// It turns the text's line breaks and other control characters into spaces, so that a row stays on one line.
func appendField(csv, text []byte) []byte {
	needsQuotes := false
	for i, c := range text {
		if c < ' ' {
			text[i] = ' '
		}
		needsQuotes = needsQuotes || c == ',' || c == '"'
	}
	text = bytes.TrimSpace(text)
	if !needsQuotes {
		return append(csv, text...)
	}
	csv = append(csv, '"')
	for _, c := range text {
		if c == '"' {
			csv = append(csv, '"')
		}
		csv = append(csv, c)
	}
	return append(csv, '"')
}
