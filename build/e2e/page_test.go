package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience only ends a test that would otherwise hang.
const patience = 60 * time.Second

// page is a tab of the browser. Any error in its console fails the test.
type page struct {
	t   testing.TB
	ctx context.Context
	// tolerated are the words of console errors that the test provokes.
	tolerated []string
}

// newProfile opens a blank tab that shares no storage with any other.
func newProfile(t testing.TB) *page { return newPage(chromium, t, chromedp.WithNewBrowserContext()) }

// open visits the site in a fresh profile.
func open(t testing.TB, fragment string) *page {
	p := newProfile(t)
	p.visit(address + fragment)
	return p
}

func newPage(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *page {
	ctx, closeTab := chromedp.NewContext(parent, options...)
	p := &page{t: t, ctx: ctx}
	p.resize(1440, 840)
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	var logged []string
	var listening sync.WaitGroup
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, err := range messages {
			if err == nil {
				logged = append(logged, fmt.Sprint(message))
			}
		}
	})
	t.Cleanup(func() {
		if folder := os.Getenv("BAYESPAD_FAILURES"); folder != "" && t.Failed() {
			p.screenshot(filepath.Join(folder, filepath.Base(t.Name())+".png"))
		}
		closeTab()
		listening.Wait()
		p.checkConsole(logged)
	})
	return p
}

func (p *page) checkConsole(logged []string) {
lines:
	for _, line := range logged {
		for _, word := range p.tolerated {
			if strings.Contains(line, word) {
				continue lines
			}
		}
		p.t.Errorf("the console has: %s", line)
	}
}

func (p *page) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

func call[P, R any](p *page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	p.must(err)
	return result
}

func evaluate[T any](p *page, format string, args ...any) T {
	p.t.Helper()
	result, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](fmt.Sprintf(format, args...), chromedp.EvalAwaitPromise))
	p.must(err)
	return result
}

func (p *page) resize(width, height int64) {
	p.must(chromedp.Do(p.ctx, chromedp.EmulateViewport(width, height)))
}

func (p *page) visit(url string) {
	p.t.Helper()
	p.must(chromedp.Do(p.ctx, chromedp.Navigate(url)))
	p.settle()
}

// beforeLoad runs a script ahead of each page's own.
func (p *page) beforeLoad(script string) {
	call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// until waits for check to find nothing wrong.
func (p *page) until(check func() (wrong string)) {
	p.t.Helper()
	wait := patience
	if os.Getenv("BAYESPAD_FAILURES") != "" {
		wait /= 6
	}
	for deadline := time.Now().Add(wait); ; time.Sleep(15 * time.Millisecond) {
		wrong := check()
		if wrong == "" {
			return
		}
		if time.Now().After(deadline) {
			p.t.Fatal(wrong)
		}
	}
}

func (p *page) waitFor(condition string) {
	p.t.Helper()
	p.until(func() string {
		if evaluate[bool](p, "(async () => Boolean(%s))()", condition) {
			return ""
		}
		return "this never held: " + condition
	})
}

// settle waits until the worker has answered all that the page has asked.
func (p *page) settle() {
	p.t.Helper()
	p.waitFor(`document.querySelector(".app") && !document.querySelector(".task, [aria-busy=true]")`)
}

// text joins the words of the elements, and the values of their text boxes, with single spaces.
func (p *page) text(l locator) string {
	p.t.Helper()
	return strings.Join(strings.Fields(evaluate[string](p, `{
		const words = (n) => n.matches?.("input[type=text], textarea") ? n.value || n.placeholder
			: n.matches?.("select") ? n.selectedOptions[0]?.text : n.matches?.("title") ? ""
			: n.data ?? [...n.childNodes].map(words).join(n.matches("p, li, h2, h3, button:not(.cell)") ? "" : " ");
		%s.map(words).join(" ") }`, l)), " ")
}

// want waits until the elements show each of the texts.
func (p *page) want(l locator, texts ...string) {
	p.t.Helper()
	p.until(func() string {
		got := p.text(l)
		for _, text := range texts {
			if !strings.Contains(got, text) {
				return fmt.Sprintf("%q is not in: %.3000s", text, got)
			}
		}
		return ""
	})
}

func (p *page) count(l locator) int { return evaluate[int](p, "%s.length", l) }

func (p *page) wantCount(l locator, n int) {
	p.t.Helper()
	p.until(func() string {
		if got := p.count(l); got != n {
			return fmt.Sprintf("%s has %d elements, want %d", l, got, n)
		}
		return ""
	})
}

func (p *page) screenshot(path string) {
	evaluate[bool](p, "document.fonts.ready.then(() => true)")
	image, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	p.must(err)
	p.must(os.WriteFile(path, image, 0o644))
}
