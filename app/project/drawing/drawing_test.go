package drawing

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"testing"

	"bayespad/app/project/tabletext"
)

const a, b, c, ab, bc NodeID = 1, 2, 3, 4, 5

// must is for an edit that has no reason to fail.
func must(n *Network, err error) *Network {
	if err != nil {
		panic(err)
	}
	return n
}

// games has A, B → AvB and B, C → BvC.
func games() *Network {
	n, _, err := new(Network).AddNodes("A", "B", "C", "AvB", "BvC")
	return must(n, err).WithParents(ab, []NodeID{a, b}).WithParents(bc, []NodeID{b, c})
}

func defaultStates(NodeID) []string { return DefaultStates }

func sharedGames() *Network {
	n := games()
	return must(n.Table(bc).Share(ab, defaultStates)).Settled(n)
}

func noisyGames() *Network {
	n := must(games().Table(ab).MakeNoisyOr(defaultStates))
	return must(n.Table(ab).TypeStrength(a, "0.8"))
}

func TestACycleAndATakenNameAreRefused(t *testing.T) {
	n := games()
	_, err := n.AddArc(Arc{From: ab, To: a})
	if _, isCycle := errors.AsType[*CycleError](err); !isCycle {
		t.Errorf("a cycle gives %v", err)
	}
	if _, err = n.Rename(a, "B"); err == nil {
		t.Error("two nodes have one name")
	}
}

func TestAStateIsFollowedThroughRenamesButNotIntoItsNamesake(t *testing.T) {
	before := games()
	renamed := must(before.States(a, DefaultStates).Rename(0, "high"))
	renamed = must(renamed.States(a, renamed.Node(a).States).Rename(1, "true"))
	for old, want := range map[string]string{"true": "high", "false": "true"} {
		if got, stays := ChangesBetween(before, renamed).State(a, old); got != want || !stays {
			t.Errorf("%s becomes %s (%v), want %s", old, got, stays, want)
		}
	}
	again := must(before.States(a, DefaultStates).Remove(0))
	again = must(again.States(a, again.Node(a).States).Add("true"))
	if _, stays := ChangesBetween(before, again).State(a, "true"); stays {
		t.Error("a new state is taken for the one that had its name")
	}
}

func TestOnlyAFittedTableGoesBackToTheDataWithOtherParents(t *testing.T) {
	for _, isFitted := range []bool{true, false} {
		n := games()
		listing := n.Node(c).NewListing([][]string{DefaultStates}, tabletext.Lines{Text: "0.3 0.7"})
		n = n.Table(c).Hold(tabletext.Probabilities, listing, isFitted).Table(c).Pin()
		if n.Node(c).Source.IsLearned() {
			t.Fatal("a pinned table is learned")
		}
		if got := must(n.AddArc(Arc{From: a, To: c})).Node(c).Source.IsLearned(); got != isFitted {
			t.Errorf("where fitted is %v, learned is %v", isFitted, got)
		}
	}
}

func TestParentsAreLinedUpInOrderUnlessTheyAreTheSame(t *testing.T) {
	onlyBDiffers := func(id NodeID) []string { return map[bool][]string{true: {"x", "y"}, false: DefaultStates}[id == b] }
	for _, test := range []struct {
		parents, want []NodeID
		statesOf      func(NodeID) []string
	}{
		{[]NodeID{c, a}, []NodeID{c, a}, defaultStates},
		{[]NodeID{b, a}, []NodeID{a, b}, defaultStates},
		{[]NodeID{b, c}, []NodeID{c, b}, onlyBDiffers},
	} {
		if got := LinedUp(test.parents, []NodeID{a, b}, test.statesOf); !slices.Equal(got, test.want) {
			t.Errorf("%v is lined up as %v, want %v", test.parents, got, test.want)
		}
	}
}

func TestAMatchingOutlastsANewOrderOfTheHoldersParents(t *testing.T) {
	before := must(sharedGames().Table(bc).Match(c, a))
	n := before.WithParents(ab, []NodeID{b, a}).Settled(before)
	matches := n.Node(bc).Source.(Shared).Matches
	if matches.Get(c) != a || matches.Get(b) != b || !slices.Equal(n.Node(bc).Parents, []NodeID{b, c}) {
		t.Errorf("the parents %v have the matches %v", n.Node(bc).Parents, matches)
	}
}

func TestSharingEndsWithTheHolderOrWithTheShape(t *testing.T) {
	before := sharedGames()
	for name, edited := range map[string]*Network{
		"the holder":      before.RemoveNodes(func(id NodeID) bool { return id == ab }),
		"one of its arcs": before.RemoveArc(Arc{From: a, To: ab}),
		"an own arc":      before.RemoveArc(Arc{From: c, To: bc}),
	} {
		if edited.Settled(before).IsTied() {
			t.Errorf("the table is still shared without %s", name)
		}
	}
}

func TestMatchedParentsKeepOneOrderOfStates(t *testing.T) {
	n := sharedGames().States(a, DefaultStates).Declare().States(c, DefaultStates).Promote(1)
	if want := []string{"false", "true"}; !slices.Equal(n.Node(a).States, want) || !slices.Equal(n.Node(c).States, want) {
		t.Errorf("the states are %v and %v", n.Node(a).States, n.Node(c).States)
	}
}

func TestPresentIsAStateAndNotAPlace(t *testing.T) {
	n := must(noisyGames().States(a, DefaultStates).Rename(0, "ill"))
	n = n.States(a, n.Node(a).States).Promote(1)
	source, _ := n.Node(ab).NoisyOr()
	formula, err := source.Formula(n.Node(ab), [][]string{n.Node(a).States, DefaultStates, DefaultStates})
	if err != nil || !slices.Equal(formula.Present, []int{1, 0}) || !slices.Equal(formula.Causes, []float64{0.8, 0}) {
		t.Errorf("the formula is %+v, %v", formula, err)
	}
	if _, err = n.States(a, n.Node(a).States).Remove(1); err == nil {
		t.Error("the state that means present was removed")
	}
}

func TestEachSourceReachesTheWorkerAsItself(t *testing.T) {
	for _, node := range []*Node{games().Node(a), games().Table(a).Pin().Node(a), sharedGames().Node(bc), noisyGames().Node(ab)} {
		text, err := json.Marshal(node)
		var got Node
		err = errors.Join(err, json.Unmarshal(text, &got))
		if err != nil || !reflect.DeepEqual(got.Source, node.Source) {
			t.Errorf("%#v arrives as %#v, %v", node.Source, got.Source, err)
		}
	}
}
