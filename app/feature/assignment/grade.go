package assignment

import (
	"errors"
	"slices"

	"bayespad/app/project"
	"bayespad/app/worker"
)

// Grade asks for the marks of the hand-ins. With CSV, it writes them to Output too.
type Grade struct {
	Coursework
	Editions *project.Editions
	Pile     *project.Pile
	CSV      bool
}

// ErrNeedsInstructorsCopy refuses to grade on the students' copy of a graded assignment.
var ErrNeedsInstructorsCopy = errors.New("this is the students' copy of a graded assignment. " +
	"Grading needs the instructor's copy, which Share offers to its author")

// GradeOf grades the hand-ins that a project has collected.
func GradeOf(p project.Project) Grade {
	return Grade{Coursework: CourseworkOf(p), Editions: p.Editions, Pile: p.Pile}
}

// Run implements worker.Request.
func (q Grade) Run(e *worker.Engine) (*Gradebook, error) {
	if q.Assignment.IsSealed {
		return nil, ErrNeedsInstructorsCopy
	}
	grader := Grader{Assignment: q.Assignment, Progress: e.Progress}
	e.Progress = func(float64) {} // each question would report its own
	defer func() { e.Progress = grader.Progress }()

	// An edit that has left the author's copy without answers must not hold up the editions that were shared.
	switch present, err := (Publish{Coursework: q.Coursework}).Run(e); {
	case err == nil:
		grader.Version = present.Version
		grader.Editions = []Edition{gradable(e, *present)}
	case q.Editions == nil:
		return nil, err
	}
	for _, edition := range slices.Backward(q.Editions.All()) {
		grader.Editions = append(grader.Editions, gradable(e, edition))
	}
	book, err := grader.Grade(q.Pile.All())
	if err == nil && q.CSV {
		err = book.WriteCSV(e.Output)
	}
	return book, err
}

// gradable works an edition's keys once, or for each student where each has their own numbers.
func gradable(e *worker.Engine, edition project.Edition) Edition {
	var shared *paper
	return Edition{Edition: edition, paperFor: func(student string) (*paper, error) {
		if shared != nil {
			return shared, nil
		}
		dealt, err := dealTo(e, edition.Project(), student)
		if err != nil {
			return nil, err
		}
		own := paperOf(e, dealt, false)
		if !edition.Assignment.DiffersByStudent() {
			shared = own
		}
		return own, nil
	}}
}
