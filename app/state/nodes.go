package state

import (
	"slices"

	"bayespad/app/project"
	"bayespad/bayes"
)

// NewStateField is the id of the text box that adds a state to the selected node.
const NewStateField = "new-state"

func (a *App) editStates() {
	a.ShowTab(TablesTab)
	a.host.Focus(NewStateField)
}

func (a *App) statesOf(id project.NodeID) []string {
	node := a.scene().Node(id)
	switch {
	case node.Node == nil:
		return nil
	case node.Info.Column == "" && len(node.States) > 0:
		return node.States // the engine's word may be one edit behind
	}
	return node.Info.States
}

func (a *App) declareStates(id project.NodeID, states []string) error {
	network, err := a.network().DeclareStates(id, states)
	if err == nil {
		err = a.checkGrowth(network)
	}
	return a.editNetwork(network, err)
}

// AddState declares one more state.
func (a *App) AddState(id project.NodeID, name string) error {
	if name = bayes.Clean(name); name == "" {
		return nil
	}
	return a.declareStates(id, append(slices.Clip(a.statesOf(id)), name))
}

// RenameState renames the state at an index.
func (a *App) RenameState(id project.NodeID, index int, name string) error {
	states := a.statesOf(id)
	if index >= len(states) || states[index] == bayes.Clean(name) {
		return nil
	}
	p := a.now.Project
	network, err := p.Network.RenameState(id, states, index, name)
	if err == nil {
		if p.Network = network; p.Evidence.Get(id) == states[index] {
			p.Evidence = p.Evidence.With(id, bayes.Clean(name))
		}
		a.edit(p)
	}
	return err
}

// RemoveState removes the state at an index.
func (a *App) RemoveState(id project.NodeID, index int) {
	if states := a.statesOf(id); index < len(states) {
		a.report(a.declareStates(id, slices.Delete(slices.Clone(states), index, index+1)))
	}
}

// PromoteState swaps the state at an index with the one before it.
func (a *App) PromoteState(id project.NodeID, index int) {
	if states := slices.Clone(a.statesOf(id)); index < len(states) {
		states[index-1], states[index] = states[index], states[index-1]
		a.report(a.declareStates(id, states))
	}
}

// UseDataStates drops a node's declared states.
func (a *App) UseDataStates(id project.NodeID) { a.report(a.declareStates(id, nil)) }

// BindNode ties a node to a column, or to none if the name is empty.
func (a *App) BindNode(id project.NodeID, column string) {
	network := a.network().Unbind(id)
	if column != "" {
		network = network.Bind(id, column)
	}
	a.report(a.editNetwork(network, nil))
}
