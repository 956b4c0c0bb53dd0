package panel

import (
	"errors"
	"fmt"
	"slices"

	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

const dataFileTypes = ".csv,.tsv,.txt,.tab,.data,.dat,.md,.arff,.xlsx,text/csv,text/plain,text/tab-separated-values"

func (p *Panel) receive(e session.DataReceived) {
	if p.Solving() {
		p.Report(errors.New("an assignment keeps its own data. To use other data, start a new project under Open"))
		return
	}
	p.Nav.CloseDialog()
	p.Upload(e.File)
}

func (p *Panel) chooseRows(e page.ChooseRows) {
	p.Host.ChooseFiles(dataFileTypes, false, func(chosen []session.File) { p.read(chosen[0], dataset.Format{}, e.Use) })
}

// read loads a file in the worker and hands it on, or says why it cannot be read.
func (p *Panel) read(file session.File, format dataset.Format, then func(*project.Source)) {
	p.Worker.Enqueue(func() {
		p.Worker.ReleaseFiles()
		p.Worker.Hold(file)
		source := &project.Source{Name: file.Name, File: file.ID, Format: format}
		p.Worker.Load(source, true, func(err error) {
			if err != nil {
				p.offerOptions(err, &Rereading{Name: file.Name, Format: format, Sheets: nil, file: file, then: then})
				return
			}
			then(source)
		})
	})
}

// Upload makes a file the data. The project changes only once it has been read.
// A file that has the name of the present data is read as that was.
func (p *Panel) Upload(file session.File) {
	format := dataset.Format{}
	if data := p.Project.Data; data != nil && data.Name == file.Name && data.Format != dataset.Canonical {
		format = data.Format
	}
	p.read(file, format, p.describeAndAdopt)
}

func (p *Panel) describeAndAdopt(source *project.Source) {
	question := model.Describe{Model: p.Project.ForNewData()}
	question.Data = source
	session.Fetch(p.Session, "Reading the columns", question, func(overview *model.Overview) {
		p.adopt(source, overview.Data)
	})
}

// isRelated holds for the same file again, or for one with most of the same columns.
func (p *Panel) isRelated(source *project.Source, data *model.DataInfo) bool {
	old := p.Data()
	if old == nil || source.Name == p.Project.Data.Name {
		return p.Project.Data != nil
	}
	gone := slices.DeleteFunc(bayes.Match(old.Names(), data.Names()), func(c int) bool { return c >= 0 })
	return 2*len(gone) < len(old.Columns)
}

func (p *Panel) adopt(source *project.Source, data *model.DataInfo) {
	p.Gestures.Abandon()
	isRelated := p.isRelated(source, data)
	doc := p.Project.WithNamesOf(data.Names())
	if doc == p.Project { // the overview knows the columns by their present names
		doc = model.WithTypedStatesSettled(doc, p.Overview.Result, data.Names())
	} else {
		p.Relabel(doc)
		doc = p.Project
	}
	doc = doc.WithNewData(source, data.Names(), isRelated)
	// Nodes that were only made of the old columns give way to the new ones, unless some still match.
	wasBlank := len(doc.Network.Nodes) == 0 || p.Project.Data != nil && isBare(doc.Network) &&
		!slices.ContainsFunc(data.Columns, func(c *model.ColumnInfo) bool { return c.Node != 0 })
	if wasBlank {
		doc.Network, doc.Positions = doc.Network.Emptied(), nil
		doc, _ = withNodesFor(doc, data.Variables(), nil) // a file has no more columns than a network has nodes
	}
	p.Edit(doc)
	p.Clear()
	if wasBlank {
		session.Emit(p.Session, page.FrameNetwork{})
	}
	p.announce(source, data)
}

// announce says what was read, with the first of the decisions that were made about it.
func (p *Panel) announce(source *project.Source, data *model.DataInfo) {
	p.Inform(
		fmt.Sprintf("Read %s and %s from %s.", phrase.Count(data.Rows, "row"), phrase.Count(len(data.Columns), "column"), source.Name),
	)
	notes := data.AllNotes(p.Project.Classifier.UsesBins())
	if len(notes) > 0 {
		p.Notify(session.Notice{Text: p.Notice.Text + " " + notes[0], Action: "Review", Act: func() {
			p.Dismiss()
			p.Nav.ShowTab(page.DataTab)
		}})
	}
}

// isBare holds if the nodes have nothing but their names.
func isBare(network *project.Network) bool {
	return !slices.ContainsFunc(network.Nodes, func(node *project.Node) bool {
		return len(node.Parents)+len(node.States)+len(node.Typed)+len(node.Spare)+len(node.Prior) > 0 || node.Unbound || node.Column != ""
	})
}
