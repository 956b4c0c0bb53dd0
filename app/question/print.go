package question

import (
	"strings"

	"bayespad/app/present/render"
	"bayespad/app/project"
)

// PrintRoomToAnswer adds what a student fills in on paper.
func PrintRoomToAnswer(page *render.Page, posed project.Question, key Key) {
	switch {
	case key.Grid != nil:
		page.Table(key.Grid.Sheet(func(GridCell) string { return "________" }))
	case posed.Options != nil:
		for _, option := range posed.Options {
			page.Prose("☐ " + option.Text)
		}
	case key.Choices != nil:
		page.Say("☐ " + strings.Join(key.Choices, "\u2003☐ "))
	default:
		page.Blank()
	}
}

// PrintAnswer adds the right answer with its working.
func PrintAnswer(page *render.Page, posed project.Question, key Key) {
	if posed.Options != nil { // which are Markdown
		page.Prose("Answer: " + key.Answer)
		return
	}
	page.Say("Answer: " + key.Answer)
	PrintSteps(page, key.Working)
}

// PrintSteps adds a working.
func PrintSteps(page *render.Page, steps []Passage) {
	for _, step := range steps {
		page.Say(step.Text)
		page.Formula(step.Formula)
		for _, sheet := range step.Tables {
			page.Table(sheet)
		}
	}
}
