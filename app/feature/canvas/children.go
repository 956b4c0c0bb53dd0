package canvas

import "bayespad/app/project/drawing"

// findChildren joins the nodes that were cut to their former children again. A second paste makes further copies, which get none.
func (p *pasting) findChildren() {
	network := p.target.Model.Network.WithNodes(p.Nodes)
	isBack := map[drawing.NodeID]bool{}
	for i, node := range p.Nodes {
		isBack[node.ID] = node.Name == p.copied[i].Name
	}
	for _, former := range p.clip.Network.Nodes {
		id := p.ids[former.ID]
		if p.clip.Copied[former.ID] || id == 0 {
			continue
		}
		before := network.Node(id)
		wanted := former.Renumbered(p.ids)
		for _, parent := range wanted.Parents {
			if !isBack[parent] {
				continue
			}
			if joined, err := network.AddArc(drawing.Arc{From: parent, To: id}); err == nil { // arcs drawn since may close a cycle
				network = joined
			}
		}
		if child := network.Node(id); child != before {
			p.Children = append(p.Children, withTableBack(child, wanted))
		}
	}
}

// withTableBack gives a child that has all its former parents the numbers that the cut took. Any that were typed since stay.
func withTableBack(child, former *drawing.Node) *drawing.Node {
	if !drawing.SameNodes(child.Parents, former.Parents) || child.Shares() != 0 {
		return child
	}
	restored := *child
	restored.Parents = former.Parents
	noisy, isNoisy := child.NoisyOr()
	if formerNoisy, wasNoisy := former.NoisyOr(); isNoisy && wasNoisy {
		noisy.Causes = formerNoisy.Causes.WithAll(noisy.Causes.All())
		restored.Source = noisy
	} else if !child.HasTable() {
		restored.Source = former.Source
	}
	return &restored
}
