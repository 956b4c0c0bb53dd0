package state

import (
	"maps"
	"slices"

	"bayespad/app/project"
)

// maxUndo bounds the memory that old projects hold on to.
const maxUndo = 500

// edit makes next the project, as one step that Undo reverses.
func (a *App) edit(next project.Project) { a.editAs("", next) }

// following brings the rest of the next project in line with its edit.
func (a *App) following(next project.Project) project.Project {
	if a.now.Solving() {
		return a.asStudent(next)
	}
	if !next.SameProblem(a.now.Project.Model) {
		next.EM = nil
	}
	next.Assignment = next.Assignment.Renamed(a.now.Project.Network, next.Network)
	return next.Pruned()
}

// editAs is edit for typing or sliding: a run of edits of one kind is one step.
func (a *App) editAs(kind string, next project.Project) {
	if next = a.following(next); next == a.now.Project {
		return
	}
	if kind == "" || kind != a.step {
		a.remember(a.now.Project)
	}
	a.show(next)
	a.step = kind
}

// remember records the project as it was before a step.
func (a *App) remember(before project.Project) {
	a.past, a.future = append(a.past, before), nil
	if len(a.past) > maxUndo {
		a.past = slices.Delete(a.past, 0, 1)
	}
}

func (a *App) show(p project.Project) {
	a.dropStaleFeedback(p)
	a.now.Canvas.Connecting = 0
	a.now.Project, a.worker.paused, a.step = p, false, ""
	a.now.Canvas.Selection = a.now.Canvas.Selection.within(a.network())
	if p.Network.Node(a.now.Canvas.Renaming) == nil {
		a.now.Canvas.Renaming = 0
	}
	if tabs := TabsOf(p); !slices.Contains(tabs, a.now.Tab) {
		a.now.Tab = tabs[0]
	}
	a.DiscardDraft() // its field may be gone
	if a.now.Canvas.Cycle = nil; a.now.Notice != nil && !a.now.Notice.lasting {
		a.Dismiss()
	}
}

// editNetwork takes the result of an edit that may have been refused.
func (a *App) editNetwork(network *project.Network, err error) error {
	if err == nil {
		p := a.now.Project
		p.Network = network
		a.edit(p)
	}
	return err
}

func (a *App) travel(from, to *[]project.Project) {
	a.abandonGesture()
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, a.now.Project)
		a.show((*from)[last])
		*from = (*from)[:last]
		a.drawScene()
		a.keepInView()
	}
}

func (a *App) undo() { a.travel(&a.past, &a.future) }
func (a *App) redo() { a.travel(&a.future, &a.past) }

// releaseFiles frees the files that no step can bring back.
func (a *App) releaseFiles() {
	used := map[string]bool{}
	for _, p := range slices.Concat(a.past, a.future, []project.Project{a.now.Project}) {
		used[fileOf(p.Data)], used[fileOf(p.Test)] = true, true
	}
	maps.DeleteFunc(a.files, func(id string, _ File) bool { return !used[id] })
}
