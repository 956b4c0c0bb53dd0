package xlsx

import (
	"bytes"
	"errors"
	"io"

	"github.com/orisano/gosax"
)

// scanner walks through the elements of a large part without allocating. After a fault it finds no more of them.
type scanner struct {
	events *gosax.Reader
	depth  int // how many elements are open
	failed bool

	// The current start tag, which is valid until the scanner moves on. Names lose their namespace prefix.
	name, attributes []byte
}

func newScanner(part io.Reader) *scanner {
	events := gosax.NewReaderSize(tokenGuard{part: part}, 64<<10)
	events.EmitSelfClosingTag = true
	return &scanner{events: events}
}

// maxTokenBytes is far above the 32,767 characters that a cell may have.
const maxTokenBytes = 16 << 20

// tokenGuard stops a tag or a text that never ends. The tokenizer doubles its buffer for one, so it asks for ever longer reads.
type tokenGuard struct{ part io.Reader }

func (g tokenGuard) Read(buffer []byte) (int, error) {
	if len(buffer) > maxTokenBytes {
		return 0, errors.New("a token does not end")
	}
	return g.part.Read(buffer)
}

// nextWithin moves to the next start tag inside the element that is open at a depth. It is false once that element has ended.
func (s *scanner) nextWithin(depth int) bool {
	for s.depth >= depth && !s.failed {
		event, err := s.events.Event()
		switch kind := event.Type(); {
		case kind == gosax.EventStart:
			s.depth++
			s.name, s.attributes = gosax.Name(event.Bytes)
			s.dropPrefix()
			return true
		case kind == gosax.EventEnd:
			s.depth--
		case kind == gosax.EventEOF || err != nil:
			s.failed = true
		}
	}
	return false
}

func (s *scanner) dropPrefix() {
	for i, c := range s.name {
		if c == ':' {
			s.name = s.name[i+1:]
			return
		}
	}
}

// skip moves to the end of the current element.
func (s *scanner) skip() {
	depth := s.depth
	for s.nextWithin(depth) {
		continue
	}
}

// finish reads on from the end of the root element, since a part's checksum is tested only after its last byte.
func (s *scanner) finish() {
	for !s.failed {
		event, err := s.events.Event()
		if event.Type() == gosax.EventEOF {
			return
		}
		s.failed = err != nil || event.Type() == gosax.EventStart || event.Type() == gosax.EventEnd
	}
}

// nextAttribute takes the next attribute off the current tag. The key is empty after the last.
func (s *scanner) nextAttribute() (key, value []byte) {
	if len(s.attributes) == 0 {
		return nil, nil
	}
	attribute, rest, err := gosax.NextAttribute(s.attributes)
	s.attributes = rest
	if err != nil || (len(attribute.Key) > 0 && len(attribute.Value) < len(`""`)) {
		s.failed = true
	}
	if s.failed || len(attribute.Key) == 0 {
		return nil, nil
	}
	return attribute.Key, attribute.Value[1 : len(attribute.Value)-1]
}

// appendText appends the text of the current element, and moves to its end.
func (s *scanner) appendText(text []byte) []byte {
	for !s.failed {
		event, err := s.events.Event()
		piece := event.Bytes
		switch event.Type() {
		case gosax.EventEnd:
			s.depth--
			return text
		case gosax.EventText:
			piece, err = gosax.Unescape(piece)
			text = append(text, piece...)
		case gosax.EventCData:
			piece = bytes.TrimPrefix(piece, []byte("<![CDATA["))
			text = append(text, bytes.TrimSuffix(piece, []byte("]]>"))...)
		case gosax.EventStart, gosax.EventEOF:
			s.failed = true
		}
		if err != nil || len(text) > maxTokenBytes {
			s.failed = true
		}
	}
	return text
}

// isTrue reads a boolean of XML Schema.
func isTrue(value string) bool { return value == "1" || value == "true" }

// wholeNumber reads an index or a row number. It is -1 for anything else.
func wholeNumber(digits []byte) int {
	if len(digits) == 0 || len(digits) > 9 {
		return -1
	}
	number := 0
	for _, digit := range digits {
		if digit < '0' || digit > '9' {
			return -1
		}
		number = 10*number + int(digit-'0')
	}
	return number
}
