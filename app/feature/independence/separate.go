package independence

import (
	"errors"
	"slices"

	"bayespad/app/project"
	"bayespad/app/worker"
	"bayespad/bayes/dag"
	"bayespad/bayes/phrase"
)

// Separate asks whether two nodes are d-separated by some others.
type Separate struct {
	project.Model
	X, Y  project.NodeID
	Given *project.Map[project.NodeID, bool]
}

// Run implements worker.Request.
func (q Separate) Run(*worker.Engine) (*Separation, error) {
	const mostPaths = 12
	network := q.Network
	x := network.Index(q.X)
	y := network.Index(q.Y)
	ids := network.IDs()
	if x < 0 || y < 0 || x == y {
		return nil, errors.New("choose two different nodes")
	}
	var given []int
	var names []string
	for node, id := range ids {
		if q.Given.Get(id) && node != x && node != y {
			given = append(given, node)
			names = append(names, network.Nodes[node].Name)
		}
	}
	c := dag.Given(network.Graph(), given)
	paths, all := c.Paths(x, y, mostPaths)
	active := c.ActivePath(x, y)
	if active != nil && !slices.ContainsFunc(paths, func(path []int) bool { return slices.Equal(path, active) }) {
		paths = append(paths, active)
	}
	s := &Separation{Separated: active == nil, All: all}
	for _, path := range paths {
		s.Paths = append(s.Paths, describePath(network, c, path))
	}
	slices.SortStableFunc(s.Paths, func(a, b Path) int { return int(min(a.Blocker, 1) - min(b.Blocker, 1)) })
	condition := " with nothing given"
	if len(names) > 0 {
		condition = " given " + phrase.List(names)
	}
	pair := network.Nodes[x].Name + " and " + network.Nodes[y].Name
	s.Verdict = pair + " are not d-separated" + condition + ", so they may depend on each other."
	if s.Separated {
		s.Verdict = pair + " are d-separated" + condition + ", so they are independent whatever the tables hold."
	}
	return s, nil
}

// Separation answers Separate.
type Separation struct {
	Separated bool
	Verdict   string
	// Paths lists the active ones first. Unless All is set, there are more.
	Paths []Path
	All   bool
}

// Path is one way from X to Y. Blocker is zero where it is active.
type Path struct {
	Nodes     []project.NodeID
	Blocker   project.NodeID
	Text, Why string
}

func describePath(network *project.Network, c dag.Conditioning, path []int) Path {
	p := Path{Why: "Active: nothing blocks it."}
	for i, index := range path {
		node := network.Nodes[index]
		switch {
		case i == 0:
		case slices.Contains(node.Parents, p.Nodes[i-1]):
			p.Text += " → "
		default:
			p.Text += " ← "
		}
		p.Nodes = append(p.Nodes, node.ID)
		p.Text += node.Name
		if i > 0 && i+1 < len(path) && c.IsCollider(path[i-1], index, path[i+1]) {
			p.Why = "Active: the arcs meet at " + node.Name + ", and it or a descendant is given."
		}
	}
	if at := c.Blocker(path); at >= 0 {
		blocker := network.Nodes[path[at]]
		p.Blocker = blocker.ID
		p.Why = "Blocked at " + blocker.Name + ", which is given."
		if c.IsCollider(path[at-1], path[at], path[at+1]) {
			p.Why = "Blocked at " + blocker.Name + ": the arcs meet there, and neither it nor a descendant is given."
		}
	}
	return p
}
