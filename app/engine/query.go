package engine

import (
	"errors"
	"fmt"
	"slices"

	f "bayespad/app/present/formula"

	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dag"
	"bayespad/bayes/infer"
	"bayespad/bayes/phrase"
)

// Query asks for the joint distribution of some nodes, given the evidence.
type Query struct {
	Observed
	Asked *project.Map[project.NodeID, bool]
}

// Distribution answers Query.
type Distribution struct {
	Title    string
	Nodes    []string
	Rows     [][]string // the states of each combination
	Log      []Log
	Evidence []string
	// LogEvidence is ln P(evidence).
	LogEvidence Log
	Notes       []string
}

// maxCombinations bounds a joint query, which takes a propagation for most of them.
const maxCombinations = 1024

func (n *filled) chosen(set *project.Map[project.NodeID, bool]) (nodes []int) {
	for node, id := range n.ids {
		if set.Get(id) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

func (n *filled) statesOf(nodes []int) [][]string {
	states := make([][]string, len(nodes))
	for i, node := range nodes {
		states[i] = n.Variables[node].States
	}
	return states
}

// Run implements Request.
func (q Query) Run(e *Engine) (*Distribution, error) {
	r, log, err := q.entered(e)
	if err != nil {
		return nil, err
	}
	asked := r.chosen(q.Asked)
	relevant := dag.Ancestors(r.Parents, slices.Concat(asked, r.evidence.Observed()))
	d := &Distribution{
		Nodes: r.Names(asked), Evidence: r.describe(r.evidence), LogEvidence: Log(min(log, 0)),
		Notes: slices.Concat(r.notes, r.guessNote(slices.DeleteFunc(r.guessed(), func(node int) bool { return !relevant[node] }))),
	}
	if len(asked) == 0 {
		return d, nil
	}
	if infer.Size(r.Sizes(), asked) > maxCombinations {
		return nil, fmt.Errorf("those nodes have more than %s together. Ask about fewer", phrase.Count(maxCombinations, "combination"))
	}
	d.Title, d.Log = f.Conditional(phrase.Joined(d.Nodes), brief(d.Evidence)), logs(r.LogJoint(asked, r.evidence, e.Progress))
	for row := range d.Log {
		d.Rows = append(d.Rows, bayes.Combination(r.statesOf(asked), row))
	}
	return d, nil
}

// brief stands in for observations that are too many to list in a formula.
func brief(evidence []string) []string {
	if len(evidence) > 4 {
		return []string{"evidence"}
	}
	return evidence
}

// MostProbable asks for the likeliest state of all unobserved nodes together.
type MostProbable struct{ Observed }

// Scenario answers MostProbable.
type Scenario struct {
	Nodes, States []string
	// Joint is with the evidence, and Posterior given it.
	Joint, Posterior Log
	Notes            []string
}

// Run implements Request.
func (q MostProbable) Run(e *Engine) (*Scenario, error) {
	r, given, err := q.entered(e)
	if err != nil {
		return nil, err
	}
	s := &Scenario{Notes: r.guessNote(r.guessed())}
	states, log := r.MostProbable(r.evidence)
	s.Joint, s.Posterior = Log(log), Log(min(log-given, 0))
	for node, variable := range r.Variables {
		if r.evidence[node] < 0 {
			s.Nodes, s.States = append(s.Nodes, variable.Name), append(s.States, variable.States[states[node]])
		}
	}
	return s, nil
}

// Separate asks whether two nodes are d-separated by some others.
type Separate struct {
	project.Model
	X, Y  project.NodeID
	Given *project.Map[project.NodeID, bool]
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

// Run implements Request.
func (q Separate) Run(*Engine) (*Separation, error) {
	const mostPaths = 12
	network := q.Network
	x, y, ids := network.Index(q.X), network.Index(q.Y), network.IDs()
	if x < 0 || y < 0 || x == y {
		return nil, errors.New("choose two different nodes")
	}
	var given []int
	var names []string
	for node, id := range ids {
		if q.Given.Get(id) && node != x && node != y {
			given, names = append(given, node), append(names, network.Nodes[node].Name)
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
	s.Verdict = network.Nodes[x].Name + " and " + network.Nodes[y].Name + " are not d-separated" + condition + ", so they may depend on each other."
	if s.Separated {
		s.Verdict = network.Nodes[x].Name + " and " + network.Nodes[y].Name + " are d-separated" + condition + ", so they are independent whatever the tables hold."
	}
	return s, nil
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
		if p.Nodes, p.Text = append(p.Nodes, node.ID), p.Text+node.Name; i > 0 && i+1 < len(path) && c.IsCollider(path[i-1], index, path[i+1]) {
			p.Why = "Active: the arcs meet at " + node.Name + ", and it or a descendant is given."
		}
	}
	if at := c.Blocker(path); at >= 0 {
		blocker := network.Nodes[path[at]]
		if p.Blocker, p.Why = blocker.ID, "Blocked at "+blocker.Name+", which is given."; c.IsCollider(path[at-1], path[at], path[at+1]) {
			p.Why = "Blocked at " + blocker.Name + ": the arcs meet there, and neither it nor a descendant is given."
		}
	}
	return p
}
