package intervention

import (
	"strings"

	"bayespad/app/model"
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/worker"
)

// ChoicePrefix and a node's name are the name under which a step of a lesson keeps the state that the node is set to.
const ChoicePrefix = "do:"

// SetIn reads the interventions from a step's choices.
func SetIn(choices map[string]string, network *project.Network) (set *project.Map[project.NodeID, string]) {
	for choice, state := range choices {
		if name, isSet := strings.CutPrefix(choice, ChoicePrefix); isSet && network.Named(name) != 0 {
			set = set.With(network.Named(name), state)
		}
	}
	return set
}

// printSection prints what a step of a lesson shows in the section.
func printSection(e *worker.Engine, step project.Slide, page *render.Page) error {
	p := step.Project()
	observed := model.Observed{Model: p.Model, Evidence: p.Evidence, Do: SetIn(step.Choices, p.Network)}
	if observed.Do == nil {
		return nil
	}
	contrasted, err := Contrast{Observed: observed, Asked: p.Asked}.Run(e)
	if err != nil {
		return err
	}
	page.Table(contrasted.Sheet)
	page.Say(Caveat)
	page.Say(contrasted.Notes...)
	return nil
}
