package netfile

import (
	"errors"
	"html"
	"slices"
	"strings"
)

// agrumStates recovers states with spaces from a NET that aGrUM, or pyAgrum, wrote without quotation marks.
// The comment on each row of a table names the parents' states, as in "% school=high school   age=old".
type agrumStates struct {
	lists map[string]string   // each node's states, as the file lists them
	named map[string][]string // each node's states, in the order that the comments first name them
	seen  map[string]bool     // the parts of comments that are in named
}

func (a *agrumStates) readComment(comment string) {
	for part := range strings.SplitSeq(comment, "   ") {
		part = strings.TrimSpace(part)
		node, state, found := strings.Cut(part, "=")
		if found && !a.seen[part] {
			a.seen[part] = true
			a.named[node] = append(a.named[node], state)
		}
	}
}

func (a *agrumStates) build(b *builder) (*File, error) {
	inDoubt := map[string]bool{}
	for _, d := range b.drafts {
		list, isUnquoted := a.lists[d.Name]
		if isUnquoted && slices.Equal(strings.Fields(list), strings.Fields(strings.Join(a.named[d.Name], " "))) {
			d.States = a.named[d.Name]
		} else {
			inDoubt[d.Name] = isUnquoted
		}
	}
	f, err := b.build()
	var fault *Error
	if errors.As(err, &fault) && inDoubt[fault.Node] {
		fault.Problem += ". pyAgrum's NET does not show where a state with spaces ends. " +
			"Put each state in quotation marks, or save the network as BIFXML"
	}
	return f, err
}

// agrumSign matches an entity, or a sign that cannot start markup.
var agrumSign = pattern(`&#?\w+;|&|<[\d\s=.-]`)

// escapeAgrumXML mends the XML of aGrUM, which writes states such as <140 and R&D as they are.
func escapeAgrumXML(text string) string {
	if !strings.Contains(text, "pyAgrum") && !strings.Contains(text, "aGrUM") {
		return text
	}
	return agrumSign().ReplaceAllStringFunc(text, func(sign string) string {
		if strings.HasSuffix(sign, ";") {
			return sign
		}
		return html.EscapeString(sign)
	})
}
