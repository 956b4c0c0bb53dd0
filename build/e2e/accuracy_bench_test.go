package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

// BenchmarkToAccuracy times the page on the files that build/bench has sampled and timed scikit-learn on.
// Each file gets three first visits, as that got three runs.
func BenchmarkToAccuracy(b *testing.B) {
	for _, name := range []string{
		"measures6-150000-24.csv", "measures6-200000-30.csv", "messages-50000-1.csv", "measures6-20000-30.csv.xlsx",
		"labels-200000-10.csv", "greys-60000-784.csv",
	} {
		visit := func(b *testing.B) {
			p := open(b, "")
			var toAccuracy float64
			memory := p.peakMemory(func() { toAccuracy = p.timeToAccuracy(sampledFile(b, name)) })
			report(b, "ms-to-accuracy", toAccuracy)
			report(b, "MB-of-the-tab", memory)
		}
		for range 3 {
			b.Run(name, visit)
		}
	}
}

// BenchmarkStudies gives the time from opening the section until each of its parts shows.
func BenchmarkStudies(b *testing.B) {
	p := open(b, "")
	p.timeToAccuracy(sampledFile(b, "measures6-20000-30.csv"))
	p.settle()
	evaluate[bool](p, `window.shown = {}, addEventListener("click", () => {
		const start = performance.now();
		new MutationObserver(() => (shown[document.querySelectorAll(".panel .results").length] ??= performance.now() - start))
			.observe(document.body, { subtree: true, childList: true });
	}, { capture: true, once: true }), true`)
	p.click(button("Studies"))
	p.settle()
	for part, milliseconds := range evaluate[map[string]float64](p, "shown") {
		report(b, "ms-to-part-"+part, milliseconds)
	}
}

func sampledFile(b *testing.B, name string) string {
	path, _ := filepath.Abs(filepath.Join("..", "..", "dist", "bench", name))
	if _, err := os.Stat(path); err != nil {
		b.Skip("build/bench has not sampled ", name)
	}
	return path
}

// timeToAccuracy runs from choosing a file until the open Classify tab has its accuracy.
func (p *page) timeToAccuracy(path string) (milliseconds float64) {
	p.click(tab("Classify"))
	p.settle()
	return p.timeUntil(`document.querySelector(".scores")`, func() { p.pickFiles(button("Upload data"), path) })
}
