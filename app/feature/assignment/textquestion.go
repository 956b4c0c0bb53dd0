package assignment

import (
	"bayespad/app/project"
	"bayespad/app/question"
)

// textQuestion has no key. The instructor marks it.
var textQuestion = &question.Kind{
	Name:     "text",
	Title:    "Free text",
	Response: question.FreeText,
	Task:     func(project.Ask, project.Project) string { return "Answer in your own words." },
	Solve:    func(*question.Solver) error { return nil },
}
