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
	s, p := SettingsOf(step.Choices), step.Project()
	switch s.Activity {
	case Step:
		walked, err := s.Walk(p).Run(e)
		if err != nil {
			return err
		}
		page.Say(s.Method.Title() + ". " + walked.Heading)
		question.PrintSteps(page, slices.Concat(walked.Working, walked.Counting))
	case Given:
		counted, err := s.Count(p).Run(e)
		if err != nil {
			return err
		}
		question.PrintSteps(page, counted.Working)
	default:
		compared, err := s.Compare(p).Run(e)
		if err != nil {
			return err
		}
		page.Say(compared.Title)
		page.Table(compared.Sheet)
		page.Say(slices.Concat(compared.Failures, compared.Notes)...)
	}
	return nil
}
