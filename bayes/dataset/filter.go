package dataset

import (
	"fmt"
	"slices"
	"strings"

	"bayespad/bayes"
	"bayespad/bayes/dataset/internal/cell"
	"bayespad/bayes/phrase"
)

// Relation is how a cell must stand to the value of a Condition.
type Relation string

// Relations lists them so that none starts with an earlier one.
var Relations = []Relation{"!=", "<=", ">=", "=", "<", ">"}

// Condition is what a cell must meet for its row to be used. The value ? stands for a missing one.
type Condition struct {
	Relation Relation
	Value    string
}

// String is what ParseCondition reads.
func (c Condition) String() string { return string(c.Relation) + " " + c.Value }

// ParseCondition reads a relation and then a value, such as "= sunny" or ">5".
func ParseCondition(text string) (Condition, error) {
	for _, relation := range Relations {
		value, found := strings.CutPrefix(text, string(relation))
		c := Condition{Relation: relation, Value: bayes.Clean(value)}
		switch {
		case !found:
		case c.Value == "":
			return c, fmt.Errorf("a value must follow %s. Write ? for a missing one", relation)
		case relation != "=" && relation != "!=" && !cell.IsNumber(c.Value):
			return c, fmt.Errorf("a number must follow %s, and %s is none", relation, phrase.Quote(c.Value))
		default:
			return c, nil
		}
	}
	return Condition{}, fmt.Errorf("%s is not a condition. Start it with =, !=, <, <=, > or >=", phrase.Quote(text))
}

// sieve is the conditions on one column.
type sieve struct {
	column     string
	notation   notation
	keepCase   bool
	conditions []Condition
}

// filterOf gathers the conditions. A column that is left out need not be complete.
func filterOf(drafts []*draft) (filter []sieve) {
	for _, d := range drafts {
		s := sieve{column: d.Name, notation: d.notation}
		s.keepCase = d.hint.Case == KeepCase || (d.hint.Case == "" && d.guess.Case == KeepCase)
		for _, text := range d.hint.Where.Items() {
			if condition, err := ParseCondition(text); err == nil {
				s.conditions = append(s.conditions, condition)
			}
		}
		if d.hint.Complete && d.Role != Ignored && d.Role != Identifier && d.profile.rows > 0 {
			s.conditions = append(s.conditions, Condition{Relation: "!=", Value: "?"})
		}
		if s.conditions != nil {
			filter = append(filter, s)
		}
	}
	return filter
}

// passing says of each value whether it meets the conditions. Of several with =, any one is enough.
func (s sieve) passing(vs values) []bool {
	passes := slices.Repeat([]bool{true}, len(vs))
	isListed, hasList := make([]bool, len(vs)), false
	for _, condition := range s.conditions {
		wanted := s.notation.readLabel(condition.Value)
		if condition.Relation != "=" && condition.Relation != "!=" && !wanted.isNumber() {
			wanted.number = spell(condition.Value).Value
		}
		hasList = hasList || condition.Relation == "="
		for code, v := range vs {
			if condition.Relation == "=" {
				isListed[code] = isListed[code] || s.same(v, wanted)
			} else {
				passes[code] = passes[code] && s.meets(v, condition.Relation, wanted)
			}
		}
	}
	for code := range passes {
		passes[code] = passes[code] && (isListed[code] || !hasList)
	}
	return passes
}

func (s sieve) same(v, wanted value) bool {
	if v.missing || wanted.missing {
		return v.missing == wanted.missing
	}
	return v.key == wanted.key || (!s.keepCase && spelling(v.key) == spelling(wanted.key))
}

// meets is false where a cell without a number is compared with one.
func (s sieve) meets(v value, relation Relation, wanted value) bool {
	switch relation {
	case "<":
		return v.number < wanted.number
	case "<=":
		return v.number <= wanted.number
	case ">":
		return v.number > wanted.number
	case ">=":
		return v.number >= wanted.number
	}
	return !s.same(v, wanted)
}

// Filter picks the rows of a table that meet the data's conditions on the columns that it has.
// It returns t itself if all do.
func (d *Data) Filter(t *Table) *Table {
	if d.filter == nil {
		return t
	}
	var names []string
	for _, s := range d.filter {
		names = append(names, s.column)
	}
	keep := slices.Repeat([]bool{true}, t.Rows)
	for i, c := range bayes.Match(names, t.Names) {
		if c < 0 {
			continue
		}
		s, column := d.filter[i], t.columns[c]
		passes := s.passing(s.notation.readAll(column))
		if !slices.Contains(passes, false) {
			continue
		}
		for row := range keep {
			keep[row] = keep[row] && passes[column.code(row)]
		}
	}
	if !slices.Contains(keep, false) {
		return t
	}
	kept := t.selectRows(keep)
	// The rows that go may be all that kept a column from being numbers.
	kept.guesses = *t.Guesses()
	kept.guesses.Columns = slices.Clone(kept.guesses.Columns)
	kept.isGuessed = true
	for c, guess := range kept.guesses.Columns {
		if guess.Role == Categories {
			guess.Role = Automatic
			kept.guesses.Columns[c].Role = newDraft(kept, c, guess, Hint{}).variableRole()
		}
	}
	return kept
}

// selectRows is the table with only some of its rows, and only the values that those have.
func (t *Table) selectRows(keep []bool) *Table {
	kept := *t
	kept.columns = make([]*cells, len(t.columns))
	for c, column := range t.columns {
		kept.columns[c] = column.selectRows(keep)
	}
	kept.Rows = 0
	for _, isKept := range keep {
		if isKept {
			kept.Rows++
		}
	}
	return &kept
}
