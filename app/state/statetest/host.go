// Package statetest runs the state natively, with a real engine in place of
// the worker, so that most tests need no browser.
package statetest

import (
	"bytes"
	"encoding/json"
	"strconv"
	"sync/atomic"

	"bayespad/app/feature/all"
	"bayespad/app/present/diagram"
	"bayespad/app/state"
	"bayespad/app/worker"
	"bayespad/bayes/dataset/charset"
)

// Host answers a message only when a test lets it, so tests can play a slow worker.
type Host struct {
	App *state.App
	// Chosen is the file that the chooser gives.
	Chosen    state.File
	Downloads map[string]string
	Focused   string
	Clipboard string
	Opened    string // the address of the last new tab
	Storage   *Storage
	Place     state.Place

	engine  *worker.Engine
	message state.Message
	done    func(state.Reply)
	waiting []func()
	timers  []func()
}

// New starts an app in a fresh browser.
func New() *Host { return Visit(&Storage{}, state.Place{}) }

// Visit opens a tab at a place, and settles.
func Visit(storage *Storage, place state.Place) *Host {
	h := &Host{engine: all.Features.NewEngine(charset.Decode), Downloads: map[string]string{}, Storage: storage}
	h.App = state.New(h)
	h.App.Visit(place)
	h.Settle()
	return h
}

// Reload opens the tab anew.
func (h *Host) Reload() *Host { return Visit(h.Storage, h.Place) }

func (h *Host) later(callback func()) { h.waiting = append(h.waiting, callback) }

// Step lets the browser answer one call, or else the worker, and reports whether there was one.
func (h *Host) Step() bool {
	h.App.Settle()
	if len(h.waiting) > 0 {
		callback := h.waiting[0]
		h.waiting = h.waiting[1:]
		callback()
		return true
	}
	done := h.done
	if done == nil {
		h.waiting, h.timers = h.timers, nil
		return len(h.waiting) > 0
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
	h.App.Receive(h.NewFile("data.csv", []byte(text)))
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
func (h *Host) RestartWorker() { h.engine, h.done = all.Features.NewEngine(charset.Decode), nil }

// ChooseFiles implements state.Host.
func (h *Host) ChooseFiles(_ string, _ bool, chosen func([]state.File)) {
	chosen([]state.File{h.Chosen})
}

var ids atomic.Int64

// NewID implements state.Host.
func (h *Host) NewID() string { return strconv.FormatInt(ids.Add(1), 10) }

// NewFile implements state.Host.
func (h *Host) NewFile(name string, content []byte) state.File {
	return state.File{ID: h.NewID(), Name: name, Size: int64(len(content)), Blob: content}
}

// Slice implements state.Host.
func (h *Host) Slice(blob state.Blob, from, to int64) state.Blob { return blob.([]byte)[from:to] }

// Text implements state.Host.
func (h *Host) Text(blob state.Blob, done func(string)) {
	h.later(func() { done(string(blob.([]byte))) })
}

// Copy implements state.Host.
func (h *Host) Copy(text string, done func(error)) {
	h.Clipboard = text
	h.later(func() { done(nil) })
}

// SetPlace implements state.Host.
func (h *Host) SetPlace(place state.Place, _ bool) { h.Place = place }

// OpenTab implements state.Host.
func (h *Host) OpenTab(address string) { h.Opened = address }

// Download implements state.Host.
func (h *Host) Download(name string, content state.Blob) {
	h.Downloads[name] = string(content.([]byte))
}

// Focus implements state.Host.
func (h *Host) Focus(id string) { h.Focused = id }

// Reveal implements state.Host.
func (h *Host) Reveal(string) {}

// After implements state.Host. Time passes only once the worker is idle.
func (h *Host) After(_ int, done func()) { h.timers = append(h.timers, done) }

// Picture implements state.Host, which has no pictures.
func (h *Host) Picture(string, func(state.Blob)) {}

// Rasterise implements state.Host, which has no pictures.
func (h *Host) Rasterise(state.Blob, func(state.Blob, error)) {}
