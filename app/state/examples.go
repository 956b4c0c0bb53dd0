package state

import (
	"encoding/json"
	"fmt"
	"slices"

	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/bayes/phrase"
)

// Gallery is the examples, in the order in which they are offered.
type Gallery struct{ Examples []Example }

// Example is a project that ships with Bayespad.
type Example struct {
	Name     string
	Document json.RawMessage
	Project  project.Project `json:"-"`
	Scene    *Scene          `json:"-"`
}

func (a *App) withGallery(then func(error)) {
	if a.now.Gallery != nil {
		then(nil)
		return
	}
	gallery := &Gallery{}
	a.fetchJSON("gallery.json", "the examples", &gallery.Examples, func(err error) {
		if err == nil {
			a.now.Gallery = gallery
		}
		then(err)
	})
}

// drawGallery is left until the gallery is shown, since a link needs only one example.
func (a *App) drawGallery(err error) {
	if a.report(err); err != nil || a.now.Gallery.Examples[0].Scene != nil {
		return
	}
	drawn := &Gallery{slices.Clone(a.now.Gallery.Examples)}
	for i := range drawn.Examples {
		example := &drawn.Examples[i]
		if _, example.Project, err = stored.Open(example.Document); err != nil {
			a.report(err)
			return
		}
		example.Scene = newScene(sceneInputs{network: example.Project.Network, positions: example.Project.Positions})
	}
	a.now.Gallery = drawn
}

// OpenExample starts a new project from an example.
func (a *App) OpenExample(name string) {
	o := a.startOpening()
	o.fragment = "example=" + name
	a.openExample(name, o)
}

func (a *App) openExample(name string, o *opening) {
	a.withGallery(func(err error) {
		if err != nil {
			a.failOpening(o, err)
			return
		}
		examples := a.now.Gallery.Examples
		if i := slices.IndexFunc(examples, func(e Example) bool { return e.Name == name }); i >= 0 {
			a.openDocument(examples[i].Document, o)
		} else {
			a.failOpening(o, fmt.Errorf("there is no example %s. Examples lists them all", phrase.Quote(name)))
		}
	})
}
