package state

import (
	"errors"
	"slices"
	"strings"

	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/bayes/phrase"
)

// Record is a project in browser storage.
type Record struct {
	ID, Title string
	// Role and Remark tell copies with one title apart: whose it is, and how it came about.
	// Format 1 stored neither.
	Role, Remark string
	// Revision counts the saves. A save is refused if storage holds another revision.
	Revision int
	Updated  string // as the user's locale writes it
	Document string
	Files    []File
}

// ErrConflict refuses a save because another tab has saved the project since.
var ErrConflict = errors.New("another tab has changed the project")

// Store is browser storage.
type Store interface {
	// Save stores the record with the next revision.
	Save(record Record, done func(error))
	// Load gives nil if there is no such record.
	Load(id string, done func(*Record, error))
	// List gives the records without documents and files, newest first.
	List(done func([]Record, error))
	Delete(id string, done func(error))
}

// Saving says whether the open project is in browser storage.
type Saving int

// An Untouched project has nothing to save: it is blank, or as its link gives it.
const (
	Untouched Saving = iota
	Writing
	Saved
	NotSaving
)

// keeper saves one project. It finishes its work even after another has been opened.
type keeper struct {
	record  Record
	project project.Project // that the record holds
	status  Saving
	dirty   bool // edited during a write
}

// TitleOf is what a project is called.
func TitleOf(p project.Project) string {
	switch {
	case p.Title != "":
		return p.Title
	case p.Data != nil:
		return p.Data.Name
	}
	return "Untitled"
}

// roleOf says whose copy of an assignment a project is.
func roleOf(p project.Project) string {
	switch {
	case p.Assignment == nil:
		return plainRole
	case p.Solution == nil && p.Pile != nil:
		return "Instructor's copy, with " + phrase.Count(len(p.Pile.All()), "hand-in")
	case p.Solution == nil:
		return "Instructor's copy"
	case p.Solution.Student == "":
		return "Student's copy"
	}
	return "Student's copy, of " + p.Solution.Student
}

const plainRole = "Project"

// Description tells a record from others of the same title.
func (r Record) Description() string {
	role := r.Role
	if role == plainRole {
		role = ""
	}
	return strings.Join(slices.DeleteFunc([]string{role, r.Remark, r.Updated}, func(part string) bool { return part == "" }), " · ")
}

// autosave stores each edit, once the gesture that makes it has ended.
func (a *App) autosave() {
	if k := a.keeper; k.project != a.now.Project && len(a.gesture.pointers) == 0 && a.author == nil {
		a.save(k, a.now.Project)
	}
	a.now.Saving = a.keeper.status
}

func (a *App) save(k *keeper, p project.Project) {
	document := stored.Of(p)
	document.Tab = string(a.now.Tab)
	k.project, k.record.Title, k.record.Document, k.record.Files = p, TitleOf(p), string(document.Encode(false)), nil
	k.record.Role = roleOf(p)
	for _, source := range p.Files() {
		if source.Private() {
			k.record.Files = append(k.record.Files, a.files[source.File])
		}
	}
	if k.dirty = k.status == Writing; !k.dirty {
		a.write(k)
	}
}

func (a *App) write(k *keeper) {
	failedBefore := k.status == NotSaving
	k.status, k.dirty = Writing, false
	if !slices.Contains(a.unsaved, k) {
		a.unsaved = append(a.unsaved, k)
	}
	a.host.Save(k.record, func(err error) {
		switch {
		case errors.Is(err, ErrConflict):
			k.record.ID, k.record.Revision, k.record.Remark = a.copyID(k.project), 0, "a copy, from a second tab"
			a.notify(Notice{Text: "Another tab has changed this project, so your edits here are saved as a copy. Both are under Open.", lasting: true})
			a.write(k)
			return
		case err != nil:
			k.status = NotSaving
			if !failedBefore {
				a.notify(Notice{IsError: true, lasting: true, Action: "Download the project", Act: a.DownloadProject,
					Text: "This browser is not saving your work (" + err.Error() + "). Download it before you close the tab."})
			}
		default:
			k.record.Revision++
			k.status, a.unsaved = Saved, slices.DeleteFunc(a.unsaved, func(other *keeper) bool { return other == k })
			if k == a.keeper {
				a.fragment = "" // a reload must now bring the edits, and not the link
			}
		}
		if k.dirty {
			a.write(k)
		}
	})
}

// SetTitle names the project.
func (a *App) SetTitle(title string) {
	p := a.now.Project
	p.Title = title
	a.editAs("title", p)
}

// SetNotes replaces the author's notes.
func (a *App) SetNotes(notes string) {
	p := a.now.Project
	p.Notes, a.now.NotesHidden = notes, false
	a.editAs("notes", p)
}

// HideNotes folds the author's notes away, or unfolds them.
func (a *App) HideNotes(hidden bool) { a.now.NotesHidden = hidden }
