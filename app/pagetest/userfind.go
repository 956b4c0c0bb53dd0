package pagetest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
)

// Elements are some parts of the page. They are looked up anew at each use, and an action takes the first.
type Elements struct {
	u *User
	// about says what was asked for, in the message of a failure.
	about string
	all   func() []*html.Node
}

const controls = "input, select, textarea"

// Find gives the elements that match a CSS selector.
func (u *User) Find(selector string) Elements {
	all := func() []*html.Node { return cascadia.QueryAll(u.document.root, compiled(selector)) }
	return Elements{u: u, about: selector, all: all}
}

// Page is all of the page.
func (u *User) Page() Elements { return u.Find(".app") }

// Panel is the content of the open tab.
func (u *User) Panel() Elements { return u.Find("[role=tabpanel]") }

// Notice is the message about the last action.
func (u *User) Notice() Elements { return u.Find(".notice") }

// Status is the status bar.
func (u *User) Status() Elements { return u.Find(".status") }

// Region is a group, a section, a dialog or a figure with this name.
func (u *User) Region(name string) Elements {
	return u.Find("[role=group], section, dialog, figure").named(name)
}

// Button is a button with this name, on the canvas or elsewhere.
func (u *User) Button(name string) Elements {
	return u.Find("button:not([role=tab]), [role=button]:not(.node)").named(name)
}

// Tab is a tab's button.
func (u *User) Tab(name string) Elements { return u.Find("[role=tab]").named(name) }

// Control is a text box, a select, a check box, a radio button or a slider with this label.
func (u *User) Control(label string) Elements { return u.Find(controls).named(label) }

// Node is a node on the canvas.
func (u *User) Node(name string) Elements { return u.Find(".node").named(name) }

// Arc is an arc on the canvas.
func (u *User) Arc(from, to string) Elements { return u.Find(".arc").named(from + " → " + to) }

// Cell is the cell of a table with this title, such as "P(play = yes)".
func (u *User) Cell(title string) Elements {
	return u.Find(".cell").where("titled "+title, func(cell *html.Node) bool { return attribute(cell, "title") == title })
}

// Find gives the elements within these that match a CSS selector.
func (e Elements) Find(selector string) Elements {
	all := func() (found []*html.Node) {
		for _, element := range e.all() {
			found = append(found, cascadia.QueryAll(element, compiled(selector))...)
		}
		return found
	}
	return Elements{u: e.u, about: e.about + ", then " + selector, all: all}
}

// WithText keeps the elements that contain some text.
func (e Elements) WithText(text string) Elements {
	return e.where("with "+text, func(element *html.Node) bool { return strings.Contains(textContent(element), text) })
}

// Except leaves out the elements that match a CSS selector.
func (e Elements) Except(selector string) Elements {
	return e.where("except "+selector, func(element *html.Node) bool { return !matches(element, selector) })
}

// Nth keeps one of the elements, counting from 0.
func (e Elements) Nth(i int) Elements {
	all := func() []*html.Node {
		found := e.all()
		if i >= len(found) {
			return nil
		}
		return found[i : i+1]
	}
	return Elements{u: e.u, about: fmt.Sprint(e.about, " number ", i), all: all}
}

func (e Elements) named(name string) Elements {
	return e.where(fmt.Sprintf("named %q", name), func(element *html.Node) bool { return accessibleName(element) == name })
}

func (e Elements) where(about string, holds func(*html.Node) bool) Elements {
	all := func() []*html.Node {
		return slices.DeleteFunc(e.all(), func(element *html.Node) bool { return !holds(element) })
	}
	return Elements{u: e.u, about: e.about + " " + about, all: all}
}

// Count is the number of the elements.
func (e Elements) Count() int { return len(e.all()) }

// Text joins the words of the elements, and the values of their controls, with single spaces.
func (e Elements) Text() string {
	var found []string
	for _, element := range e.all() {
		found = append(found, strings.Fields(words(element))...)
	}
	return strings.Join(found, " ")
}

// Attribute is that of the first element.
func (e Elements) Attribute(name string) string { return attribute(e.all()[0], name) }

// Want ends the test unless the elements show each of the texts.
func (e Elements) Want(texts ...string) {
	e.u.t.Helper()
	got := e.Text()
	for _, text := range texts {
		if !strings.Contains(got, text) {
			e.u.t.Fatalf("%q is not in %s: %.3000s", text, e.about, got)
		}
	}
}

// WantCount ends the test unless there are so many of the elements.
func (e Elements) WantCount(want int) {
	e.u.t.Helper()
	if got := e.Count(); got != want {
		e.u.t.Fatalf("there are %d of %s, want %d", got, e.about, want)
	}
}

// WantFocus ends the test unless one of the elements has the keyboard.
func (e Elements) WantFocus() {
	e.u.t.Helper()
	if !slices.Contains(e.all(), e.u.document.withIdentity(e.u.focus)) {
		e.u.t.Fatalf("the focus is on %q, and not on %s", e.u.focus, e.about)
	}
}
