package engine

import (
	"slices"

	"bayespad/app/assignment"
	"bayespad/app/project"
)

// Publish asks for the edition that students get of an assignment as it is now.
type Publish struct{ Coursework }

// Run implements Request.
func (q Publish) Run(e *Engine) (*project.Edition, error) {
	p, err := q.handout(e)
	if err != nil {
		return nil, err
	}
	version, err := e.version(p)
	return new(project.EditionOf(p, version)), err
}

// Grade asks for the marks of the hand-ins. With CSV, it writes them to Output too.
type Grade struct {
	Coursework
	Editions *project.Editions
	Pile     *project.Pile
	CSV      bool
}

// GradeOf grades the hand-ins that a project has collected.
func GradeOf(p project.Project) Grade {
	return Grade{Coursework: CourseworkOf(p), Editions: p.Editions, Pile: p.Pile}
}

// Run implements Request.
func (q Grade) Run(e *Engine) (*assignment.Gradebook, error) {
	grader := assignment.Grader{Assignment: q.Assignment, Progress: e.Progress}
	e.Progress = func(float64) {} // each question would report its own
	defer func() { e.Progress = grader.Progress }()

	// An edit that has left the author's copy without answers must not hold up the editions that were shared.
	switch present, err := (Publish{q.Coursework}).Run(e); {
	case err == nil:
		grader.Version, grader.Editions = present.Version, []assignment.Edition{e.gradable(*present)}
	case q.Editions == nil:
		return nil, err
	}
	for _, edition := range slices.Backward(q.Editions.All()) {
		grader.Editions = append(grader.Editions, e.gradable(edition))
	}
	book, err := grader.Grade(q.Pile.All())
	if err == nil && q.CSV {
		err = book.WriteCSV(e.Output)
	}
	return book, err
}

// gradable works an edition's keys once, or for each student where each has a sample.
func (e *Engine) gradable(edition project.Edition) assignment.Edition {
	var keys []assignment.Key
	return assignment.Edition{Edition: edition, Keys: func(student string) ([]assignment.Key, error) {
		dealt, err := e.deal(edition.Project(), student)
		if err == nil && (keys == nil || edition.Assignment.SampleRows > 0) {
			keys = e.keys(dealt, false)
		}
		return keys, err
	}}
}
