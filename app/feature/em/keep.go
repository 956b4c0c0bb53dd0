package em

import (
	"slices"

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
		if t.Origin != model.Expected || !t.IsHolder() {
			continue
		}
		rows, err := model.TypedRows(b.Structure, node, t.Node, t.Estimated())
		if err != nil {
			return nil, err
		}
		isCounted := slices.ContainsFunc(b.Sharing.Members(node), func(member int) bool {
			_, lacking := b.FamilyColumns(member)
			return lacking < 0
		})
		network = network.Hold(t.Node.ID, project.Held{Rows: rows, Pinned: isCounted, Fitted: true})
	}
	return network, nil
}
