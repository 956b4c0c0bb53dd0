package e2e

import (
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"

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
	evaluate[bool](course, "frames[0].open = (address) => { window.opened = address }, true")
	course.clickAt(course.centre(inFrame(css("a"))), 1)
	course.waitFor("window.opened || " + string(inFrame(css("a[href*=project]"))) + "[0]")
	outside := follow(t, evaluate[string](course, "window.opened ?? %s[0].href", inFrame(css("a"))))
	outside.want(panel, "Ada", "2/9")

	course.clickAt(course.centre(inFrame(button("Hand in"))), 1)
	course.want(inFrame(notice), "copy the hand-in as text")
	author.click(button("Grade"))
	author.fill("Hand-ins as text, or the link that the students got", course.text(inFrame(control("Hand-in as text"))))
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
