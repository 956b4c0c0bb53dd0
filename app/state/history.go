package state

import (
	"cmp"
	"maps"
	"slices"

	"bayespad/app/project"
	"bayespad/app/project/losses"
	"bayespad/bayes/phrase"
)

// maxUndo bounds the memory that old projects hold on to.
const maxUndo = 500

// edit makes next the project, as one step that Undo reverses. It says what work that discards.
func (a *App) edit(next project.Project) { a.editAs("", next) }

// following brings the rest of the next project in line with its edit.
func (a *App) following(next project.Project) project.Project {
	before := a.now.Project
	if a.now.Solving() {
		return a.asStudent(next)
	}
	if next.EM != nil && next.EM == before.EM && next.Model != before.Model {
		next.EM = a.namedEM()
		if a.changesRowsOfEM(next.Model) {
			next.EM = nil
		}
	}
	next.Assignment = Kinds.Follow(before, next)
	return next.Following(before)
}

// editAs is edit for typing or sliding: a run of edits of one kind is one step.
func (a *App) editAs(kind string, next project.Project) {
	before := a.now.Project
	if kind != "" && kind == a.step {
		before = a.past[len(a.past)-1]
	}
	if a.record(kind, a.following(next)) {
		a.tellLosses(losses.Between(before, a.now.Project))
	}
}

// overwrite is editAs for typing over something, whose old value needs no mention.
func (a *App) overwrite(kind string, next project.Project) { a.record(kind, a.following(next)) }

// record shows a project that is whole in itself, and reports whether it differs from the last.
func (a *App) record(kind string, next project.Project) bool {
	if next == a.now.Project {
		return false
	}
	if kind == "" || kind != a.step {
		a.remember(a.now.Project)
	}
	a.forgetEarlierNodes(next.Network)
	a.show(next)
	a.step, a.described.edited = kind, true
	return true
}

func (a *App) tellLosses(lost []string) {
	if len(lost) > 0 {
		a.offerUndo("That removed " + phrase.List(lost) + ".")
	}
}

// offerUndo says what the last edit replaced, beside any notice that has outlasted it.
func (a *App) offerUndo(loss string) {
	notice := *cmp.Or(a.now.Notice, &Notice{})
	notice.Loss = loss
	a.now.Notice = &notice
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
	a.followEdit(p)
	if !keepsFields(a.now.Project, p) {
		a.DiscardDraft()
	}
	a.now.Canvas.Connecting, a.described.edited = 0, false
	a.now.Project, a.worker.paused, a.step = p, false, ""
	a.now.Canvas.Selection = a.now.Canvas.Selection.within(a.network())
	if p.Network.Node(a.now.Canvas.Renaming) == nil {
		a.now.Canvas.Renaming = 0
	}
	if tabs := TabsOf(p); !slices.Contains(tabs, a.now.Tab) {
		a.now.Tab = tabs[0]
	}
	notice := a.now.Notice
	a.Dismiss()
	if notice != nil && notice.lasting {
		kept := *notice
		kept.Loss = "" // Undo would now reverse another edit
		a.now.Notice = &kept
	}
}

// keepsFields holds where every text box stands for the same thing in both projects.
// Text that is being typed then outlasts an edit that arrives from the worker.
func keepsFields(p, q project.Project) bool {
	return p.Network == q.Network && p.Data == q.Data && p.Hypotheses == q.Hypotheses && p.Assignment == q.Assignment && p.Pile == q.Pile
}

// editNetwork takes the result of an edit that may have been refused.
func (a *App) editNetwork(network *project.Network, err error) error {
	if err != nil {
		return err
	}
	p := a.now.Project
	p.Network = network
	if a.now.Solving() {
		a.overwrite("", p) // each arc replaces the student's answer
	} else {
		a.edit(p)
	}
	return nil
}

func (a *App) travel(from, to *[]project.Project) {
	a.abandonGesture()
	a.DiscardDraft()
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
		for _, id := range p.FileIDs() {
			used[id] = true
		}
	}
	maps.DeleteFunc(a.files, func(id string, _ File) bool { return !used[id] })
}
