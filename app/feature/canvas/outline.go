package canvas

import (
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/netfile"
)

// Outline asks for a network as lines of arrows.
type Outline struct{ workspace.Model }

// Run implements worker.Request.
func (q Outline) Run(*worker.Engine) (*string, error) {
	s := bayes.Structure{Parents: q.Network.Graph()}
	for _, node := range q.Network.Nodes {
		s.Variables = append(s.Variables, bayes.Variable{Name: node.Name})
	}
	return new(netfile.Arrows(s)), nil
}

// ParseOutline reads a structure that was typed.
type ParseOutline struct{ Text string }

// Run implements worker.Request.
func (q ParseOutline) Run(*worker.Engine) (*bayes.Structure, error) {
	s, err := netfile.ParseStructure(q.Text)
	return &s, err
}
