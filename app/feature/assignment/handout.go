package assignment

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"bayespad/app/feature"
	"bayespad/app/model"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/worker"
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
	return Coursework{Model: p.Model, Hypotheses: p.Hypotheses, Assignment: p.Assignment, HandedOut: p.Solution != nil}
}

// handout is the project that every student starts from. It has nothing that the author did on the side.
func (c Coursework) handout(e *worker.Engine) (p project.Project, err error) {
	p = project.Project{Assignment: c.Assignment, Solution: &project.Solution{}}
	p.Model = project.Model{Network: c.Network.ForStudents(), Data: c.Data, Readings: c.Readings, Estimator: estimate.Default}
	for _, kind := range kindsIn(e).AskedIn(c.Assignment) {
		if kind.Subject != nil && kind.Subject.HandOut != nil {
			kind.Subject.HandOut(project.Project{Model: c.Model, Hypotheses: c.Hypotheses}, &p)
		}
	}
	if c.Assignment.SampleRows == 0 {
		return p, nil
	}
	if most := project.MaxGridCells / max(len(c.Network.Nodes), 1); c.Assignment.SampleRows > most {
		return p, fmt.Errorf(
			"a student's sample can have %s, which is %s of this network",
			phrase.Count(project.MaxGridCells, "cell"),
			phrase.Count(most, "row"),
		)
	}
	p.Data, p.Readings = nil, nil
	if !c.HandedOut {
		c.FirstRows = 0
		p.Network, err = model.Freeze{Model: c.Model}.Run(e)
	}
	return p, err
}

// HandOut asks for a student's copy of a project, as a document.
type HandOut struct{ project.Project }

func (q HandOut) studentsCopy(e *worker.Engine) (project.Project, error) {
	if len(q.Assignment.Questions) == 0 {
		return q.Project, errors.New("the assignment has no questions. Add one in the Assignment tab, or remove the assignment")
	}
	p, err := CourseworkOf(q.Project).handout(e)
	p.Title = q.Title
	p.Notes = q.Notes
	p.Positions = q.Positions
	if err != nil || kindsIn(e).QuestionThatHidesArcs(p) == 0 {
		return p, err
	}
	// The author's layout would hint at the arcs.
	b, err := model.Bind(e, p.Model)
	if err != nil {
		return p, err
	}
	ids := p.Network.IDs()
	slices.SortFunc(ids, func(a, b project.NodeID) int { return cmp.Compare(p.Network.Node(a).Name, p.Network.Node(b).Name) })
	p.Positions = p.Positions.WithAll(project.Placing(ids, diagram.Ring(len(ids), slices.Max(append(b.Sizes(), 1)))))
	return p, nil
}

// Run implements worker.Request.
func (q HandOut) Run(e *worker.Engine) (*json.RawMessage, error) {
	p, err := q.studentsCopy(e)
	if err != nil {
		return nil, err
	}
	return new(json.RawMessage(bytes.TrimSpace(stored.Of(p).Encode(false)))), nil
}

// Publish asks for the edition that students get of an assignment as it is now.
type Publish struct{ Coursework }

// Run implements worker.Request.
func (q Publish) Run(e *worker.Engine) (*project.Edition, error) {
	p, err := q.handout(e)
	if err != nil {
		return nil, err
	}
	version, err := versionOf(e, p)
	return new(project.EditionOf(p, version)), err
}

func faultyQuestions(e *worker.Engine, edition project.Edition) (numbers []string) {
	keys, _ := gradable(e, edition).Keys("a student") // without a sample there is no key to fault
	for i, key := range keys {
		if key.Problem != "" {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	return numbers
}

// forSharing gives the students' copy of a project that has an assignment.
func forSharing(e *worker.Engine, p project.Project) (*feature.Handout, error) {
	if p.Assignment == nil {
		return nil, nil
	}
	students, err := HandOut{Project: p}.studentsCopy(e)
	if err != nil {
		return nil, err
	}
	edition, err := Publish{Coursework: CourseworkOf(p)}.Run(e)
	if err != nil {
		return nil, err
	}
	return &feature.Handout{Project: students, Edition: edition, Faulty: faultyQuestions(e, *edition)}, nil
}
