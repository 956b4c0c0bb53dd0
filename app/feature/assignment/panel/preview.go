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
			if err != nil || p.Project != request.Project || p.InPreview() {
				return
			}
			p.authors, p.State = p.State, State{Previewing: true}
			p.BeginPreview(students)
			p.showQuestions()
		})
	})
}

// EndPreview brings the author's copy back.
func (p *Panel) EndPreview() {
	if p.InPreview() {
		p.State = p.authors
		p.LeavePreview()
		p.showQuestions()
	}
}

func (p *Panel) showQuestions() {
	p.Nav.ShowSection(page.AssignmentTab, "")
	session.Emit(p.Session, page.FrameNetwork{})
	p.Nav.FocusTabs()
}
