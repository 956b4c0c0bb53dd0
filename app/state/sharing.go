package state

import (
	"errors"
	"slices"
	"strings"

	"bayespad/app/feature/share"
	"bayespad/app/files"
)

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
	if s.Packed.Stale || s.Packed.Result == nil {
		return ""
	}
	site, _, _ := strings.Cut(s.Site, "?") // a query may hold a sign-in token
	if public, _, _ := strings.Cut(strings.TrimSpace(s.Sharing.Public), "#"); public != "" {
		if site = public; !strings.Contains(site, "://") {
			site = "https://" + site
		}
	}
	if embedded {
		return linkTo(site+"#"+embedPrefix, &s.Packed.Result.Link)
	}
	return linkTo(site+"#", &s.Packed.Result.Link)
}

// maxLinkLength is the longest address that Firefox opens. Chromium takes twice that.
const maxLinkLength = 1 << 20

// linkTo is empty for a project that is too large for every browser to open as a link.
func linkTo(start string, packed *files.Link) string {
	link := start + "project=" + packed.Payload
	if packed.Payload == "" || len(link) > maxLinkLength {
		return ""
	}
	return link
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

func (a *App) sharing(link bool) share.Pack {
	pack := share.Pack{Write: files.Write{Project: a.now.Project, Tab: string(a.now.Tab), Link: link}, Rows: a.now.Sharing.Rows}
	switch {
	case pack.Assignment != nil:
		pack.Tab, pack.Pile, pack.Editions = string(AssignmentTab), nil, nil
	case !pack.Rows && pack.Data.Private() && slices.Contains([]Tab{DataTab, ClassifyTab}, a.now.Tab):
		pack.Tab = string(TablesTab) // the others would be empty
	}
	return pack
}

// DownloadProject saves the project as a file, with all its rows.
func (a *App) DownloadProject() {
	download(a, a.fileName(".bayespad.json"), func() files.Write { return files.Write{Project: a.now.Project, Tab: string(a.now.Tab)} })
}

// DownloadShared saves as a file what the link would hold.
func (a *App) DownloadShared() {
	ending := ".bayespad.json"
	if a.now.Project.Assignment != nil {
		ending = " for students" + ending
	}
	download(a, a.fileName(ending), func() share.Pack { return a.sharing(false) })
}
