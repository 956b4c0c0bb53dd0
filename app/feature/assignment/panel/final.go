package panel

import (
	"bayespad/app/mode"
	"bayespad/app/project"
	"bayespad/app/project/frozen"
)

// SetFinal makes a graph final, which opens what would have given it away. Undo cannot take back what the student has
// then seen, so this is no step: it goes into the whole history. In practice, the graph can be drawn again.
func (p *Panel) SetFinal(id int, isFinal bool) {
	if !p.May(mode.Answer) || !isFinal && p.Project.Assignment.Graded {
		return
	}
	response := p.Project.Solution.Responses.Get(id)
	response.Final = isFinal
	p.DrawFor(0)
	p.Rewrite(func(doc *project.Project) { *doc = answered(*doc, id, response) })
	p.HandedIn = ""
	p.Host.Focus(QuestionElement(id))
}

// withFinalAnswers puts back the answers that the student has made final in graded work. Nothing can replace those.
func (p *Panel) withFinalAnswers(responses *frozen.Map[int, project.Response]) *frozen.Map[int, project.Response] {
	for id, response := range p.Project.Solution.Responses.All() {
		if response.Final && p.Project.Assignment.Graded {
			responses = responses.With(id, response)
		}
	}
	return responses
}

// reopened lets a final graph be drawn again if it names a node that a corrected assignment lacks.
func reopened(responses *frozen.Map[int, project.Response], doc project.Project) *frozen.Map[int, project.Response] {
	for _, q := range doc.Assignment.Questions {
		response := responses.Get(q.ID)
		_, err := doc.InPart(q.Part).Network.Redrawn(response.Arcs)
		if err != nil {
			response.Arcs, response.Final = nil, false
			responses = responses.With(q.ID, response)
		}
	}
	return responses
}
