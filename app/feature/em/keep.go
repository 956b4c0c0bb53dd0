package em

import (
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/worker"
)

// KeepTables asks for the network with the tables of EM as its own, so that they outlast any edit of the data.
type KeepTables struct{ project.Model }

// Run implements worker.Request.
func (q KeepTables) Run(e *worker.Engine) (*project.Network, error) {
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
		if t.Origin != model.Expected {
			continue
		}
		rows, err := model.TypedRows(b.Structure, node, t.Node, t.Estimated())
		if err != nil {
			return nil, err
		}
		_, lacking := b.FamilyColumns(node)
		network = network.Hold(t.Node.ID, project.Held{Rows: rows, Pinned: lacking < 0, Fitted: true})
	}
	return network, nil
}
