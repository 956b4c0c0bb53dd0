package e2e

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p *page) link() string {
	p.t.Helper()
	p.want(control("Link"), "#project=")
	return p.text(control("Link"))
}

func follow(t *testing.T, link string) *page {
	p := newProfile(t)
	p.visit(link)
	return p
}

func TestLinkGivesTheSameNumbersInAFreshProfile(t *testing.T) {
	t.Parallel()
	const attack = `<img src=x onerror="console.error(1)">`
	p := open(t, "")
	p.upload(writeFile(t, "pets.csv", strings.ReplaceAll(pets, "long", "<b>long")))
	p.click(button("Naïve Bayes"), control(laplace))
	tables := p.text(css(".cell"))
	p.click(button("Share"))
	p.fill("Title", attack)
	p.fill("Notes", attack)
	p.want(group("Share"), "The rows of pets.csv stay on this device", "characters")
	p.click(button("Copy"))
	p.want(group("Share"), "Copied")

	without := follow(t, p.link())
	without.want(css(".cell"), tables)
	without.want(css(".status"), "No data")
	without.click(button("Show the notes"))
	without.want(group("The author's notes"), attack+" "+attack+" Hide the notes")
	without.wantCount(css("img, b"), 0)
	p.keys(kb.Escape)
	p.waitFor(`document.activeElement.textContent === "Share" && !document.querySelector("dialog")`)
}

func TestLongLinkOffersTheFile(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.upload(example("votes.csv"))
	p.click(button("Share"), control("Include my data rows"))
	p.want(group("Share"), "too long for mail")
	hosted := filepath.Join(dist, "site", "week 1.json")
	p.must(os.Rename(p.download(button("Download the file")), hosted))
	open(t, "#open=week%201.json").want(css(".status"), "votes.csv 435 rows")
}

func TestSnippetEmbedsACompactView(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=tennis")
	p.click(button("Share"), control("Embed it in a course page"))
	p.must(
		os.WriteFile(
			filepath.Join(dist, "site", "course.html"),
			[]byte(`<link rel="icon" href="data:,">`+p.text(control("Snippet"))),
			0o600,
		),
	)
	course := newProfile(t)
	course.must(chromedp.Do(course.ctx, chromedp.Navigate(address+"course.html")))
	course.waitFor(`/2\/9.*Open in Bayespad/.test(frames[0].document.body?.textContent) && !frames[0].document.querySelector(".actions")`)
}

func TestNoRequestButForTheSitesOwnFiles(t *testing.T) {
	t.Parallel()
	p := newProfile(t)
	var requests sync.Map
	p.must(chromedp.Listen(p.ctx, func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			requests.Store(sent.Request.Method+" "+sent.Request.URL, true)
		}
	}))
	p.visit(address + "#example=votes")
	p.upload(example("tennis.csv"))
	p.click(tab("Tables"), button("Naïve Bayes"), button("Tidy"))
	for i := range p.count(css("[role=tab]")) {
		p.click(css("[role=tab]").nth(i))
	}
	p.click(button("Share"), control("Include my data rows"))
	p.download(button("Download as a project file"))
	seen := 0
	for request := range requests.Range {
		file, own := strings.CutPrefix(request.(string), "GET "+address)
		if _, err := os.Stat(filepath.Join(dist, "site", file)); (!own || err != nil) && !strings.HasPrefix(file, "GET blob:") {
			t.Errorf("the page asked for %s", request)
		}
		seen++
	}
	if seen < 5 {
		t.Errorf("only %d requests were seen", seen)
	}
}

func TestPolicyBlocksOtherOrigins(t *testing.T) {
	t.Parallel()
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another origin was reached") }))
	defer other.Close()
	p := open(t, "")
	p.tolerated = []string{"Content Security Policy"}
	if !evaluate[bool](p, `fetch(%q, { mode: "no-cors" }).then(() => false, () => true)`, other.URL) {
		t.Error("the request was allowed")
	}
}
