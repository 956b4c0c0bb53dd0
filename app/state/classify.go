package state

import (
	"errors"
	"slices"

	"bayespad/app/feature/classify"
	"bayespad/app/model"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/bayes/dataset"
)

// SetClass chooses the column to predict. A canvas that shows the old
// classifier is redrawn for the new one, in the same undo step.
func (a *App) SetClass(column string) {
	p := a.now.Project
	p.Class = column
	if reading := p.Readings.Get(column); !canBeClass(reading.Role) {
		reading.Role = dataset.Automatic
		p.Readings = p.Readings.With(column, reading)
	}
	data, drawn := a.now.data(), a.scene().Node(p.Network.NaiveBayesClass())
	if data != nil && drawn.Node != nil && len(p.Network.Nodes) > 2 && drawn.Info.Column == data.Class &&
		len(p.Network.Nodes) == len(data.Variables()) && a.now.Project.Class != "" {
		a.replaceNetwork(asNaiveBayes(p, data))
		return
	}
	a.edit(p)
}

// canBeClass holds for numbers too: the class is never binned, and its bins wait for when it is an attribute again.
func canBeClass(role dataset.Role) bool {
	return role == dataset.Automatic || role == dataset.Categories || role == dataset.Numeric
}

// drawNaiveBayes redraws the network as the classifier of the Classify tab or,
// without data, with the selected node as the class.
func (a *App) drawNaiveBayes() {
	a.withFreshOverview(func(overview *model.Overview) {
		p := a.now.Project
		switch {
		case overview.Data != nil && overview.Data.Class != "":
			p.Class = overview.Data.Class
			a.replaceNetwork(asNaiveBayes(p, overview.Data))
			a.notify(Notice{Text: "Drawn with " + p.Class + " as the class.", Action: "Choose another", Act: a.chooseClass})
		case overview.Data != nil:
			a.chooseClass()
			a.report(errors.New("choose the column to predict first"))
		case len(p.Network.Nodes) < 2:
			a.report(errors.New("upload data first, or draw a class and its attributes. Naïve Bayes then joins the class to each attribute"))
		default:
			class := max(p.Network.Index(a.now.Canvas.Selection.OnlyNode()), 0)
			a.replaceNetwork(asStar(p, a.scene().boxes(), class), nil)
		}
	})
}

// ClassField is the id of the select that chooses the class.
const ClassField = "class"

func (a *App) chooseClass() {
	a.Dismiss()
	a.ShowTab(ClassifyTab)
	a.host.Focus(ClassField)
}

// asNaiveBayes gives the project a node for each variable of the data, keeping
// those that it has, with the class as the only parent.
func asNaiveBayes(p project.Project, data *model.DataInfo) (project.Project, error) {
	columns := slices.DeleteFunc(slices.Clone(data.Columns), func(c *model.ColumnInfo) bool { return !c.IsVariable() && c.Name != p.Class })
	ids, names := make([]project.NodeID, len(columns)), make([]string, len(columns))
	boxes := make([]diagram.Box, len(columns))
	for i, column := range columns {
		ids[i], names[i], boxes[i] = column.Node, column.Name, diagram.NodeBox(diagram.Point{}, len(column.States))
	}
	class := slices.Index(names, p.Class)
	if class < 0 {
		return p, model.NoColumn(p.Class, names)
	}
	if columns[class].Role != dataset.Categories {
		boxes[class] = diagram.NodeBox(diagram.Point{}, diagram.MaxLines) // it will no longer be binned
	}
	p.Network = p.Network.ForColumns(names, ids)
	return asStar(p, boxes, class), nil
}

func asStar(p project.Project, boxes []diagram.Box, class int) project.Project {
	p.Network = p.Network.NaiveBayes(p.Network.Nodes[class].ID)
	p.Positions = p.Positions.WithAll(project.Placing(p.Network.IDs(), diagram.Star(boxes, class)))
	return p
}

// ChooseTest asks for a file of rows to classify.
func (a *App) ChooseTest() {
	a.chooseFile(dataFileTypes, func(file File) {
		a.read(file, dataset.Format{}, func(source *project.Source) {
			// A file that cannot be classified must not replace one that can.
			question := classify.Predict{Experiment: a.experiment()}
			question.Test, question.Scheme.Rows = source, project.TestOrTraining
			call(a, "Classifying", question, nil, func(_ *classify.Predictions, _ Blob, err error) {
				if a.report(err); err == nil {
					a.setTest(source)
				}
			})
		})
	})
}

// RemoveTest goes back to classifying the training rows.
func (a *App) RemoveTest() { a.setTest(nil) }

func (a *App) setTest(source *project.Source) {
	p := a.now.Project
	p.Test, p.Classifier.Scheme.Rows = source, project.TestOrTraining
	a.edit(p)
}

// SetCase enters an attribute's value for the case worked by hand. Blank leaves it out.
func (a *App) SetCase(column, value string) {
	p := a.now.Project
	if p.Case = p.Case.With(column, value); value == "" {
		p.Case = p.Case.Without(column)
	}
	a.edit(p)
}

// TypeCase is SetCase for a message, as it is typed.
func (a *App) TypeCase(column, text string) {
	p := a.now.Project
	p.Case = p.Case.With(column, text)
	a.editAs("case "+column, p)
}

// SetCaseNumber is SetCase for a numeric column.
func (a *App) SetCaseNumber(column, text string) error {
	number, err := project.PlainNumber(text)
	if err == nil {
		a.SetCase(column, number)
	}
	return err
}

// ClearCase leaves every attribute blank.
func (a *App) ClearCase() {
	p := a.now.Project
	p.Case = nil
	a.edit(p)
}
