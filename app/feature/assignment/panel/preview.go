package panel

import (
	"encoding/json"

	"bayespad/app/feature/assignment"
	"bayespad/app/page"
	"bayespad/app/project/stored"
	"bayespad/app/session"
)

// Preview shows the assignment as a student gets it. Nothing that is done there is saved.
func (p *Panel) Preview() {
	p.Worker.Enqueue(func() {
		request := assignment.HandOut{Project: p.Project}
		session.Fetch(p.Session, "Preparing the preview", request, func(document *json.RawMessage) {
			_, students, err := stored.Open(*document)
			p.Report(err)
			if err != nil || p.Project != request.Project || p.InTrial() {
				return
			}
			p.authors, p.State = p.State, State{Previewing: true}
			p.BeginTrial(students)
			p.showQuestions()
		})
	})
}

// EndPreview brings the author's copy back.
func (p *Panel) EndPreview() {
	if p.InTrial() {
		p.State = p.authors
		p.EndTrial()
		p.showQuestions()
	}
}

func (p *Panel) showQuestions() {
	p.Nav.ShowSection(page.AssignmentTab, "")
	session.Emit(p.Session, page.FrameNetwork{})
	p.Nav.FocusTabs()
}
