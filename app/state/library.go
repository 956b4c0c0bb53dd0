package state

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bayespad/app/project"
	"bayespad/app/project/stored"
)

// Library is the list of the projects in this browser.
type Library struct {
	Records []Record // one that could not be saved has no Updated
	Current string
}

func (a *App) listProjects() {
	a.host.List(func(records []Record, _ error) { // the header says if storage fails
		for _, k := range a.unsaved {
			if k.status == NotSaving {
				records = slices.DeleteFunc(records, func(r Record) bool { return r.ID == k.record.ID })
				records = slices.Insert(records, 0, Record{ID: k.record.ID, Title: k.record.Title, Role: k.record.Role, Remark: k.record.Remark})
			}
		}
		// A row must not move from under the mouse, so the order stays while the list is open. New rows come first.
		if shown := a.now.Library; shown != nil {
			slices.SortStableFunc(records, func(r, s Record) int { return cmp.Compare(shown.index(r.ID), shown.index(s.ID)) })
		}
		a.now.Library = &Library{Records: records, Current: a.keeper.record.ID}
		for _, record := range records {
			if record.Role == "" {
				a.findRole(record.ID)
			}
		}
	})
}

func (l *Library) index(id string) int {
	return slices.IndexFunc(l.Records, func(r Record) bool { return r.ID == id })
}

// findRole reads from its document whose copy a record of format 1 is.
func (a *App) findRole(id string) {
	a.loadRecord(id, func(record *Record, _ error) {
		library := a.now.Library
		if record == nil || library == nil || library.index(id) < 0 {
			return
		}
		if document, err := stored.Decode([]byte(record.Document)); err == nil {
			records := slices.Clone(library.Records)
			records[library.index(id)].Role = roleOf(project.Project{Assignment: document.Assignment, Solution: document.Solution, Pile: document.Pile})
			a.now.Library = &Library{Records: records, Current: library.Current}
		}
	})
}

// libraryQueue runs changes of saved projects one after another. Each reads a
// record before it writes it, and the next must not read it in between.
type libraryQueue []func()

func (q *libraryQueue) add(step func()) {
	*q = append(*q, step)
	if len(*q) == 1 {
		step()
	}
}

// done ends the step that is running.
func (q *libraryQueue) done() {
	*q = (*q)[1:]
	if len(*q) > 0 {
		(*q)[0]()
	}
}

func (a *App) unsavedIndex(id string) int {
	return slices.IndexFunc(a.unsaved, func(k *keeper) bool { return k.record.ID == id })
}

// loadRecord prefers what this tab has not yet been able to store.
func (a *App) loadRecord(id string, done func(*Record, error)) {
	if i := a.unsavedIndex(id); i >= 0 {
		record := a.unsaved[i].record
		done(&record, nil)
		return
	}
	a.host.Load(id, done)
}

// OpenProject returns to a saved project.
func (a *App) OpenProject(id string) {
	if id == a.keeper.record.ID {
		a.CloseDialog()
		return
	}
	o := a.startOpening()
	a.library.add(func() {
		a.openRecord(id, o)
		a.library.done()
	})
}

// RenameProject gives a saved project a title.
func (a *App) RenameProject(id, title string) error {
	if id == a.keeper.record.ID {
		a.SetTitle(title)
		a.autosave()
		a.listProjects()
	} else {
		a.rewriteProject(id, func(_ *Record, d *stored.Document) { d.Title = title })
	}
	return nil
}

// DuplicateProject saves a copy of a project.
func (a *App) DuplicateProject(id string) {
	a.rewriteProject(id, func(r *Record, d *stored.Document) {
		r.ID, r.Revision, r.Remark, d.Title = a.host.NewID(), 0, "", r.Title+" (copy)"
	})
}

func (a *App) rewriteProject(id string, change func(*Record, *stored.Document)) {
	a.library.add(func() { a.rewriteNow(id, change) })
}

func (a *App) rewriteNow(id string, change func(*Record, *stored.Document)) {
	a.loadRecord(id, func(record *Record, err error) {
		if record == nil {
			a.finishLibraryEdit(cmp.Or(err, errors.New("that project is no longer in this browser")))
			return
		}
		document, p, err := stored.Open([]byte(record.Document))
		if err != nil {
			a.finishLibraryEdit(err)
			return
		}
		change(record, document)
		p.Title = document.Title
		record.Title, record.Role, record.Document = TitleOf(p), roleOf(p), string(document.Encode(false))
		a.host.Save(*record, a.finishLibraryEdit)
	})
}

func (a *App) finishLibraryEdit(err error) {
	if err != nil {
		a.report(fmt.Errorf("the list is unchanged: %w", err))
	}
	a.listProjects()
	a.library.done()
}

// Doom asks whether to delete a project, or stops asking if id is empty.
func (a *App) Doom(id string) { a.now.Doomed = id }

// DeleteProject removes a project from this browser for good.
func (a *App) DeleteProject(id string) {
	a.unsaved = slices.DeleteFunc(a.unsaved, func(k *keeper) bool { return k.record.ID == id })
	if id == a.keeper.record.ID {
		library := a.now.Library
		a.NewProject()
		a.now.Dialog, a.now.Library = OpenDialog, library
	}
	a.library.add(func() { a.host.Delete(id, a.finishLibraryEdit) })
}
