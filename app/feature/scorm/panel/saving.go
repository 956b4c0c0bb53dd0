package panel

import (
	"time"

	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/session"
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

func (p *Panel) followChange(change session.Changed) {
	a := p.attempt
	if !p.keepsWork() || change.Before.Solution == change.After.Solution {
		return
	}
	a.record.HandedIn = false
	a.record.Work = p.work()
	a.stamp()
	a.isDue = true
	p.keepSpare()
	p.saveAfter(savingDelay)
}

// stamp makes the record newer than the last, even on a device whose clock is behind.
func (a *attempt) stamp() { a.record.Edited = max(time.Now().UnixMilli(), a.record.Edited+1) }

func (p *Panel) keepSpare() {
	a := p.attempt
	a.hasSpare = p.course.SetSpare(a.record.Key.SpareName(), a.record.Seal())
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

// save gives the course system what it lacks, and tells the student of any new trouble.
func (p *Panel) save() {
	a := p.attempt
	if !a.isDue || !p.keepsWork() {
		return
	}
	before := a.saving
	a.record.Work = p.work()
	var text string
	text, a.without = a.record.Fit()
	a.failure = a.system.Save(text, a.Completed)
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

// leave saves at once as the page is hidden or closed. It reports whether work might be lost by closing.
func (p *Panel) leave(isClosing bool) (isAtRisk bool) {
	a := p.attempt
	p.Form.Commit()
	p.save()
	if isClosing && !a.isFinished {
		a.isFinished = true
		a.system.Finish(a.Launch, time.Since(a.started))
	}
	return p.keepsWork() && (a.failure != nil || a.without != nil && !a.hasSpare)
}
