// Package widget has the views that several features share, and that need the page: forms, charts, grids and explanations.
package widget

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/page"
	"bayespad/app/project/choice"
	"bayespad/app/session"
	"bayespad/app/ui"
)

// Form is the props that a component with text boxes needs.
type Form struct {
	Draft session.Draft
	Page  *page.Page
}

// FormOf makes the props from the draft as it is now.
func FormOf(draft session.Draft, p *page.Page) Form { return Form{Draft: draft, Page: p} }

// Within hides a draft from components whose fields have another prefix, so that
// typing does not render them again.
func (f Form) Within(prefix string) Form {
	if !strings.HasPrefix(f.Draft.Field, prefix) {
		f.Draft = session.Draft{}
	}
	return f
}

// Input draws a field.
func (f Form) Input(field Field, more ...g.Node) g.Node {
	return f.BareInput(field, g.Group(more),
		ui.OnBlur(func() { f.Page.Form.Commit() }),
		ui.OnKey(func(k ui.Key) bool {
			if k.Name == "Tab" && !k.Shift && field.Tab != nil {
				field.Tab()
				return true
			}
			return f.Page.Form.Key(k.Name, field.Next)
		}),
	)
}

// BareInput leaves it to the caller when the text is committed.
func (f Form) BareInput(field Field, more ...g.Node) g.Node {
	value, problem := field.Value, ""
	if f.Draft.Field == field.ID {
		value, problem = f.Draft.Text, f.Draft.Problem
	}
	return h.Input(h.ID(field.ID), h.Type("text"), h.Aria("label", field.Label), h.Value(value),
		h.AutoComplete("off"), g.Attr("autocapitalize", "off"), g.Attr("spellcheck", "false"),
		g.If(problem != "", g.Group{ui.Aria("invalid", true), h.Title(problem)}),
		ui.OnInput(func(text string) { f.Page.Form.Type(field.ID, text, field.Commit) }),
		g.Group(more),
	)
}

// Captioned is a text box under its caption.
func (f Form) Captioned(id, caption, value string, commit func(string) error, more ...g.Node) g.Node {
	return ui.Captioned(caption, f.Input(Field{ID: id, Label: caption, Value: value, Commit: commit}, more...))
}

// Whole is a text box for a choice of a whole number. It is blank for a default that stands for none.
func (f Form) Whole(id, caption string, key choice.Whole, choices *choice.Choices, more ...g.Node) g.Node {
	number := key.In(choices)
	return f.Captioned(id, caption, ui.When(number >= key.Least, strconv.Itoa(number)), f.Page.TypeWhole(key), more...)
}

// Field is a text box whose text is committed on Enter and on leaving it.
type Field struct {
	ID, Label, Value string
	Next             string // the element that Enter moves to
	Commit           func(string) error
	// Tab, if set, moves the focus on in place of the browser.
	Tab func()
}

// Copying is text to take away, and the button that copies it.
type Copying struct{ Label, Action, Text, Classes string }

// Copyable draws the text beside its button. copied is the text that is on the clipboard.
func Copyable(do *page.Page, copied string, c Copying) g.Node {
	return ui.Div("row whole",
		h.Input(h.Type("text"), h.Class("grow"), h.Aria("label", c.Label), h.Value(c.Text), h.ReadOnly()),
		ui.Button(c.Classes, c.Action, func() { do.Downloads.Copy(c.Text) }, g.If(c.Text == "", h.Disabled())),
		h.Span(h.Role("status"), h.Class("muted"), g.If(c.Text != "" && c.Text == copied, g.Text("Copied"))),
	)
}
