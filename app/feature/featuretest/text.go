package featuretest

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"
)

var (
	unseen = regexp.MustCompile(`(?s)<style.*?</style>|<script.*?</script>`)
	tag    = regexp.MustCompile(`<[^>]*>`)
)

// Words is the text of some HTML, with one space in place of each run of tags and white space.
func Words(markup string) string {
	text := tag.ReplaceAllString(unseen.ReplaceAllString(markup, " "), " ")
	return strings.Join(strings.Fields(html.UnescapeString(text)), " ")
}

// WantText fails the test unless a text has each of some parts.
func WantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in: %.3000s", part, text)
		}
	}
}

// Lacks fails the test if the text of a value has any of some parts.
func (c *Case) Lacks(value any, parts ...string) {
	c.t.Helper()
	for _, part := range parts {
		if text := fmt.Sprint(value); strings.Contains(text, part) {
			c.t.Errorf("%q is in: %.2000s", part, text)
		}
	}
}

// Equal fails the test unless the whole text of a value is the one wanted.
func (c *Case) Equal(what string, got any, want string) {
	c.t.Helper()
	if text := fmt.Sprint(got); text != want {
		c.t.Errorf("%s is %q, want %q", what, text, want)
	}
}
