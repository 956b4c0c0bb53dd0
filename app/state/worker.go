package state

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes/phrase"
)

// Task is what the worker is doing. Its Label is empty while it is idle.
type Task struct {
	Label string
	Done  float64 // the share, where it is known
}

// workerRecord is the page's record of the worker.
type workerRecord struct {
	wire     worker.Wire
	loaded   map[string]bool // files
	jobs     []func()        // one-off work, which goes before the answers
	replied  func(Reply)     // takes the reply to the message under way
	inJob    bool
	paused   bool // after Cancel, until the next edit
	failures int  // in a row
}

// Answer is the engine's latest word on a question. While it is Stale, it is
// the answer to an earlier one.
type Answer[R any] struct {
	Result  *R
	Problem string
	Stale   bool
	asked   any
}

func (a *App) idle() bool { return a.worker.replied == nil && !a.worker.paused }

func (a *App) send(label string, message Message, done func(Reply)) {
	a.now.Task, a.worker.replied = Task{Label: label}, done
	a.host.Send(message, func(share float64) { a.now.Task.Done = share }, func(reply Reply) {
		if reply.Err != nil {
			a.recoverWorker(reply.Err)
			return
		}
		a.now.Task, a.worker.replied = Task{}, nil
		done(reply)
		if a.worker.replied == nil {
			a.worker.inJob = false
		}
	})
}

// call sends a request to the engine. If the worker is stopped first, done is never called.
func call[R any, Q worker.Request[R]](a *App, label string, request Q, input Blob, done func(*R, Blob, error)) {
	body, err := worker.Encode[R](&a.worker.wire, request)
	if err != nil {
		done(nil, nil, err)
		return
	}
	a.send(label, Message{Body: body, Input: input}, func(reply Reply) {
		result, err := worker.Decode[R](reply.Body)
		done(result, reply.Output, err)
	})
}

// callToEdit is call for a result that goes into the project. It is dropped, with a word,
// if the tables that it was worked from have been edited meanwhile.
func callToEdit[R any, Q worker.Request[R]](a *App, label string, request Q, apply func(project.Project, *R)) {
	model := a.now.Project.Model
	call(a, label, request, nil, func(result *R, _ Blob, err error) {
		switch {
		case err != nil:
			a.report(err)
		case a.now.Project.Model != model:
			a.inform(label + " was overtaken by your edit, and changed nothing. Try it again.")
		default:
			apply(a.now.Project, result)
		}
	})
}

// want keeps an answer up to date with its question. While the worker is busy,
// questions are not queued, so only the latest is ever asked.
func want[R any, Q worker.Request[R]](a *App, answer *Answer[R], label string, question Q) {
	answer.Stale = answer.asked != any(question)
	if !answer.Stale || !a.idle() || a.refill() {
		return
	}
	call(a, label, question, nil, func(result *R, _ Blob, err error) {
		*answer, a.worker.failures = Answer[R]{Result: result, asked: question}, 0
		if err != nil {
			answer.Problem = phrase.Sentence(err.Error())
		}
	})
}

// wantIf is want for a question that is not always open. A closed one has no answer.
func wantIf[R any, Q worker.Request[R]](open bool, a *App, answer *Answer[R], label string, question Q) {
	if open {
		want(a, answer, label, question)
	} else {
		*answer = Answer[R]{}
	}
}

// enqueue runs a job once the worker is free and holds the project's files.
func (a *App) enqueue(job func()) {
	a.worker.jobs, a.worker.paused = append(a.worker.jobs, job), false
}

func (a *App) startNextJob() {
	for len(a.worker.jobs) > 0 && a.idle() && !a.refill() {
		job := a.worker.jobs[0]
		a.worker.jobs = a.worker.jobs[1:]
		job()
		a.worker.inJob = a.worker.replied != nil
	}
}

// refill starts to load a file of the project that the worker lacks, if any.
func (a *App) refill() (started bool) {
	for _, source := range a.now.Project.Files() {
		if a.worker.loaded[source.File] {
			continue
		}
		a.load(source, false, func(err error) {
			a.worker.loaded[source.File] = true // even so, or it would be tried for ever
			a.report(err)
		})
		return true
	}
	return false
}

// load reads a file into the worker, which forgets those that the project does not use.
// A new file is replaced by a copy, because a browser can no longer read a file
// once it has changed on disk.
func (a *App) load(source *project.Source, isNew bool, done func(error)) {
	file := a.files[source.File]
	request := model.Load{Source: source, Size: file.Size, Copy: isNew, Keep: new(a.now.Project.FileIDs())}
	maps.DeleteFunc(a.worker.loaded, func(id string, _ bool) bool { return !slices.Contains(*request.Keep, id) })
	call(a, "Reading "+source.Name, request, file.Blob, func(_ *model.Loaded, copied Blob, err error) {
		if a.worker.loaded[source.File] = err == nil; isNew {
			file.Blob = copied
			a.files[source.File] = file
		}
		done(err)
	})
}

func (a *App) restartWorker() (wasInJob bool) {
	a.host.RestartWorker()
	wasInJob = a.worker.inJob
	a.worker = workerRecord{loaded: map[string]bool{}, failures: a.worker.failures}
	a.now.Task, a.opening = Task{}, nil
	return wasInJob
}

// Cancel stops what the worker is doing. The project stays as it is.
func (a *App) Cancel() {
	if a.worker.replied == nil {
		return
	}
	if a.restartWorker() {
		a.inform("Cancelled. Your work is as it was.")
	} else {
		a.pause("Stopped, so the numbers are not up to date.")
	}
}

func (a *App) pause(why string) {
	a.worker.paused = true
	a.now.Notice = &Notice{Text: why, IsError: true, Action: "Compute again", Act: func() {
		a.worker.paused = false
		a.Dismiss()
	}}
}

// recoverWorker starts a new worker, and lets it try once more.
func (a *App) recoverWorker(cause error) {
	label := a.now.Task.Label
	a.worker.failures++
	why := fmt.Sprintf("%s failed (%v). Your work is safe. If the data is very large, try fewer rows.", label, cause)
	if a.restartWorker() {
		a.report(errors.New(why))
	} else if a.worker.failures > 1 {
		a.pause(why)
	}
}
