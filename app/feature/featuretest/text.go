package featuretest

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"

	"bayespad/app/present/formula"
	"bayespad/app/present/render"
	"bayespad/app/question"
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

// Lines writes a table as text, with its heads first. Bars part the cells, and line breaks the rows.
func Lines(sheet render.Sheet) string {
	lines := []string{strings.Join(sheet.Heads, " | ")}
	for _, row := range sheet.Rows {
		lines = append(lines, strings.Join(row, " | "))
	}
	return strings.Join(lines, "\n")
}

// Worked writes the steps of a working as text.
func Worked(steps []question.Passage) string {
	var lines []string
	for _, step := range steps {
		lines = append(lines, step.Text, Plain(step.Formula))
		for _, sheet := range step.Tables {
			lines = append(lines, Lines(sheet))
		}
	}
	return strings.Join(lines, "\n")
}

// Plain writes a formula on one line, as in "P(sunny | yes) = (2 + 1)/(9 + 3) = 0.250".
func Plain(f formula.Formula) string { return plainTerm(formula.Row(f...)) }

func plainTerm(term formula.Term) string {
	sign := map[formula.Kind]string{formula.Fraction: "/", formula.Power: "^", formula.Subscript: "_"}[term.Kind]
	var parts []string
	for _, part := range term.Parts {
		text := plainTerm(part)
		if sign != "" && len(part.Parts) > 1 && !strings.HasSuffix(text, ")") {
			text = "(" + text + ")"
		}
		parts = append(parts, text)
	}
	if term.Kind == formula.Operator && term.Text != "(" && term.Text != ")" {
		return " " + term.Text + " "
	}
	return term.Text + strings.Join(parts, sign)
}
