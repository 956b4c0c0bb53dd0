package state

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"bayespad/app/engine"
	"bayespad/bayes/phrase"
)

// Place is what the browser keeps for a tab across a reload.
type Place struct {
	Site     string // the page's address, without its fragment
	Fragment string
	Project  string // the ID of a Record
	Tab      Tab
	Title    string
	// Unsaved makes the browser ask before it leaves the page.
	Unsaved bool
}

const embedPrefix = "embed&"

// Visit opens what the address names, else the tab's own project, else the one last saved.
func (a *App) Visit(place Place) {
	fragment, embedded := strings.CutPrefix(place.Fragment, embedPrefix)
	a.now.Site, a.now.Embedded, a.place = place.Site, embedded, place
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
	place := Place{a.now.Site, a.fragment, a.keeper.record.ID, a.now.Tab, TitleOf(a.now.Project), len(a.unsaved) > 0}
	if a.now.Embedded {
		place.Fragment = embedPrefix + place.Fragment
	}
	if place != a.place && a.opening == nil {
		a.host.SetPlace(place, a.leftPlace)
		a.place, a.leftPlace = place, false
	}
	a.now.FullPage = a.now.Site + "#" + a.fragment
}

// Sharing is what has been chosen in the Share dialog.
type Sharing struct {
	Rows, Embed bool
	// Public is the site that links are built on, where this page is a local file.
	Public string
	Copied string // the text last put on the clipboard
}

// MaxMailLength is the longest link that mail programs and course sites take unharmed.
const MaxMailLength = 2000

// IsLocalFile reports whether the page was opened from disk.
func (s State) IsLocalFile() bool { return strings.HasPrefix(s.Site, "file:") }

// Link is the link to the project, or empty while there is none.
func (s State) Link(embedded bool) string {
	if s.Packed.Stale || s.Packed.Result == nil || s.Packed.Result.Payload == "" {
		return ""
	}
	site, _, _ := strings.Cut(s.Site, "?") // a query may hold a sign-in token
	if public, _, _ := strings.Cut(strings.TrimSpace(s.Sharing.Public), "#"); public != "" {
		if site = public; !strings.Contains(site, "://") {
			site = "https://" + site
		}
	}
	if embedded {
		return site + "#" + embedPrefix + "project=" + s.Packed.Result.Payload
	}
	return site + "#project=" + s.Packed.Result.Payload
}

// SetSharing changes the choices of the Share dialog.
func (a *App) SetSharing(sharing Sharing) { a.now.Sharing = sharing }

// Copy puts text on the clipboard.
func (a *App) Copy(text string) {
	a.host.Copy(text, func(err error) {
		if err != nil {
			a.report(errors.New("the browser refused to copy. Select the text, and press Ctrl+C"))
			return
		}
		a.now.Sharing.Copied = text
		if a.now.Dialog == "" {
			a.inform("Copied.")
		}
	})
}

// SharesRows holds where sharing would take the user's own rows along, given the choice.
func (s State) SharesRows() bool {
	p := s.Project
	if p.Assignment != nil {
		return p.Data.Private() && p.Assignment.SampleRows == 0
	}
	return p.Data.Private() || p.Test.Private()
}

// AwaitsConsent holds until an author has agreed that an assignment's rows travel.
func (s State) AwaitsConsent() bool {
	return s.Project.Assignment != nil && s.SharesRows() && !s.Sharing.Rows
}

func (a *App) sharing(link bool) engine.Pack {
	pack := engine.Pack{Project: a.now.Project, Tab: string(a.now.Tab), Rows: a.now.Sharing.Rows, Link: link, Shared: true}
	switch {
	case pack.Assignment != nil:
		pack.Tab = string(AssignmentTab)
	case !pack.Rows && pack.Data.Private() && slices.Contains([]Tab{DataTab, ClassifyTab}, a.now.Tab):
		pack.Tab = string(TablesTab) // the others would be empty
	}
	return pack
}

// DownloadProject saves the project as a file, with all its rows.
func (a *App) DownloadProject() {
	download(a, a.fileName(".bayespad.json"), func() engine.Pack { return engine.Pack{Project: a.now.Project, Tab: string(a.now.Tab), Rows: true} })
}

// DownloadShared saves as a file what the link would hold.
func (a *App) DownloadShared() {
	ending := ".bayespad.json"
	if a.now.Project.Assignment != nil {
		ending = " for students" + ending
	}
	download(a, a.fileName(ending), func() engine.Pack { return a.sharing(false) })
}
