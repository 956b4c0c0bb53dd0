package query

import (
	"cmp"

	"bayespad/app/model"
	"bayespad/app/present/format"
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
	"bayespad/bayes/phrase"
)

func report(e *worker.Engine, p project.Project, page *render.Page) {
	if len(p.Evidence.All())+len(p.Asked.All()) == 0 && ChosenEvent(p.Workspace) == "" {
		return
	}
	page.Heading("Query")
	err := printAnswer(e, p, page)
	if err == nil {
		err = printEvent(e, p.Workspace, page)
	}
	if err != nil {
		page.Say(phrase.Sentence(err.Error()))
	}
}

// AnswerBlock is the block that a step of a lesson can show.
const AnswerBlock project.Block = "query"

func printBlock(e *worker.Engine, step project.Slide, page *render.Page) error {
	return printAnswer(e, step.Project(), page)
}

func printAnswer(e *worker.Engine, p project.Project, page *render.Page) error {
	d, err := Query{Observed: model.Seen(p.Workspace), Asked: p.Asked}.Run(e)
	if err != nil {
		return err
	}
	page.Say(
		"Evidence: " + cmp.Or(phrase.Joined(d.Evidence), "none") + ", with probability " + format.Product(float64(d.LogEvidence)) + ".",
	)
	for row, log := range d.Log {
		d.Rows[row] = append(d.Rows[row], format.LogProbability(float64(log)))
	}
	page.Say(d.Notes...)
	if d.Title != "" {
		page.Table(render.Sheet{Title: d.Title, Heads: append(d.Nodes, "probability"), Rows: d.Rows})
	}
	return nil
}

func printEvent(e *worker.Engine, w workspace.Workspace, page *render.Page) error {
	if ChosenEvent(w) == "" {
		return nil
	}
	chance, err := Weigh{Observed: model.Seen(w), Event: ChosenEvent(w)}.Run(e)
	if err == nil {
		page.Formula(chance.Formula)
	}
	return err
}
