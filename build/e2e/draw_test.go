package e2e

import (
	"math"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var factorisation = css(".factorisation")

func drawChain(t *testing.T) *page {
	p := open(t, "")
	p.addNode("a", point{140, 130})
	p.addNode("b", point{450, 300})
	p.addNode("c", point{200, 470})
	p.connect("a", "b")
	p.connect("b", "c")
	return p
}

func TestEditArcs(t *testing.T) {
	t.Parallel()
	p := drawChain(t)
	p.want(factorisation, "P(a) · P(b | a) · P(c | b)", "5 free parameters", "has 7")

	p.connect("c", "a")
	p.want(notice, "cycle: c → a → b → c")
	p.wantCount(css(".node.in-cycle"), 3)
	p.wantCount(arc("c", "a"), 0)

	p.click(arc("a", "b"), button("Reverse"))
	p.want(factorisation, "P(b) · P(a | b) · P(c | b)")
	p.keys(kb.Delete)
	p.want(factorisation, "P(a) · P(b) · P(c | b)", "4 free")
	p.shortcut("z")
	p.click(button("Undo"))
	p.want(factorisation, "P(b | a)")
	p.click(button("Redo"))
	p.want(factorisation, "P(a | b)")
}

func TestEditNodes(t *testing.T) {
	t.Parallel()
	p := drawChain(t)
	p.selectNode("b")
	p.click(button("Rename"))
	p.keys("a" + kb.Enter)
	p.want(notice, "already a node named a")
	p.keys("larm" + kb.Enter)
	p.click(button("Edit states"))
	p.keys("faulty" + kb.Enter)
	p.want(node("alarm"), "true", "false", "faulty")
	p.want(factorisation, "P(alarm | a)", "8 free")

	p.drag(point{380, 250}, point{60, 620}, chromedp.ModifierShift)
	p.wantCount(css(".node.selected"), 2)
	before := p.centre(node("c"))
	grip := p.centre(node("alarm").find(".name"))
	p.drag(grip, grip.plus(80, 30), 0)
	wantNear(t, p.centre(node("c")), before.plus(80, 30))
	p.click(button("Undo"))
	wantNear(t, p.centre(node("c")), before)
	p.click(button("Delete"))
	p.wantCount(css(".node"), 1)
}

func wantNear(t *testing.T, got, want point) {
	t.Helper()
	if math.Hypot(got.X-want.X, got.Y-want.Y) > 2 {
		t.Errorf("at %v, want %v", got, want)
	}
}

func TestPanZoomFitAndTidy(t *testing.T) {
	t.Parallel()
	p := drawChain(t)
	before := p.centre(node("b"))
	p.drag(point{700, 200}, point{760, 260}, 0)
	wantNear(t, p.centre(node("b")), before.plus(60, 60))
	p.wheel(before, -100, chromedp.ModifierCtrl)
	p.waitFor(string(node("b")) + "[0].getBoundingClientRect().width > 220")
	p.drag(point{880, 150}, point{20, 150}, 0)
	p.click(button("Fit"))
	if at := p.centre(node("a")); at.X < 90 {
		t.Errorf("after Fit, a is at %v", at)
	}
	p.click(button("Tidy"))
	a := p.centre(node("a"))
	b := p.centre(node("b"))
	c := p.centre(node("c"))
	if math.Abs(a.X-c.X) > 2 || a.Y >= b.Y || b.Y >= c.Y {
		t.Errorf("the chain is at %v, %v, %v", a, b, c)
	}
}
