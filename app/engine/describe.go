package engine

import (
	"slices"

	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
)

// Describe asks how the data is read and how the nodes bind to it.
type Describe struct{ project.Model }

// Overview answers Describe.
type Overview struct {
	Nodes map[project.NodeID]*NodeInfo
	// The parameter counts may be astronomical, so they come as text.
	FreeParameters, JointParameters string
	Data                            *DataInfo
}

// NodeInfo is a node's states, and where they come from.
type NodeInfo struct {
	States     []string
	Column     string   `json:",omitempty"` // empty where the node has none
	InData     []bool   `json:",omitempty"` // for each state
	Binned     bool     `json:",omitempty"`
	Undeclared []string `json:",omitempty"`
}

// DataInfo is the reading of a table.
type DataInfo struct {
	Rows     int
	Cases    float64 // the rows, or the sum of their counts
	Weighted bool
	Columns  []*ColumnInfo
	Class    string // the chosen column, else a guess, else empty
	Notes    []string
	Problem  string
	Format   dataset.Format
	Sheets   []string
}

// ColumnInfo is the reading of a column.
type ColumnInfo struct {
	Name     string
	Role     dataset.Role
	States   []string       `json:",omitempty"`
	Missing  int            `json:",omitempty"`
	Notes    []dataset.Note `json:",omitempty"`
	Node     project.NodeID `json:",omitempty"` // that names it
	Cuts     []float64      `json:",omitempty"`
	Binnable bool           `json:",omitempty"` // it is cut into bins unless it is the class
}

// IsVariable reports whether the column can be a node, an attribute or the class.
func (c *ColumnInfo) IsVariable() bool { return len(c.States) > 0 }

// Column returns the column with this name, or nil.
func (d *DataInfo) Column(name string) *ColumnInfo {
	if c := slices.IndexFunc(d.Columns, func(c *ColumnInfo) bool { return c.Name == name }); c >= 0 {
		return d.Columns[c]
	}
	return nil
}

// Names lists the names of the columns.
func (d *DataInfo) Names() []string {
	names := make([]string, len(d.Columns))
	for c, column := range d.Columns {
		names[c] = column.Name
	}
	return names
}

// Variables lists the columns that have states.
func (d *DataInfo) Variables() []*ColumnInfo {
	return slices.DeleteFunc(slices.Clone(d.Columns), func(c *ColumnInfo) bool { return !c.IsVariable() })
}

// AllNotes lists what was decided about the file and its columns, whose numbers may be binned or not.
func (d *DataInfo) AllNotes(binned bool) []string {
	notes := slices.Clone(d.Notes)
	for _, column := range d.Columns {
		for _, note := range column.Notes {
			if binned || !note.OfBins {
				notes = append(notes, note.Text)
			}
		}
	}
	return notes
}

// Attributes lists the columns that a classifier can use.
func (d *DataInfo) Attributes(class string) []*ColumnInfo {
	return slices.DeleteFunc(slices.Clone(d.Columns), func(c *ColumnInfo) bool { return c.Name == class || !c.IsVariable() && c.Role != dataset.Text })
}

// Run implements Request.
func (q Describe) Run(e *Engine) (*Overview, error) {
	b, err := e.bind(q.Model)
	if err != nil {
		return nil, err
	}
	overview := &Overview{
		Nodes:           map[project.NodeID]*NodeInfo{},
		FreeParameters:  bayes.FormatSize(b.FreeParameters()),
		JointParameters: bayes.FormatSize(b.JointParameters()),
	}
	for i, node := range q.Network.Nodes {
		info := &NodeInfo{States: b.Variables[i].States}
		if c := b.column(i); c >= 0 {
			column := b.data.Columns[c]
			info.Column, info.Binned, info.Undeclared = column.Name, column.Role == dataset.Numeric, column.Undeclared
			info.InData = column.Occurring()
		}
		overview.Nodes[node.ID] = info
	}
	if b.reading != nil {
		overview.Data = b.describeData()
	}
	return overview, nil
}

func (b *binding) describeData() *DataInfo {
	info := &DataInfo{Rows: b.whole.data.Rows, Cases: b.whole.data.Total, Weighted: b.data.Weighted(), Notes: b.table.Notes, Format: b.table.Format, Sheets: b.table.Sheets}
	for _, column := range b.data.Columns {
		info.Columns = append(info.Columns, &ColumnInfo{
			Name: column.Name, Role: column.Role, States: column.States, Missing: column.Missing, Notes: column.Notes, Binnable: column.Binnable, Cuts: column.Cuts(),
		})
	}
	for i, c := range b.matched {
		if c >= 0 {
			info.Columns[c].Node = b.model.Network.Nodes[i].ID
		}
	}
	if class := b.classOrGuess(); class >= 0 {
		info.Class = b.data.Columns[class].Name
	}
	if b.data.Err != nil {
		info.Problem = b.data.Err.Error()
	}
	return info
}

// NamesClass holds for a name that marks a column as the one to predict.
func NamesClass(name string) bool {
	return slices.Contains([]string{"label", "target", "class"}, bayes.Fold(name))
}

// classOrGuess prefers, where no class is named, a column named like one, then
// the last column of categories.
func (b *binding) classOrGuess() int {
	if b.model.Class != "" {
		return b.class
	}
	last := -1
	for c, column := range b.data.Columns {
		if column.Role != dataset.Categories {
			continue
		}
		// A first column named class is as often a travel or a school class.
		if NamesClass(column.Name) && (bayes.Fold(column.Name) != "class" || !b.data.Weighted()) {
			return c
		}
		last = c
	}
	return last
}
