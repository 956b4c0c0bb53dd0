package pagetest

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"bayespad/app/device"
	"bayespad/build/gallery"
	"bayespad/build/manual"
)

// Storage is the storage that the tabs of one browser share.
type Storage struct {
	Records []device.Record // newest first
	// Refusal, if set, fails every save.
	Refusal error
	// Fleeting says that it will not outlast the visit.
	Fleeting bool
	// Hosted has the files that lie beside the site.
	Hosted map[string]string
	// Spares has the spare copies of work in a course system.
	Spares map[string]string

	unfinished map[string]bool
}

func (s *Storage) index(id string) int {
	return slices.IndexFunc(s.Records, func(r device.Record) bool { return r.ID == id })
}

func (s *Storage) remove(id string) {
	s.Records = slices.DeleteFunc(s.Records, func(r device.Record) bool { return r.ID == id })
}

// Save implements device.Store.
func (h *Host) Save(record device.Record, done func(error)) {
	h.later(func() {
		switch i := h.Storage.index(record.ID); {
		case h.Storage.Refusal != nil:
			done(h.Storage.Refusal)
		case i >= 0 && h.Storage.Records[i].Revision != record.Revision:
			done(device.ErrConflict)
		default:
			h.Storage.remove(record.ID)
			record.Revision++
			record.Updated = "today"
			h.Storage.Records = slices.Insert(h.Storage.Records, 0, record)
			done(nil)
		}
	})
}

// Load implements device.Store.
func (h *Host) Load(id string, done func(*device.Record, error)) {
	h.later(func() {
		if i := h.Storage.index(id); i >= 0 {
			record := h.Storage.Records[i]
			done(&record, nil)
		} else {
			done(nil, nil)
		}
	})
}

// List implements device.Store.
func (h *Host) List(done func([]device.Record, error)) {
	h.later(func() { done(slices.Clone(h.Storage.Records), nil) })
}

// Delete implements device.Store.
func (h *Host) Delete(id string, done func(error)) {
	h.later(func() {
		h.Storage.remove(id)
		done(nil)
	})
}

// SetUnfinished implements device.Store.
func (h *Host) SetUnfinished(id string, unfinished bool) {
	if h.Storage.unfinished == nil {
		h.Storage.unfinished = map[string]bool{}
	}
	h.Storage.unfinished[id] = unfinished
}

// IsUnfinished implements device.Store.
func (h *Host) IsUnfinished(id string) bool { return h.Storage.unfinished[id] }

// IsFleeting implements device.Store.
func (h *Host) IsFleeting() bool { return h.Storage.Fleeting }

// Asset implements device.Host with the examples in the source tree.
func (h *Host) Asset(name string, done func(device.File, error)) {
	_, here, _, _ := runtime.Caller(0)
	folder := filepath.Join(filepath.Dir(here), "../../web/examples")
	content, err := os.ReadFile(filepath.Join(folder, name))
	switch name {
	case gallery.Name:
		content, err = gallery.Bundle(folder)
	case manual.Name:
		content, err = manual.Bundle(filepath.Join(folder, "../.."), nil)
	}
	h.later(func() { done(h.NewFile(name, content), err) })
}

// Fetch implements device.Host.
func (h *Host) Fetch(path string, done func(device.File, error)) {
	h.later(func() {
		if content, hosted := h.Storage.Hosted[path]; hosted {
			done(h.NewFile(path, []byte(content)), nil)
		} else {
			done(device.File{}, errors.New("404"))
		}
	})
}
