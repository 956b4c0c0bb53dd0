package view

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/state"
	"bayespad/app/ui"
)

// form is the props that a component with text boxes needs.
type form struct {
	Draft state.Draft
	Do    *state.App
}

// within hides a draft from components whose fields have another prefix, so that
// typing does not render them again.
func (f form) within(prefix string) form {
	if !strings.HasPrefix(f.Draft.Field, prefix) {
		f.Draft = state.Draft{}
	}
	return f
}

// field is a text box whose text is committed on Enter and on leaving it.
type field struct {
	ID, Label, Value string
	Next             string // the element that Enter moves to
	Commit           func(string) error
	// Tab, if set, moves the focus on in place of the browser.
	Tab func()
}

func (f form) input(field field, more ...g.Node) g.Node {
	return f.bareInput(field, g.Group(more),
		ui.OnBlur(func() { f.Do.CommitDraft() }),
		ui.OnKey(func(k ui.Key) bool {
			if k.Name == "Tab" && !k.Shift && field.Tab != nil {
				field.Tab()
				return true
			}
			return f.Do.FieldKey(k.Name, field.Next)
		}),
	)
}

// bareInput leaves it to the caller when the text is committed.
func (f form) bareInput(field field, more ...g.Node) g.Node {
	value, problem := field.Value, ""
	if f.Draft.Field == field.ID {
		value, problem = f.Draft.Text, f.Draft.Problem
	}
	return h.Input(h.ID(field.ID), h.Type("text"), h.Aria("label", field.Label), h.Value(value),
		h.AutoComplete("off"), g.Attr("autocapitalize", "off"), g.Attr("spellcheck", "false"),
		g.If(problem != "", g.Group{aria("invalid", true), h.Title(problem)}),
		ui.OnInput(func(text string) { f.Do.Type(field.ID, text, field.Commit) }),
		g.Group(more),
	)
}

type option struct{ Value, Label string }

func optionsOf(names []string) []option {
	options := make([]option, len(names))
	for i, name := range names {
		options[i] = option{name, name}
	}
	return options
}

func choice(label, value string, options []option, choose func(string), more ...g.Node) g.Node {
	return h.Select(h.Aria("label", label), ui.OnInput(choose), g.Group(more), g.Map(options, func(o option) g.Node {
		return h.Option(h.Value(o.Value), g.If(o.Value == value, h.Selected()), g.Text(o.Label))
	}))
}

// captioned puts a visible caption over a control that has its own accessible name.
func captioned(caption string, control g.Node) g.Node {
	return h.Label(h.Class("captioned"), h.Span(h.Title(caption), g.Text(caption)), control)
}

func checkbox(label string, checked bool, set func(bool), more ...g.Node) g.Node {
	return h.Label(h.Class("check"), g.Group(more), h.Input(h.Type("checkbox"), g.If(checked, h.Checked()), ui.OnCheck(set)), g.Text(label))
}

// segmented is a row of radio buttons that looks like one switch.
func segmented(label, value string, options []option, choose func(string)) g.Node {
	return div("segmented", h.Role("radiogroup"), h.Aria("label", label), g.Map(options, func(o option) g.Node {
		return h.Label(
			h.Input(h.Type("radio"), h.Name(label), g.If(o.Value == value, h.Checked()), ui.OnCheck(func(bool) { choose(o.Value) })),
			g.Text(o.Label),
		)
	}))
}

// liveInput is a text box whose every keystroke is taken.
func liveInput(label, value string, set func(string), more ...g.Node) g.Node {
	return h.Input(h.Type("text"), h.Aria("label", label), h.Value(value), h.AutoComplete("off"), ui.OnInput(set), g.Group(more))
}

// liveArea is liveInput for several lines.
func liveArea(label, value string, set func(string), more ...g.Node) g.Node {
	// The HTML parser drops a first line break.
	return h.Textarea(h.Aria("label", label), ui.OnInput(set), g.Group(more), g.Text("\n"+value))
}

// indexChoice is a select whose options are known by their places.
func indexChoice(label string, chosen int, names []string, choose func(int), more ...g.Node) g.Node {
	options := make([]option, len(names))
	for i, name := range names {
		options[i] = option{strconv.Itoa(i), name}
	}
	return choice(label, strconv.Itoa(chosen), options, func(value string) {
		i, _ := strconv.Atoi(value)
		choose(i)
	}, more...)
}

// slider picks a whole number from 0 to most. spoken is what its value means.
func slider(label string, value, most int, spoken string, set func(int)) g.Node {
	return h.Input(h.Type("range"), h.Class("grow"), h.Aria("label", label), h.Aria("valuetext", spoken),
		h.Min("0"), h.Max(strconv.Itoa(most)), h.Value(strconv.Itoa(value)),
		ui.OnInput(func(text string) {
			n, _ := strconv.Atoi(text)
			set(min(max(n, 0), most))
		}))
}

// captioned is a text box under its caption.
func (f form) captioned(id, caption, value string, commit func(string) error, more ...g.Node) g.Node {
	return captioned(caption, f.input(field{ID: id, Label: caption, Value: value, Commit: commit}, more...))
}

// copying is text to take away, and the button that copies it.
type copying struct{ Label, Action, Text, Classes string }

func copyable(s state.State, do *state.App, c copying) g.Node {
	return div("row whole",
		h.Input(h.Type("text"), h.Class("grow"), h.Aria("label", c.Label), h.Value(c.Text), h.ReadOnly()),
		button(c.Classes, c.Action, func() { do.Copy(c.Text) }, g.If(c.Text == "", h.Disabled())),
		h.Span(h.Role("status"), h.Class("muted"), g.If(c.Text != "" && c.Text == s.Sharing.Copied, g.Text("Copied"))),
	)
}
