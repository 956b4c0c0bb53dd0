package engine

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"

	"bayespad/app/project"
	"bayespad/bayes/dataset"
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
	input := bufio.NewReader(dataset.Decoded(&progressReader{Reader: e.Input, size: q.Size, report: e.Progress}))
	if start, _ := input.Peek(input.Size()); !q.Link && !bytes.HasPrefix(bytes.TrimSpace(start), []byte("{")) {
		return &Opened{}, nil
	}
	text, err := io.ReadAll(input)
	if err == nil && q.Link {
		text, err = project.UnpackLink(string(text))
	}
	if err != nil {
		return nil, err
	}
	document, err := project.Decode(text)
	if err != nil {
		return nil, err
	}
	files, err := e.extract(document, q.ID)
	if err == nil {
		_, err = document.Restore()
	}
	return &Opened{Document: document.Encode(false), Files: files}, err
}
