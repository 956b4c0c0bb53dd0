package em

import (
	"bayespad/app/model"
	"bayespad/app/project/drawing"
	"bayespad/app/project/tabletext"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
)

// KeepTables asks for the network with the tables of EM as its own, so that they outlast any edit of the data.
type KeepTables struct{ workspace.Model }

// Run implements worker.Request.
func (q KeepTables) Run(e *worker.Engine) (*drawing.Network, error) {
	b, err := model.BindValid(e, q.Model)
	if err != nil {
		return nil, err
	}
	network := q.Network
	for node := range b.Variables {
		t, err := b.TableOf(node)
		if err != nil {
			return nil, err
		}
		if !t.Origin.ByEM || !t.IsHolder() {
			continue
		}
		table, noData, _ := t.Probabilities() // only typed probabilities can be wrong
		rows, err := model.TypedRows(b.Structure, node, t.Node, table, noData)
		if err != nil {
			return nil, err
		}
		network = network.Table(t.Node.ID).Hold(tabletext.Probabilities, rows, true)
		if t.PartsInData() != nil { // or the data would fill it again
			network = network.Table(t.Node.ID).Pin()
		}
	}
	return network, nil
}
