package choice

import (
	"slices"
	"testing"

	"bayespad/app/project/drawing"
)

var (
	seed    = Whole{Name: "seed", Default: 1, Most: 9}
	sampler = OneOf[string]{Name: "sampler", Options: []string{"rejection", "gibbs"}, Default: "rejection"}
)

func TestAChoiceAtItsDefaultIsNotKept(t *testing.T) {
	c := Apply(nil, seed.To(0), sampler.To("gibbs"), Switch("tree").To(true), Node("x").To(2))
	if seed.In(c) != 0 || sampler.In(c) != "gibbs" || !Switch("tree").In(c) || Node("x").In(c) != 2 {
		t.Errorf("the choices are %v", c)
	}
	if c = Apply(c, seed.To(1), sampler.To("rejection"), Switch("tree").To(false), Node("x").To(0)); c != nil {
		t.Errorf("%v is left", c)
	}
}

// Undo and the worker tell an edit by ==.
func TestOnlyAChangeMakesNewChoices(t *testing.T) {
	c := Apply(nil, seed.To(3), About("x").ToNodes(1, 2))
	if Apply(c, seed.To(3), About("x").ToNodes(1, 2)) != c {
		t.Error("the same values make other choices")
	}
	if Apply(c, seed.To(4)) == c || seed.In(c) != 3 {
		t.Error("the choices were changed in place")
	}
}

func TestAStoredValueThatAKeyCannotTakeIsItsDefault(t *testing.T) {
	for _, text := range []string{"NaN", "-Inf", "1e999", "other"} {
		c := Apply(nil, Text("seed").To(text), Text("sampler").To(text), Text("theta").To(text))
		if _, isChosen := Number("theta").In(c); isChosen || seed.In(c) != 1 || sampler.In(c) != "rejection" {
			t.Errorf("%s is taken", text)
		}
	}
	if got := seed.In(Apply(nil, seed.To(10))); got != 1 {
		t.Errorf("a seed past the most reads as %d", got)
	}
}

func TestAListHasEachNodeOnce(t *testing.T) {
	key := About("chain")
	c := Apply(nil, key.To(Ref{Node: 1, State: "a"}, Ref{Node: 2, State: "b"}))
	c = Apply(c, key.With(c, Ref{Node: 1, State: "c"}))
	c = Apply(c, key.Toggled(c, 2, false))
	if got := key.In(c).Refs(); !slices.Equal(got, []Ref{{Node: 1, State: "c"}}) {
		t.Errorf("the list is %v", got)
	}
}

func TestChoicesFollowAnEditOfTheNetwork(t *testing.T) {
	before, _, _ := new(drawing.Network).AddNodes("a", "b", "c")
	after, err := before.RemoveNodes(func(id drawing.NodeID) bool { return id == 3 }).States(1, drawing.DefaultStates).Rename(0, "on")
	if err != nil {
		t.Fatal(err)
	}
	c := Following(Apply(nil,
		About("list").To(Ref{Node: 1, State: "true"}, Ref{Node: 3}),
		About("arcs").ToArcs([]drawing.Arc{{From: 1, To: 2}, {From: 2, To: 3}}),
		About("event").ToSentence("or", []Ref{{Node: 1, State: "true"}, {Node: 3, State: "true"}}),
		seed.To(5),
	), drawing.ChangesBetween(before, after))
	if got := c.Get("list").Refs(); !slices.Equal(got, []Ref{{Node: 1, State: "on"}}) {
		t.Errorf("the list is %v", got)
	}
	if got := c.Get("arcs").Arcs(); !slices.Equal(got, []drawing.Arc{{From: 1, To: 2}}) {
		t.Errorf("the arcs are %v", got)
	}
	if c.Get("event") != nil || seed.In(c) != 5 {
		t.Errorf("the event is %v, and the seed %d", c.Get("event"), seed.In(c))
	}
}

func TestChoicesFollowTheirColumns(t *testing.T) {
	later := map[string]string{"old": "new"}
	c := FollowingColumns(Apply(nil, Column("kept").To("old"), Column("lost").To("gone")), func(name string) string { return later[name] })
	if Column("kept").In(c) != "new" || c.Get("lost") != nil {
		t.Errorf("the choices are %v and %v", c.Get("kept"), c.Get("lost"))
	}
}
