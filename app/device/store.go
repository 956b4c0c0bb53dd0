package device

import (
	"errors"
	"slices"
	"strings"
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
	// SetUnfinished marks a record that is being opened. It writes at once, since the page may not live to see a callback.
	SetUnfinished(id string, unfinished bool)
	IsUnfinished(id string) bool
	// IsFleeting holds where saving succeeds, but the browser forgets it all after the visit.
	IsFleeting() bool
}

// Spares is for a page that is closing, which can wait for nothing.
type Spares interface {
	// Spare and SetSpare keep a little text in the browser, apart from its projects.
	Spare(name string) string
	SetSpare(name, text string) (kept bool)
	// OnLeaving calls leave whenever the page is hidden or about to close. Where work is at risk, the browser asks first.
	OnLeaving(leave func(isClosing bool) (isAtRisk bool))
}

// PlainRole is the Role of a project that has no assignment.
const PlainRole = "Project"

// Description tells a record from others of the same title.
func (r Record) Description() string {
	role := r.Role
	if role == PlainRole {
		role = ""
	}
	return strings.Join(slices.DeleteFunc([]string{role, r.Remark, r.Updated}, func(part string) bool { return part == "" }), " · ")
}

// IsHeavy holds for a record that would freeze the page as it is read. Format 1 held even the largest tables in its documents.
func (r Record) IsHeavy() bool { return len(r.Document) > 2<<20 }
