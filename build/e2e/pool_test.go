package e2e

import (
	"context"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// pool lends each test a running Chromium. Tests that run at once cannot share one, since it has one clipboard and one trace.
type pool struct {
	mutex sync.Mutex
	idle  []context.Context
	lent  map[testing.TB]context.Context
	stops []context.CancelFunc
}

var chromiums = pool{lent: map[testing.TB]context.Context{}}

// of gives the Chromium that a test has until it ends.
func (p *pool) of(t testing.TB) context.Context {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.lent[t] != nil {
		return p.lent[t]
	}
	if len(p.idle) == 0 {
		p.idle = append(p.idle, p.start(t))
	}
	p.lent[t] = p.idle[0]
	p.idle = p.idle[1:]
	t.Cleanup(func() { p.takeBack(t) })
	return p.lent[t]
}

func (p *pool) takeBack(t testing.TB) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, p.lent[t])
	delete(p.lent, t)
}

const chromiumSwitches = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update " +
	"disable-sync disable-dev-shm-usage disable-renderer-backgrounding disable-background-timer-throttling"

// Each new profile would start a process for the address bar's menu and a spare one, which take a quarter of a short test's time.
const unusedFeatures = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"

func (p *pool) start(t testing.TB) context.Context {
	programs, err := findBrowser("chromium")
	if err != nil {
		t.Fatal(err)
	}
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(programs[0]),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-features", unusedFeatures),
	}
	for name := range strings.FieldsSeq(chromiumSwitches) {
		options = append(options, chromedp.Flag(name, true))
	}
	allocator, stopProcess := chromedp.NewExecAllocator(context.Background(), options...)
	chromium, disconnect := chromedp.NewContext(allocator)
	p.stops = append(p.stops, disconnect, stopProcess)
	if err := chromedp.Do(chromium); err != nil {
		t.Fatal(err)
	}
	return chromium
}

// stop ends every Chromium, once the tests are over.
func (p *pool) stop() {
	for _, stop := range p.stops {
		stop()
	}
}
