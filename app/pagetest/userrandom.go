package pagetest

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"golang.org/x/net/html"

	"bayespad/app/ui"
)

// UseOne uses one of the elements at random, and says what it did. A box gets one of the texts, and is put back if it refuses that.
// A kind of control is picked first, so that the many cells of a table do not get every turn.
func (e Elements) UseOne(random *rand.Rand, texts []string) (did string) {
	e.u.t.Helper()
	usable := e.Except("[disabled], [readonly], [aria-disabled=true], [hidden], [disabled] *, [inert] *, [hidden] *")
	kindOf := func(element *html.Node) string {
		return element.Data + attribute(element, "type") + attribute(element, "class")
	}
	var kinds []string
	for _, element := range usable.all() {
		if !slices.Contains(kinds, kindOf(element)) {
			kinds = append(kinds, kindOf(element))
		}
	}
	if kinds == nil {
		return "nothing"
	}
	kind := kinds[random.IntN(len(kinds))]
	alike := usable.where("of one kind", func(element *html.Node) bool { return kindOf(element) == kind })
	one := alike.Nth(random.IntN(alike.Count()))
	return accessibleName(one.all()[0]) + ": " + one.useAtRandom(random, texts)
}

func (e Elements) useAtRandom(random *rand.Rand, texts []string) (did string) {
	u, target := e.u, e.reach()
	set := func(value string) {
		u.moveFocus(target)
		u.send(target, "input", ui.Event{Value: value})
		u.settle()
	}
	switch control := target[0]; {
	case matches(control, "select"):
		options := u.optionsOf(control)
		option := options[random.IntN(len(options))]
		set(attribute(option, "value"))
		return textContent(option)
	case matches(control, "[type=range]"):
		least, _ := strconv.Atoi(attribute(control, "min"))
		most, _ := strconv.Atoi(attribute(control, "max"))
		did = strconv.Itoa(least + random.IntN(most-least+1))
		set(did)
	case matches(control, textBoxes):
		did = texts[random.IntN(len(texts))]
		set(did)
		u.Key("Enter")
		if u.host.App.Draft.Problem != "" {
			u.Key("Escape")
		}
	default:
		did = "pressed"
		e.Click()
	}
	return did
}
