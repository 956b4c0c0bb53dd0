package panel

import (
	"time"

	"bayespad/app/feature/scorm"
	"bayespad/app/project"
	"bayespad/app/project/frozen"
	"bayespad/app/project/stored"
)

// saving says how far the student's work has got on its way to the course system.
type saving struct {
	isDue     bool // the system lacks the last change
	isWaiting bool // for a timer
	failure   error
	// without has the IDs of the questions whose answers do not fit in the system's record.
	without    []int
	hasSpare   bool
	isFinished bool
	// shown has the page's answers when the record last took them.
	shown *frozen.Map[int, project.Response]
	// sealed is the spare copy as this tab last read or wrote it. Any other is from another tab.
	sealed string
}

// A system may wait on its server at each commit, so typing is saved only this often. Both are in milliseconds.
const (
	savingDelay = 2000
	retryDelay  = 15_000
)

// keepsWork holds while changes go to the course system.
func (p *Panel) keepsWork() bool {
	a := p.attempt
	return a.isSigned && a.KeepsWork() && !a.isFinished && !p.Enrolment.Locked
}

// work is the answers as they are now, as a hand-in.
func (p *Panel) work() project.HandIn {
	doc := p.Project
	return project.HandIn{
		Format:     stored.HandInVersion,
		Assignment: doc.Assignment.ID,
		Version:    p.content.Version,
		Time:       time.Now().UTC().Format(time.RFC3339),
		Practice:   !doc.Assignment.Graded,
		Solution:   *doc.Solution,
	}
}

// recorded is work with the record's answers, whose times are the ones to merge by.
func (p *Panel) recorded() project.HandIn {
	work := p.work()
	work.Responses = p.attempt.record.Work.Responses
	return work
}

func (p *Panel) followChange() {
	a := p.attempt
	if !p.keepsWork() || a.shown == p.Project.Solution.Responses {
		return
	}
	p.mergeOtherTab()
	if !a.record.IsFinal() {
		a.record = a.record.Following(a.shown, p.Project.Solution.Responses, time.Now())
		a.record.HandedIn = false
		a.record.Work = p.recorded()
		a.stamp()
		p.keepSpare()
	}
	a.shown = p.Project.Solution.Responses
	a.isDue = true
	p.saveAfter(savingDelay)
}

// readSpare gives the spare copy, if this tab has not seen it yet.
func (p *Panel) readSpare(assignment *project.Assignment) (spare scorm.Record, isNew bool) {
	a := p.attempt
	sealed := p.course.Spare(a.record.Key.SpareName())
	if sealed == a.sealed {
		return spare, false
	}
	a.sealed = sealed
	spare, isNew = a.record.Key.Unseal(sealed)
	spare.Work.Solution = assignment.UpToDate(spare.Work.Solution)
	return spare, isNew
}

// mergeOtherTab goes by the spare copy, since a system tells each tab only what it had when that tab opened.
func (p *Panel) mergeOtherTab() {
	a := p.attempt
	spare, isNew := p.readSpare(p.Project.Assignment)
	switch {
	case !isNew || a.record.IsFinal():
	case spare.IsFinal():
		a.record = spare
	default:
		a.record = a.record.Merged(spare)
		a.Completed = a.Completed || spare.HandedIn
		// Some systems send all that a tab holds as it closes, so this one must hold the merged answers.
		a.isDue = true
		p.saveAfter(savingDelay)
	}
}

// catchUp shows what another tab has answered or handed in, and reports whether there was any.
func (p *Panel) catchUp() (hasChanged bool) {
	a := p.attempt
	if !p.keepsWork() {
		return false
	}
	p.followChange()
	p.mergeOtherTab()
	hasChanged = !a.record.Has(*p.Project.Solution)
	if hasChanged {
		doc := p.Project
		doc.Solution = new(*doc.Solution)
		doc.Solution.Responses = a.record.Work.Responses
		a.shown = doc.Solution.Responses
		p.EditWithoutNotice("", doc)
		p.ForgetHistory() // or Undo would take them away
		p.Inform("Your answers from another tab are filled in. Check them before you hand in.")
	}
	if !a.record.IsFinal() || !p.Project.Assignment.Graded {
		return hasChanged
	}
	// Even ending the session might send this tab's older record.
	a.saving = saving{isFinished: true}
	p.lock()
	p.greet()
	return true
}

func (p *Panel) lock() {
	p.Enrolment.Locked = true
	p.ForgetHistory() // or Undo would change the answers
}

// stamp makes the record newer than the last, even on a device whose clock is behind.
func (a *attempt) stamp() { a.record.Edited = max(time.Now().UnixMilli(), a.record.Edited+1) }

func (p *Panel) keepSpare() {
	a := p.attempt
	sealed := a.record.Seal()
	isKept := p.course.SetSpare(a.record.Key.SpareName(), sealed)
	if isKept {
		a.sealed = sealed
	}
	a.hasSpare = isKept && !p.Saver.IsFleeting()
}

func (p *Panel) saveAfter(milliseconds int) {
	a := p.attempt
	if a.isWaiting {
		return
	}
	a.isWaiting = true
	p.Host.After(milliseconds, func() {
		a.isWaiting = false
		p.save()
	})
}

// send gives the course system the record, with a new stamp so that it cannot pass for one that was sent before.
func (p *Panel) send() error {
	a := p.attempt
	a.record.Work = p.recorded()
	a.stamp()
	var text string
	text, a.without = a.record.Fit()
	return a.system.Save(text, a.Completed)
}

// save gives the course system what it lacks, and tells the student of any new trouble.
func (p *Panel) save() {
	a := p.attempt
	p.catchUp()
	if !a.isDue || !p.keepsWork() {
		return
	}
	before := a.saving
	a.failure = p.send()
	a.isDue = a.failure != nil
	switch {
	case a.failure != nil && before.failure == nil:
		p.TellOfTrouble()
	case a.failure != nil:
	case len(a.without) > len(before.without):
		p.TellOfTrouble()
	case a.without == nil && (before.failure != nil || before.without != nil):
		p.Inform("The course system has saved all your answers now. They count once you hand them in.")
	}
	if a.failure != nil {
		p.saveAfter(retryDelay)
	}
}

// leave saves at once as the page is hidden, shown again or closed. It reports whether work might be lost by closing.
func (p *Panel) leave(isClosing bool) (isAtRisk bool) {
	a := p.attempt
	p.Form.Commit()
	p.catchUp()
	isRefused := false
	if a.isDue && p.keepsWork() {
		// A system may now send without waiting for an answer, so its success proves nothing. The save stays due.
		told := a.without
		isRefused = p.send() != nil || a.without != nil && !a.hasSpare
		a.without = told
		p.saveAfter(savingDelay)
	}
	if isClosing && !a.isFinished {
		a.isFinished = true
		a.system.Finish(a.Launch, time.Since(a.started))
	}
	return p.keepsWork() && (isRefused || a.failure != nil || a.without != nil && !a.hasSpare)
}
