package state

import "bayespad/app/files"

// A frame on another site has storage of its own, so the full page cannot find its work there.
// The address that leads out of the frame holds the work itself.

// isAsOpened holds while the link that opened the project still gives it.
func (a *App) isAsOpened() bool {
	return a.fragment != "" && a.keeper.status == Untouched && (a.keeper.project == a.now.Project || a.author != nil)
}

// isQuickToPack holds where the link can be made anew after each edit, without holding the numbers up.
func (a *App) isQuickToPack() bool {
	const mostBytes = 200_000
	size := int64(0)
	for _, source := range a.now.Project.Files() {
		if source.Private() {
			size += a.files[source.File].Size
		}
	}
	return size <= mostBytes && len(a.gesture.pointers) == 0
}

func (a *App) carrying() files.Write {
	p := a.now.Project
	if a.author != nil {
		p = a.author.project
	}
	return files.Write{Project: p, Tab: string(a.now.Tab), Link: true}
}

// fullPage is the address of the work as it is now, or empty while that is not known.
func (a *App) fullPage() string {
	switch carried := a.now.Carried; {
	case !a.now.Embedded:
	case a.isAsOpened():
		return a.now.Site + "#" + a.fragment
	case carried.Result != nil && !carried.Stale:
		return linkTo(a.now.Site+"#", carried.Result)
	}
	return ""
}

// LeaveFrame opens the work in a tab of its own. It declines where the link has the right address already.
func (a *App) LeaveFrame() bool {
	if a.now.FullPage != "" {
		return false
	}
	a.enqueue(func() {
		call(a, "Making the link", a.carrying(), nil, func(packed *files.Link, _ Blob, err error) {
			if a.report(err); err != nil {
				return
			}
			link := linkTo(a.now.Site+"#", packed)
			if link == "" {
				a.notify(Notice{
					Text:   "This work is too large to carry in a link. Download it, and open the file in Bayespad.",
					Action: "Download the project", Act: a.DownloadProject,
				})
				return
			}
			// A browser may refuse a tab that opens long after the click, so there is a button too.
			open := func() { a.host.OpenTab(link) }
			open()
			a.notify(Notice{Text: "Your work opens in a new tab.", Action: "Open it again", Act: open})
		})
	})
	return true
}
