package engine

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"path"
	"strings"

	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/app/project/stored"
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

// Run implements Request.
func (q Open) Run(e *Engine) (*Opened, error) {
	opened, err := q.open(e)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", q.Name, err)
	}
	return opened, nil
}

func (q Open) open(e *Engine) (*Opened, error) {
	if err := dataset.CheckSize(q.Size); err != nil {
		return nil, err
	}
	input := bufio.NewReaderSize(dataset.Decoded(&progressReader{Reader: e.Input, size: q.Size, report: e.Progress}), 1<<16)
	start, _ := input.Peek(input.Size())
	if !q.Link && stored.IsHandIn(string(start)) {
		return &Opened{HandIn: true}, nil
	}
	if !q.Link && !bytes.HasPrefix(bytes.TrimSpace(start), []byte("{")) {
		if netfile.Detect(string(start)) == "" {
			return &Opened{}, nil
		}
		return q.openNetwork(input, e.decode)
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
	files, err := e.extract(document, q.ID)
	if err == nil {
		_, err = document.Restore()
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
	p.Network, p.Title = project.FromStructure(file.Structure), strings.TrimSuffix(path.Base(q.Name), path.Ext(q.Name))
	boxes := make([]diagram.Box, len(p.Network.Nodes))
	for i, node := range p.Network.Nodes {
		node.Label, boxes[i] = file.Labels[i], diagram.NodeBox(diagram.Point{}, max(len(node.States), 2))
		if file.Tables != nil {
			node.Table = lines(file.Tables[i])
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
