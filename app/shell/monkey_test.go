package shell_test

import (
	"flag"
	"fmt"
	"html"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayespad/app/pagetest"
	"bayespad/app/session/gesture"
	"bayespad/app/ui"
	"bayespad/build/gallery"
)

var seeds = flag.Int("seeds", 8, "how many runs each random test makes")

const attack = `<img src=x onerror="alert(1)">`

var (
	monkeyFiles = []string{
		"a,b,count\nx,u,3\ny,v,0\nx,v,2\n",
		"id,size,X1,X2\n1,1.5,a,p\n2,2.5,b,q\n3,3.5,NA,p\n4,4,A,q\n5,5,,p\n6,6,b,\n7,7,a,p\n8,8,a,q\n9,9,c,q\n10,10,c,p\n11,12,a,p\n",
		"b," + attack + "\nu," + attack + "\nv,y\n",
		"a\n1\n",
		"a,b\nragged\nx,y\n",
	}
	monkeyTexts = []string{"", "0.5", "1/3", "2", "-1", "a", "b", "X1", "true", attack}
	monkeyKeys  = []string{"Enter", "Enter", "Escape", "PageDown", "Delete", "ArrowRight", " ", "n", "r", "t", "s", "F2", "z", "a"}

	listeners  = regexp.MustCompile(`data-on-(\w+)="([^"]+)"`)
	mayHaveNaN = regexp.MustCompile(`project=[\w.-]+|<img src="data:[^"]*"`) // a link, or a picture in the manual
	options    = regexp.MustCompile(`<option value="([^"]*)"`)
)

// monkey uses the page at random, through its handlers, with a worker that lags.
type monkey struct {
	*rand.Rand
	host *pagetest.Host
}

func pick[T any](m monkey, items []T) T { return items[m.IntN(len(items))] }

// act sends one event, and says which.
func (m monkey) act(t *testing.T) string {
	var page string
	tree := ui.New("app", func(_, html string) { page = html })
	tree.Update(m.host.App.Root())
	page = strings.ReplaceAll(page, "<code>NaN", "") // in the manual
	page = mayHaveNaN.ReplaceAllString(page, "")
	for _, wrong := range []string{"<img", "NaN", "+Inf", "%!"} {
		if at := strings.Index(page, wrong); at >= 0 {
			t.Fatalf("the page has %s", page[max(at-200, 0):at+len(wrong)])
		}
	}
	if modal := strings.Index(page, "<dialog"); modal >= 0 {
		page = page[modal:]
	}
	at := m.pickListener(page)
	kind, handler := page[at[2]:at[3]], page[at[4]:at[5]]
	event := ui.Event{
		Value: pick(m, monkeyTexts), Checked: m.IntN(2) == 0,
		Key:     ui.Key{Name: pick(m, monkeyKeys), Ctrl: m.IntN(4) == 0},
		Pointer: ui.Pointer{X: m.Float64() * 900, Y: m.Float64() * 700, Shift: m.IntN(6) == 0, WheelY: 9},
		Box:     ui.Box{Width: 900, Height: 700, Top: m.Float64() * 300},
	}
	if strings.HasPrefix(page[strings.LastIndex(page[:at[0]], "<"):], "<select") {
		choices, _, _ := strings.Cut(page[at[1]:], "</select>")
		event.Value = html.UnescapeString(pick(m, options.FindAllStringSubmatch(choices, -1))[1])
	}
	if kind == "paste" {
		event.Value = strings.ReplaceAll(pick(m, monkeyFiles), ",", "\t")
	}
	m.host.Chosen = m.host.NewFile("data.csv", []byte(pick(m, monkeyFiles)))
	tree.Dispatch(handler, event)
	m.finish(kind)
	return fmt.Sprintf("%s %q on %.150s",
		kind,
		event.Value+event.Key.Name,
		listeners.ReplaceAllString(page[strings.LastIndex(page[:at[0]], "<"):min(at[1]+400, len(page))], ""),
	)
}

// pickListener picks a component first, so that one with hundreds of cells does not get all the events.
func (m monkey) pickListener(page string) []int {
	byComponent := map[string][][]int{}
	for _, at := range listeners.FindAllStringSubmatchIndex(page, -1) {
		component, _, _ := strings.Cut(page[at[4]:at[5]], " ")
		component = strings.TrimRight(component, "-0123456789")
		byComponent[component] = append(byComponent[component], at)
	}
	return pick(m, byComponent[pick(m, slices.Sorted(maps.Keys(byComponent)))])
}

func (m monkey) finish(kind string) {
	app := m.host
	app.State()
	if kind == "pointerdown" && m.IntN(4) > 0 {
		to := gesture.Pointer{X: 450, Y: 350}
		if canvas := app.State(); len(canvas.Scene.Nodes) > 0 {
			camera := app.Canvas.Viewport.Camera
			centre := pick(m, canvas.Scene.Nodes).Box.Centre().Times(camera.Zoom).Plus(camera.Offset)
			to.X = min(max(centre.X, 0), 900)
			to.Y = min(max(centre.Y, 0), 700)
		}
		app.App.Gestures.Move(to)
		app.App.Gestures.Release(to)
	}
	if kind == "input" && m.IntN(3) > 0 {
		app.App.Form.Commit()
	}
	for range m.IntN(5) {
		m.host.Step()
	}
}

// A panic would stop the page, so no order of events and replies may cause one.
// Whatever was done, Redo undoes Undo, and a reload loses nothing.
func TestMonkey(t *testing.T) {
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			m := monkey{rand.New(rand.NewPCG(seed, 0)), pagetest.New()}
			if examples := examples(t); seed%20 > 0 {
				m.host.Examples.OpenExample(examples[int(seed)%len(examples)])
				m.host.Settle()
			}
			for range 250 {
				m.act(t)
			}
			m.host.App.Gestures.Release(gesture.Pointer{})
			m.host.Settle()
			m.host.EndPreviews()
			end, steps := m.host.Settle().Project, 0
			if nodes := end.Network.Nodes; len(slices.Compact(slices.Sorted(slices.Values(end.Network.Names(end.Network.IDs()))))) !=
				len(nodes) {
				t.Errorf("two nodes have one name: %v", end.Network.Names(end.Network.IDs()))
			}
			for ; m.host.State().CanUndo; steps++ {
				m.host.Run("Undo")
			}
			for range steps {
				m.host.Run("Redo")
				m.host.State()
			}
			redone := m.host.Settle().Project
			if diff := cmp.Diff(documentOf(end), documentOf(redone)); diff != "" {
				t.Errorf("Redo does not lead back to the end:\n%s", diff)
			}
			want, got := storedForm(redone), storedForm(m.host.Reload().Settle().Project)
			if diff := cmp.Diff(string(want.Encode(true)), string(got.Encode(true))); diff != "" {
				t.Errorf("a reload changes the project:\n%s", diff)
			}
		})
	}
}

func examples(t *testing.T) []string {
	names, err := gallery.Names("../../web/examples")
	if err != nil {
		t.Fatal(err)
	}
	return names
}
