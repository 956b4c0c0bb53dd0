package samplers

import (
	"slices"

	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/worker"
)

// printSection prints what a step of a lesson shows in the section.
func printSection(e *worker.Engine, step project.Slide, page *render.Page) error {
	w := step.Workspace
	switch ChosenActivity.In(w.Choices) {
	case Step:
		walked, err := WalkIn(w).Run(e)
		if err != nil {
			return err
		}
		page.Say(ChosenMethod.In(w.Choices).Title() + ". " + walked.Heading)
		question.PrintSteps(page, slices.Concat(walked.Working, walked.Counting))
	case Given:
		counted, err := CountIn(w).Run(e)
		if err != nil {
			return err
		}
		question.PrintSteps(page, counted.Working)
	default:
		compared, err := CompareIn(w).Run(e)
		if err != nil {
			return err
		}
		page.Say(compared.Title)
		page.Table(compared.Sheet)
		page.Say(slices.Concat(compared.Failures, compared.Notes)...)
	}
	return nil
}
