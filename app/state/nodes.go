package state

import (
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/bayes"
)

// NewStateField is the id of the text box that adds a state to the selected node.
const NewStateField = "new-state"

func (a *App) editStates() {
	a.ShowSection(TablesTab, "")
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

// AddState declares one more state.
func (a *App) AddState(id project.NodeID, name string) error {
	name, states := bayes.Clean(name), a.statesOf(id)
	if name == "" || states == nil {
		return nil
	}
	network, err := a.network().AddState(id, states, name)
	if err == nil {
		err = a.checkGrowth(network)
	}
	return a.editNetwork(network, err)
}

// RenameState renames the state at an index.
func (a *App) RenameState(id project.NodeID, index int, name string) error {
	states := a.statesOf(id)
	if index >= len(states) || states[index] == bayes.Clean(name) {
		return nil
	}
	return a.editNetwork(a.network().RenameState(id, states, index, name))
}

// RemoveState removes the state at an index.
func (a *App) RemoveState(id project.NodeID, index int) {
	if states := a.statesOf(id); index < len(states) {
		a.report(a.editNetwork(a.network().RemoveState(id, states, index)))
	}
}

// PromoteState swaps the state at an index with the one before it.
func (a *App) PromoteState(id project.NodeID, index int) {
	if states := a.statesOf(id); index < len(states) {
		a.report(a.editNetwork(a.network().PromoteState(id, states, index), nil))
	}
}

// UseDataStates drops a node's declared states.
func (a *App) UseDataStates(id project.NodeID) {
	a.withFreshOverview(func(overview *model.Overview) {
		info := overview.Nodes[id]
		if info == nil || info.InData == nil {
			return
		}
		var lacking []string
		for i, state := range info.States {
			if !info.InData[i] {
				lacking = append(lacking, state)
			}
		}
		a.report(a.editNetwork(a.network().UseDataStates(id, lacking), nil))
	})
}

// BindNode ties a node to a column, or to none if the name is empty.
func (a *App) BindNode(id project.NodeID, column string) {
	network := a.network().Unbind(id)
	if column != "" {
		network = network.Bind(id, column)
	}
	a.report(a.editNetwork(network, nil))
}
