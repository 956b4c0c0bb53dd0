package stored

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"bayespad/app/project/tabletext"
)

// The limits of a project file.
const (
	// MaxFileBytes has room for the largest data file, with the quotes and indents of JSON.
	MaxFileBytes = 2 << 30
	// MaxTextBytes bounds all but its rows. It has room for the tables of the largest network.
	MaxTextBytes = 512 << 20
)

// Split is a document whose rows have gone to a file, so that they were never in memory.
// encoding/json would hold them several times over, and its stream of tokens is too slow for a gigabyte.
type Split struct {
	// Text is the rest of the document. Each list of lines has become its number, and its line breaks stay.
	Text []byte
	// Written is the size of the file.
	Written int64
	parts   []tabletext.Extent
}

// Rows finds a source's lines in the file. It fails for a source that has none.
func (s *Split) Rows(source *DataFile) (from, to int64, found bool) {
	if len(source.Lines) == 0 {
		return 0, 0, false
	}
	number, err := strconv.Atoi(source.Lines[0])
	if err != nil || number < 0 || number >= len(s.parts) {
		return 0, 0, false
	}
	return s.parts[number].From, s.parts[number].To, true
}

// rowPaths has the keys that lead to each source's lines. The empty key stands for any entry of a list.
var rowPaths = [][]string{
	{"data", "lines"}, {"test", "lines"},
	{"editions", "", "project", "data", "lines"}, {"editions", "", "project", "test", "lines"},
	{"otherParts", "", "project", "data", "lines"}, {"otherParts", "", "project", "test", "lines"},
	{"steps", "", "project", "data", "lines"}, {"steps", "", "project", "test", "lines"},
	{"editions", "", "project", "otherParts", "", "project", "data", "lines"},
}

// splitter follows the JSON just enough to know its place. Decode judges all but the rows.
type splitter struct {
	Split
	in   *bufio.Reader
	rows *bufio.Writer
	// keys has the quoted key that is being read in each open object, as deep as rowPaths goes.
	keys  [8][]byte
	depth int
	line  []byte
}

// SplitRows reads a document, and writes the rows of its sources to a file as CSV.
func SplitRows(r io.Reader, rows io.Writer) (*Split, error) {
	s := &splitter{in: bufio.NewReaderSize(r, 1<<16), rows: bufio.NewWriterSize(rows, 1<<16)}
	err := s.read()
	if errors.Is(err, io.EOF) { // Decode tells whether it came too soon
		err = s.rows.Flush()
	}
	return &s.Split, err
}

var errTooMuchText = fmt.Errorf("without its rows, it is past the limit of %d MB", MaxTextBytes>>20)

func (s *splitter) read() (err error) {
	lastString := 0
	for err == nil {
		var c byte
		c, err = s.in.ReadByte()
		if err != nil {
			return err
		}
		if len(s.Text) > MaxTextBytes {
			return errTooMuchText
		}
		s.Text = append(s.Text, c)
		switch {
		case c == '"':
			lastString = len(s.Text) - 1
			s.Text, err = s.appendString(s.Text)
		case c == ':':
			s.setKey(s.Text[lastString : len(s.Text)-1])
		case c == '[' && slices.ContainsFunc(rowPaths, s.isAt):
			err = s.readRows()
		case c == '[', c == '{':
			s.depth++
			s.setKey(nil)
		case c == ']', c == '}':
			s.depth--
		}
	}
	return err
}

func (s *splitter) setKey(quoted []byte) {
	const longest = 100 // bytes, with every letter escaped
	if s.depth > 0 && s.depth <= len(s.keys) {
		s.keys[s.depth-1] = append(s.keys[s.depth-1][:0], quoted[:min(len(quoted), longest)]...)
	}
}

// isAt matches keys as encoding/json does, whatever their escapes and case.
func (s *splitter) isAt(path []string) bool {
	return s.depth == len(path) && slices.EqualFunc(s.keys[:s.depth], path, func(quoted []byte, wanted string) bool {
		var key string
		_ = json.Unmarshal(quoted, &key) // a list has no key
		return strings.EqualFold(key, wanted)
	})
}

// appendString appends the rest of a string with its closing quote, to text that ends with the opening one.
func (s *splitter) appendString(text []byte) ([]byte, error) {
	for len(text) <= MaxTextBytes {
		chunk, err := s.in.ReadSlice('"')
		text = append(text, chunk...)
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if err != nil || !isEscaped(text) {
			return text, err
		}
	}
	return text, errTooMuchText
}

// isEscaped holds if an odd number of backslashes stands before the last byte.
func isEscaped(text []byte) (escaped bool) {
	for i := len(text) - 2; text[i] == '\\'; i-- {
		escaped = !escaped
	}
	return escaped
}

// readRows reads a list of lines, from after its opening bracket.
func (s *splitter) readRows() error {
	s.Text = fmt.Appendf(s.Text, `"%d"`, len(s.parts))
	part := tabletext.Extent{From: s.Written}
	c, err := s.nextToken()
	for lead := ""; err == nil && (c != ']' || lead != ""); lead = "\n" {
		if c != '"' {
			return s.fault()
		}
		err = s.copyLine(lead)
		if err != nil {
			return err
		}
		c, err = s.nextToken()
		if err != nil || c == ']' {
			break
		}
		if c != ',' {
			return s.fault()
		}
		c, err = s.nextToken()
	}
	if err != nil {
		return err
	}
	part.To = s.Written
	s.parts = append(s.parts, part)
	s.Text = append(s.Text, ']')
	return nil
}

// nextToken passes over white space. Text keeps the line breaks, so that a later fault has the right line.
func (s *splitter) nextToken() (byte, error) {
	for len(s.Text) <= MaxTextBytes {
		c, err := s.in.ReadByte()
		switch {
		case err != nil:
			return 0, err
		case c == '\n':
			s.Text = append(s.Text, c)
		case c != ' ' && c != '\t' && c != '\r':
			return c, nil
		}
	}
	return 0, errTooMuchText
}

func (s *splitter) copyLine(lead string) (err error) {
	s.line, err = s.appendString(append(s.line[:0], '"'))
	if err != nil {
		return err
	}
	line := s.line[1 : len(s.line)-1]
	if !isPlain(line) {
		var unquoted string
		if json.Unmarshal(s.line, &unquoted) != nil {
			return s.fault()
		}
		line = []byte(unquoted)
	}
	_, _ = s.rows.WriteString(lead) // rows keeps its first error
	_, err = s.rows.Write(line)
	s.Written += int64(len(lead) + len(line))
	return err
}

func (s *splitter) fault() error {
	return fmt.Errorf("line %d is not valid JSON: the lines of data must be a list of texts", 1+bytes.Count(s.Text, []byte("\n")))
}
