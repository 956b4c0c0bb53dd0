package panel

import (
	"encoding/json"

	"bayespad/app/feature/assignment"
	"bayespad/app/page"
	"bayespad/app/project"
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
			p.authors = p.State
			p.Session.Preview(students, project.View{Tab: string(page.AssignmentTab), Digits: p.Digits})
			p.Previewing = true
			p.Nav.FocusTabs()
		})
	})
}

// EndPreview brings the author's copy back.
func (p *Panel) EndPreview() {
	if p.Previewing {
		p.LeavePreview()
		p.State = p.authors
		p.Nav.FocusTabs()
	}
}
