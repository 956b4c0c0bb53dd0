//go:build js

package browser

import (
	"io"
	"strings"
	"syscall/js"
)

// Decode is a dataset.Decoder that uses the browser's own tables.
func Decode(name string, r io.Reader) (text io.Reader, known bool) {
	decode := glue().Call("decoder", name)
	return &decodingReader{source: r, decode: decode, chunk: make([]byte, 1<<16)}, decode.Truthy()
}

type decodingReader struct {
	source io.Reader
	decode js.Value
	chunk  []byte
	text   strings.Reader
	err    error
}

func (r *decodingReader) Read(p []byte) (int, error) {
	for r.text.Len() == 0 {
		if r.err != nil {
			return 0, r.err
		}
		var n int
		n, r.err = r.source.Read(r.chunk)
		r.text.Reset(r.decode.Invoke(fromBytes(r.chunk[:n]), r.err == nil).String())
	}
	return r.text.Read(p)
}
