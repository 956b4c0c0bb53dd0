package model

import (
	"cmp"
	"fmt"
	"slices"

	"bayespad/app/project/workspace"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

// Decision is something that was decided about the data, with the choice that reverses it.
type Decision struct {
	dataset.Note
	// Columns are those that the Reading of its remedy is for. A decision about the file has none.
	Columns []string `json:",omitempty"`
	// OfTest marks a decision about the test file.
	OfTest bool `json:",omitempty"`
}

// Decisions runs from the one that changes the most.
type Decisions []Decision

// Holding keeps those that are true of a model in which numbers are binned, or of one in which they are not.
func (all Decisions) Holding(binned bool) Decisions {
	return slices.DeleteFunc(slices.Clone(all), func(d Decision) bool { return !d.Holds(binned) })
}

// Texts words them without their remedies.
func (all Decisions) Texts() (texts []string) {
	for _, d := range all {
		texts = append(texts, d.Text)
	}
	return texts
}

// Decisions gathers those about the file, the rows and their counts, and the wanted columns.
func (b *Bound) Decisions(wanted func(column int) bool) (all Decisions) {
	if b.Table.Rows < b.FileRows {
		all = append(all, FilterDecision(b.Model, b.Table.Rows, b.FileRows, "row"))
	}
	for _, note := range b.Table.Notes {
		all = append(all, Decision{Note: note})
	}
	class := b.ClassOrGuess()
	for c, column := range b.Data.Columns {
		for _, note := range column.Notes {
			isAboutBellOfClass := c == class && note.Topic == dataset.OnBells
			if (wanted(c) || note.Topic == dataset.OnCounts || note.Reading.Role == dataset.Count) && !isAboutBellOfClass {
				all = append(all, Decision{Note: note, Columns: []string{column.Name}})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Decision) int { return cmp.Compare(a.Topic, b.Topic) })
	return all.grouped()
}

// EveryColumn wants the decisions about them all.
func EveryColumn(int) bool { return true }

// grouped says once what was decided alike for many columns.
func (all Decisions) grouped() (fewer Decisions) {
	const mostApart = 2
	type kind struct{ several, remedy string }
	columns := map[kind][]string{}
	for _, d := range all {
		alike := kind{several: d.Several, remedy: d.Remedy}
		columns[alike] = append(columns[alike], d.Columns...)
	}
	for _, d := range all {
		switch group := columns[kind{several: d.Several, remedy: d.Remedy}]; {
		case d.Several == "" || len(group) <= mostApart:
			fewer = append(fewer, d)
		case d.Columns[0] == group[0]:
			d.Text, d.Columns = phrase.List(group)+" "+d.Several, group
			fewer = append(fewer, d)
		}
	}
	return fewer
}

// FilterDecision says which rows a model's filter keeps. noun names them.
func FilterDecision(m workspace.Model, kept, all int, noun string) Decision {
	filter := m.Filter()
	var conditions []string
	if filter.Complete {
		conditions = append(conditions, "no cell is missing")
	}
	listedAt := map[string]int{} // of several values with =, any one is enough
	for _, condition := range filter.Conditions {
		at, isListed := listedAt[condition.Column]
		switch {
		case condition.Relation != "=":
		case isListed:
			conditions[at] += " or " + condition.Value
			continue
		default:
			listedAt[condition.Column] = len(conditions)
		}
		conditions = append(conditions, condition.String())
	}
	text := fmt.Sprintf("The filter keeps %s of %s, where %s.", phrase.Number(kept), phrase.Count(all, noun), phrase.List(conditions))
	return Decision{Note: dataset.Note{Topic: dataset.OnRows, Text: text}}
}
