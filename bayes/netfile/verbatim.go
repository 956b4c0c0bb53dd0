package netfile

import "strings"

// verbatim moves past the next token and the text after it, up to where ends holds for the rest.
// It returns that text whole, since a name without quotation marks may hold spaces and signs. Comments are left out.
func (t *tokens) verbatim(ends func(rest string) bool) string {
	var text strings.Builder
	for previous := byte(' '); t.rest != "" && !ends(t.rest); {
		length := 1
		switch {
		case t.startsComment(previous):
			t.skipComment()
			previous = ' '
			text.WriteByte(' ')
			continue
		case t.rest[0] == '"' && (previous <= ' ' || previous == ','):
			length = closingQuote(t.rest) + 1
		}
		if length == 0 {
			t.line = t.restLine
			t.fail("a quotation mark is never closed")
			break
		}
		previous = t.rest[length-1]
		text.WriteString(t.advance(length))
	}
	t.next()
	return strings.TrimSpace(text.String())
}

// startsComment holds for the start of a comment, which the slashes of a web address are not.
func (t *tokens) startsComment(previous byte) bool {
	return strings.HasPrefix(t.rest, "/*") || (!t.literal && previous != ':' && strings.HasPrefix(t.rest, t.comment))
}

// startsWith makes a test for verbatim, which holds at any of the signs.
func startsWith(signs string) func(string) bool {
	return func(rest string) bool { return strings.IndexByte(signs, rest[0]) >= 0 }
}

// declaredName reads from a keyword to the brace after the name that it declares.
func (t *tokens) declaredName() string {
	line := t.line
	name := withoutQuotes(t.verbatim(startsWith("{")))
	first, _, isBroken := strings.Cut(name, "\n")
	if isBroken {
		t.line, t.node = line, strings.TrimSpace(first)
		t.fail("“{” should follow its name")
	}
	return name
}

// heading reads from the bracket of "(child | parents)" to the brace after it. Without a bar, all is in child.
func (t *tokens) heading() (child, parents string, hasBar bool) {
	if !t.at("(") {
		t.unexpected("“(”")
	}
	line := t.line
	child = t.verbatim(startsWith("|{"))
	last := &child
	hasBar = t.at("|")
	if hasBar {
		parents = t.verbatim(startsWith("{"))
		last = &parents
	}
	inner, isClosed := strings.CutSuffix(*last, ")")
	*last = strings.TrimSpace(inner)
	t.node = withoutQuotes(child)
	if !isClosed {
		t.line = line
		t.fail("“)” and “{” should end the heading of its table")
	}
	return child, parents, hasBar
}
