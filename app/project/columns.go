package project

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bayespad/bayes"
)

// This file keeps the choices about columns in step with the data.

// ColumnName is the name of the column that the node looks for.
func (node *Node) ColumnName() string {
	if node.Unbound {
		return ""
	}
	return cmp.Or(node.Column, node.Name)
}

// MatchColumns gives each node the index of its column, or -1. The nodes that
// chose a column are served first, and then the rest by name.
func (n *Network) MatchColumns(columns []string) []int {
	wanted := make([]string, len(n.Nodes))
	for i, node := range n.Nodes {
		wanted[i] = node.Column
	}
	matched := bayes.Match(wanted, columns)
	const unmatchable = "\x00"
	free := slices.Clone(columns)
	for i, node := range n.Nodes {
		wanted[i] = node.Name
		if matched[i] >= 0 {
			free[matched[i]] = unmatchable
		}
		if matched[i] >= 0 || node.Unbound {
			wanted[i] = ""
		}
	}
	for i, c := range bayes.Match(wanted, free) {
		matched[i] = max(matched[i], c)
	}
	return matched
}

// WithData replaces the data, and forgets all that was about the old.
func (p Project) WithData(source *DataFile) Project {
	p = p.WithColumns(nil)
	p.Data, p.Test, p.FirstRows, p.EM = source, nil, 0, nil
	p.Classifier = Classifier{Kind: p.Classifier.Kind, Gaussian: p.Classifier.Gaussian, Presence: p.Classifier.Presence}
	p.Network = p.Network.withTruth(nil)
	return p
}

// WithNewData replaces the data, and keeps the choices about the columns that the new data has too.
// Where it is related to the old, the test file and the way of evaluating stay as well.
func (p Project) WithNewData(source *DataFile, columns []string, related bool) Project {
	kept := p.WithColumns(columns)
	next := p.WithData(source)
	next.Readings = kept.Readings
	if kept.Filter().Complete { // which goes for the new columns too
		next.Model = next.WithCompleteRows(columns, true)
	}
	next.Class = kept.Class
	next.Case = kept.Case
	next.Classifier.Off = kept.Classifier.Off
	if related {
		next.Test = kept.Test.forColumns(columns)
		next.Classifier = kept.Classifier
	}
	return next
}

// ForNewData is the model without its data, but with the readings of columns that other data may have too.
func (p Project) ForNewData() Model {
	model := p.WithData(nil).Model
	model.Readings = p.Readings
	return model
}

// WithColumns forgets the choices about all other columns, so that no later one inherits them with its name.
func (p Project) WithColumns(columns []string) Project {
	stays := func(column string) bool { return slices.Contains(columns, column) }
	p.Readings = p.Readings.Where(stays).OrNil()
	p.Case = p.Case.Where(stays).OrNil()
	p.Classifier.Off = p.Classifier.Off.Where(stays).OrNil()
	if !stays(p.Class) {
		p.Class = ""
	}
	return p
}

// RenameColumn renames a column of the typed data. All that referred to it still does.
func (p Project) RenameColumn(column int, name string) (Project, error) {
	grid := p.Data.Grid
	old, name := grid.Names[column], bayes.Clean(name)
	switch {
	case name == old:
		return p, nil
	case name == "":
		return p, errors.New("a column needs a name")
	case slices.Contains(grid.Names, name):
		return p, fmt.Errorf("there is already a column named %s. Choose another name", name)
	}
	names := slices.Clone(grid.Names)
	names[column] = name

	guesses := p.Data.AllGuesses() // which rest partly on the old name
	p.Data = p.Data.withColumnRenamed(old, name)
	p.Data.Guesses = guesses
	p.Data.Grid, p.Data.Declared = &Grid{Names: names, Rows: grid.Rows}, p.Data.Declared.Rekeyed(old, name)
	p.Test = p.Test.withColumnRenamed(old, name)
	p.Readings = p.Readings.Rekeyed(old, name)
	p.Case = p.Case.Rekeyed(old, name)
	p.Classifier.Off = p.Classifier.Off.Rekeyed(old, name)
	if p.Class == old {
		p.Class = name
	}
	if p.Hypotheses != nil && p.Hypotheses.Column == old {
		p.Hypotheses, _ = p.Hypotheses.Edit(func(h *Hypotheses) { h.Column = name })
	}
	p.Network = p.Network.withColumnRenamed(grid.Names, column, name)
	if p.Network.SequenceColumn == old {
		p.Network = p.Network.WithSequenceColumn(name)
	}
	return p, nil
}

