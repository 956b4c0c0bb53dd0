package grading

import (
	"errors"
	"path"
	"slices"
	"strings"

	"bayespad/app/device"
	"bayespad/app/feature/assignment"
	"bayespad/app/feature/assignment/coursebook"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/session"
)

// delivery is what some files turn out to hold.
type delivery struct {
	pile     project.Pile
	editions []device.File // copies of the assignment, as students got it
	export   *coursebook.Export
}

// readTexts reads the files as far as a hand-in can go, and hands on all their texts at once.
func (p *Panel) readTexts(files []device.File, then func(texts []string)) {
	texts, left := make([]string, len(files)), len(files)
	for i, file := range files {
		p.Host.Text(p.Host.Slice(file.Blob, 0, min(file.Size, stored.MaxHandInBytes)), func(text string, err error) {
			if err != nil { // left then never comes to 0, so no file is taken
				p.Report(errors.New("cannot read " + file.Name + ": it was moved, changed or deleted after it was chosen. Choose the files again"))
				return
			}
			texts[i] = text
			left--
			if left == 0 {
				then(texts)
			}
		})
	}
}

// sortOut reads files. Zips and gradebooks go to the worker, one after another.
func (p *Panel) sortOut(files []device.File, then func(delivery)) {
	p.readTexts(files, func(texts []string) {
		var d delivery
		var steps []func(next func())
		for i, file := range files {
			switch {
			case assignment.IsZip(file.Name):
				steps = append(steps, func(next func()) { p.unzip(file, &d, next) })
			case stored.IsDocument(texts[i]):
				d.editions = append(d.editions, file)
			case mayBeExport(file.Name, texts[i], len(files) == 1):
				steps = append(steps, func(next func()) { p.tryExport(file, texts[i], len(files) == 1, &d, next) })
			default:
				d.pile = append(d.pile, stored.Submit(file.Name, file.Size, texts[i])...)
			}
		}
		inOrder(steps, func() { then(d) })
	})
}

// inOrder runs each step once the one before has called next.
func inOrder(steps []func(next func()), last func()) {
	if len(steps) == 0 {
		last()
		return
	}
	steps[0](func() { inOrder(steps[1:], last) })
}

// mayBeExport goes by the ending. Among other files, a .txt is far more likely a student's.
func mayBeExport(name, text string, isAlone bool) bool {
	ending := strings.ToLower(path.Ext(name))
	if ending == ".txt" {
		return isAlone && !stored.IsHandIn(text)
	}
	return slices.Contains([]string{".csv", ".tsv", ".xls", ".xlsx", ".ods"}, ending)
}

func (p *Panel) unzip(file device.File, d *delivery, next func()) {
	request := assignment.Unzip{Name: file.Name, Size: file.Size}
	p.Worker.Enqueue(func() {
		session.Call(p.Session, "Unzipping "+file.Name, request, file.Blob, func(pile *project.Pile, _ device.Blob, err error) {
			if err != nil {
				p.Report(err)
				return
			}
			d.pile = append(d.pile, pile.All()...)
			next()
		})
	})
}

// tryExport takes a file as a gradebook if it is one. It may hold hand-ins too, as Moodle's grading worksheet does.
func (p *Panel) tryExport(file device.File, text string, isAlone bool, d *delivery, next func()) {
	p.readExport(file, func(export *coursebook.Export, err error) {
		hasHandIns := stored.IsHandIn(text)
		if err != nil && isAlone && !hasHandIns {
			p.Report(err)
			return
		}
		if err == nil {
			d.export = export
		}
		if err != nil || hasHandIns {
			d.pile = append(d.pile, stored.Submit(file.Name, file.Size, text)...)
		}
		next()
	})
}

func (p *Panel) readExport(file device.File, then func(*coursebook.Export, error)) {
	request := assignment.ReadExport{Name: file.Name}
	p.Worker.Enqueue(func() {
		session.Call(p.Session, "Reading "+file.Name, request, file.Blob, func(export *coursebook.Export, _ device.Blob, err error) {
			then(export, err)
		})
	})
}
