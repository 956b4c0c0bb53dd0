package ui_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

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
	tree := ui.New("root", func(_, html string) { patches = append(patches, reference.ReplaceAllString(html, "ON")) })
	for _, step := range []struct {
		next list
		want []string
	}{
		{list{Items: [2]string{"a"}}, []string{`<ul id="root" title=""><li id="item0" ON>a</li></ul>`}},
		{list{Items: [2]string{"a"}}, nil},
		{list{Items: [2]string{"<b>"}}, []string{`<li id="item0" ON>&lt;b&gt;</li>`}},
		{list{Title: "t", Items: [2]string{"<b>", "c"}},
			[]string{`<ul id="root" title="t"><li id="item0" data-keep></li><li id="item1" ON>c</li></ul>`}},
	} {
		patches = nil
		tree.Update(step.next)
		if diff := cmp.Diff(step.want, patches); diff != "" {
			t.Error(diff)
		}
	}
}

var reference = regexp.MustCompile(`data-on-click="([^"]+)"`)

func TestHandlersFollowPropsAndGoWithTheirComponent(t *testing.T) {
	var first, second, page string
	tree := ui.New("root", func(_, html string) { page += html })
	tree.Update(list{Items: [2]string{"a", "b"}, Clicked: &first})
	tree.Update(list{Items: [2]string{"a"}, Clicked: &second})
	handlers := reference.FindAllStringSubmatch(page, -1)
	if !tree.Dispatch(handlers[0][1], ui.Event{}) || first != "" || second != "a" {
		t.Errorf("the click reached %q and %q", first, second)
	}
	if tree.Dispatch(handlers[1][1], ui.Event{}) || tree.Size() != 2 {
		t.Errorf("a removed component is still held, among %d", tree.Size())
	}
}

// buttons has a button for each letter.
type buttons struct {
	Letters string
	Clicked *string
}

func (b buttons) Render() g.Node {
	return h.Div(g.Map(strings.Split(b.Letters, ""), func(letter string) g.Node {
		return h.Button(ui.OnClick(func() { *b.Clicked = letter }), g.Text(letter))
	}))
}

func TestAnOutdatedControlRunsItsOwnHandlerOrNone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		letters := rapid.StringMatching(`[a-e<"]{1,5}`)
		before := letters.Draw(t, "before")
		after := letters.Draw(t, "after")
		var clicked, page string
		tree := ui.New("root", func(_, html string) { page = html })
		tree.Update(buttons{Letters: before, Clicked: &clicked})
		outdated := reference.FindAllStringSubmatch(page, -1)
		tree.Update(buttons{Letters: after, Clicked: &clicked})
		for i, letter := range strings.Split(before, "") {
			clicked = ""
			handled := tree.Dispatch(outdated[i][1], ui.Event{})
			stays := strings.Count(before[:i+1], letter) <= strings.Count(after, letter)
			if handled != stays || handled && clicked != letter {
				t.Fatalf("a click on %s ran the handler of %q", letter, clicked)
			}
		}
	})
}
