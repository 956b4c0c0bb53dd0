package state

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bayespad/app/project"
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
				records = slices.Insert(records, 0, Record{ID: k.record.ID, Title: k.record.Title})
			}
		}
		a.now.Library = &Library{Records: records, Current: a.keeper.record.ID}
	})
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
	a.openRecord(id, a.startOpening())
}

// RenameProject gives a saved project a title.
func (a *App) RenameProject(id, title string) error {
	if id == a.keeper.record.ID {
		a.SetTitle(title)
		a.autosave()
		a.listProjects()
	} else {
		a.rewriteProject(id, func(_ *Record, d *project.Document) { d.Title = title })
	}
	return nil
}

// DuplicateProject saves a copy of a project.
func (a *App) DuplicateProject(id string) {
	a.rewriteProject(id, func(r *Record, d *project.Document) { r.ID, r.Revision, d.Title = a.host.NewID(), 0, r.Title+" (copy)" })
}

func (a *App) rewriteProject(id string, change func(*Record, *project.Document)) {
	a.loadRecord(id, func(record *Record, err error) {
		if record == nil {
			a.finishLibraryEdit(cmp.Or(err, errors.New("that project is no longer in this browser")))
			return
		}
		document, p, err := project.Open([]byte(record.Document))
		if err != nil {
			a.finishLibraryEdit(err)
			return
		}
		change(record, document)
		p.Title = document.Title
		record.Title, record.Document = TitleOf(p), string(document.Encode(false))
		a.host.Save(*record, a.finishLibraryEdit)
	})
}

func (a *App) finishLibraryEdit(err error) {
	if err != nil {
		a.report(fmt.Errorf("the list is unchanged: %w", err))
	}
	a.listProjects()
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
	a.host.Delete(id, a.finishLibraryEdit)
}
