package engine

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"slices"

	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// Coursework is an assignment with what its answers depend on. The requests about one embed it.
type Coursework struct {
	project.Model
	Hypotheses *project.Hypotheses
	Assignment *project.Assignment
	// HandedOut marks a student's copy, whose data may be that student's sample.
	HandedOut bool
}

// CourseworkOf takes it from the author's copy or from a student's.
func CourseworkOf(p project.Project) Coursework {
	return Coursework{p.Model, p.Hypotheses, p.Assignment, p.Solution != nil}
}

// handout is the project that every student starts from. It has nothing that the author did on the side.
func (c Coursework) handout(e *Engine) (p project.Project, err error) {
	p = project.Project{Assignment: c.Assignment, Solution: &project.Solution{}}
	p.Model = project.Model{Network: c.Network.ForStudents(), Data: c.Data, Readings: c.Readings, Estimator: estimate.Default}
	if c.Hypotheses != nil && c.Assignment.Asks(project.HypothesisQuestion, project.PredictionQuestion) {
		p.Hypotheses, _ = c.Hypotheses.Edit(func(h *project.Hypotheses) { h.Secret = 0 })
	}
	if c.Assignment.SampleRows == 0 {
		return p, nil
	}
	if most := project.MaxGridCells / max(len(c.Network.Nodes), 1); c.Assignment.SampleRows > most {
		return p, fmt.Errorf("a student's sample can have %s, which is %s of this network", phrase.Count(project.MaxGridCells, "cell"), phrase.Count(most, "row"))
	}
	if p.Data, p.Readings = nil, nil; !c.HandedOut {
		c.FirstRows = 0
		p.Network, err = Freeze{c.Model}.Run(e)
	}
	return p, err
}

func hashOf(parts ...string) uint64 {
	hash := fnv.New64a()
	for _, part := range parts {
		_, _ = io.WriteString(hash, part+"\n")
	}
	return hash.Sum64()
}

// deal gives a handout one student's data.
func (e *Engine) deal(p project.Project, student string) (project.Project, error) {
	if p.Assignment.SampleRows == 0 {
		return p, nil
	}
	sample := Sample{Model: p.Model, Rows: p.Assignment.SampleRows, Seed: hashOf(p.Assignment.ID, bayes.Fold(student))}
	grid, err := sample.grid(e)
	p.Data = &project.Source{Name: "Sampled for " + bayes.Clean(student), Grid: grid}
	return p, err
}

func (c Coursework) dealt(e *Engine, student string) (project.Project, error) {
	p, err := c.handout(e)
	if err != nil {
		return p, err
	}
	return e.deal(p, student)
}

// version is a hash of all that decides a handout's right answers. Hand-ins carry it, so what
// goes into it cannot change.
func (e *Engine) version(p project.Project) (string, error) {
	parts := []string{fmt.Sprint(p.Assignment.SampleRows)}
	add := func(values ...any) {
		text, _ := json.Marshal(values) // every number in a project is finite
		parts = append(parts, string(text))
	}
	for _, q := range slices.SortedFunc(slices.Values(p.Assignment.Questions), func(a, b project.Question) int { return cmp.Compare(a.ID, b.ID) }) {
		add(q.Ask)
	}
	b, err := e.bindValid(p.Model)
	if err != nil {
		return "", err
	}
	for i, node := range p.Network.Nodes {
		t, err := b.tableOf(i)
		if err != nil {
			return "", err
		}
		add(t.Name, t.States, b.Parents[i], t.origin, fmt.Sprint(node.Prior))
		for row := 0; t.origin != Learned && row < t.rows; row++ {
			cells, _ := t.typedCells(row)
			add(fmt.Sprintf("%.8g", cells)) // the last digits change each time a row is rescaled
		}
	}
	if add(p.Hypotheses, p.Readings.All(), b.matched); b.reading != nil {
		rows, _ := e.rowHash.get(b.table, nil, func() (uint64, error) { return hashOf(slices.Collect(b.table.Lines())...), nil })
		add(rows)
	}
	return fmt.Sprintf("%016x", hashOf(parts...)), nil
}

// HandOut asks for a student's copy of a project, as a document.
type HandOut struct{ project.Project }

func (q HandOut) copy(e *Engine) (project.Project, error) {
	if len(q.Assignment.Questions) == 0 {
		return q.Project, errors.New("the assignment has no questions. Add one in the Assignment tab, or remove the assignment")
	}
	p, err := CourseworkOf(q.Project).handout(e)
	if p.Title, p.Notes, p.Positions = q.Title, q.Notes, q.Positions; err != nil || p.HiddenBy() == 0 {
		return p, err
	}
	// The author's layout would hint at the arcs.
	b, err := e.bind(p.Model)
	if err != nil {
		return p, err
	}
	ids := p.Network.IDs()
	slices.SortFunc(ids, func(a, b project.NodeID) int { return cmp.Compare(p.Network.Node(a).Name, p.Network.Node(b).Name) })
	p.Positions = p.Positions.WithAll(project.Placing(ids, diagram.Ring(len(ids), slices.Max(append(b.Sizes(), 1)))))
	return p, nil
}

// Run implements Request.
func (q HandOut) Run(e *Engine) (*json.RawMessage, error) {
	p, err := q.copy(e)
	if err != nil {
		return nil, err
	}
	return new(json.RawMessage(bytes.TrimSpace(stored.Of(p).Encode(false)))), nil
}

// Deal asks for one student's own data.
type Deal struct {
	Coursework
	Student string
}

// Run implements Request.
func (q Deal) Run(e *Engine) (*project.Source, error) {
	p, err := q.dealt(e, q.Student)
	return p.Data, err
}

// ExportRows writes a table of data to Output, as CSV.
type ExportRows struct{ Source *project.Source }

// Run implements Request.
func (q ExportRows) Run(e *Engine) (*Exported, error) {
	table, err := e.table(q.Source, false)
	if err != nil {
		return nil, err
	}
	out, cells := dataset.NewWriter(e.Output), slices.Clone(table.Names)
	out.Row(cells...)
	for row := range table.Rows {
		for c := range cells {
			cells[c] = table.Cell(row, c)
		}
		out.Row(cells...)
	}
	return &Exported{}, out.Flush()
}
