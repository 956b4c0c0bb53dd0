package e2e

import (
	"os"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
)

var (
	header = css(".top")
	status = css(".status")
)

func (p *page) reload() {
	p.t.Helper()
	p.settle()
	p.refresh()
	p.settle()
}

// newTab opens the site again in the same profile.
func (p *page) newTab() *page {
	other := newPage(p.ctx, p.t)
	other.visit(address)
	return other
}

func TestReloadReturnsToTheWork(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.upload(writeFile(t, "pets.csv", pets))
	p.click(control(laplace), tab("Data"))
	p.want(status, "Saved in this browser")
	p.reload()
	p.want(group("Rows of the data"), "long big dog")
	p.click(tab("Tables"))
	p.want(group("P(pet)"), "0.429 3/7")
}

func TestAnEditedExampleOverwritesNothing(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.addNode("mine", point{140, 160})
	p.visit(address + "#example=tennis")
	p.smooth()
	p.reload()
	p.want(group("P(play)"), "0.625 10/16")
	p.click(button("Open"), button("Resume Untitled"))
	p.wantCount(node("mine"), 1)
	evaluate[bool](p, "history.back(), true")
	p.want(group("P(play)"), "0.625 10/16")
}

func TestTwoTabsKeepBothTheirEdits(t *testing.T) {
	t.Parallel()
	first := open(t, "")
	first.addNode("common", point{140, 160})
	second := first.newTab()
	second.wantCount(node("common"), 1)
	second.addNode("second", point{140, 600})
	call(first, cdppage.BringToFront, struct{}{})
	first.addNode("first", point{700, 600})
	first.want(notice, "saved as a copy")
	first.reload()
	first.want(factorisation, "P(common) · P(first)")
	call(second, cdppage.BringToFront, struct{}{})
	second.reload()
	second.want(factorisation, "P(common) · P(second)")
}

func TestListOfProjects(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.upload(writeFile(t, "pets.csv", pets))
	p.click(button("Open"), button("Duplicate pets.csv"))
	p.fill("Rename pets.csv (copy)", "Animals")
	p.wantCount(button("Resume Animals"), 1)
	p.click(button("Delete pets.csv"), button("Delete for good pets.csv"))
	p.wantCount(css(".projects li"), 1)
	p.click(button("Resume Animals"))
	p.want(group("P(pet)"), "0.400 2/5")

	p.click(button("Open"))
	saved := p.download(button("Download this project"))
	other := open(t, "")
	other.click(button("Open"))
	other.pickFiles(button("Choose a file"), saved)
	other.want(header, "Animals")
	other.want(status, "Saved in this browser")
	other.reload()
	other.want(css(".status"), "pets.csv 5 rows")
}

func TestDeniedStorageOffersTheDownload(t *testing.T) {
	t.Parallel()
	p := newProfile(t)
	p.beforeLoad(`indexedDB.open = () => { throw new DOMException("access is denied", "SecurityError") }`)
	p.visit(address)
	p.addNode("mine", point{140, 160})
	p.want(notice, "not saving your work (access is denied)")
	other := open(t, "")
	other.drop(p.download(button("Not saving: download it")))
	other.wantCount(node("mine"), 1)
}

func TestPersistentStorageIsAskedForOnceThereIsWork(t *testing.T) {
	t.Parallel()
	p := newProfile(t)
	p.beforeLoad(`window.asked = 0; StorageManager.prototype.persist = async () => ++asked`)
	p.visit(address + "#example=tennis")
	p.waitFor("asked === 0")
	p.smooth()
	p.addNodeByButton("mine")
	p.waitFor("asked === 1")

	p.visit(address + "#example=burglary")
	p.reload()
	p.click(button("Present"))
	p.waitFor("document.fullscreenElement")
	p.click(button("JohnCalls = true"))
	p.waitFor(`location.hash === "" && asked === 0`)
}

func TestAFileThatVanishesIsSaidToBeGone(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=tennis")
	path := writeFile(t, "pets.csv", pets)
	evaluate[bool](p, `(addEventListener("change", (event) => event.stopPropagation(), { capture: true, once: true }), true)`)
	p.pickFiles(button("Upload data"), path)
	p.waitFor(`document.getElementById("file-chooser").files[0]?.size`)
	p.must(os.Remove(path))
	evaluate[bool](p, `document.getElementById("file-chooser").dispatchEvent(new Event("change"))`)
	p.want(notice, "pets.csv", "moved, changed or deleted")
	p.want(status, "tennis.csv")
}

// Rain has 0.8 given clouds and 0.2 without.
func TestAReloadKeepsACellThatIsStillBeingTyped(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=sprinkler")
	cell := control("P(Cloudy = true)")
	// The first reload finds only the example's link, and the second a saved project.
	for _, c := range []struct{ typed, rain string }{{"0.25", "true 0.350"}, {"0.75", "true 0.650"}} {
		p.click(cell)
		p.shortcut("a", "selectAll")
		p.keys(c.typed)
		p.want(cell, c.typed)
		p.reload()
		p.want(cell, c.typed)
		p.want(node("Rain"), c.rain)
	}
}
