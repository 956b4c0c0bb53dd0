package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"
)

// These tests hold the page and the state together where the browser could part them.

var dataGrid = group("Rows of the data")

func TestStopHighlightingLeavesTheGrid(t *testing.T) {
	t.Parallel()
	p := openWatched(t, "#example=tennis")
	p.click(group("P(outlook | play)").find(".cell"), button("Show the 9 rows that it counted"), button("Stop highlighting"))
	p.wantFresh()
	p.keys(kb.Enter + " ")
	p.want(dataGrid, "sunny hot high weak no")
	p.want(css(".status"), "14 rows, 5 columns")
}

func TestACellThatScrollsAwayIsCounted(t *testing.T) {
	t.Parallel()
	p := openWatched(t, "#example=candy")
	p.click(tab("Data"), control("flavor, row 1"))
	p.shortcut("a", "selectAll")
	p.keys("mint")
	p.wheel(p.centre(dataGrid), 9000, 0)
	p.wantCount(control("flavor, row 1"), 0)
	p.want(node("flavor"), "mint")
	p.wantFresh()
	p.reload()
	p.want(node("flavor"), "mint")
}

func TestTabGoesFromRowToRow(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.click(tab("Data"), button("Type a table"))
	p.waitFor(`document.activeElement.id === "cell-1-0"`)
	p.keys("a" + kb.Tab + "b" + kb.Tab + "c d" + kb.Tab + "e" + kb.Enter)
	p.want(control("X1, row 2"), "c d")
	p.want(css(".status"), "4 rows")
}

func TestSavedShowsOnceTheWriteHasEnded(t *testing.T) {
	t.Parallel()
	p := newProfile(t)
	// A write ends when the test lets it.
	p.beforeLoad(`{
		const { set } = Object.getOwnPropertyDescriptor(IDBTransaction.prototype, "oncomplete");
		Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set(done) {
			set.call(this, this.mode === "readwrite" ? () => { window.endWrite = done } : done) } }) }`)
	p.visit(address + "#example=tennis")
	p.clickAt(p.centre(control(laplace)), 1)
	p.waitFor("window.endWrite")
	if text := p.text(status); strings.Contains(text, "Saved") || !strings.Contains(text, "Saving") {
		t.Errorf("during the write, the status bar has %q", text)
	}
	evaluate[bool](p, "endWrite(), true")
	p.want(status, "Saved in this browser")
}

func TestAClickThatEndsTypingIsNotLost(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.addNode("older", point{140, 160})
	p.visit(address + "#example=tennis-homework")
	p.fill("Answer 1", "2/9")
	p.click(button("Open"))
	p.fill("Rename Homework: play tennis", "Week 1")
	p.want(header, "Week 1")
	p.want(css(".projects"), "Student's copy")
	p.click(control("Rename Untitled"))
	p.keys(" two")
	resume := p.centre(button("Resume Untitled"))
	p.mouse(input.DispatchMouseEventTypeMousePressed, resume, 1, 0)
	p.wantCount(button("Resume Untitled two"), 1)
	p.mouse(input.DispatchMouseEventTypeMouseReleased, resume, 1, 0)
	p.wantCount(node("older"), 1)
	p.want(header, "Untitled two")

	// Here the new state pushes the button that was pressed away from the mouse.
	p.selectNode("older")
	p.click(control("Add a state"))
	p.keys("a state with a long name")
	p.click(button("Remove true"))
	p.want(group("P(older)"), "false a state with a long name")
	p.wantCount(button("Remove true"), 0)
}
