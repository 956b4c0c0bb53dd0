package engine

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"bayespad/app/project"
	"bayespad/app/project/stored"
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
type Packed struct {
	Payload string
	// Edition is what students get, where an assignment is shared.
	Edition *project.Edition `json:",omitempty"`
	// Faulty lists the numbers of its questions that have no answer.
	Faulty []string `json:",omitempty"`
}

// Run implements Request.
func (q Pack) Run(e *Engine) (*Packed, error) {
	p, err := q.travelling(e)
	if err != nil {
		return nil, err
	}
	packed := &Packed{}
	if q.Shared && q.Assignment != nil {
		if packed.Edition, err = (Publish{CourseworkOf(q.Project)}).Run(e); err != nil {
			return nil, err
		}
		packed.Faulty = e.faulty(*packed.Edition)
	}
	packed.Payload, err = q.write(e, p)
	return packed, err
}

func (e *Engine) faulty(edition project.Edition) (numbers []string) {
	keys, _ := e.gradable(edition).Keys("a student") // without a sample there is no key to fault
	for i, key := range keys {
		if key.Problem != "" {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	return numbers
}

// write returns the payload of a link, or writes a file to Output.
func (q Pack) write(e *Engine, p project.Project) (payload string, err error) {
	document := stored.Of(p)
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
			return "", err
		}
		if q.Link && table.Rows*len(table.Names) > stored.MaxLinkBytes { // each cell takes a byte at least
			return "", nil
		}
		*source = stored.Source{Name: source.Name, Renames: source.Renames, Declared: declaredIn(table), Lines: slices.Collect(table.Lines())}
	}
	text := document.Encode(!q.Link)
	if !q.Link {
		_, err := e.Output.Write(text)
		return "", err
	}
	if len(text) > stored.MaxLinkBytes {
		return "", nil
	}
	return stored.PackLink(text), nil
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
	network := &project.Network{Searched: p.Network.Searched}
	for node := range b.Variables {
		kept, err := b.withoutColumn(node)
		if err != nil {
			return p, err
		}
		network.Nodes = append(network.Nodes, kept)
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
	p.Network = network
	return p, nil
}

// withoutColumn is a node that has its present table without the data.
func (b *binding) withoutColumn(node int) (*project.Node, error) {
	t, err := b.tableOf(node)
	if err != nil {
		return nil, err
	}
	kept := *t.node
	kept.States, kept.Column = t.States, ""
	kept.Fitted = kept.Fitted || t.origin == Expected
	switch {
	case t.origin == Expected:
		kept.Tallied, kept.Typed, kept.Spare, kept.Table = false, nil, nil, lines(t.probabilities())
	case t.origin == Learned:
		kept.Tallied, kept.Typed, kept.Spare, kept.Table = true, nil, nil, lines(t.counts)
	case kept.Table != nil: // its parents may have gained states
		kept.Table, kept.Typed = nil, b.model.Network.OwnRows(t.node)
	}
	return &kept, nil
}

// extract writes the rows that a document embeds to Output, and refers to them as its files.
func (e *Engine) extract(document *stored.Document, id string) (files []Part, err error) {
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
		*source = stored.Source{Name: source.Name, Renames: source.Renames, Sampled: source.Sampled, Declared: source.Declared, File: fmt.Sprint(id, "-", i), Format: dataset.Canonical}
		files = append(files, Part{source.File, offset, offset + int64(n)})
		offset += int64(n)
	}
	return files, nil
}
