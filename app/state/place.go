package state

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"bayespad/bayes/phrase"
)

// Place is what the browser keeps for a tab across a reload.
type Place struct {
	Site     string // the page's address, without its fragment
	Fragment string
	Project  string // the ID of a Record
	Tab      Tab
	Title    string
	Framed   bool
	// Unsaved makes the browser ask before it leaves the page.
	Unsaved bool
}

const embedPrefix = "embed&"

// Visit opens what the address names, else the tab's own project, else the one last saved.
func (a *App) Visit(place Place) {
	fragment, embedded := strings.CutPrefix(place.Fragment, embedPrefix)
	a.now.Site, a.now.Embedded, a.now.Framed, a.place = place.Site, embedded, place.Framed, place
	kind, value, _ := strings.Cut(fragment, "=")
	o := a.startOpening()
	o.fragment, o.tab, o.visited = fragment, place.Tab, true
	switch {
	case kind == "example":
		a.openExample(value, o)
	case kind == "tour":
		number, _ := strconv.Atoi(value)
		a.openStop(number, o)
	case kind == "project":
		a.openFile(a.host.NewFile("this link", []byte(value)), true, o)
	case kind == "open":
		a.openHosted(value, o)
	case fragment != "":
		a.failOpening(o, errors.New("this link is damaged or cut short: what follows its # is not a project. Copy all of it"))
	case place.Project != "":
		a.openRecord(place.Project, o)
	default:
		a.host.List(func(records []Record, _ error) { // without storage there is nothing to return to
			if len(records) == 0 {
				a.failOpening(o, nil)
				return
			}
			a.openRecord(records[0].ID, o)
		})
	}
}

func (a *App) openHosted(path string, o *opening) {
	plain, err := url.PathUnescape(path)
	if err != nil || plain == "" || strings.ContainsAny(plain, `:\`) || strings.HasPrefix(strings.TrimSpace(plain), "//") {
		a.failOpening(o, fmt.Errorf("#open= takes the path of a file on this site, such as week1/candy.json, and not %s", phrase.Quote(path)))
		return
	}
	a.host.Fetch(path, func(file File, err error) {
		if err != nil {
			a.failOpening(o, fmt.Errorf("cannot fetch %s (%w). Check the path, and that you are online", plain, err))
			return
		}
		file.Name = plain
		a.openFile(file, false, o)
	})
}

// publishPlace keeps the address and the title in step with the project.
func (a *App) publishPlace() {
	place := Place{
		Site: a.now.Site, Fragment: a.fragment, Project: a.keeper.record.ID, Tab: a.now.Tab,
		Title: TitleOf(a.now.Project), Framed: a.now.Framed, Unsaved: len(a.unsaved) > 0,
	}
	if a.now.Embedded {
		place.Fragment = embedPrefix + place.Fragment
	}
	if place != a.place && a.opening == nil {
		a.host.SetPlace(place, a.leftPlace)
		a.place, a.leftPlace = place, false
	}
}
