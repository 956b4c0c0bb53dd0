// Package statetest runs the state natively, with a real engine in place of
// the worker, so that most tests need no browser.
package statetest

import (
	"bytes"
	"encoding/json"
	"strconv"

	"bayespad/app/diagram"
	"bayespad/app/engine"
	"bayespad/app/state"
)

// Host answers a message only when a test lets it, so tests can play a slow worker.
type Host struct {
	App *state.App
	// Chosen is the file that the chooser gives.
	Chosen    state.File
	Downloads map[string]string
	Focused   string

	engine  *engine.Engine
	message state.Message
	done    func(state.Reply)
	files   int
}

// New starts an app.
func New() *Host {
	h := &Host{engine: engine.New(), Downloads: map[string]string{}}
	h.App = state.New(h)
	h.App.Settle()
	return h
}

// Step answers the message under way, and reports whether there was one.
func (h *Host) Step() bool {
	h.App.Settle()
	done := h.done
	if done == nil {
		return false
	}
	h.done = nil
	done(h.answer())
	return true
}

// Settle answers every message, and returns the state that results.
func (h *Host) Settle() state.State {
	for h.Step() {
		continue
	}
	return h.App.Settle()
}

// Crash makes the worker die on the message under way.
func (h *Host) Crash(cause error) {
	if h.App.Settle(); h.done != nil {
		h.done(state.Reply{Err: cause})
	}
}

// Upload gives the app a data file, and settles.
func (h *Host) Upload(text string) state.State {
	h.App.Upload(h.NewFile("data.csv", []byte(text)))
	return h.Settle()
}

func (h *Host) answer() state.Reply {
	if h.message.Layout {
		var request struct{ Boxes []diagram.Box }
		_ = json.Unmarshal(h.message.Body, &request)
		corners, _ := json.Marshal(diagram.Grid(request.Boxes, 1, diagram.Point{}))
		return state.Reply{Body: corners}
	}
	var output bytes.Buffer
	input, _ := h.message.Input.([]byte)
	h.engine.Input, h.engine.Output = bytes.NewReader(input), &output
	body := h.engine.Serve(h.message.Body)
	return state.Reply{Body: body, Output: output.Bytes()}
}

// Send implements state.Host.
func (h *Host) Send(message state.Message, _ func(float64), done func(state.Reply)) {
	if h.done != nil {
		panic("two messages are under way")
	}
	h.message, h.done = message, done
}

// RestartWorker implements state.Host.
func (h *Host) RestartWorker() { h.engine, h.done = engine.New(), nil }

// ChooseFile implements state.Host.
func (h *Host) ChooseFile(_ string, chosen func(state.File)) { chosen(h.Chosen) }

// NewFile implements state.Host.
func (h *Host) NewFile(name string, content []byte) state.File {
	h.files++
	return state.File{ID: strconv.Itoa(h.files), Name: name, Size: int64(len(content)), Blob: content}
}

// Download implements state.Host.
func (h *Host) Download(name string, content state.Blob) {
	h.Downloads[name] = string(content.([]byte))
}

// Focus implements state.Host.
func (h *Host) Focus(id string) { h.Focused = id }

// Reveal implements state.Host.
func (h *Host) Reveal(string) {}
