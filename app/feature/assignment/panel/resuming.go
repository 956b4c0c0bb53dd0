package panel

import (
	"fmt"
	"hash/adler32"
	"slices"
	"strings"

	"bayespad/app/device"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/session"
)

// resume opens what was saved when this link to an assignment was last followed, and otherwise calls fresh.
func (p *Panel) resume(doc project.Project, o *session.Opening, fresh func()) {
	if doc.Solution == nil || *doc.Solution != (project.Solution{}) || o.IsSaved() {
		fresh()
		return
	}
	prefix := doc.Assignment.ID + "-"
	digest := adler32.Checksum([]byte(o.Fragment))
	if o.Fragment == "" || strings.HasPrefix(o.Fragment, "open=") { // a file may change under its name, so it is known by its content
		digest = o.Digest
	}
	id := fmt.Sprintf("%s%x", prefix, digest)
	p.store.List(func(records []device.Record, _ error) { // without storage there is nothing to resume
		earlier := slices.IndexFunc(records, func(r device.Record) bool { return strings.HasPrefix(r.ID, prefix) })
		if slices.ContainsFunc(records, func(r device.Record) bool { return r.ID == id }) {
			o.Fragment = ""
			o.Notes = []string{"The answers that were saved in this browser are back."}
			p.Opener.OpenRecord(id, o)
			return
		}
		o.Record.ID = id
		if earlier >= 0 {
			o.Prepare = func(*project.Project) { p.carryOver(records[earlier].ID) }
		}
		fresh()
	})
}

// carryOver brings in the answers to another copy of the open assignment, such as one before a correction.
func (p *Panel) carryOver(id string) {
	p.Saver.Load(id, func(record *device.Record, _ error) {
		if record == nil {
			return
		}
		if document, err := stored.Decode([]byte(record.Document)); err == nil && document.Assignment != nil && document.Solution != nil {
			p.takeAnswers(
				document.Assignment.ID,
				*document.Solution,
				"Your answers from another copy of this assignment are filled in. Check that they still fit.",
			)
		}
	})
}

// ReopenHandIn lets a student go on from their own file, as on another device.
func (p *Panel) ReopenHandIn(s project.Submission) {
	const filledIn = " are filled in. An instructor who wants to grade on this copy finds that under Open."
	switch {
	case s.HandIn == nil:
		p.Report(fmt.Errorf("cannot open %s: %s", s.File, s.Problem))
	case !p.takeAnswers(s.HandIn.Assignment, s.HandIn.Solution, "The answers in "+s.File+filledIn):
		p.Report(fmt.Errorf("cannot open %s: it is for another assignment", s.File))
	}
}

func (p *Panel) takeAnswers(assignment string, solution project.Solution, notice string) (taken bool) {
	doc := p.Project
	if doc.Solution == nil || doc.Assignment.ID != assignment {
		return false
	}
	doc.Solution = &project.Solution{Student: doc.Solution.Student, Responses: p.withFinalAnswers(reopened(solution.Responses, doc))}
	p.EndRun()
	p.EditAs(signing, doc)
	p.Notify(session.Notice{Text: notice, Lasting: true})
	p.Report(p.SetStudent(solution.Student))
	return true
}
