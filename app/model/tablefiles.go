package model

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"bayespad/app/project/drawing"
	"bayespad/app/project/tabletext"
	"bayespad/app/worker"
)

// tableFiles has the files that hold the text of large tables, by their IDs.
type tableFiles map[string]*tableFile

type tableFile struct {
	text string
	// indexes keeps each table's lines and numbers, so that no edit has them read again.
	indexes map[tabletext.Extent]*tabletext.LineIndex
}

func tableFilesIn(e *worker.Engine) tableFiles {
	files := worker.Held[tableFiles](e)
	if *files == nil {
		*files = tableFiles{}
	}
	return *files
}

// LoadTables reads Input as a file of tables, and forgets such files but those in Keep.
type LoadTables struct {
	File string
	Size int64
	Keep *[]string
}

// Run implements worker.Request.
func (q LoadTables) Run(e *worker.Engine) (*struct{}, error) {
	files := tableFilesIn(e)
	maps.DeleteFunc(files, func(file string, _ *tableFile) bool { return !slices.Contains(*q.Keep, file) })
	var text strings.Builder
	text.Grow(int(q.Size))
	_, err := io.Copy(&text, e.ReadInput(q.Size))
	if err != nil {
		return nil, fmt.Errorf("cannot read the tables: %w", err)
	}
	files[q.File] = &tableFile{text: text.String(), indexes: map[tabletext.Extent]*tabletext.LineIndex{}}
	return &struct{}{}, nil
}

var errTablesMissing = errors.New("the numbers of its large tables are not available. Open their file again")

// TableText is the text of a table that is held apart.
func TableText(e *worker.Engine, at tabletext.Extent) (string, error) {
	return tableFilesIn(e).text(at)
}

func (files tableFiles) text(at tabletext.Extent) (string, error) {
	file := files[at.File]
	if file == nil || at.From < 0 || at.From > at.To || at.To > int64(len(file.text)) {
		return "", errTablesMissing
	}
	return file.text[at.From:at.To], nil
}

// checkFor refuses a network whose tables, or whose true tables, are not all there.
func (files tableFiles) checkFor(network *drawing.Network) error {
	for ; network != nil; network = network.Truth {
		for _, node := range network.Nodes {
			listing := node.Numbers().Listing
			if listing == nil || !listing.IsApart() {
				continue
			}
			_, err := files.text(listing.Apart)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// cells lays out the numbers of a node, whose network has passed checkFor.
func (files tableFiles) cells(node *drawing.Node, states [][]string) *drawing.Cells {
	table := node.Numbers().Listing
	switch {
	case table == nil:
		return node.Cells(states, nil)
	case !table.IsApart():
		return node.Cells(states, tabletext.IndexLines(table.Text))
	}
	indexes := files[table.Apart.File].indexes
	if indexes[table.Apart] == nil {
		text, _ := files.text(table.Apart)
		indexes[table.Apart] = tabletext.IndexLines(text)
	}
	return node.Cells(states, indexes[table.Apart])
}
