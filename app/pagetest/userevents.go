package pagetest

import (
	"strings"

	"golang.org/x/net/html"

	"bayespad/app/ui"
)

// This file sends the events that a browser and web/src/events.ts would.

// send gives an event to the nearest element that listens for it, and on up if that declines.
func (u *User) send(along path, kind string, event ui.Event) (isHandled bool) {
	for _, element := range along {
		handler := attribute(element, "data-on-"+kind)
		if handler != "" && u.tree.Dispatch(handler, event) {
			u.draw()
			return true
		}
	}
	return false
}

// moveFocus gives the keyboard to the nearest element on the path that can take it.
func (u *User) moveFocus(to path) {
	to = to.from("a, button, [tabindex], " + controls)
	next := ""
	if to != nil {
		next = identity(to[0])
	}
	if next == u.focus {
		return
	}
	left := u.document.withIdentity(u.focus)
	u.focus = next
	if left != nil {
		u.send(pathTo(left), "focusout", ui.Event{})
	}
	u.send(to, "focusin", ui.Event{})
}

// dialog is the open dialog, or nil. While one is open, nothing else can be used.
func (u *User) dialog() *html.Node {
	if open := u.Find("dialog").all(); len(open) > 0 {
		return open[0]
	}
	return nil
}

// focused is the path along which keys go.
func (u *User) focused() path {
	start := u.document.app()
	if element := u.document.withIdentity(u.focus); element != nil {
		start = element
	}
	if dialog := u.dialog(); dialog != nil && pathTo(start).from("dialog") == nil {
		start = dialog
	}
	return pathTo(start)
}

// reach is the path to the first of the elements that no dialog covers. It ends the test if a person could not use that.
func (e Elements) reach() path {
	e.u.t.Helper()
	isCovered := func(p path) bool { return e.u.dialog() != nil && p.from("dialog") == nil }
	for _, element := range e.all() {
		to := pathTo(element)
		if isCovered(to) {
			continue
		}
		if to.from("[disabled], [inert], [hidden]") != nil {
			e.u.t.Fatalf("%s is disabled or hidden", e.about)
		}
		return to
	}
	e.u.t.Fatalf("there is no %s within reach. The page has: %.3000s", e.about, e.u.Page().Text())
	return nil
}

// Click presses the mouse on the first of the elements, and lets go.
func (e Elements) Click() {
	e.u.t.Helper()
	u, target := e.u, e.reach()
	u.send(target, "pointerdown", ui.Event{})
	u.moveFocus(target)
	u.send(target, "pointerup", ui.Event{})
	u.send(target, "click", ui.Event{Value: buttonValue(target)})
	isChecked := matches(target[0], "[checked]")
	if matches(target[0], "[type=checkbox], [type=radio]:not([checked])") {
		u.send(target, "input", ui.Event{Checked: !isChecked})
	}
	u.settle()
}

func buttonValue(target path) string {
	if button := target.from("button"); button != nil {
		return attribute(button[0], "value")
	}
	return ""
}

// Type replaces the text of the box that has the focus.
func (u *User) Type(text string) {
	u.t.Helper()
	box := u.focused()
	if !matches(box[0], textBoxes) || matches(box[0], "[readonly]") {
		u.t.Fatalf("the focus is on %q, which takes no text", u.focus)
	}
	u.send(box, "input", ui.Event{Value: text})
	u.settle()
}

// Key presses a key where the focus is. It takes the browser's name for the key, such as "Enter", "Delete" or "Ctrl+x".
func (u *User) Key(name string) {
	u.t.Helper()
	target := u.focused()
	name, withCtrl := strings.CutPrefix(name, "Ctrl+")
	key := ui.Key{Name: name, Ctrl: withCtrl, Typing: matches(target[0], textBoxes)}
	isHandled := u.send(target, "keydown", ui.Event{Key: key})
	switch {
	case isHandled:
	case name == "Escape":
		u.send(target, "close", ui.Event{})
	case name == "Enter" && matches(target[0], "textarea"):
		u.Type(valueOf(target[0]) + "\n")
	}
	u.settle()
}

// Paste pastes text where the focus is.
func (u *User) Paste(text string) {
	target := u.focused()
	u.send(target, "paste", ui.Event{Value: text, Key: ui.Key{Typing: matches(target[0], textBoxes)}})
	u.settle()
}

// Choose picks the option of a select that reads so.
func (u *User) Choose(label, option string) {
	u.t.Helper()
	choice := u.Control(label).reach()
	u.moveFocus(choice)
	for _, offered := range u.optionsOf(choice[0]) {
		if textContent(offered) == option {
			u.send(choice, "input", ui.Event{Value: attribute(offered, "value")})
			u.settle()
			return
		}
	}
	u.t.Fatalf("%s does not offer %q", label, option)
}

// optionsOf asks the page for the options of a long select, which is drawn with only one.
func (u *User) optionsOf(choice *html.Node) (options []*html.Node) {
	if handler := attribute(choice, "data-on-options"); handler != "" {
		options, err := html.ParseFragment(strings.NewReader(u.tree.Options(handler)), choice)
		Must(u.t, err)
		return options
	}
	for element := range choice.Descendants() {
		if matches(element, "option") {
			options = append(options, element)
		}
	}
	return options
}
