package intervention

import (
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
	"bayespad/bayes/phrase"
)

func report(e *worker.Engine, p project.Project, page *render.Page) {
	if len(p.Do.All()) == 0 {
		return
	}
	page.Heading("Intervention")
	err := printContrast(e, p.Workspace, page)
	if err != nil {
		page.Say(phrase.Sentence(err.Error()))
	}
}

// printSection prints what a step of a lesson shows in the section.
func printSection(e *worker.Engine, slide project.Slide, page *render.Page) error {
	if len(slide.Workspace.Do.All()) == 0 {
		return nil
	}
	return printContrast(e, slide.Workspace, page)
}

func printContrast(e *worker.Engine, w workspace.Workspace, page *render.Page) error {
	contrasted, err := ContrastIn(w).Run(e)
	if err != nil {
		return err
	}
	page.Table(contrasted.Sheet)
	page.Say(Caveat)
	page.Say(contrasted.Notes...)
	return nil
}
