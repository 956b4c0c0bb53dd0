package e2e

import "testing"

// arcsUnderNodes is a script that walks along each arc, and names those that come under a node's card on the way.
const arcsUnderNodes = `[...document.querySelectorAll("#surface .arc:not(.silhouette)")].filter((arc) => {
	const shaft = arc.querySelector(".shaft");
	const cards = [...document.querySelectorAll("#surface .node .card")].map((card) => card.getBoundingClientRect());
	for (let along = 4; along < shaft.getTotalLength(); along += 2) {
		const { x, y } = shaft.getPointAtLength(along).matrixTransform(shaft.getScreenCTM());
		if (cards.some((c) => x > c.left + 1 && x < c.right - 1 && y > c.top + 1 && y < c.bottom - 1)) return true;
	}
	return false;
}).map((arc) => arc.getAttribute("aria-label"))`

func (p *page) wantNoArcUnderANode() {
	p.t.Helper()
	if under := evaluate[[]string](p, "%s", arcsUnderNodes); len(under) > 0 {
		p.t.Errorf("these arcs pass under a node: %q", under)
	}
}

// A file's nodes stand on a grid of four columns, so these arcs have other nodes in their way.
func TestAnArcGoesRoundTheNodesInItsWay(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.upload(writeFile(t, "grid.csv", "a,b,c,d,e,f,g,h,i,j,k,l\nx,x,x,x,x,x,x,x,x,x,x,x\ny,y,y,y,y,y,y,y,y,y,y,y\nx,y,x,y,x,y,x,y,x,y,x,y\n"))
	for _, arc := range [][2]string{{"a", "l"}, {"e", "h"}, {"b", "j"}, {"d", "i"}} {
		p.selectNode(arc[1])
		p.choose("Add a parent", arc[0])
	}
	p.wantCount(css("#surface .arc"), 4)
	p.wantNoArcUnderANode()
}
