package ui_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/ui"
)

type list struct {
	Title   string
	Items   [2]string
	Clicked *string
}

func (l list) Render() g.Node {
	var items g.Group
	for i, text := range l.Items {
		items = append(items, g.If(text != "", ui.Child(fmt.Sprint("item", i), item{text, l.Clicked})))
	}
	return h.Ul(h.Title(l.Title), items)
}

type item struct {
	Text    string
	Clicked *string
}

func (i item) Render() g.Node {
	return h.Li(ui.OnClick(func() { *i.Clicked = i.Text }), g.Text(i.Text))
}

func TestOnlyChangedComponentsArePatched(t *testing.T) {
	var patches []string
	tree := ui.New("root", func(_, html string) { patches = append(patches, html) })
	for _, step := range []struct {
		next list
		want []string
	}{
		{list{Items: [2]string{"a"}}, []string{`<ul id="root" title=""><li id="item0" data-on-click="item0 0">a</li></ul>`}},
		{list{Items: [2]string{"a"}}, nil},
		{list{Items: [2]string{"<b>"}}, []string{`<li id="item0" data-on-click="item0 0">&lt;b&gt;</li>`}},
		{list{Title: "t", Items: [2]string{"<b>", "c"}},
			[]string{`<ul id="root" title="t"><li id="item0" data-keep></li><li id="item1" data-on-click="item1 0">c</li></ul>`}},
	} {
		patches = nil
		tree.Update(step.next)
		if diff := cmp.Diff(step.want, patches); diff != "" {
			t.Error(diff)
		}
	}
}

func TestHandlersFollowPropsAndGoWithTheirComponent(t *testing.T) {
	var clicked string
	tree := ui.New("root", func(string, string) {})
	tree.Update(list{Items: [2]string{"a", "b"}, Clicked: &clicked})
	tree.Update(list{Items: [2]string{"new"}, Clicked: &clicked})
	if !tree.Dispatch("item0 0", ui.Event{}) || clicked != "new" {
		t.Errorf("the click reached %q", clicked)
	}
	if tree.Dispatch("item1 0", ui.Event{}) || tree.Size() != 2 {
		t.Errorf("a removed component is still held, among %d", tree.Size())
	}
}
