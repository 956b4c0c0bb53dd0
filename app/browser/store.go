//go:build js

package browser

import (
	"syscall/js"

	"bayespad/app/device"
)

func (p *Page) store() js.Value { return p.glue.Get("store") }

// Save implements device.Store.
func (p *Page) Save(record device.Record, done func(error)) {
	files := make([]any, len(record.Files))
	for i, file := range record.Files {
		files[i] = map[string]any{"id": file.ID, "blob": file.Blob}
	}
	stored := map[string]any{
		"id": record.ID, "title": record.Title, "role": record.Role, "remark": record.Remark,
		"revision": record.Revision, "document": record.Document, "files": files,
	}
	p.then(p.store().Call("save", stored), func(saved js.Value, err error) {
		if err == nil && !saved.Bool() {
			err = device.ErrConflict
		}
		done(err)
	})
}

func recordOf(stored js.Value) device.Record {
	return device.Record{
		ID: stored.Get("id").String(), Title: stored.Get("title").String(), Revision: stored.Get("revision").Int(),
		Role: stored.Get("role").String(), Remark: stored.Get("remark").String(), Updated: stored.Get("when").String(),
	}
}

// Load implements device.Store.
func (p *Page) Load(id string, done func(*device.Record, error)) {
	p.then(p.store().Call("load", id), func(stored js.Value, err error) {
		if err != nil || stored.IsUndefined() {
			done(nil, err)
			return
		}
		record, files := recordOf(stored), stored.Get("files")
		record.Document = stored.Get("document").String()
		for i := range files.Length() {
			file := fileOf(files.Index(i).Get("blob"))
			file.ID = files.Index(i).Get("id").String()
			record.Files = append(record.Files, file)
		}
		done(&record, nil)
	})
}

// List implements device.Store.
func (p *Page) List(done func([]device.Record, error)) {
	p.then(p.store().Call("list"), func(stored js.Value, err error) {
		var records []device.Record
		for i := 0; err == nil && i < stored.Length(); i++ {
			records = append(records, recordOf(stored.Index(i)))
		}
		done(records, err)
	})
}

// Delete implements device.Store.
func (p *Page) Delete(id string, done func(error)) {
	p.then(p.store().Call("remove", id), func(_ js.Value, err error) { done(err) })
}

// SetUnfinished implements device.Store.
func (p *Page) SetUnfinished(id string, unfinished bool) {
	p.store().Call("setUnfinished", id, unfinished)
}

// IsUnfinished implements device.Store.
func (p *Page) IsUnfinished(id string) bool { return p.store().Call("isUnfinished", id).Bool() }

// IsFleeting implements device.Store.
func (p *Page) IsFleeting() bool { return p.store().Call("isFleeting").Bool() }
