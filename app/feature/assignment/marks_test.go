package assignment_test

import (
	"testing"

	"bayespad/app/feature/assignment"
	"bayespad/app/project"
	"bayespad/app/project/frozen"
)

func TestAMarkDoesNotPassToAnotherTableOrSet(t *testing.T) {
	table := func(cell string) project.Response {
		return project.Response{Cells: &frozen.Map[string, string]{"a": cell, "b": "1"}}
	}
	responses := []project.Response{table("0.1"), table("0.1"), table("0.2"), {Chosen: []string{"a"}}, {Chosen: []string{"b"}}}
	var pile project.Pile
	for _, response := range responses {
		handIn := handInOf("Ada")
		handIn.Responses = handIn.Responses.With(1, response)
		pile = append(pile, project.Submission{HandIn: handIn})
	}
	pile = assignment.WithMark(pile, 0, 1, new(2.0), nil)
	pile = assignment.WithMark(pile, 3, 1, new(3.0), nil)
	for i, want := range []float64{2, 2, 0, 3, 0} {
		if got := pile[i].Marks.Get(1); got != want {
			t.Errorf("file %d has %v points, want %v", i, got, want)
		}
	}
}
