//go:build js

package browser

import (
	"encoding/json"
	"syscall/js"

	"bayespad/app/state"
	"bayespad/app/ui"
)

// Page is the browser as the state and the component tree see it.
type Page struct {
	glue     js.Value
	show     func()
	progress func(float64)
	chosen   func([]state.File)
	// workers counts restarts, so that a reply from an earlier worker is dropped.
	workers int
}

var _ state.Host = (*Page)(nil)

// NewPage connects to the page's glue.
func NewPage() *Page { return &Page{glue: glue()} }

// Start shows the page after its first visit, and again after each event.
func (p *Page) Start(tree *ui.Tree, app *state.App, root func() ui.Component) {
	p.show = func() { tree.Update(root()) }
	listen := func(handle func(args []js.Value) any) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			defer p.show()
			return handle(args)
		})
	}
	p.glue.Call("start", map[string]any{
		"event": listen(func(args []js.Value) any {
			var event ui.Event
			return json.Unmarshal([]byte(args[1].String()), &event) == nil && tree.Dispatch(args[0].String(), event)
		}),
		"chosen": listen(func(args []js.Value) any { p.chosen(filesOf(args[0])); return nil }),
		"visit": listen(func(args []js.Value) any {
			var place state.Place
			_ = json.Unmarshal([]byte(args[0].String()), &place) // whatever else history holds is ignored
			app.Visit(place)
			return nil
		}),
		"render":   js.FuncOf(func(js.Value, []js.Value) any { return ui.HTML(ui.RootID, root()) }),
		"dropped":  listen(func(args []js.Value) any { app.Drop(filesOf(args[0])); return nil }),
		"progress": listen(func(args []js.Value) any { p.progress(args[0].Float()); return nil }),
	})
}

// then shows the page after done has dealt with a promise.
func (p *Page) then(promise js.Value, done func(js.Value, error)) {
	then(promise, func(value js.Value, err error) {
		done(value, err)
		p.show()
	})
}

// Patch implements ui.Patcher.
func (p *Page) Patch(id, html string) { p.glue.Call("patch", id, html) }

// Send implements state.Host.
func (p *Page) Send(message state.Message, progress func(float64), done func(state.Reply)) {
	p.progress = progress
	worker := p.workers
	p.then(p.glue.Call("send", message.Layout, fromBytes(message.Body), message.Input), func(reply js.Value, err error) {
		switch {
		case worker != p.workers:
		case err != nil:
			done(state.Reply{Err: err})
		default:
			done(state.Reply{Body: toBytes(reply.Get("body")), Output: reply.Get("output")})
		}
	})
}

// RestartWorker implements state.Host.
func (p *Page) RestartWorker() {
	p.workers++
	p.glue.Call("restartWorker")
}

// ChooseFiles implements state.Host.
func (p *Page) ChooseFiles(accept string, several bool, chosen func([]state.File)) {
	p.chosen = chosen
	p.glue.Call("chooseFile", accept, several)
}

func fileOf(blob js.Value) state.File {
	return state.File{ID: newID(), Size: int64(blob.Get("size").Float()), Blob: blob}
}

func filesOf(picked js.Value) []state.File {
	files := make([]state.File, picked.Length())
	for i := range files {
		files[i] = fileOf(picked.Index(i))
		files[i].Name = picked.Index(i).Get("name").String()
	}
	return files
}

// NewID implements state.Host.
func (p *Page) NewID() string { return newID() }

// Slice implements state.Host.
func (p *Page) Slice(blob state.Blob, from, to int64) state.Blob {
	return blob.(js.Value).Call("slice", from, to)
}

// Text implements state.Host.
func (p *Page) Text(blob state.Blob, done func(string)) {
	p.then(blob.(js.Value).Call("text"), func(text js.Value, _ error) { done(text.String()) })
}

// Asset implements state.Host.
func (p *Page) Asset(name string, done func(state.File, error)) { p.fetch("asset", name, done) }

// Fetch implements state.Host.
func (p *Page) Fetch(path string, done func(state.File, error)) { p.fetch("hosted", path, done) }

func (p *Page) fetch(method, name string, done func(state.File, error)) {
	p.then(p.glue.Call(method, name), func(blob js.Value, err error) {
		if err != nil {
			done(state.File{}, err)
			return
		}
		done(fileOf(blob), nil)
	})
}

// Copy implements state.Host.
func (p *Page) Copy(text string, done func(error)) {
	p.then(p.glue.Call("copy", text), func(_ js.Value, err error) { done(err) })
}

// SetPlace implements state.Host.
func (p *Page) SetPlace(place state.Place, isNew bool) {
	text, _ := json.Marshal(place)
	p.glue.Call("setPlace", string(text), isNew)
}

// OpenTab implements state.Host.
func (p *Page) OpenTab(address string) { p.glue.Call("openTab", address) }

// NewFile implements state.Host.
func (p *Page) NewFile(name string, content []byte) state.File {
	return state.File{ID: newID(), Name: name, Size: int64(len(content)), Blob: js.Global().Get("Blob").New([]any{fromBytes(content)})}
}

// Download implements state.Host.
func (p *Page) Download(name string, content state.Blob) { p.glue.Call("download", name, content) }

// Focus implements state.Host.
func (p *Page) Focus(id string) { p.glue.Call("focus", id) }

// Reveal implements state.Host.
func (p *Page) Reveal(id string) { p.glue.Call("reveal", id) }

// After implements state.Host.
func (p *Page) After(milliseconds int, done func()) {
	p.then(p.glue.Call("after", milliseconds), func(js.Value, error) { done() })
}

// Picture implements state.Host.
func (p *Page) Picture(id string, done func(state.Blob)) {
	p.then(p.glue.Call("picture", id), func(svg js.Value, err error) {
		if err == nil {
			done(svg)
		}
	})
}

// Rasterise implements state.Host.
func (p *Page) Rasterise(svg state.Blob, done func(state.Blob, error)) {
	p.then(p.glue.Call("rasterise", svg), func(png js.Value, err error) { done(png, err) })
}
