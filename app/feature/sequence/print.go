package sequence

import (
	"strconv"

	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/worker"
	"bayespad/bayes/phrase"
)

// Sheet lays the timeline out for printing.
func (t *Timeline) Sheet() render.Sheet {
	head := func(step int) string {
		if step >= t.Steps {
			return phrase.Number(step+1) + ", predicted"
		}
		return phrase.Number(step + 1)
	}
	sheet := render.Sheet{Heads: append([]string{"step"}, t.line("", head).Texts...)}
	add := func(kind string, lines []Line) {
		for _, line := range lines {
			sheet.Rows = append(sheet.Rows, append([]string{line.Label + kind}, line.Texts...))
		}
	}
	add("", t.Observed)
	add(", filtered", t.Filtered)
	add(", smoothed", t.Smoothed)
	add(", on the likeliest path", t.Path)
	return sheet
}

// printedSteps is as many as fit across a sheet of paper.
var printedSteps = worker.Span{Count: 10}

func report(e *worker.Engine, p project.Project, page *render.Page) {
	if !p.Network.IsSequence() {
		return
	}
	page.Heading("Sequence")
	err := printTimeline(e, Follow{Model: p.Model, Shown: printedSteps, Ahead: 1}, page)
	if err != nil {
		page.Say(phrase.Sentence(err.Error()))
	}
}

// The names under which a step of a lesson keeps the choices of the timeline.
const (
	AheadChoice    = "ahead"
	WorkedChoice   = "workedStep"
	NodeChoice     = "followed"
	SequenceChoice = "sequence"
)

func printBlock(e *worker.Engine, step project.Slide, page *render.Page) error {
	count := func(name string) int {
		n, _ := strconv.Atoi(step.Choices[name]) // without one it is zero
		return n
	}
	return printTimeline(e, Follow{
		Model: step.Project().Model, Shown: printedSteps, Node: step.Network.Named(step.Choices[NodeChoice]),
		Sequence: count(SequenceChoice), Ahead: count(AheadChoice), Worked: count(WorkedChoice),
	}, page)
}

func printTimeline(e *worker.Engine, request Follow, page *render.Page) error {
	t, err := request.Run(e)
	if err != nil {
		return err
	}
	page.Table(t.Sheet())
	if t.Count > printedSteps.Count {
		page.Say("These are the first of " + phrase.Count(t.Count, "step") + ".")
	}
	page.Say(t.Notes...)
	question.PrintSteps(page, t.Working)
	return nil
}