// WithNamesOf takes back the renames of columns that new data does not have, such as the first file uploaded again.
func (p Project) WithNamesOf(columns []string) Project {
	if p.Data == nil || p.Data.Grid == nil {
		return p
	}
	for _, rename := range slices.Backward(p.Data.Renames) {
		old, name := rename[0], rename[1]
		at := slices.Index(p.Data.Grid.Names, name)
		if at >= 0 && !slices.Contains(columns, name) {
			p = p.withEarlierName(at, old, columns)
		}
	}
	return p
}

// withEarlierName goes back through the names that a column has had, to the first that is among some columns.
func (p Project) withEarlierName(column int, old string, columns []string) Project {
	for _, rename := range slices.Backward(p.Data.Renames) {
		if !slices.Contains(columns, old) && rename[1] == old {
			old = rename[0]
		}
	}
	if slices.Contains(columns, old) {
		p, _ = p.RenameColumn(column, old) // a name that another column has now leaves p as it is
	}
	return p
}

// withColumnRenamed keeps a column's node bound to it. A node that was named after the column takes the new name too.
func (n *Network) withColumnRenamed(columns []string, column int, name string) *Network {
	old := columns[column]
	if truth := n.Truth; truth != nil && truth.Named(old) != 0 {
		truth, _ = truth.Rename(truth.Named(old), name) // where that fails, there is no truth to compare with
		if truth != nil {
			truth = truth.withFirstStep()
		}
		n = n.withTruth(truth)
	}
	at := slices.Index(n.MatchColumns(columns), column)
	if at < 0 {
		return n
	}
	node := n.Nodes[at]
	if renamed, err := n.Rename(node.ID, name); err == nil && node.Name == old {
		n = renamed
	}
	return n.Bind(node.ID, name)
}

// withColumnRenamed notes a rename, so that the column can still be found in a file that has the old name.
func (s *DataFile) withColumnRenamed(old, name string) *DataFile {
	if s == nil {
		return nil
	}
	next := *s
	next.Renames = append(slices.Clip(s.Renames), [2]string{old, name})
	return &next
}

// forColumns takes back the renames that new data does not have, such as the first file uploaded again.
func (s *DataFile) forColumns(columns []string) *DataFile {
	if s == nil || s.Renames == nil {
		return s
	}
	next, names := *s, slices.Clone(columns)
	next.Renames = nil
	for _, rename := range slices.Backward(s.Renames) {
		if at := slices.Index(names, rename[1]); at >= 0 {
			names[at] = rename[0]
			next.Renames = slices.Insert(next.Renames, 0, rename)
		}
	}
	return &next
}

// Renamed gives a test file's columns the names that they have in the data now.
func (s *DataFile) Renamed(columns []string) []string {
	columns = slices.Clone(columns)
	for _, rename := range s.Renames {
		old, name := rename[0], rename[1]
		at := bayes.Match([]string{old}, columns)[0]
		if namesake := slices.Index(columns, name); namesake >= 0 {
			columns[namesake] = old // it had the new name only by chance
		}
		if at >= 0 {
			columns[at] = name
		}
	}
	return columns
}

// ColumnRenames lists each old and new name that an edit gave a column of the typed data.
func ColumnRenames(before, after Project) [][2]string {
	if before.Data == nil || after.Data == nil || len(after.Data.Renames) < len(before.Data.Renames) {
		return nil
	}
	return after.Data.Renames[len(before.Data.Renames):]
}
