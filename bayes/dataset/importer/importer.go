// Package importer reads Excel workbooks, and text in legacy encodings. It passes all else on to dataset.
package importer

import (
	"bufio"
	"fmt"
	"io"

	"bayespad/bayes/dataset"
)

// Read reads any data file.
func Read(r io.Reader, format dataset.Format, known dataset.Known, decode dataset.Decoder) (*dataset.Table, error) {
	input := bufio.NewReader(r)
	if start, _ := input.Peek(4); dataset.IsWorkbook(start) {
		return readWorkbook(input, format)
	}
	if format.Encoding == "" {
		return known.Read(input, format)
	}
	text, exists := decode(format.Encoding, input)
	if !exists {
		return nil, fmt.Errorf("there is no encoding %q. Try one such as windows-1252", format.Encoding)
	}
	return known.Read(text, format)
}
