package e2e

import (
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
)

// The tests of this file run in all three browsers. The figures are Mitchell's.

func TestTheMainJob(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.waitFor(`document.querySelector(".welcome").offsetHeight < 400`)
	p.addNodeByButton("play")
	p.addNodeByButton("outlook")
	p.connect("play", "outlook")
	p.upload(example("tennis.csv"))
	p.want(group("P(outlook | play)"), "0.222 2/9")
	p.click(button("Naïve Bayes"), tab("Classify"))
	p.chooseMitchellsDay()
	p.want(css(".verdict"), "Predicts no", "0.795")
	p.want(status, "Saved in this browser")
	p.wantCount(fatal, 0)
}

func (p *page) chooseMitchellsDay() {
	p.choose("outlook", "sunny")
	p.choose("temperature", "cool")
	p.choose("humidity", "high")
	p.choose("wind", "strong")
}

func TestALinkOpensInAFreshProfile(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.upload(writeFile(t, "pets.csv", pets))
	p.click(button("Naïve Bayes"), button("Share"))
	follow(t, p.link()).want(group("P(size | pet)"), "1.000 3/3")
}

// The file is several times as long as a slice that the worker gets.
func TestTheSingleFileReadsData(t *testing.T) {
	t.Parallel()
	p := follow(t, "file://"+filepath.Join(dist, "bayespad.html")+"#example=tennis")
	p.want(group("P(outlook | play)"), "0.222 2/9")
	p.click(button("Open"), button("New project"))
	_, rows, _ := strings.Cut(pets, "\n")
	p.upload(writeFile(t, "pets.csv", pets+strings.Repeat(rows, 139_999)))
	p.want(status, "700,000 rows")
	p.wantCount(fatal, 0)
	p.click(button("Open"))
	if saved := readFile(t, p.download(button("Download this project"))); !strings.Contains(saved, "pets.csv") {
		t.Errorf("the project file has %.200s", saved)
	}
}

// Each change of tab is written to the history, and every browser has a limit to that.
func TestManyQuickChangesOfViewDoNotStopThePage(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=sprinkler")
	p.tolerated = []string{"Throttling navigation"}
	evaluate[bool](p, `(async () => {
		for (let i = 0; i < 260; i++) await %s[i %% 2].click();
		return true })()`, css("[role=tab]"))
	p.click(tab("Hypotheses"))
	p.waitFor(`history.state?.tab === "Hypotheses"`)
	p.reload()
	p.want(css("[role=tab][aria-selected=true]"), "Hypotheses")
}

func TestADragSelectsNoText(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=sprinkler")
	p.drag(p.centre(node("Cloudy").find(".name")), p.centre(node("WetGrass")), 0)
	p.waitFor(`getSelection().toString() === ""`)
	p.waitFor(`getComputedStyle(document.querySelector(".surface")).webkitUserSelect === "none"`)
}

// To a browser, localhost and 127.0.0.1 are two sites.
func TestWorkIsSavedInAFrameOnAnotherSite(t *testing.T) {
	t.Parallel()
	frame := `<link rel="icon" href="data:,"><body style="margin:0"><iframe width="1400" height="800" style="border:0" src="` +
		address + `#embed&example=tennis-homework"></iframe>`
	course := serve(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "<!doctype html>"+frame) }))
	defer course.Close()
	p := newProfile(t)
	enter := func() {
		p.navigate(strings.Replace(course.URL, "127.0.0.1", "localhost", 1) + subPath)
		p.enterFrame()
		p.settle()
	}
	enter()
	p.fill("Answer 1", "2/9")
	if otherBrowser(t) == "webkit" {
		p.want(status, "Kept only for this visit: download it")
	} else {
		p.want(status, "Saved in this browser")
	}
	p.leaveFrame()
	p.navigate("about:blank")
	enter()
	p.want(control("Answer 1"), "2/9")
}
