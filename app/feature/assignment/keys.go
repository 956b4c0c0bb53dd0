package assignment

import (
	"cmp"
	"errors"

	"bayespad/app/project"
	"bayespad/app/project/frozen"
	"bayespad/app/question"
	"bayespad/app/worker"
)

// Check asks what a student's response is worth.
type Check struct {
	Deal
	Question  int
	Responses *frozen.Map[int, project.Response]
}

// Run implements worker.Request.
func (q Check) Run(e *worker.Engine) (*Feedback, error) {
	p, err := q.dealt(e, q.Student)
	at := q.Assignment.Index(q.Question)
	if err != nil || at < 0 {
		return nil, cmp.Or(err, errors.New("that question is gone"))
	}
	posed, paper := q.Assignment.Questions[at], paperOf(e, p, true)
	judgement := paper.judge(posed, q.Responses)
	return &Feedback{Judgement: judgement, Points: pointsFor(posed, judgement), Key: paper.key(posed)}, nil
}

// Feedback answers Check.
type Feedback struct {
	question.Judgement
	Points float64
	Key    question.Key
}

// These tell a student, and the author, of a question whose key is undefined or has a problem.
const (
	Excused      = "On your data this has no answer, so you get its points."
	Unanswerable = "This has no answer, so everyone would get its points. "
	MarkedByHand = "Bayespad cannot work this question out as it is set, so your instructor marks it."
	Broken       = "Mend this before you share it, or you must mark it yourself. "
)
