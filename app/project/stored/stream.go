package stored

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"strconv"
	"unicode/utf8"

	"bayespad/app/project/tabletext"
)

// Stream writes a document whose rows and tables are too large to hold as JSON.
// The document has a placeholder for each list of lines, which is filled as it is written.
type Stream struct {
	mark  string // starts each placeholder. It is random, so no text of the user's has it
	lists []iter.Seq[string]
}

// NewStream starts without placeholders.
func NewStream() *Stream {
	// The runtime seeds this generator from the system. crypto/rand would add its ciphers to the download.
	return &Stream{mark: fmt.Sprintf("%016X%016X", rand.Uint64(), rand.Uint64())}
}

// Placeholder stands for a list of lines. There must be at least one.
func (s *Stream) Placeholder(lines iter.Seq[string]) []string {
	s.lists = append(s.lists, lines)
	return []string{s.mark + strconv.Itoa(len(s.lists)-1)}
}

// EmbedTables gives a placeholder to each table that is held apart. It returns the size of their text.
func (s *Stream) EmbedTables(d *Document, textAt func(tabletext.Extent) (string, error)) (size int, err error) {
	d.eachTable(func(table *storedTable, _ []string) {
		if err != nil || table.Apart.File == "" {
			return
		}
		var lines tabletext.Lines
		lines.Text, err = textAt(table.Apart)
		size += len(lines.Text)
		table.Table = s.Placeholder(lines.All())
		table.Apart = tabletext.Extent{}
	})
	return size, err
}

// Write writes what Encode would, had the document held all the lines. It stops at the first error of w.
func (s *Stream) Write(w io.Writer, d *Document, readable bool) error {
	out := bufio.NewWriterSize(w, 1<<16)
	text := d.Encode(readable)
	for {
		before, after, found := bytes.Cut(text, []byte(`"`+s.mark))
		_, _ = out.Write(before) // out keeps its first error
		if !found {
			return out.Flush()
		}
		number, after, _ := bytes.Cut(after, []byte(`"`))
		list, _ := strconv.Atoi(string(number))
		indent := before[bytes.LastIndexByte(before, '[')+1:]
		err := writeLines(out, s.lists[list], ","+string(indent))
		if err != nil {
			return err
		}
		text = after
	}
}

func writeLines(out io.Writer, lines iter.Seq[string], separator string) error {
	var entry []byte
	lead := ""
	for line := range lines {
		entry = appendQuoted(append(entry[:0], lead...), line)
		_, err := out.Write(entry)
		if err != nil {
			return err
		}
		lead = separator
	}
	return nil
}

func appendQuoted(text []byte, line string) []byte {
	plain := append(append(text, '"'), line...)
	if isPlain(plain[len(text)+1:]) {
		return append(plain, '"')
	}
	quoted := bytes.NewBuffer(text)
	_ = newEncoder(quoted).Encode(line) // a buffer does not fail
	return bytes.TrimSuffix(quoted.Bytes(), []byte("\n"))
}

// isPlain holds for text that JSON writes as it is, which most rows are.
func isPlain(text []byte) bool {
	var all byte
	for _, c := range text {
		if c < ' ' || c == '"' || c == '\\' {
			return false
		}
		all |= c
	}
	return all < utf8.RuneSelf || utf8.Valid(text)
}

func newEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}
