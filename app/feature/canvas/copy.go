package canvas

import (
	"errors"
	"fmt"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/worker"
	"bayespad/bayes/phrase"
)

// maxCopiedCells keeps pasted tables small enough for the page to hold as text.
const maxCopiedCells = model.MaxTypedCells

// Copy asks for some nodes as text for the clipboard. A learned table travels as its counts, and no row of the data does.
type Copy struct {
	project.Model
	Nodes     *project.NodeSet
	Positions *project.Map[project.NodeID, project.Point]
}

// Copied answers Copy.
type Copied struct{ Text string }

// Run implements worker.Request.
func (q Copy) Run(e *worker.Engine) (*Copied, error) {
	clip, err := q.clip(e)
	if err != nil {
		return nil, fmt.Errorf("cannot copy the nodes: %w", err)
	}
	return &Copied{Text: clip.Encode()}, nil
}

func (q Copy) clip(e *worker.Engine) (*stored.Clip, error) {
	b, err := model.BindValid(e, q.Model)
	if err != nil {
		return nil, err
	}
	err = q.checkSize(b)
	if err != nil {
		return nil, err
	}
	// A node in the step before is no node of its own, so it can only be a parent of the copies.
	copied := q.Nodes.Where(func(id project.NodeID) bool { return q.Network.Node(id) != nil && q.Network.Node(id).EarlierOf == 0 }).All()
	if len(copied) == 0 {
		return nil, errors.New("they are in the step before. Select their later selves")
	}
	clip := &stored.Clip{Project: project.New(), Copied: copied, Declared: map[project.NodeID][]string{}}
	clip.Estimator = q.Estimator
	clip.Positions = q.Positions
	isNeeded := map[project.NodeID]bool{}
	for _, arc := range q.Network.Arcs() {
		isNeeded[arc.From] = isNeeded[arc.From] || clip.Copied[arc.To]
	}
	for index, node := range q.Network.Nodes {
		switch {
		case clip.Copied[node.ID]:
			whole, err := selfContained(e, b, index)
			if err != nil {
				return nil, err
			}
			clip.Network.Nodes = append(clip.Network.Nodes, whole)
			if b.Column(index) >= 0 {
				clip.Declared[node.ID] = node.States
			}
		case isNeeded[node.ID]:
			parent := &project.Node{ID: node.ID, Name: node.Name, States: b.Variables[index].States}
			clip.Network.Nodes = append(clip.Network.Nodes, parent)
		}
	}
	return clip, nil
}

func (q Copy) checkSize(b *model.Bound) error {
	cells := 0
	for index, node := range q.Network.Nodes {
		if q.Nodes.Get(node.ID) {
			cells += b.Rows(index) * len(b.Variables[index].States)
		}
	}
	if cells > maxCopiedCells {
		return fmt.Errorf("their tables have %s, and the limit is %s. Select fewer, or export the network",
			phrase.Count(cells, "cell"), phrase.Number(maxCopiedCells))
	}
	return nil
}

// selfContained is a node with numbers that need neither the data nor a file of tables.
func selfContained(e *worker.Engine, b *model.Bound, index int) (*project.Node, error) {
	own := b.Model.Network.Nodes[index]
	node, err := b.WithoutColumn(index)
	if err != nil {
		return nil, err
	}
	node.Column = own.Column // the node may find it again
	node.Shares = 0          // a copy has a plain table of its own
	if b.Column(index) < 0 && own.Shares == 0 {
		node.States = own.States
	}
	if t, _ := b.TableOf(index); t.Origin == model.Learned || t.Origin == model.Expected { // WithoutColumn has just found it
		node.Fitted = true // its numbers were worked out from the data just now
	}
	node.Table, err = withText(e, node.Table)
	if err != nil {
		return nil, err
	}
	node.SpareTable, err = withText(e, node.SpareTable)
	return node, err
}

// withText fetches the lines of a table that is held apart. The table may be nil.
func withText(e *worker.Engine, table *project.Listing) (*project.Listing, error) {
	if table == nil || !table.IsApart() {
		return table, nil
	}
	text, err := model.TableText(e, table.Apart)
	whole := *table
	whole.Lines = project.Lines{Text: text}
	return &whole, err
}
