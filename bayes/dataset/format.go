package dataset

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Format overrides what would be found out about a file.
type Format struct {
	Separator string `json:"separator,omitempty"` // one of Separators
	// HeaderLine is the line with the names, or NoHeader. Lines above it are skipped.
	HeaderLine int    `json:"headerLine,omitempty"`
	Encoding   string `json:"encoding,omitempty"`
	Sheet      string `json:"sheet,omitempty"`
}

// NoHeader is the HeaderLine of a file whose first line is a row.
const NoHeader = -1

// Separators lists them from the one that is least often part of a value. The
// last two are runs of blanks: of two or more, as in aligned columns, and of any length.
var Separators = []string{"\t", ";", ",", "|", wideGap, anyGap}

const wideGap, anyGap = "  ", " "

// Canonical is the format of the lines that Table.Lines yields.
var Canonical = Format{Separator: ",", HeaderLine: 1}

// Validate reports a choice that does not exist.
func (f Format) Validate() error {
	if f.Separator != "" && !slices.Contains(Separators, f.Separator) || f.HeaderLine < NoHeader {
		return fmt.Errorf("a file cannot have the separator %q and its header on line %d", f.Separator, f.HeaderLine)
	}
	return nil
}

// IsWorkbook reports whether a file starts as .xlsx does. The package importer reads those.
func IsWorkbook(start []byte) bool { return bytes.HasPrefix(start, []byte("PK\x03\x04")) }

// A Decoder reads text in a legacy encoding as UTF-8. The names are those of the WHATWG Encoding Standard.
type Decoder func(name string, r io.Reader) (text io.Reader, known bool)

// Decoded reads UTF-8, or UTF-16 with a byte-order mark, as UTF-8 without a mark.
func Decoded(r io.Reader) io.Reader {
	return transform.NewReader(bufio.NewReaderSize(r, 1<<20), unicode.BOMOverride(transform.Nop))
}

// Read reads text that holds a table: ARFF, or else separated cells. A fault on a line is a *ParseError.
func Read(r io.Reader, format Format) (*Table, error) {
	if err := format.Validate(); err != nil {
		return nil, err
	}
	text := bufio.NewReaderSize(Decoded(r), 1<<16)
	start, err := text.Peek(text.Size())
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case bytes.HasPrefix(start, []byte("\xD0\xCF\x11\xE0")):
		return nil, errors.New("it is an old or a locked Excel workbook. Save it as .xlsx without a password, or as “CSV UTF-8”")
	case bytes.IndexByte(start, 0) >= 0:
		return nil, &ParseError{Line: 1 + countLineEnds(start[:bytes.IndexByte(start, 0)]),
			Problem: "is not text, or is UTF-16 without a byte-order mark. Choose its encoding, or save it as “CSV UTF-8”"}
	}
	read := func(text io.Reader, format Format) (*Table, error) { return readCSV(text, format, 1) }
	if isARFF(start) {
		read = func(text io.Reader, _ Format) (*Table, error) { return readARFF(text) }
	}
	table, err := read(text, format)
	if err == nil {
		table.Format.Encoding = format.Encoding
	}
	return table, err
}
