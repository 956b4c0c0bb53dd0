package state

import "bayespad/app/project"

// backup is a copy in the library of the project as it was before a button erased much of it.
type backup struct {
	of project.Project
	id string
}

// erase is edit for a button that removes much work at once. Undo does not
// outlast a reload, so a copy of the project as it was is saved too.
func (a *App) erase(button string, next project.Project) {
	before := a.now.Project
	a.edit(next)
	if a.author != nil || a.now.Notice == nil || a.now.Notice.Loss == "" {
		return
	}
	id := a.host.NewID()
	a.save(&keeper{record: Record{ID: id, Remark: "a copy, made before " + button}}, before)
	a.backups = append(a.backups, backup{of: before, id: id})
	a.offerUndo(a.now.Notice.Loss + " A copy from before is under Open.")
}

// dropNeedlessBackup deletes the copy of a project that Undo has brought back, once that is saved.
func (a *App) dropNeedlessBackup() {
	last := len(a.backups) - 1
	if last < 0 || a.backups[last].of != a.keeper.project || len(a.unsaved) > 0 {
		return
	}
	a.host.Delete(a.backups[last].id, func(error) {}) // a spare copy does no harm
	a.backups = a.backups[:last]
}
