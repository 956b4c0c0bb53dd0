package e2e

import (
	"html"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/target"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// framed is a course page whose frame forbids downloads. Its controls are found with inFrame.
func framed(t *testing.T, fragment string) *page {
	name := strings.ReplaceAll(t.Name(), "/", "-") + ".html"
	frame := `<link rel="icon" href="data:,"><body style="margin:0"><iframe width="1400" height="800" style="border:0" ` +
		`sandbox="allow-scripts allow-same-origin allow-popups" src="` + html.EscapeString(address+fragment) + `"></iframe>`
	course := newProfile(t)
	course.tolerated = []string{"sandbox"}
	course.must(os.WriteFile(filepath.Join(dist, "site", name), []byte(frame), 0o600))
	course.must(chromedp.Do(course.ctx, chromedp.Navigate(address+name)))
	return course
}

func inFrame(l locator) locator {
	return locator(strings.Replace(string(l), "document.", "frames[0].document.", 1))
}

func (p *page) typeInFrame(name, text string) {
	p.clickAt(p.centre(inFrame(control(name))), 1)
	p.must(chromedp.Do(p.ctx, chromedp.KeyEvent(text)))
}

// newTabFrom is the tab of Bayespad that an action opens. Its address must never hold a project.
func (p *page) newTabFrom(act func()) (tab *page) {
	p.t.Helper()
	own := call(p, target.GetTargetInfo, target.GetTargetInfoParams{}).TargetInfo
	act()
	p.until(func() string {
		targets, err := chromedp.Targets(p.ctx)
		p.must(err)
		for _, other := range targets {
			isNew := other.Type == "page" && other.BrowserContextID == own.BrowserContextID && other.TargetID != own.TargetID
			if isNew && strings.HasPrefix(other.URL, address) {
				tab = newPage(p.ctx, p.t, chromedp.WithTargetID(other.TargetID))
				return ""
			}
		}
		return "no tab has opened"
	})
	if first := evaluate[string](tab, `performance.getEntriesByType("navigation")[0].name`); first != address+"#from-frame" {
		p.t.Errorf("the tab was opened at %.200s", first)
	}
	return tab
}

// To a browser, localhost and 127.0.0.1 are two sites, so the frame and the new tab share no storage.
func TestRowsLeaveAFrameOnAnotherSiteWithoutBeingInTheAddress(t *testing.T) {
	t.Parallel()
	author := open(t, "")
	author.upload(writeFile(t, "pets.csv", pets))
	author.click(button("Share"), control("Include my data rows"))
	frame := `<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><iframe width="1400" height="800" style="border:0" src="` +
		html.EscapeString(strings.Replace(author.link(), "#", "#embed&", 1)) + `"></iframe>`
	site := serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, frame) }))
	defer site.Close()
	course := newProfile(t)
	course.navigate(strings.Replace(site.URL, "127.0.0.1", "localhost", 1) + subPath)
	course.enterFrame()
	course.want(status, "pets.csv")

	outside := course.newTabFrom(func() { course.click(css(".status a")) })
	outside.want(status, "pets.csv 5 rows", "Saved in this browser")
	outside.waitFor(`location.hash === "" && window.opener === null`)
	outside.reload()
	outside.want(status, "pets.csv 5 rows")
}

func TestANewTabTakesNoWorkFromAnotherSite(t *testing.T) {
	t.Parallel()
	opener := `<!doctype html><link rel="icon" href="data:,"><button>Open</button><script>
		document.querySelector("button").onclick = () => {
			const tab = open("` + address + `#from-frame");
			setInterval(() => tab.postMessage(new Blob(['{"bayespad": 3, "title": "Foreign"}']), "*"), 200);
		}</script>`
	site := serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, opener) }))
	defer site.Close()
	other := newProfile(t)
	other.tolerated = []string{"postMessage"}
	other.navigate(site.URL + subPath)
	tab := other.newTabFrom(func() { other.clickAt(other.centre(css("button")), 1) })
	tab.tolerated = other.tolerated
	tab.want(notice, "Your work did not arrive (the course page did not answer)")
}

func TestWorkInAFrameIsCarriedOutAndHandedInAsText(t *testing.T) {
	t.Parallel()
	author := open(t, "#example=tennis-homework")
	author.click(button("Adapt it, as an instructor"), button("Share"))
	_, fragment, _ := strings.Cut(author.text(control("Link")), "#")
	author.click(button("Close"))
	author.selectNode("wind")
	author.keys(kb.Delete)

	course := framed(t, "#embed&"+fragment)
	course.typeInFrame("Answer 1", "2/9")
	// The name is still being typed when the link is clicked.
	course.typeInFrame("Your name or student number", "Ada")
	outside := course.newTabFrom(func() { course.clickAt(course.centre(inFrame(css("a"))), 1) })
	outside.want(panel, "Ada", "2/9")

	course.clickAt(course.centre(inFrame(button("Hand in"))), 1)
	course.want(inFrame(notice), "copy the hand-in as text")
	author.click(button("Grade"))
	author.fill("Hand-ins as text, or a link for graders", course.text(inFrame(control("Hand-in as text"))))
	author.click(button("Add them"))
	author.want(group("Marks"), "Ada 1 "+strings.Repeat("0 ", 11)+"1")
	author.click(button("Ada"))
	author.want(group("Answers of Ada"), "an earlier edition")
	author.fill("Mark of Ada for question 4", "1.5")
	author.want(group("Marks"), "Ada 1 0 0 1.5* "+strings.Repeat("0 ", 8)+"2.5")
}

func TestTheStudentsLinkIsEnoughToGradeFrom(t *testing.T) {
	t.Parallel()
	student := open(t, "#example=tennis-homework")
	student.fill("Your name or student number", "Ada")
	student.fill("Answer 1", "2/9")
	p := open(t, "#example=tennis-homework")
	p.click(button("Open"))
	p.pickFiles(button("Choose hand-ins to grade"), student.download(button("Hand in")))
	p.want(group("Marks"), "Ada 1 "+strings.Repeat("0 ", 11)+"1")
}
