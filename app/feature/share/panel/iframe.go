package panel

import (
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/device"
	"bayespad/app/files"
	"bayespad/app/session"
	"bayespad/app/ui"
)

// A frame on another site has storage of its own, so the full page cannot find its work there. Nor may the work go in the address,
// which the browser's history keeps and may copy to other devices. So the frame hands it to the new tab as a file.

// FullPage is the address that leads out of a frame, or empty if the page is in none.
func (p *Panel) FullPage() string {
	switch {
	case !p.Opener.Embedded:
		return ""
	case p.hasPublicName():
		return p.Opener.Site + "#" + p.Opener.UneditedFragment()
	}
	return p.Opener.Site + "#" + session.FromFrame
}

// hasPublicName holds for a project that is just as an example or a hosted file has it.
func (p *Panel) hasPublicName() bool {
	fragment := p.Opener.UneditedFragment()
	return fragment != "" && !strings.HasPrefix(fragment, "project=")
}

// LeaveFrame opens the work in a tab of its own. It declines where the link's address is enough for that.
func (p *Panel) LeaveFrame() bool {
	if p.hasPublicName() {
		return false
	}
	give := p.Host.HandOver(p.FullPage(), func(err error) {
		if err != nil {
			p.Notify(session.Notice{
				Text:   "Your work cannot go to a new tab from this page. Download it, and open the file in Bayespad.",
				Action: "Download the project", Act: p.Downloads.Project,
			})
		}
	})
	p.Worker.EnqueueForOwn(func() {
		request := files.Write{Project: p.OwnProject(), View: p.Nav.OwnView(), ForSite: true}
		session.Call(p.Session, "Handing your work over", request, nil, func(_ *files.Link, file device.Blob, err error) {
			if err != nil {
				p.Report(err)
				file = nil
			}
			give(file)
		})
	})
	return true
}

func (p *Panel) fullPageLink() ui.View {
	if !p.Opener.Embedded {
		return ui.View{}
	}
	return ui.Inline(fullPageLink{Address: p.FullPage(), Do: p})
}

type fullPageLink struct {
	Address string
	Do      *Panel
}

func (p fullPageLink) Render() g.Node {
	return h.A(h.Href(p.Address), h.Target("_blank"), ui.OnFollow(p.Do.LeaveFrame), g.Text("Open in Bayespad"))
}
