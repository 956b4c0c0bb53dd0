package e2e

import "testing"

// The figures in these tests are Russell and Norvig's.
func TestDrawTheUmbrellaWorld(t *testing.T) {
	p := open(t, "")
	p.addNode("rain", point{400, 220})
	p.addNode("umbrella", point{400, 420})
	p.connect("rain", "umbrella")
	p.selectNode("rain")
	p.click(button("Shared table, noisy-OR or sequence…"))
	p.choose("Add a parent in the step before", "rain")
	p.wantCount(arc("rain[t-1]", "rain"), 1)
	for _, cell := range [][2]string{
		{"P(rain[t-1] = true)", "0.5"},
		{"P(rain = true | rain[t-1] = true)", "0.7"},
		{"P(rain = true | rain[t-1] = false)", "0.3"},
		{"P(umbrella = true | rain = true)", "0.9"},
		{"P(umbrella = true | rain = false)", "0.2"},
	} {
		p.fill(cell[0], cell[1])
	}
	p.click(button("See the timeline"))
	p.click(button("Observe umbrella = true"), button("Observe umbrella = true"))
	p.want(css(".timeline"), "rain = true 0.818 0.883", "rain = true 0.883 0.883")
	p.click(button("Work step 2"))
	p.want(group("Working of the step"), "true 0.627 0.900 0.565 0.883")
	p.audit("the timeline")
	p.reload()
	p.want(css(".timeline"), "0.818 0.883")
	p.click(button("Show it unrolled"))
	p.wantCount(css(".node"), 6) // it shows three steps at least
}

func TestTypeALeak(t *testing.T) {
	p := open(t, "#example=fever")
	p.selectNode("fever")
	p.fill("Leak", "0.5")
	p.want(panel, "0.994") // 1 − 0.5 × 0.6 × 0.2 × 0.1
	p.audit("a noisy-OR")
}

func TestStopSharingATableAndShareItAgain(t *testing.T) {
	p := open(t, "#example=ratings")
	p.selectNode("R2")
	p.want(css("main"), "9 free parameters")
	p.click(button("Stop sharing"))
	p.want(css("main"), "17 free parameters")
	p.choose("Share the table of", "R1")
	p.want(css("main"), "9 free parameters")
}
