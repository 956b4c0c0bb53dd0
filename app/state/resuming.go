package state

import (
	"fmt"
	"hash/adler32"
	"slices"
	"strings"

	"bayespad/app/project"
	"bayespad/app/project/stored"
)

// resume opens what was saved when this link to an assignment was last followed, and otherwise calls fresh.
func (a *App) resume(p project.Project, o *opening, fresh func()) {
	if p.Solution == nil || *p.Solution != (project.Solution{}) || o.keeper != nil {
		fresh()
		return
	}
	prefix := p.Assignment.ID + "-"
	digest := adler32.Checksum([]byte(o.fragment))
	if o.fragment == "" || strings.HasPrefix(o.fragment, "open=") { // a file may change under its name, so it is known by its content
		digest = o.digest
	}
	id := fmt.Sprintf("%s%x", prefix, digest)
	a.host.List(func(records []Record, _ error) { // without storage there is nothing to resume
		earlier := slices.IndexFunc(records, func(r Record) bool { return strings.HasPrefix(r.ID, prefix) })
		if slices.ContainsFunc(records, func(r Record) bool { return r.ID == id }) {
			o.fragment, o.notes = "", []string{"The answers that were saved in this browser are back."}
			a.openRecord(id, o)
			return
		}
		if o.keeper = (&keeper{record: Record{ID: id}}); earlier >= 0 {
			o.arrived = func(*project.Project) { a.carryOver(records[earlier].ID) }
		}
		fresh()
	})
}

// carryOver brings in the answers to another copy of the open assignment, such as one before a correction.
func (a *App) carryOver(id string) {
	a.loadRecord(id, func(record *Record, _ error) {
		if record == nil {
			return
		}
		if document, err := stored.Decode([]byte(record.Document)); err == nil && document.Assignment != nil && document.Solution != nil {
			a.takeAnswers(document.Assignment.ID, *document.Solution, "Your answers from another copy of this assignment are filled in. Check that they still fit.")
		}
	})
}

// reopenHandIn lets a student go on from their own file, as on another device.
func (a *App) reopenHandIn(file File) {
	a.readTexts([]File{file}, func(texts []string) {
		read := stored.Submit(file.Name, file.Size, texts[0])
		const filledIn = " are filled in. An instructor who wants to grade on this copy finds that under Open."
		switch s := read[0]; {
		case len(read) > 1:
			a.grade([]File{file}, aClass)
		case s.HandIn == nil:
			a.report(fmt.Errorf("cannot open %s: %s", s.File, s.Problem))
		case !a.takeAnswers(s.HandIn.Assignment, s.HandIn.Solution, "The answers in "+s.File+filledIn):
			a.report(fmt.Errorf("cannot open %s: it is for another assignment", s.File))
		}
	})
}

func (a *App) takeAnswers(assignment string, solution project.Solution, notice string) (taken bool) {
	p := a.now.Project
	if p.Solution == nil || p.Assignment.ID != assignment {
		return false
	}
	p.Solution = &project.Solution{Student: p.Solution.Student, Responses: solution.Responses}
	a.step = ""
	a.editAs(signing, p)
	a.notify(Notice{Text: notice, lasting: true})
	a.report(a.SetStudent(solution.Student))
	return true
}

// copyID is an ID for a new record. That of a student's copy starts with the assignment's, so that the next link to it finds the answers.
func (a *App) copyID(p project.Project) string {
	if p.Solution == nil {
		return a.host.NewID()
	}
	return p.Assignment.ID + "-" + a.host.NewID()
}
