package e2e

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"
)

// stored is the project as its file has it, but for the open tab.
func (p *page) stored() string {
	p.click(button("Open"))
	file := readFile(p.t, p.download(button("Download this project")))
	p.click(button("Close"))
	return regexp.MustCompile(`"tab": "\w+",\s*`).ReplaceAllString(file, "")
}

// Any error in the console fails the test, and so does a reload that changes the project.
func TestRandomUseLosesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 0))
	p := open(t, "")
	p.upload(example("tennis.csv"))
	some := func(l locator) locator { return l.nth(random.IntN(max(p.count(l), 1))) }
	click := func(selector string) {
		if l := some(css(selector) + ".filter((e) => e.checkVisibility())"); p.count(l) > 0 {
			p.click(l)
		}
	}
	anywhere := func() point { return point{60 + 760*random.Float64(), 150 + 450*random.Float64()} }
	drag := func(selector string, to func() point) {
		if p.click(button("Fit")); p.count(css(".node")) > 1 {
			p.drag(p.centre(some(css(selector))), to(), 0)
		}
	}
	connect := func() { drag(".handle-grip", func() point { return p.centre(some(css(".node"))) }) }
	actions := []func(){
		connect, connect, connect,
		func() { drag(".node .name", anywhere) },
		func() { p.clickAt(anywhere(), 2); p.keys(string(rune('a'+random.IntN(26))) + kb.Enter) },
		func() { click(".node .state") },
		func() {
			click(".node .name")
			p.keys([]string{kb.Delete, kb.ArrowUp, "t", "snew" + kb.Enter}[random.IntN(4)])
		},
		func() { click("[role=tab]") },
		func() { click(".panel .sections button") },
		func() { click(".panel .cell, .panel [type=radio]") },
		func() { click(".panel [type=text]"); p.keys("1" + kb.Enter + kb.Escape) },
		func() { p.click(button("Undo")) },
		func() { p.click(button("Undo"), button("Redo")) },
		func() { p.click(button([]string{"Naïve Bayes", "Tidy", "Redo"}[random.IntN(3)])) },
	}
	for step := 1; step <= 300; step++ {
		if actions[random.IntN(len(actions))](); step%50 > 0 {
			continue
		}
		before := p.stored()
		p.reload()
		if diff := cmp.Diff(before, p.stored()); diff != "" {
			t.Fatalf("a reload after step %d changes the project: %s", step, diff)
		}
	}
	p.wantCount(css(".fatal"), 0)
}
