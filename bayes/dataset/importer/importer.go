// Package importer reads the data files that need large libraries: Excel
// workbooks, and text in legacy encodings. It passes all else on to dataset.
package importer

import (
	"bufio"
	"fmt"
	"io"

	"golang.org/x/text/encoding/htmlindex"

	"bayespad/bayes/dataset"
)

// Read reads any data file.
func Read(r io.Reader, format dataset.Format) (*dataset.Table, error) {
	input := bufio.NewReader(r)
	if start, _ := input.Peek(4); dataset.IsWorkbook(start) {
		return readWorkbook(input, format)
	}
	if format.Encoding == "" {
		return dataset.Read(input, format)
	}
	encoding, err := htmlindex.Get(format.Encoding)
	if err != nil {
		return nil, fmt.Errorf("there is no encoding %q. Try one such as windows-1252", format.Encoding)
	}
	return dataset.Read(encoding.NewDecoder().Reader(input), format)
}
