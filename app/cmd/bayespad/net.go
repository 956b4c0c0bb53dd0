package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"bayespad/app/files"
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/worker"
	"bayespad/bayes/netfile"
)

// openNet reads NET, and with withData the rows that a project comes with.
func openNet(e *worker.Engine, net string, withData bool) (p project.Project, notes []string, err error) {
	content, err := os.ReadFile(net)
	format := netfile.Detect(net)
	if err != nil && (format == netfile.Structure || format == netfile.DOT) {
		content = []byte(net)
		net = "the model string"
		err = nil
	} else if err != nil && strings.HasPrefix(strings.TrimSpace(net), "[") {
		_, err = netfile.ParseModelString(net)
		return p, nil, cmp.Or(err, errors.New("write the model string like [flavor][wrapper|flavor]"))
	}
	if err != nil {
		return p, nil, fmt.Errorf("%w. NET is a file, or a model string such as [flavor][wrapper|flavor]", err)
	}
	var embedded bytes.Buffer
	e.Input, e.Output = bytes.NewReader(content), &embedded
	opened, err := files.Open{ID: net, Name: net, Size: int64(len(content))}.Run(e)
	if err != nil {
		return p, nil, err
	}
	if opened.Document == nil {
		return p, nil, fmt.Errorf("%s is not a network or a project file. %s", net, netfile.FormatsRead)
	}
	_, p, err = stored.Open(opened.Document)
	if err != nil || !withData {
		return p, opened.Notes, err
	}
	files := map[string][]byte{}
	for _, part := range opened.Files {
		files[part.File] = embedded.Bytes()[part.From:part.To]
	}
	return p, opened.Notes, loadSources(e, p, files, filepath.Dir(net))
}

// loadSources gives the engine a project's rows. An example's lie beside the project.
func loadSources(e *worker.Engine, p project.Project, files map[string][]byte, folder string) (err error) {
	for _, source := range p.Files() {
		content := files[source.File]
		if source.Example != "" {
			content, err = os.ReadFile(filepath.Join(folder, filepath.Base(source.Example)))
			if err != nil {
				return err
			}
		}
		e.Input = bytes.NewReader(content)
		if _, err := (model.Load{Source: source, Size: int64(len(content)), Keep: new(p.FileIDs())}).Run(e); err != nil {
			return err
		}
	}
	return nil
}
