package e2e

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// devTools drives a tab of Chromium.
type devTools struct {
	p *page
	// frame is where scripts run in place of the tab, if it is set. A frame of another site has a process of its own.
	frame context.Context
}

// newPage opens a tab of Chromium. Any error in its console fails the test.
func newPage(parent context.Context, t testing.TB, options ...chromedp.ContextOption) *page {
	ctx, closeTab := chromedp.NewContext(parent, options...)
	p := &page{t: t, ctx: ctx}
	p.driver = &devTools{p: p}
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
		p.pictureFailure()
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

func call[P, R any](p *page, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	p.must(err)
	return result
}

// beforeLoad runs a script ahead of each page's own.
func (p *page) beforeLoad(script string) {
	call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (d *devTools) evaluate(expression string) json.RawMessage {
	d.p.t.Helper()
	result, err := chromedp.Run(cmp.Or(d.frame, d.p.ctx), chromedp.Evaluate[json.RawMessage](expression, chromedp.EvalAwaitPromise))
	d.p.must(err)
	return result
}

func (d *devTools) navigate(url string) { d.p.must(chromedp.Do(d.p.ctx, chromedp.Navigate(url))) }

func (d *devTools) refresh() { d.p.must(chromedp.Do(d.p.ctx, chromedp.Reload())) }

func (d *devTools) resize(width, height int64) {
	d.p.must(chromedp.Do(d.p.ctx, chromedp.EmulateViewport(width, height)))
}

func (d *devTools) enterFrame() {
	d.p.until(func() string {
		targets, err := chromedp.Targets(d.p.ctx)
		d.p.must(err)
		for _, target := range targets {
			if target.Type == "iframe" {
				frame, leave := chromedp.NewContext(d.p.ctx, chromedp.WithTargetID(target.TargetID))
				d.p.t.Cleanup(leave)
				d.frame = frame
				return ""
			}
		}
		return "there is no frame"
	})
}

func (d *devTools) leaveFrame() { d.frame = nil }

func (d *devTools) capture() []byte {
	image, err := chromedp.Run(d.p.ctx, chromedp.CaptureScreenshot())
	d.p.must(err)
	return image
}

func (p *page) mouse(kind input.DispatchMouseEventType, at point, clicks int64, keys chromedp.Modifier) {
	event := input.DispatchMouseEventParams{
		Type: kind, X: at.X, Y: at.Y, Button: input.MouseButtonLeft, ClickCount: clicks, Modifiers: int64(keys), Buttons: 1,
	}
	if kind == input.DispatchMouseEventTypeMouseReleased {
		event.Buttons = 0
	}
	call(p, input.DispatchMouseEvent, event)
}

func (d *devTools) clickAt(at point, clicks int64) {
	for click := range clicks {
		d.p.mouse(input.DispatchMouseEventTypeMousePressed, at, click+1, 0)
		d.p.mouse(input.DispatchMouseEventTypeMouseReleased, at, click+1, 0)
	}
}

func (d *devTools) dragAlong(path []point, keys chromedp.Modifier) {
	d.p.mouse(input.DispatchMouseEventTypeMousePressed, path[0], 1, keys)
	for _, at := range path[1:] {
		d.p.mouse(input.DispatchMouseEventTypeMouseMoved, at, 0, keys)
	}
	d.p.mouse(input.DispatchMouseEventTypeMouseReleased, path[len(path)-1], 1, keys)
}

func (d *devTools) typeKeys(keys string) { d.p.must(chromedp.Do(d.p.ctx, chromedp.KeyEvent(keys))) }

func (d *devTools) pressCtrl(letter string, commands []string) {
	event := input.DispatchKeyEventParams{Key: letter, Modifiers: int64(chromedp.ModifierCtrl)}
	event.Type, event.Commands = input.DispatchKeyEventTypeKeyDown, commands
	call(d.p, input.DispatchKeyEvent, event)
	event.Type, event.Commands = input.DispatchKeyEventTypeKeyUp, nil
	call(d.p, input.DispatchKeyEvent, event)
}

func (d *devTools) chooseFiles(open func(), paths ...string) {
	p := d.p
	p.t.Helper()
	call(p, cdppage.SetInterceptFileChooserDialog, cdppage.SetInterceptFileChooserDialogParams{Enabled: true})
	waiting, stop := context.WithTimeout(p.ctx, patience)
	defer stop()
	opened := chromedp.Events(waiting, cdppage.FileChooserOpened)
	open()
	for chooser, err := range opened {
		p.must(err)
		call(p, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: paths, BackendNodeID: chooser.BackendNodeID})
		break
	}
}

func (d *devTools) saveInto(folder string, start func()) {
	_, err := chromedp.CallBrowser(d.p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior:         browser.SetDownloadBehaviorBehaviorAllow,
		DownloadPath:     folder,
		BrowserContextID: chromedp.FromContext(d.p.ctx).BrowserContextID,
	})
	d.p.must(err)
	time.Sleep(120 * time.Millisecond) // Chromium drops downloads past ten a second
	start()
}
