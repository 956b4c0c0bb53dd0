package files

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"path"
	"strings"

	"bayespad/app/feature"
	"bayespad/app/model"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
	"bayespad/bayes/netfile"
	"bayespad/bayes/unpack"
)

// Open finds out what Input holds, within an archive if it is one, and reads it unless it is data, which is for Load.
type Open struct {
	ID, Name string
	Size     int64
	Link     bool // Input is the payload of a link
}

// Opened answers Open. Document is nil for data.
type Opened struct {
	Document json.RawMessage `json:",omitempty"`
	// Files are the rows that came with the document, as parts of Output.
	Files []Part
	Notes []string
	// Digest is the same whenever the same project file is opened.
	Digest uint32
	// Unplaced marks a network whose file has no positions.
	Unplaced bool
	HandIn   bool // and so has no Document
}

// Part is a file within Output.
type Part struct {
	File     string
	From, To int64
}

// Run implements worker.Request.
func (q Open) Run(e *worker.Engine) (*Opened, error) {
	opened, err := q.open(e)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", q.Name, err)
	}
	return opened, nil
}

func (q Open) open(e *worker.Engine) (*Opened, error) {
	if err := dataset.CheckSize(q.Size); err != nil {
		return nil, err
	}
	content, err := unpack.Open(e.ReadInput(q.Size), dataset.MaxBytes)
	if err != nil {
		return nil, err
	}
	input := bufio.NewReaderSize(dataset.Decoded(content), netfile.StartBytes)
	start, err := input.Peek(input.Size())
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if !q.Link && stored.IsHandIn(string(start)) {
		return &Opened{HandIn: true}, nil
	}
	if !q.Link && !bytes.HasPrefix(bytes.TrimSpace(start), []byte("{")) {
		return q.openOther(input, string(start), e.Decode)
	}
	return q.openProject(e, input)
}

// readWithin reads all of a text whose size is known only as it is packed.
func readWithin(input io.Reader, limit int64) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(input, limit+1))
	if int64(len(text)) > limit {
		return nil, fmt.Errorf("once unpacked, it is past the limit of %d MB", limit>>20)
	}
	return text, err
}

func (q Open) openProject(e *worker.Engine, input io.Reader) (*Opened, error) {
	// A packed project gets the room of a network. A plain one always fits, though UTF-16 may grow as it is decoded.
	text, err := readWithin(input, max(netfile.MaxBytes, 2*q.Size))
	if err == nil && q.Link {
		text, err = stored.UnpackLink(string(text))
	}
	if err != nil {
		return nil, err
	}
	document, err := stored.Decode(text)
	if err != nil && !q.Link && !bytes.Contains(text, []byte(`"bayespad"`)) { // it may be another program's network as JSON
		return nil, fmt.Errorf("%w. %s", err, netfile.FormatsRead)
	}
	if err != nil {
		return nil, err
	}
	files, err := extract(e, document, q.ID)
	if err == nil {
		err = check(e, document)
	}
	return &Opened{Document: document.Encode(false), Files: files, Digest: crc32.ChecksumIEEE(text)}, err
}

// binaryNetworks are the endings of formats that have no published mark to know them by.
var binaryNetworks = map[string]string{".neta": "Netica", ".hkb": "Hugin", ".xbl": "BayesiaLab"}

// openOther reads a network, and leaves anything else for data.
func (q Open) openOther(input io.Reader, start string, decode dataset.Decoder) (*Opened, error) {
	program := binaryNetworks[strings.ToLower(path.Ext(unpack.TrimEnding(q.Name)))]
	format := netfile.Detect(start)
	switch {
	case program != "" && (format == "" || strings.Contains(start, "\x00")):
		return nil, fmt.Errorf("it is in the binary format of %s. %s", program, netfile.FormatsRead)
	case format == "":
		return &Opened{}, nil
	case format == netfile.Foreign:
		input = strings.NewReader(start) // which is enough to name it
	}
	return q.openNetwork(input, decode)
}

func (q Open) openNetwork(input io.Reader, decode dataset.Decoder) (*Opened, error) {
	if q.Size > netfile.MaxBytes {
		return nil, fmt.Errorf("it has %d MB, and the limit for a network file is %d MB", q.Size>>20, netfile.MaxBytes>>20)
	}
	text, err := readWithin(input, netfile.MaxBytes)
	if err != nil {
		return nil, err
	}
	file, err := netfile.Read(string(text), decode)
	if err != nil {
		return nil, err
	}
	p := project.New()
	p.Network = project.FromStructure(file.Structure)
	name := unpack.TrimEnding(path.Base(q.Name))
	p.Title = strings.TrimSuffix(name, path.Ext(name))
	boxes := make([]diagram.Box, len(p.Network.Nodes))
	for i, node := range p.Network.Nodes {
		node.Label = file.Labels[i]
		boxes[i] = diagram.NodeBox(diagram.Point{}, max(len(node.States), 2))
		if file.Tables != nil {
			node.Table = model.Lines(file.Tables[i])
		}
	}
	corners := diagram.Layers(boxes, file.Parents)
	if file.Positions != nil {
		for i, at := range file.Positions {
			boxes[i].X, boxes[i].Y = at[0], at[1]
		}
		corners = diagram.Spread(boxes)
	}
	p.Positions = p.Positions.WithAll(project.Placing(p.Network.IDs(), corners))
	return &Opened{Document: stored.Of(p).Encode(false), Notes: file.Notes, Unplaced: file.Positions == nil}, nil
}

// extract writes the rows that a document embeds to Output, and refers to them as its files.
func extract(e *worker.Engine, document *stored.Document, id string) (files []Part, err error) {
	var offset int64
	for i, source := range document.Sources() {
		source.File = "" // only browser storage may name a file
		if source.Lines == nil {
			continue
		}
		n, err := e.Output.Write([]byte(strings.Join(source.Lines, "\n")))
		if err != nil {
			return nil, err
		}
		*source = stored.Source{
			Name:     source.Name,
			Renames:  source.Renames,
			Sampled:  source.Sampled,
			Declared: source.Declared,
			Guesses:  source.Guesses,
			File:     fmt.Sprint(id, "-", i),
			Format:   dataset.Canonical,
		}
		files = append(files, Part{File: source.File, From: offset, To: offset + int64(n)})
		offset += int64(n)
	}
	return files, nil
}

// check refuses a document that is damaged in its own keys, or in a feature's.
func check(e *worker.Engine, document *stored.Document) error {
	p, err := document.Restore()
	for _, owner := range feature.In(e) {
		if err == nil && owner.Check != nil {
			err = owner.Check(e, p)
		}
	}
	return err
}
