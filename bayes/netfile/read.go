package netfile

import (
	"errors"
	"strings"
	"unicode/utf8"

	"bayespad/bayes/dataset"
)

// Format is a kind of network file, by its usual extension.
type Format string

// The formats. Structure is a model string or lines of arrows, and has no tables.
const (
	BIF       Format = "bif"
	XMLBIF    Format = "xml"
	NET       Format = "net"
	XDSL      Format = "xdsl"
	Structure Format = "txt"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text that was copied from a web page may have no-break spaces.
var plainSpaces = strings.NewReplacer("\u00a0", " ")

// Detect tells a network from other text by how it starts, and is empty for none. Both kinds of XML come as XMLBIF.
func Detect(start string) Format {
	start = strings.TrimSpace(plainSpaces.Replace(lineEnds.Replace(start)))
	opens := func(comment string, keywords ...string) bool {
		t := newTokens(strings.ReplaceAll(start, ",", ";"), "{};", comment)
		for _, keyword := range keywords {
			if t.take(keyword) {
				for words := 0; t.kind >= wordToken && words < 8; words++ {
					t.next()
				}
				return t.take("{")
			}
		}
		return false
	}
	lower := strings.ToLower(start)
	switch {
	case strings.HasPrefix(lower, "<?xml"),
		strings.HasPrefix(lower, "<!"),
		strings.HasPrefix(lower, "<bif"),
		strings.HasPrefix(lower, "<smile"):
		return XMLBIF
	case opens("//", "network", "variable"):
		return BIF
	case opens("%", "net", "node", "discrete", "class"):
		return NET
	case isStructure(start):
		return Structure
	}
	return ""
}

// Read reads a network in any format. A fault on a line is an *Error. XML may declare an encoding for decode.
func Read(text string, decode dataset.Decoder) (*File, error) {
	text = lineEnds.Replace(text)
	format := Detect(text[:min(len(text), 1<<16)])
	if format == XMLBIF {
		return readXML(text, decode)
	}
	if !utf8.ValidString(text) {
		line := 1
		for part := range strings.Lines(text) {
			if !utf8.ValidString(part) {
				break
			}
			line++
		}
		return nil, &Error{Line: line, Problem: "this is not UTF-8 text. Save the file as UTF-8"}
	}
	text = plainSpaces.Replace(text)
	switch format {
	case BIF:
		return readBIF(text)
	case NET:
		return readNET(text)
	case Structure:
		s, err := ParseStructure(text)
		f := &File{Labels: make([]string, len(s.Variables))}
		f.Structure = s
		return f, err
	default:
		return nil, errors.New("it is not BIF, XMLBIF, Hugin NET or GeNIe XDSL")
	}
}
