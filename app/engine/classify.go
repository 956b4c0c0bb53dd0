package engine

import (
	"errors"
	"fmt"
	"slices"

	"bayespad/app/project"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// MaxShownClasses bounds the tables that have a column for each class.
const MaxShownClasses = 40

// classifier is Naïve Bayes with the data that it was trained on.
type classifier struct {
	*classify.NaiveBayes
	*reading
}

func (e *Engine) train(model project.Model) (*classifier, error) {
	b, err := e.bind(model)
	if err != nil {
		return nil, err
	}
	class, err := b.usableClass()
	if err != nil {
		return nil, err
	}
	priors := b.priors()
	return e.classifier.get(b.reading, []any{class, model.Estimator, priors}, func() (*classifier, error) {
		nb, err := classify.Train(b.data, class, model.Estimator, priors)
		return &classifier{nb, b.reading}, err
	})
}

func (b *binding) usableClass() (int, error) {
	if b.reading == nil {
		return 0, errors.New("there is no data to learn from. Upload some")
	}
	class := b.classOrGuess()
	switch {
	case b.data.Err != nil:
		return 0, b.data.Err
	case class < 0 && b.model.Class == "":
		return 0, errors.New("choose the column to predict")
	case class < 0:
		return 0, NoColumn(b.model.Class, b.table.Names)
	case b.data.Columns[class].IsVariable():
		return class, nil
	}
	why := "It is not read as categories."
	if notes := b.data.Columns[class].Notes; len(notes) > 0 {
		why = notes[len(notes)-1].Text
	}
	return 0, fmt.Errorf("the column %s cannot be the class. %s Choose another", b.model.Class, why)
}

// NoColumn is the error for a name that matches none of the columns.
func NoColumn(name string, columns []string) error {
	return fmt.Errorf("the data has no column %s. It has %s", phrase.Quote(name), phrase.List(columns))
}

// Classify asks how Naïve Bayes does on the test rows, or else on the training rows.
type Classify struct {
	project.Model
	Test *project.Source
}

// Classification answers Classify.
type Classification struct {
	classify.Evaluation
	Class      string
	Classes    []string
	Attributes int
	Rows       int
	Weighted   bool
	Test       string // the name of the test data, if any
	// ZeroCells names what zeroes each class in the first row without a prediction.
	ZeroCells []string
	// Notes are about this classification, and DataNotes about the training file.
	Notes, DataNotes []string
}

// subject is a classifier with the rows that it is to predict.
type subject struct {
	*classifier
	cells *dataset.Table
	rows  *dataset.Data
}

func (q Classify) subject(e *Engine) (*subject, error) {
	c, err := e.train(q.Model)
	if err != nil {
		return nil, err
	}
	if q.Test == nil {
		return &subject{c, c.table, c.data}, nil
	}
	table, err := e.table(q.Test, true)
	if err != nil {
		return nil, err
	}
	rows, err := e.testRows.get([2]any{c.reading, table}, nil, func() (*dataset.Data, error) {
		rows := c.data.Align(table)
		return rows, rows.Err
	})
	if err != nil {
		return nil, fmt.Errorf("in %s, %w", q.Test.Name, err)
	}
	s := &subject{c, table, rows}
	if absent := s.absentAttributes(); len(absent) > 0 && len(absent) == len(c.Nodes)-1 {
		return nil, fmt.Errorf("the test file %s has none of the attributes. Its first line must name columns such as %s", q.Test.Name, phrase.List(absent))
	}
	return s, nil
}

func (s *subject) absentAttributes() []string {
	var names []string
	for i, node := range s.Nodes[1:] {
		if s.rows.Columns[node.Column] == nil {
			names = append(names, s.Variables[i+1].Name)
		}
	}
	return names
}

// Run implements Request.
func (q Classify) Run(e *Engine) (*Classification, error) {
	s, err := q.subject(e)
	if err != nil {
		return nil, err
	}
	result := &Classification{
		Evaluation: s.Evaluate(s.rows, e.Progress),
		Class:      s.Variables[0].Name, Classes: s.Classes(), Attributes: len(s.Nodes) - 1,
		Rows: s.rows.Rows, Weighted: s.rows.Weighted(),
		DataNotes: s.notes(func(int) bool { return true }),
	}
	if len(result.Classes) > MaxShownClasses {
		result.Confusion = nil
		result.Notes = append(result.Notes, fmt.Sprintf("There is no confusion matrix, because %s has more than %d states.", result.Class, MaxShownClasses))
	}
	if q.Test != nil {
		result.Test, result.Notes = q.Test.Name, s.testNotes()
	}
	if labels := s.rows.Columns[s.Nodes[0].Column]; labels != nil && labels.Missing > 0 && result.Labelled > 0 {
		result.Notes = append(result.Notes, fmt.Sprintf("The accuracy leaves out %s with no %s.", phrase.Count(labels.Missing, "row"), result.Class))
	}
	for i, node := range s.Nodes {
		if empty := estimate.EmptyRows(node.Counts); empty > 0 {
			result.Notes = append(result.Notes, noDataNote(s.Variables[i].Name, empty))
		}
	}
	if result.Ties > 0 {
		result.Notes = append(result.Notes, fmt.Sprintf("Classes tie in %s. The first in state order wins.", phrase.Count(result.Ties, "row")))
	}
	if result.Unpredicted > 0 {
		result.ZeroCells = s.zeroCells(s.states(result.FirstUnpredicted))
	}
	return result, nil
}

func (s *subject) testNotes() []string {
	notes := slices.Clone(s.cells.Notes)
	if absent := s.absentAttributes(); len(absent) > 0 {
		notes = append(notes, fmt.Sprintf("The test rows are classified without %s, which the test file lacks.", phrase.List(absent)))
	}
	for c, column := range s.rows.Columns {
		if column == nil {
			continue
		}
		for _, note := range column.Notes {
			switch {
			case c == s.Nodes[0].Column:
				note.Text += " That counts as wrong."
			case column.IsVariable():
				note.Text += " It is left out there."
			}
			notes = append(notes, note.Text)
		}
	}
	return notes
}

// states returns one row's state for each node of the classifier.
func (s *subject) states(row int) []int16 {
	states := slices.Repeat([]int16{dataset.Missing}, len(s.Nodes))
	for i, node := range s.Nodes {
		if column := s.rows.Columns[node.Column]; column != nil {
			column.Decode(row, states[i:i+1])
		}
	}
	return states
}

// zeroCells names, for each class, the first factor that is zero.
func (c *classifier) zeroCells(states []int16) []string {
	var cells []string
	for class, label := range c.Classes() {
		given := c.Variables[0].Name + " = " + label
		for i, node := range c.Nodes {
			if i == 0 && node.Table.Cells[class] == 0 {
				cells = append(cells, "P("+given+")")
				break
			}
			if i > 0 && states[i] >= 0 && node.Table.Row(class)[states[i]] == 0 {
				cells = append(cells, fmt.Sprintf("P(%s = %s | %s)", c.Variables[i].Name, c.Variables[i].States[states[i]], given))
				break
			}
		}
	}
	return cells
}
