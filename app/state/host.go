package state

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

// Host is what the state needs of a browser. It runs each callback later, on
// the page's thread, and then shows the settled state.
type Host interface {
	// Send has at most one message under way.
	Send(message Message, progress func(float64), done func(Reply))
	// RestartWorker drops the message under way, and all that the worker holds.
	RestartWorker()

	Store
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
	Text(blob Blob, done func(string))
	Download(name string, content Blob)
	// Picture copies an SVG element of the page as a file, and Rasterise turns such a file into PNG.
	Picture(id string, done func(svg Blob))
	Rasterise(svg Blob, done func(png Blob, err error))
	Copy(text string, done func(error))

	// Focus and Reveal act on the element with this id, once it is shown.
	Focus(id string)
	Reveal(id string)
}
