package session

import (
	"errors"
	"strings"

	"bayespad/app/project"
)

// Blob is bytes that the browser holds. Only the Host looks inside.
type Blob any

// File is a named Blob.
type File struct {
	ID, Name string
	Size     int64
	Blob     Blob
}

// Message is a request to the worker.
type Message struct {
	// Layout marks a Body for the layout library; any other is for the engine.
	Layout bool
	Body   []byte
	Input  Blob
}

// Reply answers a Message. Err is set only if the worker has died.
type Reply struct {
	Body   []byte
	Output Blob
	Err    error
}

// Host is what a session needs of a browser. It runs each callback later, on
// the page's thread, and then draws the page.
type Host interface {
	// Send has at most one message under way.
	Send(message Message, progress func(float64), done func(Reply))
	// RestartWorker drops the message under way, and all that the worker holds.
	RestartWorker()

	Store
	Course
	// SetPlace rewrites the tab's place, or adds one that Back returns from.
	SetPlace(place Place, isNew bool)
	OpenTab(address string)
	NewID() string
	After(milliseconds int, done func())

	// ChooseFiles calls chosen with at least one file, or not at all.
	ChooseFiles(accept string, several bool, chosen func([]File))
	// Asset fetches one of the site's own files, and Fetch one that is hosted beside it.
	Asset(name string, done func(File, error))
	Fetch(path string, done func(File, error))
	NewFile(name string, content []byte) File
	Slice(blob Blob, from, to int64) Blob
	Text(blob Blob, done func(string, error))
	Download(name string, content Blob)
	// Picture copies an SVG element of the page as a file, and Rasterise turns such a file into PNG.
	Picture(id string, done func(svg Blob))
	Rasterise(svg Blob, done func(png Blob, err error))
	Copy(text string, done func(error))

	// Focus and Reveal act on the element with this id, once it is shown.
	Focus(id string)
	Reveal(id string)
	// FullScreen asks for the whole screen, which a browser may refuse. If it does not, ended is called when that ends.
	FullScreen(ended func())
	EndFullScreen()
}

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
}

// Place is what the browser keeps for a tab across a reload.
type Place struct {
	Site     string // the page's address, without its fragment
	Fragment string
	Project  string // the ID of a Record
	project.View
	Title  string
	Framed bool
	// Unsaved makes the browser ask before it leaves the page.
	Unsaved bool
}

// Key is a key press. Ctrl stands for Command too.
type Key struct {
	Name             string
	Ctrl, Shift, Alt bool
	Typing           bool // the focus is in a text box
	// Claimed holds where the keyboard has gone to a control that has its own use for this key, as a slider has for an arrow.
	Claimed bool
}

func (k Key) String() string {
	name := k.Name
	if len(name) == 1 {
		name = strings.ToUpper(name)
	}
	if k.Ctrl && k.Shift {
		name = "Shift+" + name
	}
	if k.Ctrl {
		name = "Ctrl+" + name
	}
	return name
}
