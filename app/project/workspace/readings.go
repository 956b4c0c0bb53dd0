package workspace

import (
	"maps"
	"slices"

	"bayespad/app/project/drawing"
	"bayespad/app/project/frozen"
	"bayespad/bayes/dataset"
)

// WithReadings changes the user's choices for some columns.
func (m Model) WithReadings(columns []string, change func(*dataset.Reading)) Model {
	readings := m.Readings.WithAll(nil)
	for _, column := range columns {
		reading := readings.Get(column)
		change(&reading)
		if reading.Role == dataset.Count {
			withoutCounts(readings)
		}
		if column == m.Class && !CanBeClass(reading.Role) {
			m.Class = ""
		}
		(*readings)[column] = reading
	}
	maps.DeleteFunc(*readings, func(_ string, reading dataset.Reading) bool { return reading == dataset.Reading{} })
	if !maps.Equal(*readings, m.Readings.All()) {
		m.Readings = readings.OrNil()
	}
	return m
}

// withDeclaredFollowing carries the states that were declared for a node's column through an edit of the node's states.
// Otherwise the column would bring back a state that was renamed or removed.
func (m Model) withDeclaredFollowing(node *drawing.Node, changes drawing.Changes) Model {
	declared := m.Readings.Get(node.ColumnName()).States
	if declared == "" || changes.After[node.ID] == nil {
		return m
	}
	var kept []string
	for _, state := range declared.Items() {
		if later, stays := changes.State(node.ID, state); stays {
			kept = append(kept, later)
		}
	}
	return m.WithReadings([]string{node.ColumnName()}, func(r *dataset.Reading) { r.States = dataset.ListOf(kept...) })
}

// withoutCounts makes room for another, since only one column can hold the counts.
func withoutCounts(readings *frozen.Map[string, dataset.Reading]) {
	for column, reading := range *readings {
		if reading.Role == dataset.Count {
			reading.Role = dataset.Automatic
			(*readings)[column] = reading
		}
	}
}

// CanBeClass holds for numbers too: the class is never binned, and its bins wait for when it is an attribute again.
func CanBeClass(role dataset.Role) bool {
	return slices.Contains([]dataset.Role{dataset.Automatic, dataset.Variable, dataset.Categories, dataset.Numeric}, role)
}

// Filter is the choices that leave rows out. Each is held in the reading of its column, and so follows a rename.
type Filter struct {
	Complete   bool
	Conditions []RowCondition
}

// IsEmpty holds where every row is used.
func (f Filter) IsEmpty() bool { return !f.Complete && f.Conditions == nil }

// RowCondition is what the cell of a column must meet.
type RowCondition struct {
	Column string
	dataset.Condition
}

func (c RowCondition) String() string { return c.Column + " " + c.Condition.String() }

// Filter gathers it from the readings.
func (m Model) Filter() (filter Filter) {
	for _, column := range slices.Sorted(maps.Keys(m.Readings.All())) {
		reading := m.Readings.Get(column)
		filter.Complete = filter.Complete || reading.Complete
		for _, text := range reading.Where.Items() {
			condition, _ := dataset.ParseCondition(text) // the project holds no other text
			filter.Conditions = append(filter.Conditions, RowCondition{Column: column, Condition: condition})
		}
	}
	return filter
}

// WithCondition adds one to the filter.
func (m Model) WithCondition(c RowCondition) Model {
	return m.WithReadings([]string{c.Column}, func(r *dataset.Reading) {
		r.Where = dataset.ListOf(append(r.Where.Items(), c.Condition.String())...)
	})
}

// WithoutCondition takes one from the filter.
func (m Model) WithoutCondition(c RowCondition) Model {
	isIt := func(text string) bool {
		condition, _ := dataset.ParseCondition(text)
		return condition == c.Condition
	}
	return m.WithReadings([]string{c.Column}, func(r *dataset.Reading) {
		r.Where = dataset.ListOf(slices.DeleteFunc(r.Where.Items(), isIt)...)
	})
}

// WithCompleteRows uses only the rows that have a value in each of the columns, or any row again.
func (m Model) WithCompleteRows(columns []string, only bool) Model {
	return m.WithReadings(columns, func(r *dataset.Reading) { r.Complete = only })
}
