package assignment

import (
	"fmt"
	"slices"

	"bayespad/app/project"
	"bayespad/bayes"
)

// givenAnswer is one student's answer to one question. A mark belongs to that, whichever file brings it.
type givenAnswer struct {
	assignment, student, version, response string
	question                               int
}

// answerTo leaves the edition out for a free text, whose worth does not hang on the network or the data.
func answerTo(s project.Submission, question int, a *project.Assignment) givenAnswer {
	if s.HandIn == nil {
		return givenAnswer{}
	}
	response := s.HandIn.Responses.Get(question)
	answer := givenAnswer{
		assignment: s.HandIn.Assignment, student: bayes.Fold(s.HandIn.Student), version: s.HandIn.Version,
		question: question, response: fmt.Sprintf("%q %q", bayes.Clean(response.Text), response.Arcs),
	}
	if at := a.Index(question); at >= 0 && a.Questions[at].Kind == textQuestion.Name {
		answer.version = ""
	}
	return answer
}

// WithMarksFrom gives each answer the mark that the same answer has in some marked files.
func WithMarksFrom(p project.Pile, marked project.Pile, a *project.Assignment) project.Pile {
	marks := map[givenAnswer]float64{}
	questions := map[int]bool{}
	for _, s := range marked {
		for question, points := range s.Marks.All() {
			marks[answerTo(s, question, a)] = points
			questions[question] = true
		}
	}
	p = slices.Clone(p)
	for i, s := range p {
		for question := range questions {
			_, hasOwn := s.Marks.All()[question]
			if points, isMarked := marks[answerTo(s, question, a)]; isMarked && !hasOwn {
				p[i].Marks = p[i].Marks.With(question, points)
			}
		}
	}
	return p
}

// WithMark gives points for one answer, in every file that has it. nil takes them back.
func WithMark(p project.Pile, place, question int, points *float64, a *project.Assignment) project.Pile {
	answer := answerTo(p[place], question, a)
	p = slices.Clone(p)
	for i, s := range p {
		switch {
		case answerTo(s, question, a) != answer:
		case points == nil:
			p[i].Marks = s.Marks.Without(question).OrNil()
		default:
			p[i].Marks = s.Marks.With(question, *points)
		}
	}
	return p
}
