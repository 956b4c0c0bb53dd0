// Package panel is the part of a node's editor that ties it to others: a shared table, a noisy-OR, or a parent in the step before.
package panel

import (
	"bayespad/app/model"
	"bayespad/app/page"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/app/ui"
)

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	// IsOpen shows the controls in a project that uses none of them yet.
	IsOpen bool
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame}
	p.AddView(page.NodeEditorEnd, func() ui.View { return ui.Inline(editor{Props: p.Props(), IsOpen: p.IsOpen, Do: p}) })
	session.On(p.Session, func(session.Closed) { p.IsOpen = false })
	return p
}

// Share gives a node the table of another or, with zero, one of its own again.
func (p *Panel) Share(id, with project.NodeID) {
	p.IsOpen = true // so that the controls stay, should this end the last tie
	network := p.Project.Network
	switch {
	case network.Node(id) == nil:
	case with == 0:
		p.Graph.Replace(network.Unshare(id))
		if p.Notice != nil && network.Effective(network.Node(id)).Tallied {
			const text = "Without the rows, the counts cannot be told apart. Each node keeps all the pooled counts."
			p.Notice.Lines = append(p.Notice.Lines, session.NoticeLine{Text: text})
		}
	case network.Node(with) != nil:
		p.Report(p.Graph.Edit(network.Share(id, with)))
	}
}

// SetNoisyOr makes a node's table a noisy-OR, or a plain one again.
func (p *Panel) SetNoisyOr(id project.NodeID, isOn bool) {
	p.IsOpen = true
	p.WithFreshOverview(func(*model.Overview) {
		network := p.Project.Network
		switch {
		case network.Node(id) == nil:
		case isOn:
			p.Report(p.Graph.Edit(network.WithNoisyOr(id, p.Graph.States)))
		default:
			p.Graph.Replace(network.WithoutNoisyOr(id, p.Graph.States))
		}
	})
}

// AddPrevious gives a node a parent in the step before.
func (p *Panel) AddPrevious(parent, child project.NodeID) {
	network := p.Project.Network
	if network.Node(parent) == nil || network.Node(child) == nil {
		return
	}
	p.Graph.EditArcs(network.AddPrevious(parent, child))
	if len(p.Project.Network.Nodes) > len(network.Nodes) {
		session.Emit(p.Session, page.FrameNetwork{})
	}
}

// TypeStrength sets the strength of one cause of a noisy-OR, or its leak if cause is zero.
func (p *Panel) TypeStrength(id, cause project.NodeID, text string) error {
	network, err := p.Project.Network.TypeStrength(id, cause, text)
	if err == nil {
		doc := p.Project
		doc.Network = network
		p.EditWithoutNotice("", doc)
	}
	return err
}
