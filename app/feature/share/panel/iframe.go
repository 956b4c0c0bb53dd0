package panel

import (
	"cmp"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/device"
	"bayespad/app/files"
	"bayespad/app/session"
	"bayespad/app/ui"
)

// A frame on another site has storage of its own, so the full page cannot find its work there.
// The address that leads out of the frame holds the work itself.

// isQuickToPack holds where the link can be made anew after each edit, without holding the numbers up.
func (p *Panel) isQuickToPack() bool {
	const mostBytes = 200_000
	size := int64(0)
	for _, source := range p.OwnProject().Files() {
		if source.Private() {
			size += p.Worker.File(source.File).Size
		}
	}
	return size <= mostBytes && p.OwnProject().TableFiles() == nil && !p.Gestures.IsActive()
}

func (p *Panel) linkRequest() files.Write {
	return files.Write{Project: p.OwnProject(), View: p.Nav.OwnView(), Link: true}
}

// FullPage is the address of the work as it is now, or empty while that is not known.
func (p *Panel) FullPage() string {
	switch carried := p.Carried; {
	case !p.Opener.Embedded:
	case p.Opener.UneditedFragment() != "":
		return p.Opener.Site + "#" + p.Opener.UneditedFragment()
	case carried.Result != nil && !carried.Stale:
		return linkTo(p.Opener.Site+"#", carried.Result)
	}
	return ""
}

// LeaveFrame opens the work in a tab of its own. It declines where the link has the right address already.
func (p *Panel) LeaveFrame() bool {
	if p.FullPage() != "" {
		return false
	}
	p.Worker.EnqueueForOwn(func() {
		session.Call(p.Session, "Making the link", p.linkRequest(), nil, func(packed *files.Link, _ device.Blob, err error) {
			if err != nil {
				p.Report(err)
				return
			}
			link := linkTo(p.Opener.Site+"#", packed)
			if link == "" {
				p.Notify(session.Notice{
					Text:   "This work is too large to carry in a link. Download it, and open the file in Bayespad.",
					Action: "Download the project", Act: p.Downloads.Project,
				})
				return
			}
			// A browser may refuse a tab that opens long after the click, so there is a button too.
			open := func() { p.Host.OpenTab(link) }
			open()
			p.Notify(session.Notice{Text: "Your work opens in a new tab.", Action: "Open it again", Act: open})
		})
	})
	return true
}

func (p *Panel) askForFullPage() {
	isNeeded := p.Opener.Embedded && !p.Presenting() && p.Opener.UneditedFragment() == "" && p.isQuickToPack()
	session.WantIf(isNeeded, p.Session, &p.Carried, "Making the link", p.linkRequest())
}

func (p *Panel) fullPageLink() ui.View {
	address := cmp.Or(p.FullPage(), p.Opener.Site)
	if !p.Opener.Embedded || address == "" {
		return ui.View{}
	}
	return ui.Inline(fullPageLink{Address: address, Do: p})
}

type fullPageLink struct {
	Address string
	Do      *Panel
}

func (p fullPageLink) Render() g.Node {
	return h.A(h.Href(p.Address), h.Target("_blank"), ui.OnFollow(p.Do.LeaveFrame), g.Text("Open in Bayespad"))
}
