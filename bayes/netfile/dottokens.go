package netfile

import (
	"html"
	"strings"
	"unicode"
	"unicode/utf8"
)

// edgeSigns are those of DOT and dagitty, each before any that it starts with. An @ is an end of unknown kind.
var edgeSigns = []string{"<->", "<-@", "@->", "@-@", "@--", "--@", "->", "<-", "--"}

var (
	htmlTag     = pattern(`<[^<>]*>`)
	htmlBreak   = pattern(`(?i)<(br|/td)\b[^<>]*>`)
	unescapeDOT = strings.NewReplacer(`\\`, `\`, `\"`, `"`, "\\\n", "", `\n`, " ", `\l`, " ", `\r`, " ")
)

// newDOTTokens splits DOT or dagitty, whose words and strings end otherwise than those of the other formats.
func newDOTTokens(text string) *tokens {
	t := &tokens{rest: text, comment: "//", restLine: 1, scan: scanDOT}
	t.next()
	return t
}

func scanDOT(t *tokens) {
	isValue := t.at("=")
	skipDOTBlanks(t)
	t.line = t.restLine
	for _, sign := range edgeSigns {
		if !isValue && strings.HasPrefix(t.rest, sign) {
			t.text, t.kind = t.advance(len(sign)), signToken
			return
		}
	}
	length := dotWordLength(t.rest)
	switch {
	case t.rest == "":
		t.text, t.kind = "", endToken
	case length > 0:
		t.text, t.kind = t.advance(length), wordToken
	case t.rest[0] == '"':
		scanDOTString(t)
	case t.rest[0] == '<':
		scanHTML(t)
	default:
		_, size := utf8.DecodeRuneInString(t.rest)
		t.text, t.kind = t.advance(size), signToken
	}
}

// dotWordLength measures the name or the number that text starts with. dagitty's names may hold points.
func dotWordLength(text string) int {
	rest := text
	if len(text) > 1 && text[0] == '-' && strings.IndexByte("0123456789.", text[1]) >= 0 {
		rest = text[1:]
	}
	rest = strings.TrimLeftFunc(rest, func(r rune) bool {
		if r > unicode.MaxASCII {
			return !unicode.IsSpace(r) && !strings.ContainsRune("→←↔“”„–—", r) // a word processor puts these for signs
		}
		return r == '_' || r == '.' || unicode.IsLetter(r) || unicode.IsDigit(r)
	})
	return len(text) - len(rest)
}

func skipDOTBlanks(t *tokens) {
	for {
		t.advance(len(t.rest) - len(strings.TrimLeft(t.rest, " \t\r\n")))
		if !strings.HasPrefix(t.rest, "#") && !strings.HasPrefix(t.rest, "//") && !strings.HasPrefix(t.rest, "/*") {
			return
		}
		t.skipComment()
	}
}

// scanDOTString joins strings that have a plus between them. Graphviz reads entities such as &amp; in any string.
func scanDOTString(t *tokens) {
	var text strings.Builder
	for strings.HasPrefix(t.rest, `"`) {
		end := closingQuote(t.rest)
		if end < 0 {
			t.fail("a quotation mark is never closed")
			return
		}
		text.WriteString(t.advance(end + 1)[1:end])
		skipDOTBlanks(t)
		if !strings.HasPrefix(t.rest, "+") {
			break
		}
		t.advance(1)
		skipDOTBlanks(t)
	}
	t.text, t.kind = unescapeEntities(unescapeDOT.Replace(text.String())), quotedToken
}

// scanHTML takes the text of a string in angle brackets.
func scanHTML(t *tokens) {
	depth := 0
	for at := range len(t.rest) {
		switch t.rest[at] {
		case '<':
			depth++
		case '>':
			depth--
		}
		if depth == 0 {
			text := htmlBreak().ReplaceAllString(t.advance(at + 1)[1:at], " ")
			t.text, t.kind = unescapeEntities(htmlTag().ReplaceAllString(text, "")), quotedToken
			return
		}
	}
	t.fail("a “<” is never closed")
}

var entity = pattern(`&#?\w+;`)

// unescapeEntities wants the semicolon, as Graphviz does, so that "cut&copy" stays as it is.
func unescapeEntities(text string) string {
	return entity().ReplaceAllStringFunc(text, html.UnescapeString)
}
