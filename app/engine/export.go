package engine

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"bayespad/app/present/export"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/netfile"
	"bayespad/bayes/phrase"
)

// Export writes a project to Output, in the format that a file's Ending names.
type Export struct {
	project.Project
	Ending string
}

// Endings lists the formats of Export.
var Endings = []string{".bif", ".xml", ".net", ".xdsl", ".txt", ".svg", ".tikz", ".dot", ".csv", ".md", ".tex", ".py", ".R", ".html"}

// Run implements Request.
func (q Export) Run(e *Engine) (*Exported, error) {
	if !slices.Contains(Endings, q.Ending) {
		return nil, fmt.Errorf("there is no format %s. End the name in one of %s or .json", phrase.Quote(q.Ending), phrase.Joined(Endings))
	}
	n, notes, err := q.network(e)
	if err != nil {
		return nil, err
	}
	var text string
	switch q.Ending {
	case ".bif", ".xml", ".net", ".xdsl":
		var renamed []string
		text, renamed = netfile.Write(n.File, netfile.Format(q.Ending[1:]))
		notes = append(notes, renamed...)
	case ".txt":
		text = netfile.Arrows(n.Structure)
	case ".html":
		text = q.report(e, n, notes)
	default:
		text = map[string]func() string{
			".svg": n.SVG, ".tikz": n.TikZ, ".dot": n.DOT, ".csv": n.CSV, ".md": n.Markdown, ".tex": n.LaTeX, ".py": n.Pgmpy, ".R": n.Bnlearn,
		}[q.Ending]()
	}
	_, err = io.WriteString(e.Output, text)
	return &Exported{notes}, err
}

// drawing is the network without its numbers.
func (b *binding) drawing(p project.Project) export.Network {
	n := export.Network{File: &netfile.File{Name: cmp.Or(p.Title, "network")}}
	n.Structure = b.Structure
	for _, node := range p.Network.Nodes {
		at := p.Positions.Get(node.ID)
		n.Labels, n.Positions = append(n.Labels, node.Label), append(n.Positions, [2]float64{at.X, at.Y})
	}
	return n
}

func (q Export) network(e *Engine) (n export.Network, notes []string, err error) {
	if len(q.Network.Nodes) == 0 && q.Ending != ".html" {
		return n, nil, errors.New("there is no network to export. Draw one")
	}
	b, err := e.bind(q.Model)
	if err != nil {
		return n, nil, err
	}
	if n = b.drawing(q.Project); q.Ending == ".svg" || q.Ending == ".html" {
		q.addBeliefs(e, &n)
	}
	if slices.Contains([]string{".txt", ".svg", ".tikz", ".dot"}, q.Ending) {
		return n, nil, nil
	}
	whole, err := e.fill(q.Model)
	if err != nil {
		return n, nil, err
	}
	var empty []string
	for node, variable := range whole.Variables {
		if whole.noData[node] != nil {
			empty = append(empty, variable.Name)
		}
	}
	if n.Tables = whole.Tables; empty != nil {
		notes = []string{"The table of " + phrase.List(empty) + " has rows with no data, which this file does not mark."}
	}
	return n, notes, nil
}

// addBeliefs leaves a picture without them where the canvas has none.
func (q Export) addBeliefs(e *Engine, n *export.Network) {
	r, _, err := Observed{q.Model, q.Evidence}.entered(e)
	for node := 0; err == nil && node < len(n.Variables); node++ {
		n.Beliefs, n.Observed = append(n.Beliefs, r.LogMarginal(node)), r.evidence
	}
}

// Outline asks for a network as lines of arrows.
type Outline struct{ project.Model }

// Run implements Request.
func (q Outline) Run(*Engine) (*string, error) {
	s := bayes.Structure{Parents: q.Network.Graph()}
	for _, node := range q.Network.Nodes {
		s.Variables = append(s.Variables, bayes.Variable{Name: node.Name})
	}
	return new(netfile.Arrows(s)), nil
}

// ParseOutline reads a structure that was typed.
type ParseOutline struct{ Text string }

// Run implements Request.
func (q ParseOutline) Run(*Engine) (*bayes.Structure, error) {
	s, err := netfile.ParseStructure(q.Text)
	return &s, err
}

// Freeze asks for the network with its present tables as its own, so that it needs no data.
type Freeze struct{ project.Model }

// Run implements Request.
func (q Freeze) Run(e *Engine) (*project.Network, error) {
	n, err := e.fill(q.Model)
	if err != nil {
		return nil, err
	}
	return n.held(q.Network), nil
}
