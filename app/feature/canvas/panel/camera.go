package panel

import (
	"math"
	"slices"

	"bayespad/app/model"
	"bayespad/app/present/diagram"
	"bayespad/app/project"
	"bayespad/app/session"
)

// legibleZoom is the least at which names can be read.
const legibleZoom = 0.5

// Resize records the size of the canvas, and keeps its middle in the middle.
func (p *Panel) Resize(width, height float64) {
	size := diagram.Point{X: width, Y: height}
	camera := &p.Camera
	camera.Offset = camera.Offset.Plus(size.Minus(p.CanvasSize).Times(0.5))
	p.CanvasSize = size
	if !p.steered {
		p.frame(legibleZoom)
	}
}

// clearScreen is the part of the canvas that the toolbars leave free.
func (p *Panel) clearScreen() diagram.Box {
	const side, bottom, twoRowsBelow = 24, 56, 600
	top := 72.0
	if p.CanvasSize.X < twoRowsBelow {
		top = 100
	}
	return diagram.Box{
		Point:  diagram.Point{X: side, Y: top},
		Width:  max(p.CanvasSize.X-2*side, 50),
		Height: max(p.CanvasSize.Y-top-bottom, 50),
	}
}

// frame shows the whole network, or as much as it can at leastZoom. A network
// that nearly fits is shown whole all the same.
func (p *Panel) frame(leastZoom float64) {
	if len(p.Graph.Network().Nodes) == 0 {
		return
	}
	content := p.scene().Bounds()
	camera := diagram.Framing(content, p.clearScreen(), diagram.MinZoom)
	if camera.Zoom < 0.6*leastZoom {
		camera = diagram.Framing(content, p.clearScreen(), 1.4*leastZoom)
	}
	p.Camera, p.steered = camera, false
}

func (p *Panel) inView() diagram.Box {
	camera := p.Camera
	return diagram.Spanning(camera.ToCanvas(diagram.Point{}), camera.ToCanvas(p.CanvasSize))
}

// keepInView frames the network if none of it is in view, or if it was framed before.
func (p *Panel) keepInView() {
	if !p.steered || !slices.ContainsFunc(p.Graph.Boxes(), p.inView().Overlaps) {
		p.frame(legibleZoom)
	}
}

// steer moves the camera at the user's wish.
func (p *Panel) steer(camera diagram.Camera) { p.Camera, p.steered = camera, true }

func (p *Panel) zoom(factor float64) { p.steer(p.Camera.Zoomed(factor, p.CanvasSize.Times(0.5))) }

// Wheel pans, or zooms with Ctrl, which is also how a touchpad reports a pinch.
func (p *Panel) Wheel(pointer session.Pointer) {
	camera := p.Camera
	if pointer.Ctrl {
		camera = camera.Zoomed(math.Exp(-min(max(pointer.WheelY, -25), 25)/100), pointer.At())
	} else {
		camera.Offset = camera.Offset.Minus(diagram.Point{X: pointer.WheelX, Y: pointer.WheelY})
	}
	p.steer(camera)
}

// Find selects a node, and brings it to the middle at a size that can be read.
func (p *Panel) Find(id project.NodeID) {
	if node := p.scene().Node(id); node.Node != nil {
		zoom := max(p.Camera.Zoom, 0.9)
		p.steer(diagram.Camera{Offset: p.CanvasSize.Times(0.5).Minus(node.Box.Centre().Times(zoom)), Zoom: zoom})
		p.Graph.SelectNode(id)
	}
}

// followCamera keeps Near well around the view. It moves it seldom, since that draws nodes anew.
func (p *Panel) followCamera() {
	const mostInDetail = 100
	view := p.inView()
	switch {
	case len(p.Scene.Nodes) <= mostInDetail || p.Compact():
		p.Near = diagram.Box{}
	case !p.Near.Contains(view.Point) || !p.Near.Contains(view.Far()):
		p.Near = view.Grown(300)
	}
}

// FocusNode brings a node that the keyboard has reached into view.
func (p *Panel) FocusNode(id project.NodeID) {
	node := p.scene().Node(id)
	view := p.inView()
	camera := p.Camera
	if node.Node != nil && !p.Gestures.IsActive() && !view.Contains(node.Box.Centre()) {
		camera.Offset = p.CanvasSize.Times(0.5).Minus(node.Box.Centre().Times(camera.Zoom))
		p.steer(camera)
	}
}

// frameOnceDescribed frames the network now, and again when the heights of its nodes are known.
func (p *Panel) frameOnceDescribed() {
	p.frame(legibleZoom)
	p.WithFreshOverview(func(*model.Overview) { p.keepInView() })
}
