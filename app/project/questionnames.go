package project

import (
	"reflect"
	"slices"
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

func (a *Assignment) following(changes Changes) *Assignment {
	if a == nil {
		return nil
	}
	byName, byColumn := map[string]*Node{}, map[string]*Node{}
	for id, node := range changes.before {
		if later := changes.after[id]; later != nil {
			byName[node.Name], byColumn[node.ColumnName()] = later, later
		}
	}
	followNode := func(name *string) {
		if node := byName[*name]; node != nil {
			*name = node.Name
		}
	}
	followState := func(node *Node, state *string) {
		if node == nil {
			return
		}
		if later, stays := changes.State(node.ID, *state); stays {
			*state = later
		}
	}
	return a.withEach(func(q *Question) {
		for i := range q.Arcs {
			followNode(&q.Arcs[i][0])
			followNode(&q.Arcs[i][1])
		}
		for _, value := range q.values() {
			switch {
			case q.Kind.Is(HypothesisQuestion, PredictionQuestion):
			case a.namesColumns(q):
				followState(byColumn[value.Name], &value.State)
			default:
				followState(byName[value.Name], &value.State)
				followNode(&value.Name)
			}
		}
	})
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
		if !q.Kind.Is(HypothesisQuestion, PredictionQuestion) || len(old) != len(names) {
			return
		}
		if at := slices.Index(old, q.About[0].Name); at >= 0 {
			q.About[0].Name = names[at]
		}
	})
}
