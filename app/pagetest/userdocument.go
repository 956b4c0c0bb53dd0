package pagetest

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"bayespad/app/ui"
)

// document stands for the browser's DOM.
type document struct {
	t    *testing.T
	root *html.Node
}

func newDocument(t *testing.T) *document {
	root, err := html.Parse(strings.NewReader(`<div id="` + ui.RootID + `"></div>`))
	Must(t, err)
	return &document{t: t, root: root}
}

func (d *document) app() *html.Node { return d.withIdentity(ui.RootID) }

// patch does what web/src/patch.ts does: it replaces an element, but keeps the components that are marked data-keep.
func (d *document) patch(id, markup string) {
	old := d.withIdentity(id)
	if old == nil {
		return
	}
	parsed, err := html.ParseFragment(strings.NewReader(markup), old.Parent)
	Must(d.t, err)
	next := parsed[0]
	for _, placeholder := range cascadia.QueryAll(next, compiled("[data-keep]")) {
		kept := d.withIdentity(attribute(placeholder, "id"))
		if kept == nil {
			d.t.Fatalf("the page has lost the component %s", attribute(placeholder, "id"))
		}
		kept.Parent.RemoveChild(kept)
		replace(placeholder, kept)
	}
	replace(old, next)
}

func replace(old, next *html.Node) {
	old.Parent.InsertBefore(next, old)
	old.Parent.RemoveChild(old)
}

// identity tells a control from the others, and outlasts a patch.
func identity(element *html.Node) string {
	for _, name := range []string{"id", "data-on-click", "data-on-input"} {
		if value := attribute(element, name); value != "" {
			return value
		}
	}
	return ""
}

func (d *document) withIdentity(wanted string) *html.Node {
	if wanted == "" {
		return nil
	}
	for element := range d.root.Descendants() {
		if identity(element) == wanted {
			return element
		}
	}
	return nil
}

// path is an element and then its ancestors. An event goes along it even if a patch has since replaced them.
type path []*html.Node

func pathTo(element *html.Node) path {
	return slices.AppendSeq(path{element}, element.Ancestors())
}

// from is the rest of the path from the first element that matches, if one does.
func (p path) from(selector string) path {
	at := slices.IndexFunc(p, func(element *html.Node) bool { return matches(element, selector) })
	if at < 0 {
		return nil
	}
	return p[at:]
}

func attribute(element *html.Node, name string) string {
	for _, a := range element.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// selectors spares parsing a selector for each element that is held against it.
var selectors sync.Map

func compiled(selector string) cascadia.Selector {
	known, isKnown := selectors.Load(selector)
	if !isKnown {
		known = cascadia.MustCompile(selector)
		selectors.Store(selector, known)
	}
	return known.(cascadia.Selector)
}

func matches(element *html.Node, selector string) bool { return compiled(selector).Match(element) }
