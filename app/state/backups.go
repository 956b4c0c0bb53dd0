package state

import "bayespad/app/project"

// backup is a copy in the library of the project as it was before a button erased much of it.
type backup struct {
	before, after project.Project
	remark        string
	id            string // empty while Undo has made the copy needless
}

// erase is edit for a button that removes much work at once. Undo does not
// outlast a reload, so a copy of the project as it was is saved too.
func (a *App) erase(button string, next project.Project) {
	before := a.now.Project
	a.edit(next)
	if a.author != nil || a.now.Project == before || a.now.Notice == nil || a.now.Notice.Loss == "" {
		return
	}
	a.backups = append(a.backups, &backup{before: before, after: a.now.Project, remark: "a copy, made before " + button})
	a.keepBackups()
	a.offerUndo(a.now.Notice.Loss + " A copy from before is under Open.")
}

// keepBackups saves a copy when its erasure is done or redone, and deletes it once Undo has been saved.
func (a *App) keepBackups() {
	for _, b := range a.backups {
		switch {
		case b.id == "" && a.now.Project == b.after:
			b.id = a.host.NewID()
			a.save(&keeper{record: Record{ID: b.id, Remark: b.remark}}, b.before)
		case b.id != "" && a.keeper.project == b.before && len(a.unsaved) == 0:
			a.host.Delete(b.id, func(error) {}) // a spare copy does no harm
			b.id = ""
		}
	}
}
