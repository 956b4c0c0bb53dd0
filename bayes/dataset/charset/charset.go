// Package charset decodes legacy encodings where there is no browser to do it.
// Its tables are large, so the page does not import it.
package charset

import (
	"io"

	"golang.org/x/text/encoding/htmlindex"
)

// Decode is a dataset.Decoder.
func Decode(name string, r io.Reader) (text io.Reader, known bool) {
	encoding, err := htmlindex.Get(name)
	if err != nil {
		return nil, false
	}
	return encoding.NewDecoder().Reader(r), true
}
