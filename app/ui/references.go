package ui

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"hash/fnv"
	"strings"
)

// A data-on attribute refers to its handler by what the control is, and never by its place
// in a list. So an element that is out of date finds its own handler or none, and never another's.

// placedListener is a listener, and where its key goes in the frame.
type placedListener struct {
	listener
	offset int
}

// blankKey keeps room for a key: 64 bits in hexadecimal.
const blankKey = "0000000000000000"

// nameHandlers writes each listener's key into the frame, and files its handler under that key.
func (f *frame) nameHandlers() {
	html := f.Bytes()
	f.handlers = make(map[string]func(Event) bool, len(f.listeners))
	namesakes := map[uint64]uint64{}
	for _, l := range f.listeners {
		hash := fnv.New64a()
		_, _ = hash.Write([]byte(l.event)) // a hash does not fail
		for _, part := range controlName(html, l.offset) {
			_, _ = hash.Write(part)
		}
		// Controls that look wholly alike can only be told apart by their order.
		name := hash.Sum64()
		key := hex.EncodeToString(binary.BigEndian.AppendUint64(nil, name+namesakes[name]))
		namesakes[name]++
		copy(html[l.offset:], key)
		f.handlers[key] = l.handle
	}
}

// controlName says which control's opening tag holds an offset: by its id, else by
// its label, else by its title and its text. Escaping keeps < and > out of all of these.
func controlName(html []byte, offset int) [][]byte {
	start := bytes.LastIndexByte(html[:offset], '<')
	end := offset + bytes.IndexByte(html[offset:], '>')
	tag := html[start:end]
	element, _, _ := bytes.Cut(tag, []byte(" "))
	for _, name := range []string{"id", "aria-label"} {
		if value := attribute(tag, name); value != nil {
			return [][]byte{element, value}
		}
	}
	text, _, _ := bytes.Cut(html[end:], []byte("<"))
	return [][]byte{element, attribute(tag, "title"), text}
}

func attribute(tag []byte, name string) []byte {
	_, rest, found := bytes.Cut(tag, []byte(" "+name+`="`))
	if !found {
		return nil
	}
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return value
}

// Dispatch runs the handler that a data-on attribute refers to, and reports
// whether it dealt with the event.
func (t *Tree) Dispatch(reference string, event Event) bool {
	id, key, _ := strings.Cut(reference, " ")
	target := t.instances[id]
	if target == nil || target.handlers[key] == nil {
		return false
	}
	return target.handlers[key](event)
}

// Options gives the HTML of all the options of the long Choice that a data-on-options attribute refers to, if it is still there.
func (t *Tree) Options(reference string) (html string) {
	t.Dispatch(reference, Event{answer: &html})
	return html
}
