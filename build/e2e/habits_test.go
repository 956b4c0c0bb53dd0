package e2e

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

var selectedNodes = css(".node.selected")

// copyKey presses Ctrl+C or Ctrl+X, and waits until the clipboard has some text.
func (p *page) copyKey(letter, command, text string) {
	p.t.Helper()
	p.allow("clipboard-write")
	p.shortcut(letter, command)
	p.until(func() string {
		got := p.clipboard()
		if !strings.Contains(got, text) {
			return "the clipboard has: " + got
		}
		return ""
	})
}

func (p *page) wantFocusOn(l locator) {
	p.t.Helper()
	p.waitFor(string(l) + ".includes(document.activeElement)")
}

// Russell and Norvig give P(Burglary | both calls) = 0.284.
func TestCopyANetworkToAnotherTab(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=burglary")
	p.selectNode("Alarm")
	p.shortcut("a")
	p.copyKey("c", "copy", "MaryCalls")
	p.want(notice, "Copied Burglary")

	other := newPage(p.ctx, t)
	other.visit(address + "#example=candy")
	other.shortcut("v", "paste")
	other.wantCount(selectedNodes, 5)
	other.click(tab("Query"))
	other.observeBothCalls()
	other.want(node("Burglary"), "true 0.284")
	for range 3 { // two observations, and the paste
		other.shortcut("z")
	}
	other.wantCount(css(".node"), 1)
}

func TestDuplicateCutAndPasteNodes(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=burglary")
	p.selectNode("JohnCalls")
	p.shortcut("d")
	p.wantCount(arc("Alarm", "JohnCalls2"), 1)
	p.click(button("Duplicate"))
	p.want(selectedNodes, "JohnCalls3", "true 0.0521") // 0.9 × 0.002516 + 0.05 × 0.997484
	p.copyKey("x", "cut", "JohnCalls3")
	p.wantCount(node("JohnCalls3"), 0)
	p.shortcut("v", "paste")
	p.want(selectedNodes, "JohnCalls3", "true 0.0521")
	p.audit("pasted nodes")

	p.click(button("Copy"), button("Examples"), button("Wet grass"))
	p.click(button("Paste"))
	p.want(notice, "The arcs from Alarm are left out", "the table of JohnCalls3 blank")
}

func TestTheClipboardStillTakesTextAndCells(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=burglary")
	p.selectNode("Alarm")
	p.clickAt(p.centre(panel.find("p").withText("earthquake")), 3)
	p.copyKey("c", "copy", "two neighbours")
	p.click(control("Name"))
	p.shortcut("a", "selectAll")
	p.copyKey("c", "copy", "Alarm")
	p.selectNode("Burglary")
	p.paste(`{"bayespadNodes":["Alarm"],"project":{"bayes`)
	p.want(notice, "Cannot paste the nodes", "cut short")
	p.paste("Burglary\tAlarm\ntrue\ttrue\nfalse\ttrue\nfalse\tfalse\nfalse\tfalse\n")
	p.want(node("Burglary"), "true 0.250")
}

func TestPasteWhereTheBrowserRefusesTheClipboard(t *testing.T) {
	t.Parallel()
	p := newProfile(t)
	p.beforeLoad(`navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"))`)
	p.visit(address + "#example=burglary")
	p.selectNode("MaryCalls")
	p.click(button("Copy"))
	p.want(notice, "refused")
	p.click(notice.find("button").withText("Paste"))
	p.wantCount(arc("Alarm", "MaryCalls2"), 1)
}

// Of the nine days of play, two are sunny, four overcast and three rainy.
func TestMoveALearnedState(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=tennis")
	p.selectNode("outlook")
	p.click(button("Edit states"), button("Move sunny later"))
	p.want(node("outlook"), "overcast sunny rain", "0.444 4/9 0.222 2/9 0.333 3/9")
	p.wantFocusOn(button("Move sunny later"))
	p.keys(kb.Enter + kb.Enter)
	p.want(node("outlook"), "overcast rain sunny", "0.444 4/9 0.333 3/9 0.222 2/9")
	p.wantFocusOn(button("Move sunny later"))
	p.audit("a state at the end")
}

func TestMoveATypedState(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=burglary")
	p.observeBothCalls()
	p.selectNode("JohnCalls")
	p.click(control("State 1"))
	p.keys(kb.Tab + " ")
	p.want(node("JohnCalls"), "false 0.000 true 1.000")
	p.wantFocusOn(button("Move true later"))
	p.want(node("Burglary"), "true 0.284")
}

func TestAMovedStateTurnsThePage(t *testing.T) {
	t.Parallel()
	rows := "x\n"
	for state := range 45 {
		rows += strings.Repeat("s"+strconv.Itoa(state+1)+"\n", 3)
	}
	p := open(t, "")
	p.upload(writeFile(t, "many.csv", rows))
	p.selectNode("x")
	p.click(button("Move s20 later"))
	p.want(group("Selected node"), "21–40 of 45")
	p.wantFocusOn(button("Move s20 later"))
}

func TestAddedRowsAndColumnsTakeTheFocus(t *testing.T) {
	t.Parallel()
	var names []string
	for column := range 30 {
		names = append(names, "c"+strconv.Itoa(column+1))
	}
	rows := strings.Repeat(strings.Repeat("a,", 29)+"a\n"+strings.Repeat("b,", 29)+"b\n", 40)
	p := open(t, "")
	p.upload(writeFile(t, "wide.csv", strings.Join(names, ",")+"\n"+rows))
	p.click(tab("Data"), button("Add a row"))
	p.wantFocusOn(control("c1, row 81"))
	p.click(button("Add a column"))
	p.wantFocusOn(control("Name of column 31"))
	p.click(button("Add a row"))
	p.wantFocusOn(control("c1, row 82"))
	p.keys("b" + kb.Enter)
	p.want(control("c1, row 82"), "b")
}

func TestANewHypothesisHasTheFocusAndANameOfItsOwn(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=candy-bags")
	p.click(button("Add a hypothesis"), button("Add a hypothesis"), button("Remove h6"), button("Add a hypothesis"))
	p.wantFocusOn(control("Hypothesis 7"))
	p.want(control("Hypothesis 7"), "h8")
	p.keys("h7" + kb.Enter)
	p.want(notice, "already a hypothesis named h7")
}

func TestTheGalleryIsGroupedByTopic(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.click(button("Examples"))
	p.want(css(".gallery h3"), "Learning the tables", "Classifying with Naïve Bayes", "Reasoning from evidence", "Homework")
	for _, size := range [][2]int64{{1366, 768}, {390, 844}} {
		p.resize(size[0], size[1])
		p.waitFor(`[...document.querySelectorAll(".gallery li")].every((card) => card.offsetHeight < 100)`)
		p.waitFor(`document.querySelector("dialog").scrollWidth <= document.querySelector("dialog").clientWidth`)
	}
	p.resize(1366, 768)
	p.click(css(".gallery li").withText("explains the burglary away"), button("Show the notes"))
	p.want(panel, "Credit: Pearl")
}
