package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// webDriver drives Firefox or WebKit by the W3C's WebDriver protocol.
type webDriver struct {
	p *page
	// session is the address that commands are sent to.
	session string
}

type object = map[string]any

// send gives the value of a command's answer.
func send(method, address string, parameters any) (json.RawMessage, error) {
	var body []byte
	if parameters != nil {
		body, _ = json.Marshal(parameters) // only maps, lists, text and numbers
	}
	request, err := http.NewRequest(method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: 2 * patience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	err = json.NewDecoder(response.Body).Decode(&answer)
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s %.300s: %.600s", address, body, answer.Value)
	}
	return answer.Value, err
}

func (d webDriver) post(command string, parameters object) json.RawMessage {
	d.p.t.Helper()
	value, err := send(http.MethodPost, d.session+command, parameters)
	d.p.must(err)
	return value
}

func (d webDriver) evaluate(expression string) json.RawMessage {
	d.p.t.Helper()
	return d.post("/execute/sync", object{"script": "return (" + expression + ")", "args": []any{}})
}

func (d webDriver) navigate(url string) { d.post("/url", object{"url": url}) }

// refresh reloads as a user does. Firefox's own command for it would pass the offline cache by.
func (d webDriver) refresh() {
	d.evaluate("window.isLeaving = true, setTimeout(() => location.reload())")
	d.p.until(func() string {
		script := object{"script": `return !window.isLeaving && document.readyState === "complete"`, "args": []any{}}
		isBack, err := send(http.MethodPost, d.session+"/execute/sync", script) // it fails while the page is changed over
		if string(isBack) != "true" {
			return fmt.Sprint("the page did not come back: ", err)
		}
		return ""
	})
}

func (d webDriver) enterFrame() { d.post("/frame", object{"id": 0}) }

func (d webDriver) leaveFrame() { d.post("/frame", object{"id": nil}) }

// resize sets the window, whose bars take some of its room.
func (d webDriver) resize(width, height int64) {
	bars := evaluate[[2]int64](d.p, "[outerWidth - innerWidth, outerHeight - innerHeight]")
	d.post("/window/rect", object{"width": width + bars[0], "height": height + bars[1]})
}

func (d webDriver) capture() (png []byte) {
	value, err := send(http.MethodGet, d.session+"/screenshot", nil)
	d.p.must(err)
	d.p.must(json.Unmarshal(value, &png))
	return png
}

func (d webDriver) act(device string, actions ...object) {
	d.p.t.Helper()
	d.post("/actions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}})
}

var (
	buttonDown = object{"type": "pointerDown", "button": 0}
	buttonUp   = object{"type": "pointerUp", "button": 0}
)

func moveTo(at point) object {
	return object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y), "duration": 0}
}

func (d webDriver) clickAt(at point, clicks int64) {
	actions := []object{moveTo(at)}
	for range clicks {
		actions = append(actions, buttonDown, buttonUp)
	}
	d.act("pointer", actions...)
}

func (d webDriver) dragAlong(path []point, keys chromedp.Modifier) {
	if keys != 0 {
		d.p.must(errOnlyInChromium)
	}
	actions := []object{moveTo(path[0]), buttonDown}
	for _, at := range path[1:] {
		actions = append(actions, moveTo(at))
	}
	d.act("pointer", append(actions, buttonUp)...)
}

const ctrlKey = "\ue009"

var namedKeys = strings.NewReplacer(
	kb.Backspace, "\ue003", kb.Tab, "\ue004", kb.Enter, "\ue006", "\n", "\ue006", kb.Escape, "\ue00c", kb.PageUp, "\ue00e",
	kb.PageDown, "\ue00f", kb.End, "\ue010", kb.Home, "\ue011", kb.ArrowLeft, "\ue012", kb.ArrowUp, "\ue013", kb.ArrowRight, "\ue014",
	kb.ArrowDown, "\ue015", kb.Delete, "\ue017")

func keyDown(key string) object { return object{"type": "keyDown", "value": key} }
func keyUp(key string) object   { return object{"type": "keyUp", "value": key} }

func (d webDriver) typeKeys(keys string) {
	var actions []object
	for _, key := range namedKeys.Replace(keys) {
		actions = append(actions, keyDown(string(key)), keyUp(string(key)))
	}
	d.act("key", actions...)
}

func (d webDriver) pressCtrl(letter string, _ []string) {
	d.act("key", keyDown(ctrlKey), keyDown(letter), keyUp(letter), keyUp(ctrlKey))
}

// chooseFiles stands in for the system's dialog, which the protocol cannot reach.
func (d webDriver) chooseFiles(open func(), paths ...string) {
	const chooser = `document.getElementById("file-chooser")`
	d.evaluate(`window.isChoosing = false, ` + chooser + `.click = () => { window.isChoosing = true }, true`)
	open()
	d.p.waitFor("window.isChoosing")
	for _, id := range evaluate[map[string]string](d.p, chooser) {
		d.post("/element/"+id+"/value", object{"text": strings.Join(paths, "\n")})
	}
}

// saveInto takes the file from the link that the page clicks, since the protocol has no downloads.
func (d webDriver) saveInto(folder string, start func()) {
	d.evaluate(`(() => {
		const { createObjectURL } = URL, blobs = new Map();
		URL.createObjectURL = (blob) => { const address = createObjectURL(blob); blobs.set(address, blob); return address };
		HTMLAnchorElement.prototype.click = function () { window.saved = { name: this.download, blob: blobs.get(this.href) } };
		return window.saved = null })()`)
	start()
	d.p.waitFor("window.saved")
	// JSON gives bytes in base 64, as a data address has them. A list of numbers would take Firefox half a minute for 10 MB.
	content := evaluate[[]byte](d.p, `new Promise((done) => {
		const reader = new FileReader();
		reader.onload = () => done(reader.result.split(";base64,")[1]);
		reader.readAsDataURL(window.saved.blob) })`)
	d.p.must(os.WriteFile(filepath.Join(folder, evaluate[string](d.p, "window.saved.name")), content, 0o600))
}
