package e2e

import (
	"encoding/json"

	"github.com/chromedp/chromedp"
)

// driver is what a test can do in any browser. Chromium has much more, which tests reach with call.
type driver interface {
	// evaluate gives the value of a JavaScript expression, once any promise has settled.
	evaluate(expression string) json.RawMessage
	navigate(url string)
	refresh()
	resize(width, height int64)
	// enterFrame turns to the page's one frame, which is on another site and lies at the top left.
	enterFrame()
	leaveFrame()
	capture() (png []byte)
	clickAt(at point, clicks int64)
	dragAlong(path []point, keys chromedp.Modifier)
	// typeKeys takes text, and the named keys of package kb.
	typeKeys(keys string)
	// pressCtrl presses Ctrl with a letter. A command is Chromium's own action for it.
	pressCtrl(letter string, commands []string)
	// chooseFiles answers the file chooser that open brings up.
	chooseFiles(open func(), paths ...string)
	// saveInto puts the file that start downloads into a folder.
	saveInto(folder string, start func())
}
