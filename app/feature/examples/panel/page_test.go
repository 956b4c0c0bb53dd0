package panel_test

import (
	"strings"
	"testing"

	"bayespad/app/pagetest"
	"bayespad/build/gallery"
)

func TestEveryExampleOpensFromTheGallery(t *testing.T) {
	names, err := gallery.Names("../../../../web/examples")
	pagetest.Must(t, err)
	u := pagetest.Open(t, "")
	for i, name := range names {
		u.Press("Examples")
		u.Find(".gallery li").Find("svg").WantCount(len(names))
		u.Find(".gallery button").Nth(i).Click()
		isSavedAtOnce := name == "diagnosis-homework" // an instructor's copy is a new assignment
		if place, _, _ := strings.Cut(u.Fragment(), "&"); (place == "example="+name) == isSavedAtOnce {
			t.Errorf("the address of %s ends in %s", name, u.Fragment())
		}
		if pagetest.ExampleFigures[name] == "" {
			t.Errorf("%s has no figure to check", name)
		}
		u.Page().Want(pagetest.ExampleFigures[name])
		u.Find("[role=alert]").WantCount(0)
		u.Key("Escape") // which ends a lesson
	}
}
