package state

import (
	"fmt"
	"slices"
	"strings"

	"bayespad/app/model"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

const dataFileTypes = ".csv,.tsv,.txt,.tab,.data,.dat,.md,.arff,.xlsx,text/csv,text/plain,text/tab-separated-values"

func (a *App) chooseData() { a.chooseFile(dataFileTypes, a.Receive) }

func (a *App) chooseFile(accept string, chosen func(File)) {
	a.host.ChooseFiles(accept, false, func(files []File) { chosen(files[0]) })
}

// Paste takes pasted cells as the data, unless they were meant for a text box.
func (a *App) Paste(text string, typing bool) bool {
	if typing || a.now.Dialog != "" || strings.TrimSpace(text) == "" {
		return false
	}
	a.Receive(a.host.NewFile("Pasted cells", []byte(text)))
	return true
}

// read loads a file in the worker and hands it on, or says why it cannot be read.
func (a *App) read(file File, format dataset.Format, then func(*project.Source)) {
	a.enqueue(func() {
		a.releaseFiles()
		a.files[file.ID] = file
		source := &project.Source{Name: file.Name, File: file.ID, Format: format}
		a.load(source, true, func(err error) {
			if err != nil {
				a.offerOptions(err, &Rereading{file.Name, format, nil, file, then})
				return
			}
			then(source)
		})
	})
}

// Upload makes a file the data. The project changes only once it has been read.
// A file that has the name of the present data is read as that was.
func (a *App) Upload(file File) {
	format := dataset.Format{}
	if data := a.now.Project.Data; data != nil && data.Name == file.Name && data.Format != dataset.Canonical {
		format = data.Format
	}
	a.read(file, format, a.describeAndAdopt)
}

func (a *App) describeAndAdopt(source *project.Source) {
	question := model.Describe{Model: a.now.Project.ForNewData()}
	question.Data = source
	call(a, "Reading the columns", question, nil, func(overview *model.Overview, _ Blob, err error) {
		if a.report(err); err == nil {
			a.adopt(source, overview.Data)
		}
	})
}

// isRelated holds for the same file again, or for one with most of the same columns.
func (a *App) isRelated(source *project.Source, data *model.DataInfo) bool {
	old := a.now.data()
	if old == nil || source.Name == a.now.Project.Data.Name {
		return a.now.Project.Data != nil
	}
	gone := slices.DeleteFunc(bayes.Match(old.Names(), data.Names()), func(c int) bool { return c >= 0 })
	return 2*len(gone) < len(old.Columns)
}

func (a *App) adopt(source *project.Source, data *model.DataInfo) {
	a.abandonGesture()
	isRelated := a.isRelated(source, data)
	before := a.now.Project.WithNamesOf(data.Names())
	before.Assignment = Kinds.Follow(a.now.Project, before)
	p := before
	if before == a.now.Project { // the overview knows the columns by their present names
		p = withTypedStatesSettled(p, a.now.Overview.Result, data.Names())
	}
	a.record("", before)
	p = p.WithNewData(source, data.Names(), isRelated)
	// Nodes that were only made of the old columns give way to the new ones, unless some still match.
	wasBlank := len(p.Network.Nodes) == 0 || a.now.Project.Data != nil && p.Network.IsBare() &&
		!slices.ContainsFunc(data.Columns, func(c *model.ColumnInfo) bool { return c.Node != 0 })
	if wasBlank {
		p.Network, p.Positions = p.Network.Emptied(), nil
		p, _ = withNodesFor(p, data.Variables(), nil) // a file has no more columns than a network has nodes
	}
	a.edit(p)
	// What was said of the old data must not show beside the new.
	a.now.Answers = Answers{}
	a.now.Windows, a.now.Lesson, a.now.Bench = Windows{}, Lesson{}, Bench{}
	if wasBlank {
		a.frameOnceDescribed()
	}
	a.announce(source, data)
}

// announce says what was read, with the first of the decisions that were made about it.
func (a *App) announce(source *project.Source, data *model.DataInfo) {
	a.inform(fmt.Sprintf("Read %s and %s from %s.", phrase.Count(data.Rows, "row"), phrase.Count(len(data.Columns), "column"), source.Name))
	notes := data.AllNotes(a.now.Project.Classifier.UsesBins())
	if len(notes) > 0 {
		a.notify(Notice{Text: a.now.Notice.Text + " " + notes[0], Action: "Review", Act: func() {
			a.Dismiss()
			a.ShowTab(DataTab)
		}})
	}
}

// withNodesFor adds a node for each column, on a grid under the boxes that are taken.
func withNodesFor(p project.Project, columns []*model.ColumnInfo, taken []diagram.Box) (project.Project, error) {
	names, boxes := make([]string, len(columns)), make([]diagram.Box, len(columns))
	for i, column := range columns {
		names[i], boxes[i] = column.Name, diagram.NodeBox(diagram.Point{}, len(column.States))
	}
	network, ids, err := p.Network.AddNodes(names...)
	if err != nil {
		return p, err
	}
	top := diagram.Bounds(taken).Foot().Plus(diagram.Point{Y: diagram.RowGap})
	p.Network, p.Positions = network, p.Positions.WithAll(project.Placing(ids, diagram.Grid(boxes, diagram.GridColumns(len(boxes)), top)))
	return p, nil
}

// withFreshOverview runs a command that depends on the nodes' states and
// columns, once the engine has described the project as it is.
func (a *App) withFreshOverview(command func(*model.Overview)) {
	var attempt func()
	attempt = func() {
		question := model.Describe{Model: withoutEstimator(a.now.Project.Model)}
		if answer := a.now.Overview; answer.asked == any(question) {
			if answer.Result != nil {
				command(answer.Result)
			}
			return
		}
		a.worker.jobs = slices.Insert(a.worker.jobs, 0, attempt)
		want(a, &a.now.Overview, "Reading the columns", question)
	}
	a.enqueue(attempt)
}

// frameOnceDescribed frames the network now, and again when the heights of its nodes are known.
func (a *App) frameOnceDescribed() {
	a.frame(legibleZoom)
	a.withFreshOverview(func(*model.Overview) { a.keepInView() })
}

// AddColumnNode adds a node for a column that lacks one.
func (a *App) AddColumnNode(name string) {
	a.withFreshOverview(func(overview *model.Overview) {
		if overview.Data == nil {
			return
		}
		columns := slices.DeleteFunc(overview.Data.Variables(), func(c *model.ColumnInfo) bool {
			return c.Node != 0 || c.Name != name
		})
		a.replaceNetwork(withNodesFor(a.now.Project, columns, a.scene().boxes()))
	})
}

// RedrawFromColumns replaces the network with a node for each column.
func (a *App) RedrawFromColumns() {
	a.withFreshOverview(func(overview *model.Overview) {
		if overview.Data != nil {
			p := a.now.Project
			p.Network, p.Positions = p.Network.Emptied(), nil
			a.replaceNetwork(withNodesFor(p, overview.Data.Variables(), nil))
		}
	})
}

// replaceNetwork takes a project whose network was rebuilt, and shows all of it.
func (a *App) replaceNetwork(p project.Project, err error) {
	if a.report(err); err == nil {
		a.abandonGesture()
		a.edit(p)
		a.choose(Selection{})
		a.frameOnceDescribed()
	}
}
