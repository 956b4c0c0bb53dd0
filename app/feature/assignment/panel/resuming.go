package panel

import (
	"cmp"
	"fmt"
	"hash/adler32"
	"slices"
	"strings"

	"bayespad/app/device"
	"bayespad/app/feature/assignment/coursebook"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/session"
)

// resume opens what was saved when this link to an assignment was last followed, and otherwise calls fresh.
func (p *Panel) resume(doc project.Project, o *session.Opening, fresh func()) {
	if doc.Solution == nil || doc.Solution.Student != "" || doc.Solution.Responses != nil || o.IsSaved() {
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
		isSaved := slices.ContainsFunc(records, func(r device.Record) bool { return r.ID == id })
		others := slices.DeleteFunc(records, func(r device.Record) bool { return r.ID == id || !strings.HasPrefix(r.ID, prefix) })
		o.Prepare = func(*project.Project) { p.gather(others, !isSaved) }
		if isSaved {
			o.Fragment = ""
			o.Notes = []string{"The answers that were saved in this browser are back."}
			p.Opener.OpenRecord(id, o)
			return
		}
		o.Record.ID = id
		fresh()
	})
}

// gather brings in the same student's answers from other copies of the assignment: from a second tab, or from before a correction.
// The copies come newest first. A link that is opened for the first time takes the newest copy's identifier.
func (p *Panel) gather(copies []device.Record, isNew bool) {
	var found []project.Solution
	var load func(next int)
	load = func(next int) {
		if next == len(copies) {
			p.mergeSaved(found, isNew)
			return
		}
		p.Saver.Load(copies[next].ID, func(record *device.Record, _ error) {
			document, err := stored.Decode([]byte(cmp.Or(record, &device.Record{}).Document))
			open := p.Project.Assignment
			if err == nil && document.Solution != nil && document.Assignment != nil && open != nil && document.Assignment.ID == open.ID {
				found = append(found, open.UpToDate(*document.Solution))
			}
			load(next + 1)
		})
	}
	load(0)
}

func (p *Panel) mergeSaved(found []project.Solution, isNew bool) {
	if found == nil || p.Project.Solution == nil {
		return
	}
	own := *p.Project.Solution
	merged := own
	if isNew {
		merged.Student = cmp.Or(own.Student, found[0].Student)
	}
	for _, other := range found {
		if coursebook.Identity(other.Student) == coursebook.Identity(merged.Student) {
			merged = merged.Merged(other)
		}
	}
	if merged != own {
		const notice = "Your answers from another copy of this assignment are filled in. Check that they still fit."
		p.takeAnswers(p.Project.Assignment.ID, merged, notice)
	}
}

// ReopenHandIn lets a student go on from their own file, as on another device.
func (p *Panel) ReopenHandIn(s project.Submission) {
	const filledIn = " are filled in."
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
	solution = doc.Assignment.UpToDate(solution)
	responses := p.withFinalAnswers(reopened(solution.Responses, doc))
	doc.Solution = &project.Solution{Student: doc.Solution.Student, Responses: responses, Renames: solution.Renames}
	p.EndRun()
	p.EditAs(signing, doc)
	p.Notify(session.Notice{Text: notice, Lasting: true})
	p.sign(solution.Student)
	return true
}
