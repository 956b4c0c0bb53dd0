package dataset

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
)

// maxRecordBytes stops an open quote from swallowing a whole large file.
const maxRecordBytes = 16 << 20

// ParseError says where a file cannot be read, and what to do about it.
type ParseError struct {
	Line    int
	Problem string
}

func (e *ParseError) Error() string { return fmt.Sprintf("line %d %s", e.Line, e.Problem) }

// scanner splits text into records as RFC 4180 does. It also takes any line
// ends, spaces around cells, and a quotation mark inside an unquoted cell.
type scanner struct {
	source    io.Reader // nil once it is used up
	storage   []byte
	unread    []byte
	separator string // one of Separators
	linesRead int
	framed    int // 1 if the first row with a bar starts and ends with one, and -1 if it does not

	fields [][]byte // the current record, valid until the next
	line   int      // where it starts
}

// errShort means that the record goes on past the bytes in hand.
var errShort = errors.New("incomplete record")

// next reads a record into fields, or returns io.EOF.
func (s *scanner) next() error {
	for {
		if len(s.unread) == 0 && s.source == nil {
			return io.EOF
		}
		err := s.record()
		if err == nil && s.separator == "|" {
			s.dropOuterBars()
		}
		if err == nil || !errors.Is(err, errShort) {
			return err
		}
		if len(s.unread) > maxRecordBytes {
			return &ParseError{Line: s.line, Problem: "does not end within 16 MB. Look there for a quotation mark that is never closed"}
		}
		if err := s.fill(); err != nil {
			return err
		}
	}
}

// fill reads at least as many bytes as are unread, so that a long record is
// rescanned only a few times.
func (s *scanner) fill() error {
	kept := len(s.unread)
	more := max(kept, 256<<10)
	s.storage = slices.Grow(append(s.storage[:0], s.unread...), more)[:kept+more]
	n, err := io.ReadFull(s.source, s.storage[kept:])
	s.unread = s.storage[:kept+n]
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		s.source = nil
		return nil
	}
	return err
}

// dropOuterBars takes the frame off a row of a Markdown table.
func (s *scanner) dropOuterBars() {
	if last := len(s.fields) - 1; last > 1 && len(s.fields[0]) == 0 && len(s.fields[last]) == 0 && s.framed >= 0 {
		s.fields = append(s.fields[:0], s.fields[1:last]...)
		s.framed = 1
	} else if last > 0 && s.framed == 0 {
		s.framed = -1
	}
}

// spacedRecord reads a line whose cells are parted by runs of blanks.
func (s *scanner) spacedRecord() error {
	length, line, _ := splitLines(s.unread, s.source == nil)
	s.fields, s.line = s.fields[:0], s.linesRead+1
	if length == 0 {
		return errShort
	}
	for line = bytes.Trim(line, " \t"); len(line) > 0; line = bytes.TrimLeft(line, " \t") {
		end := len(line)
		for _, gap := range []string{s.separator, "\t"} {
			if at := bytes.Index(line, []byte(gap)); at >= 0 {
				end = min(end, at)
			}
		}
		field := line[:end]
		if line[0] == '"' {
			closed := 2 + bytes.IndexByte(line[1:], '"')
			if closed == 1 {
				return &ParseError{Line: s.line, Problem: openQuote}
			}
			if rest := line[closed:]; len(rest) == 0 || rest[0] == '\t' || bytes.HasPrefix(rest, []byte(s.separator)) {
				field, end = line[1:closed-1], closed
			}
		}
		s.fields, line = append(s.fields, field), line[end:]
	}
	s.unread = s.unread[length:]
	s.linesRead++
	return nil
}

const openQuote = "opens a quotation mark that is never closed. Close it or remove it"

func (s *scanner) record() error {
	if s.separator[0] == ' ' {
		return s.spacedRecord()
	}
	text := s.unread
	separator := s.separator[0]
	final := s.source == nil
	s.fields, s.line = s.fields[:0], s.linesRead+1
	lines, i := 1, 0
	for {
		for i < len(text) && text[i] == ' ' {
			i++
		}
		if i < len(text) && text[i] == '"' {
			field, length, err := s.quoted(text[i:], s.linesRead+lines)
			if err != nil {
				return err
			}
			s.fields = append(s.fields, field)
			lines += countLineEnds(field)
			i += length
		} else {
			start := i
			for i < len(text) && text[i] != separator && text[i] != '\n' && text[i] != '\r' {
				i++
			}
			s.fields = append(s.fields, text[start:i])
		}
		if i < len(text) && text[i] == separator {
			i++
			continue
		}
		if !final && i+1 >= len(text) {
			return errShort
		}
		if i+1 < len(text) && text[i] == '\r' && text[i+1] == '\n' {
			i++
		}
		s.unread = text[min(i+1, len(text)):]
		s.linesRead += lines
		return nil
	}
}

// quoted reads the quoted cell that text starts with, and the spaces after it.
func (s *scanner) quoted(text []byte, line int) (field []byte, length int, err error) {
	end, doubled := 1, false
	for {
		quote := bytes.IndexByte(text[end:], '"')
		if quote < 0 && s.source != nil {
			return nil, 0, errShort
		}
		if quote < 0 {
			return nil, 0, &ParseError{Line: line, Problem: openQuote}
		}
		end += quote + 1
		if end == len(text) || text[end] != '"' {
			break
		}
		end, doubled = end+1, true
	}
	field = text[1 : end-1]
	for end < len(text) && text[end] == ' ' {
		end++
	}
	if end < len(text) && text[end] != s.separator[0] && text[end] != '\n' && text[end] != '\r' {
		return nil, 0, &ParseError{Line: line, Problem: `opens a quotation mark that is not closed at the end of its cell. ` +
			`Close it, and write a mark inside the cell twice ("")`}
	}
	if doubled {
		field = bytes.ReplaceAll(field, []byte(`""`), []byte(`"`))
	}
	return field, end, nil
}

func countLineEnds(text []byte) int {
	n := 0
	for i, b := range text {
		if b == '\r' || (b == '\n' && (i == 0 || text[i-1] != '\r')) {
			n++
		}
	}
	return n
}

// filled is the number of fields up to the last that holds something.
func filled(fields [][]byte) int {
	n := len(fields)
	for n > 0 && len(bytes.TrimSpace(fields[n-1])) == 0 {
		n--
	}
	return n
}
