package engine

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"bayespad/app/project"
	"bayespad/bayes/dataset"
)

// Pack asks for a project as the payload of a link, or as a file in Output.
type Pack struct {
	project.Project
	Tab string
	// Rows lets the user's own rows travel. Without them, the counts of each table do.
	Rows bool
	Link bool
	// Shared packs an assignment for students, without anybody's answers.
	Shared bool
}

// Packed answers Pack. Payload is empty for a file, and for a project that is too large for a link.
type Packed struct{ Payload string }

// Run implements Request.
func (q Pack) Run(e *Engine) (*Packed, error) {
	p, err := q.travelling(e)
	if err != nil {
		return nil, err
	}
	document := p.Document()
	document.Tab = q.Tab
	for _, source := range document.Sources() {
		if source.File == "" {
			continue
		}
		if q.Link && source.Example != "" {
			source.File = ""
			continue
		}
		table, err := e.table(&project.Source{Name: source.Name, File: source.File}, false)
		if err != nil {
			return nil, err
		}
		if q.Link && table.Rows*len(table.Names) > project.MaxLinkBytes { // each cell takes a byte at least
			return &Packed{}, nil
		}
		*source = project.StoredSource{Name: source.Name, Sampled: source.Sampled, Declared: declaredIn(table), Lines: slices.Collect(table.Lines())}
	}
	text := document.Encode(!q.Link)
	if !q.Link {
		_, err := e.Output.Write(text)
		return &Packed{}, err
	}
	if len(text) > project.MaxLinkBytes {
		return &Packed{}, nil
	}
	return &Packed{project.PackLink(text)}, nil
}

func (q Pack) travelling(e *Engine) (project.Project, error) {
	switch {
	case q.Shared && q.Assignment != nil:
		p, err := HandOut{q.Project}.copy(e)
		if err == nil && p.Data.Private() && !q.Rows {
			err = errors.New("an assignment needs its data. Agree that the rows travel, or give each student a sample")
		}
		return p, err
	case q.Rows:
		return q.Project, nil
	}
	return e.withoutRows(q.Project)
}

// withoutRows drops the user's own rows, and all that tells of them but the nodes' states and counts.
func (e *Engine) withoutRows(p project.Project) (project.Project, error) {
	if p.Test.Private() {
		p.Test = nil
	}
	if !p.Data.Private() {
		return p, nil
	}
	b, err := e.bindValid(p.Model)
	if err != nil {
		return p, fmt.Errorf("the tables cannot be filled, so they cannot travel in place of the rows: %w", err)
	}
	nodes := make([]*project.Node, len(p.Network.Nodes))
	for i, node := range p.Network.Nodes {
		kept := *node
		kept.States, kept.Column = b.Variables[i].States, ""
		if family, lacking := b.family(i); b.withEM && !node.Pinned {
			t, err := b.tableOf(i)
			if err != nil {
				return p, err
			}
			kept.Tallied, kept.Typed, kept.Table = false, nil, lines(t.probabilities())
		} else if lacking < 0 && !node.Pinned {
			kept.Tallied, kept.Typed, kept.Table = true, nil, lines(b.count(family))
		} else if kept.Table != nil { // its parents may have gained states
			t, _ := b.tableOf(i)
			kept.Table = make([]string, t.rows)
			for row := range kept.Table {
				_, texts := t.typedCells(row)
				kept.Table[row] = strings.Join(texts, " ") // where Typed left a gap, Typed overrules this line too
			}
		}
		nodes[i] = &kept
	}
	if h := p.Hypotheses; h != nil && h.Column != "" {
		runs, _, err := e.observations(p.Model, h)
		if err != nil {
			return p, fmt.Errorf("in the Hypotheses tab, %w", err)
		}
		p.Hypotheses, _ = h.Edit(func(h *project.Hypotheses) {
			h.Column, h.Observed = "", nil
			for outcome, n := range tally(runs, len(h.Outcomes), math.Inf(1)) {
				if n > 0 {
					h.Observed = append(h.Observed, project.Run{float64(outcome), n})
				}
			}
		})
	}
	p = p.WithData(nil)
	p.Network = &project.Network{Nodes: nodes}
	return p, nil
}

// extract writes the rows that a document embeds to Output, and refers to them as its files.
func (e *Engine) extract(document *project.Document, id string) (files []Part, err error) {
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
		*source = project.StoredSource{Name: source.Name, Sampled: source.Sampled, Declared: source.Declared, File: fmt.Sprint(id, "-", i), Format: dataset.Canonical}
		files = append(files, Part{source.File, offset, offset + int64(n)})
		offset += int64(n)
	}
	return files, nil
}
