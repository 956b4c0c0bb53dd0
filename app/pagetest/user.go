package pagetest

import (
	"strings"
	"testing"

	"bayespad/app/device"
	"bayespad/app/ui"
)

// User works the page as a person does: by the names of its controls, and by the text that it shows.
// Each action returns once the worker has answered, so nothing needs to be waited for.
//
// There are no styles, no layout and no typesetter. What depends on those belongs in build/e2e.
// A test with a User cannot run in parallel, since the number of digits is a global setting.
type User struct {
	t        *testing.T
	host     *Host
	tree     *ui.Tree
	document *document
	// focus is the identity of the element that has the keyboard, if one has.
	focus string
	// measured has the elements that were told their size, by their handlers.
	measured map[string]bool
}

// Open follows a link, or only its fragment such as "#example=tennis", in a browser that has nothing stored.
func Open(t *testing.T, link string) *User {
	t.Helper()
	u := &User{t: t}
	u.load(&Storage{}, placeOf(link))
	return u
}

// Visit follows a link in the same tab.
func (u *User) Visit(link string) {
	u.host.App.Opener.Visit(placeOf(link))
	u.settle()
}

// Reload opens the tab anew.
func (u *User) Reload() {
	u.host.Course.Leave(false)
	u.load(u.host.Storage, u.host.Place)
}

// Fragment is what follows the # in the tab's address.
func (u *User) Fragment() string { return u.host.Place.Fragment }

// Clipboard is the text that the page last copied.
func (u *User) Clipboard() string { return u.host.Clipboard }

func placeOf(link string) device.Place {
	_, fragment, _ := strings.Cut(link, "#")
	return device.Place{Site: "https://example.edu/", Fragment: fragment}
}

func (u *User) load(storage *Storage, place device.Place) {
	u.host = StartVisit(storage, place)
	u.document = newDocument(u.t)
	u.tree = ui.New(ui.RootID, u.document.patch)
	u.focus = ""
	u.measured = map[string]bool{}
	u.settle()
}

// settle draws the page after each answer, as the browser does. So a component that misses a change stays out of date here too.
func (u *User) settle() {
	u.draw()
	for u.host.Step() {
		u.draw()
	}
	u.draw()
}

func (u *User) draw() {
	u.tree.Update(u.host.App.Root())
	u.followFocus()
	u.reportSizes()
}

// followFocus notices a focused element that has left the page, and moves the focus where the page has asked for it.
func (u *User) followFocus() {
	if u.focus != "" && u.document.withIdentity(u.focus) == nil {
		u.focus = ""
		u.send(pathTo(u.document.app()), "focusremoved", ui.Event{})
	}
	if wanted := u.document.withIdentity(u.host.Focused); wanted != nil {
		u.host.Focused = ""
		u.moveFocus(pathTo(wanted))
	}
}

// The sizes of the parts of the page on a laptop.
var sizes = map[string]ui.Box{
	".stage":    {Width: 890, Height: 680},
	".toolbars": {Width: 890, Height: 56},
	".side":     {Width: 547, Height: 750},
}

// reportSizes tells each part its size once, as it appears.
func (u *User) reportSizes() {
	shown := map[string]bool{}
	var reports []func()
	for _, part := range u.Find("[data-on-resize]").all() {
		handler := attribute(part, "data-on-resize")
		shown[handler] = true
		for selector, size := range sizes {
			if !u.measured[handler] && matches(part, selector) {
				reports = append(reports, func() { u.send(pathTo(part), "resize", ui.Event{Box: size}) })
			}
		}
	}
	u.measured = shown
	for _, report := range reports {
		report()
	}
}
