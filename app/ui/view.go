package ui

import (
	"io"

	g "maragu.dev/gomponents"
)

// Props is a component whose props can be compared.
type Props interface {
	comparable
	Component
}

// View is a piece of the page. It can be compared, and so be a prop of another component. The zero View is empty.
type View struct {
	id        string
	component Component
}

// Child places a component under an id that is unique in the page. It is
// rendered again only when its props are no longer ==.
func Child[C Props](id string, component C) View { return View{id: id, component: component} }

// Inline makes a component a part of the one that it is placed in. It may render any number of elements.
func Inline[C Props](component C) View { return View{component: component} }

// Live is a Child that is rendered whenever its parent is. It suits a frame, which only places other components.
func Live(id string, render func() g.Node) View { return Child(id, Always(render)) }

// Fresh is Inline for a few elements that are rendered whenever they are placed. It is never equal to an earlier one.
func Fresh(node g.Node) View { return Inline(Always(func() g.Node { return node })) }

// Always makes a component that is equal to no other.
func Always(render func() g.Node) *Unmemoised { return &Unmemoised{render: render} }

// Unmemoised is the component that Always makes.
type Unmemoised struct{ render func() g.Node }

// Render implements Component.
func (u *Unmemoised) Render() g.Node { return u.render() }

// Then is the view followed by another.
func (v View) Then(next View) View { return Inline(pair{first: v, second: next}) }

type pair struct{ first, second View }

func (p pair) Render() g.Node { return g.Group{p.first, p.second} }

// Render implements g.Node.
func (v View) Render(w io.Writer) error {
	f, isLive := w.(*frame)
	switch {
	case v.component == nil:
		return nil
	case v.id == "":
		return g.Group{v.component.Render()}.Render(w)
	case isLive:
		f.children = append(f.children, slot{id: v.id, component: v.component, offset: f.Len()})
		return nil
	}
	_, err := io.WriteString(w, HTML(v.id, v.component))
	return err
}
