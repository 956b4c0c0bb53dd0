package assignment_test

import (
	"bytes"
	"testing"

	"bayespad/app/feature/assignment"
	"bayespad/app/feature/featuretest"
	"bayespad/app/files"
	"bayespad/app/project"
	"bayespad/app/project/frozen"
	"bayespad/app/project/stored"
)

func TestAHandInIsMarkedAgainstTheTextbooksAnswers(t *testing.T) {
	c := featuretest.Example(t, "tennis-homework")
	course := assignment.CourseworkOf(c.Project)
	handIn := &project.HandIn{Assignment: c.Assignment.ID, Version: featuretest.Run(c, assignment.Publish{Coursework: course}).Version}
	handIn.Student = "Ada"
	handIn.Responses = &frozen.Map[int, project.Response]{1: {Text: "2/9"}, 3: {Text: "yes"}, 4: {Text: "79.5%"}, 6: {Text: "13"}}
	book := featuretest.Run(c, assignment.Grade{Coursework: course, Pile: &project.Pile{{File: "ada", HandIn: handIn}}})
	var points []float64
	for _, mark := range book.Students[0].Marks {
		points = append(points, mark.Points)
	}
	c.Has(points, "[1 0 0 2 0 1 0 0 0 0 0 0]")
}

func TestAQuestionOfNoKindIsRefusedWhenItIsOpened(t *testing.T) {
	c := featuretest.Example(t, "tennis-homework")
	c.Engine.Input = bytes.NewReader(bytes.Replace(stored.Of(c.Project).Encode(false), []byte(`"cell"`), []byte(`"riddle"`), 1))
	_, err := featuretest.Try(c, files.Open{Name: "homework.json"})
	c.Has(err, `in question 1, there is no kind "riddle"`)
}
