package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// These benchmarks measure the page. make bench runs each once.

func networkFile(b *testing.B, name string) string {
	if os.Getenv("BAYESPAD_NETWORKS") == "" {
		b.Skip("BAYESPAD_NETWORKS names no folder of BIF files")
	}
	return filepath.Join(os.Getenv("BAYESPAD_NETWORKS"), name+".bif")
}

func report(b *testing.B, unit string, samples ...float64) {
	slices.Sort(samples)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(samples[len(samples)/2], unit)
}

// watch records, from now on, how long each event of a type takes with the style and layout that
// it causes, and the time between frames.
func (p *page) watch(event string) {
	evaluate[bool](p, `{
		const mine = window.watched = { events: [], frames: [] };
		addEventListener(%[1]q, () => (mine.start = performance.now()), true);
		addEventListener(%[1]q, () => { document.body.getBoundingClientRect(); mine.events.push(performance.now() - mine.start) });
		let last = performance.now();
		const frame = () => { mine.frames.push(performance.now() - last); last = performance.now(); requestAnimationFrame(frame) };
		frame(), true }`, event)
}

// sweep drags in small steps, and reports what a step takes, without and with painting.
func (p *page) sweep(b *testing.B, name string, from point) {
	p.watch("pointermove")
	p.mouse(input.DispatchMouseEventTypeMousePressed, from, 1, 0)
	start := time.Now()
	for step := range 60 {
		p.mouse(input.DispatchMouseEventTypeMouseMoved, from.plus(float64(6+2*step), float64(step)), 0, 0)
	}
	report(b, "ms-"+name+"-painted", float64(time.Since(start).Milliseconds())/60)
	p.mouse(input.DispatchMouseEventTypeMouseReleased, from.plus(124, 59), 1, 0)
	p.settle()
	report(b, "ms-"+name, evaluate[[]float64](p, "watched.events")...)
}

// timeUntil gives the milliseconds from the next change of a field until a condition holds.
func (p *page) timeUntil(condition string, act func()) float64 {
	evaluate[bool](p, `window.timed = new Promise((done) => addEventListener("change", () => {
		const start = performance.now();
		new MutationObserver(() => %s && done(performance.now() - start))
			.observe(document.body, { subtree: true, childList: true, attributes: true });
	}, { capture: true, once: true })), true`, condition)
	act()
	return evaluate[float64](p, "timed")
}

const idle = `!document.querySelector(".task, [aria-busy=true]")`

func BenchmarkMillionRows(b *testing.B) {
	rows := writeFile(b, "million.csv", command(b, "sample", "--net", networkFile(b, "alarm"), "--rows", "1000000", "--seed", "1"))
	p := open(b, "")
	p.watch("click")
	report(
		b,
		"ms-to-upload",
		p.timeUntil(`document.querySelector(".cpt")`, func() { p.pickFiles(button("Upload data"), rows) }),
	)
	p.settle()
	report(b, "ms-longest-stall", evaluate[float64](p, "Math.max(...watched.frames)"))
	var refits []float64
	for _, parent := range []string{"CVP", "PCWP", "HYPOVOLEMIA"} {
		p.click(button("Fit"))
		p.selectNode("HISTORY")
		refits = append(
			refits,
			p.timeUntil(fmt.Sprintf(`document.querySelector(".cpt h2")?.textContent.includes(%q)`, parent),
				func() { p.choose("Add a parent", parent) },
			),
		)
	}
	report(b, "ms-to-refit", refits...)
	p.click(tab("Data"))
	p.watch("click")
	over := p.centre(css(".grid"))
	for range 100 {
		p.wheel(over, 40, 0)
	}
	frames := evaluate[[]float64](p, "watched.frames")
	report(b, "ms-scroll-frame", frames...)
	report(b, "ms-longest-scroll-frame", slices.Max(frames))
}

func BenchmarkLargeCanvases(b *testing.B) {
	var columns []string
	for c := range 784 {
		columns = append(columns, "p"+strconv.Itoa(c))
	}
	for name, path := range map[string]string{
		"pigs": networkFile(b, "pigs"), "munin": networkFile(b, "munin"),
		"785": writeFile(b, "pixels.csv", strings.Join(columns, ",")+",digit\n"+strings.Repeat("0,", 784)+"a\n"+strings.Repeat("1,", 784)+"b\n"),
	} {
		b.Run(name, func(b *testing.B) {
			p := open(b, "")
			p.pickFiles(button("Upload data"), path)
			p.waitFor(`document.querySelector(".node")`)
			p.settle()
			if name == "785" {
				p.click(button("Naïve Bayes"))
			}
			p.click(button("Fit"))
			p.sweep(b, "pan", point{8, 300})
			p.sweep(b, "drag", p.onSilhouette())
			p.keys(kb.Escape)
			evaluate[bool](p, "%s[0].focus(), true", control("Find a node"))
			name := evaluate[string](p, "%s.at(99).text", control("Find a node").find("option"))
			report(b, "ms-to-inspect", p.timeUntil(idle, func() { p.choose("Find a node", name) }))
			p.sweep(b, "near-pan", point{8, 300})
		})
	}
}

// memory is the megabytes that the browser's renderers hold, workers included. It needs Linux.
func (p *page) memory() float64 {
	call(p, heapprofiler.CollectGarbage, struct{}{})
	return memoryOf(p.renderers())
}

func (p *page) renderers() (ids []int64) {
	processes, err := chromedp.CallBrowser(p.ctx, systeminfo.GetProcessInfo, struct{}{})
	p.must(err)
	for _, process := range processes.ProcessInfo {
		if process.Type == "renderer" {
			ids = append(ids, process.ID)
		}
	}
	return ids
}

func memoryOf(processes []int64) (megabytes float64) {
	for _, id := range processes {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", id))
		found := regexp.MustCompile(`RssAnon:\s+(\d+)`).FindSubmatch(status)
		if found != nil {
			kilobytes, _ := strconv.ParseFloat(string(found[1]), 64)
			megabytes += kilobytes / 1024
		}
	}
	return megabytes
}

func BenchmarkCreep(b *testing.B) {
	rows := writeFile(b, "rows.csv", command(b, "sample", "--net", networkFile(b, "alarm"), "--rows", "50000", "--seed", "1"))
	p := open(b, "#example=votes")
	p.selectNode("party")
	for round := range 3 {
		for range 25 {
			p.keys(strings.Repeat(kb.ArrowLeft+"1"+kb.ArrowRight+"1", 5))
		}
		report(b, fmt.Sprintf("MB-after-%04d-edits", 500*(round+1)), p.memory())
	}
	for round := range 3 {
		for range 10 {
			p.upload(rows)
		}
		report(b, fmt.Sprintf("MB-after-%d-uploads", 10*(round+1)), p.memory())
	}
}
