package project

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Questions name what they are about. This file keeps them about the same things through renames.

// withEach applies change to a copy of each question. It returns a itself if that changes none.
func (a *Assignment) withEach(change func(*Question)) *Assignment {
	if a == nil {
		return nil
	}
	next, _ := a.Edit(func(a *Assignment) { // a new name makes no question invalid
		for i := range a.Questions {
			change(&a.Questions[i])
		}
	})
	if reflect.DeepEqual(next.Questions, a.Questions) {
		return a
	}
	return next
}

func (q *Question) values() (values []*Value) {
	for _, list := range [][]Value{q.About, q.Given} {
		for i := range list {
			values = append(values, &list[i])
		}
	}
	return values
}

// namesColumns holds for a question about a case. In a sample, the columns are the nodes.
func (a *Assignment) namesColumns(q *Question) bool {
	return a.SampleRows == 0 && q.Kind.Is(ClassQuestion, PosteriorQuestion)
}

// removedMark follows the name of something that a question was about and that is gone,
// so that the question cannot pass to whatever gets that name next.
const removedMark = " (removed)"

func (a *Assignment) following(changes Changes) *Assignment {
	if a == nil {
		return nil
	}
	names := changes.byName()
	return a.withEach(func(q *Question) {
		for i, arc := range q.Arcs {
			q.Arcs[i] = NamedArc{names.node(arc[0]), names.node(arc[1])}
		}
		for _, value := range q.values() {
			switch {
			case q.Kind.Is(HypothesisQuestion, PredictionQuestion):
			case a.namesColumns(q):
				value.State = names.state(names.ofColumn[value.Name], value.State)
			default:
				*value = Value{Name: names.node(value.Name), State: names.state(names.ofNode[value.Name], value.State)}
			}
		}
	})
}

// nameChanges is Changes for what knows nodes by their earlier names.
type nameChanges struct {
	Changes
	ofNode, ofColumn map[string]NodeID
	present          map[string]bool
}

func (c Changes) byName() nameChanges {
	names := nameChanges{Changes: c, ofNode: map[string]NodeID{}, ofColumn: map[string]NodeID{}, present: map[string]bool{}}
	for id, node := range c.before {
		names.ofNode[node.Name], names.ofColumn[node.ColumnName()] = id, id
	}
	for _, node := range c.After {
		names.present[node.Name] = true
	}
	return names
}

func (c nameChanges) node(name string) string {
	switch id := c.ofNode[name]; {
	case c.After[id] != nil:
		return c.After[id].Name
	case id == 0 || c.present[name]: // one edit may draw the same nodes anew
		return name
	}
	return name + removedMark
}

func (c nameChanges) state(id NodeID, name string) string {
	later, stays := c.State(id, name)
	switch {
	case stays:
		return later
	case c.After[id] == nil:
		return name
	}
	return name + removedMark
}

// RemovedSubjects counts the things that a question was about and that are gone.
func (q Question) RemovedSubjects() int {
	return strings.Count(fmt.Sprint(q.About, q.Given, q.Arcs), removedMark)
}

func (a *Assignment) withColumnRenamed(old, name string) *Assignment {
	return a.withEach(func(q *Question) {
		q.Classifier.Off = q.Classifier.Off.Rekeyed(old, name)
		for _, value := range q.values() {
			if a.namesColumns(q) && value.Name == old {
				value.Name = name
			}
		}
	})
}

// followingHypotheses knows a rename by a new name in an old place: those lists cannot be reordered.
func (a *Assignment) followingHypotheses(before, after *Hypotheses) *Assignment {
	if before == nil || after == nil || before == after {
		return a
	}
	return a.withEach(func(q *Question) {
		old, names := before.Outcomes, after.Outcomes
		if q.Kind == HypothesisQuestion {
			old, names = before.Names(), after.Names()
		}
		if !q.Kind.Is(HypothesisQuestion, PredictionQuestion) {
			return
		}
		switch at := slices.Index(old, q.About[0].Name); {
		case at < 0:
		case len(old) == len(names):
			q.About[0].Name = names[at]
		case !slices.Contains(names, old[at]):
			q.About[0].Name += removedMark
		}
	})
}
