package state

import (
	"bayespad/app/feature/canvas"
	"bayespad/app/feature/export"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
)

// Rereading is a file whose format the user is choosing.
type Rereading struct {
	Name   string
	Format dataset.Format
	Sheets []string

	file File
	then func(*project.Source)
}

// offerOptions says why a file cannot be read, and lets the user say how it is written.
func (a *App) offerOptions(cause error, r *Rereading) {
	if a.report(cause); a.now.Dialog != FormatDialog {
		a.now.Notice.Action, a.now.Notice.Act = "Choose how to read it", func() { a.now.Dialog, a.now.Rereading, a.now.Notice.Action = FormatDialog, r, "" }
	}
}

// ChangeFormat opens the choices for the file that is the data.
func (a *App) ChangeFormat() {
	if source, data := a.now.Project.Data, a.now.data(); data != nil && source.File != "" {
		a.ShowDialog(FormatDialog)
		a.now.Rereading = &Rereading{source.Name, source.Format, data.Sheets, a.files[source.File], a.describeAndAdopt}
		a.now.Rereading.Format.Sheet = data.Format.Sheet
	}
}

// SetFormat changes a choice.
func (a *App) SetFormat(change func(*dataset.Format)) {
	r := *a.now.Rereading
	change(&r.Format)
	a.now.Rereading = &r
}

// SetHeaderLine takes the line of the names as it was typed. Blank leaves it to be found.
func (a *App) SetHeaderLine(text string) error {
	line, err := 0, error(nil)
	if bayes.Clean(text) != "" {
		line, err = parse.Whole(text, 1, 1000)
	}
	if err == nil {
		a.SetFormat(func(f *dataset.Format) { f.HeaderLine = line })
	}
	return err
}

// Reread reads the file with the format that was chosen.
func (a *App) Reread() {
	if r := a.now.Rereading; a.CommitDraft() {
		file := r.file
		file.ID, file.Name = a.host.NewID(), r.Name
		a.read(file, r.Format, func(source *project.Source) {
			a.CloseDialog()
			r.then(source)
		})
	}
}

// Export saves the project in the format of an ending, or its picture as ".png".
func (a *App) Export(ending string) {
	request := func() export.Export { return export.Export{Project: a.now.Project, Ending: ending} }
	if ending != ".png" {
		download(a, a.fileName(ending), request)
		return
	}
	a.enqueue(func() {
		call(a, "Drawing", export.Export{Project: a.now.Project, Ending: ".svg"}, nil, func(_ *worker.Written, svg Blob, err error) {
			if a.report(err); err == nil {
				a.savePicture(a.fileName(ending), svg)
			}
		})
	})
}

func (a *App) editOutline() {
	a.enqueue(func() {
		call(a, "Writing the arcs", canvas.Outline{Model: a.now.Project.Model}, nil, func(text *string, _ Blob, err error) {
			if a.report(err); err == nil {
				a.ShowDialog(OutlineDialog)
				a.now.Outline = *text
			}
		})
	})
}

// TypeOutline takes the structure as it is typed.
func (a *App) TypeOutline(text string) { a.now.Outline = text }

// ApplyOutline makes the typed structure the network. Nodes that it still names keep their states, tables and places.
func (a *App) ApplyOutline() {
	a.enqueue(func() {
		call(a, "Reading the arcs", canvas.ParseOutline{Text: a.now.Outline}, nil, func(s *bayes.Structure, _ Blob, err error) {
			p := a.now.Project
			var added bool
			if err == nil {
				p.Network, added = p.Network.WithStructure(*s)
				err = a.checkGrowth(p.Network)
			}
			if a.report(err); err != nil {
				return
			}
			a.CloseDialog()
			if arc, isReversal := a.network().OnlyReversal(p.Network); isReversal {
				a.ReverseArc(arc)
				return
			}
			a.replaceNetwork(p, nil)
			if added {
				a.layOut(false)
			}
		})
	})
}
