package files

import (
	"bufio"
	"bytes"
	"encoding/json"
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
)

// Open finds out what Input holds, and reads it unless it is data, which is for Load.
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
	input := bufio.NewReaderSize(dataset.Decoded(e.ReadInput(q.Size)), 1<<16)
	start, _ := input.Peek(input.Size())
	if !q.Link && stored.IsHandIn(string(start)) {
		return &Opened{HandIn: true}, nil
	}
	if !q.Link && !bytes.HasPrefix(bytes.TrimSpace(start), []byte("{")) {
		if netfile.Detect(string(start)) == "" {
			return &Opened{}, nil
		}
		return q.openNetwork(input, e.Decode)
	}
	text, err := io.ReadAll(input)
	if err == nil && q.Link {
		text, err = stored.UnpackLink(string(text))
	}
	if err != nil {
		return nil, err
	}
	document, err := stored.Decode(text)
	if err != nil {
		return nil, err
	}
	files, err := extract(e, document, q.ID)
	if err == nil {
		err = check(e, document)
	}
	return &Opened{Document: document.Encode(false), Files: files, Digest: crc32.ChecksumIEEE(text)}, err
}

func (q Open) openNetwork(input io.Reader, decode dataset.Decoder) (*Opened, error) {
	if q.Size > netfile.MaxBytes {
		return nil, fmt.Errorf("it has %d MB, and the limit for a network file is %d MB", q.Size>>20, netfile.MaxBytes>>20)
	}
	text, err := io.ReadAll(input)
	if err != nil {
		return nil, err
	}
	file, err := netfile.Read(string(text), decode)
	if err != nil {
		return nil, err
	}
	p := project.New()
	p.Network = project.FromStructure(file.Structure)
	p.Title = strings.TrimSuffix(path.Base(q.Name), path.Ext(q.Name))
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
