package files

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"bayespad/app/feature"
	"bayespad/app/project/stored"
	"bayespad/app/worker"
	"bayespad/bayes/dataset"
	"bayespad/bayes/netfile"
)

// openProject reads a project file or a link. Its rows pass straight to Output.
func (q Open) openProject(e *worker.Engine, input io.Reader) (*Opened, error) {
	if q.Link {
		text, err := q.unpackLink(input)
		if err != nil {
			return nil, err
		}
		input = bytes.NewReader(text)
	}
	digest := crc32.NewIEEE()
	split, err := stored.SplitRows(io.TeeReader(input, digest), e.Output)
	if err != nil {
		return nil, err
	}
	document, err := stored.Decode(split.Text)
	if err != nil && !q.Link && !bytes.Contains(split.Text, []byte(`"bayespad"`)) { // it may be another program's network as JSON
		return nil, fmt.Errorf("%w. %s", err, netfile.FormatsRead)
	}
	if err != nil {
		return nil, err
	}
	opened := &Opened{Files: referToRows(document, split, q.ID), Digest: digest.Sum32()}
	err = check(e, document)
	if err != nil {
		return nil, err
	}
	return opened, q.finish(e, opened, document, split.Written)
}

func (q Open) unpackLink(input io.Reader) ([]byte, error) {
	payload, err := q.readAll(input)
	if err != nil {
		return nil, err
	}
	return stored.UnpackLink(payload)
}

// referToRows makes the rows that a document embedded its files.
func referToRows(document *stored.Document, split *stored.Split, id string) (files []Part) {
	for i, source := range document.Sources() {
		source.File = "" // only browser storage may name a file
		from, to, hasLines := split.Rows(source)
		if !hasLines {
			continue
		}
		*source = stored.DataFile{
			Name:     source.Name,
			Renames:  source.Renames,
			Sampled:  source.Sampled,
			Declared: source.Declared,
			Guesses:  source.Guesses,
			File:     fmt.Sprint(id, "-", i),
			Format:   dataset.Canonical,
		}
		files = append(files, Part{File: source.File, From: from, To: to})
	}
	return files
}

// check refuses a document that is damaged in its own keys, or in a feature's.
func check(e *worker.Engine, document *stored.Document) error {
	if document.NamesTableFiles() {
		return errors.New("its tables are in another browser's storage. Download the project there")
	}
	p, err := document.Restore()
	for _, owner := range feature.In(e) {
		if err == nil && owner.Check != nil {
			err = owner.Check(e, p)
		}
	}
	return err
}

// Lighten sets apart the large tables of the document in Input, which is from browser storage.
type Lighten struct {
	ID   string
	Size int64
}

// Run implements worker.Request.
func (q Lighten) Run(e *worker.Engine) (*Opened, error) {
	text, err := io.ReadAll(e.ReadInput(q.Size))
	if err != nil {
		return nil, err
	}
	document, _, err := stored.Open(text)
	if err != nil {
		return nil, err
	}
	opened := &Opened{}
	err = Open{ID: q.ID, Apart: true}.finish(e, opened, document, 0)
	if opened.Files == nil { // the page has this document already
		opened.Document = nil
	}
	return opened, err
}
