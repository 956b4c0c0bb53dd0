package project

import (
	"fmt"
	"slices"

	"bayespad/bayes"
)

// Submission is a file that the instructor has collected, with a HandIn or else a Problem.
type Submission struct {
	File    string  `json:"file"`
	HandIn  *HandIn `json:"handIn,omitempty"`
	Problem string  `json:"problem,omitempty"`
	// Marks has the points that the instructor gave, by the question's ID. They overrule any that are computed.
	Marks *Map[int, float64] `json:"marks,omitempty"`
}

// Pile is the files collected so far.
type Pile []Submission

// All lists them. A nil Pile has none.
func (p *Pile) All() []Submission {
	if p == nil {
		return nil
	}
	return *p
}

// Edit applies change to a copy.
func (p *Pile) Edit(change func(Pile) Pile) *Pile {
	if next := change(slices.Clone(p.All())); len(next) > 0 {
		return &next
	}
	return nil
}

// givenAnswer is one student's answer to one question. A mark belongs to that, whichever file brings it.
type givenAnswer struct {
	assignment, student, version, response string
	question                               int
}

// answerTo leaves the edition out for a free text, whose worth does not hang on the network or the data.
func (s Submission) answerTo(question int, a *Assignment) givenAnswer {
	if s.HandIn == nil {
		return givenAnswer{}
	}
	response := s.HandIn.Responses.Get(question)
	answer := givenAnswer{
		assignment: s.HandIn.Assignment, student: bayes.Fold(s.HandIn.Student), version: s.HandIn.Version,
		question: question, response: fmt.Sprintf("%q %q", bayes.Clean(response.Text), response.Arcs),
	}
	if at := a.Index(question); at >= 0 && a.Questions[at].Kind == TextQuestion {
		answer.version = ""
	}
	return answer
}

// WithMarksFrom gives each answer the mark that the same answer has in some marked files.
func (p Pile) WithMarksFrom(marked Pile, a *Assignment) Pile {
	marks, questions := map[givenAnswer]float64{}, map[int]bool{}
	for _, s := range marked {
		for question, points := range s.Marks.All() {
			marks[s.answerTo(question, a)], questions[question] = points, true
		}
	}
	p = slices.Clone(p)
	for i, s := range p {
		for question := range questions {
			_, hasOwn := s.Marks.All()[question]
			if points, isMarked := marks[s.answerTo(question, a)]; isMarked && !hasOwn {
				p[i].Marks = p[i].Marks.With(question, points)
			}
		}
	}
	return p
}

// WithMark gives points for one answer, in every file that has it. nil takes them back.
func (p Pile) WithMark(place, question int, points *float64, a *Assignment) Pile {
	answer := p[place].answerTo(question, a)
	p = slices.Clone(p)
	for i, s := range p {
		switch {
		case s.answerTo(question, a) != answer:
		case points == nil:
			p[i].Marks = s.Marks.Without(question).orNil()
		default:
			p[i].Marks = s.Marks.With(question, *points)
		}
	}
	return p
}
