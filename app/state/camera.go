package state

import (
	"math"
	"slices"

	"bayespad/app/present/diagram"
	"bayespad/app/project"
)

// legibleZoom is the least at which names can be read.
const legibleZoom = 0.5

// Resize records the size of the canvas, and keeps its middle in the middle.
func (a *App) Resize(width, height float64) {
	size, camera := diagram.Point{X: width, Y: height}, &a.now.Canvas.Camera
	camera.Offset = camera.Offset.Plus(size.Minus(a.screen).Times(0.5))
	a.screen = size
	if !a.now.Canvas.steered {
		a.frame(legibleZoom)
	}
}

// clearScreen is the part of the canvas that the toolbars leave free.
func (a *App) clearScreen() diagram.Box {
	const side, bottom, twoRowsBelow = 24, 56, 600
	top := 72.0
	if a.screen.X < twoRowsBelow {
		top = 100
	}
	return diagram.Box{Point: diagram.Point{X: side, Y: top}, Width: max(a.screen.X-2*side, 50), Height: max(a.screen.Y-top-bottom, 50)}
}

// frame shows the whole network, or as much as it can at leastZoom. A network
// that nearly fits is shown whole all the same.
func (a *App) frame(leastZoom float64) {
	if len(a.network().Nodes) == 0 {
		return
	}
	content := a.scene().Bounds()
	camera := diagram.Framing(content, a.clearScreen(), diagram.MinZoom)
	if camera.Zoom < 0.6*leastZoom {
		camera = diagram.Framing(content, a.clearScreen(), 1.4*leastZoom)
	}
	a.now.Canvas.Camera, a.now.Canvas.steered = camera, false
}

func (a *App) inView() diagram.Box {
	camera := a.now.Canvas.Camera
	return diagram.Spanning(camera.ToCanvas(diagram.Point{}), camera.ToCanvas(a.screen))
}

// keepInView frames the network if none of it is in view, or if it was framed before.
func (a *App) keepInView() {
	if !a.now.Canvas.steered || !slices.ContainsFunc(a.scene().boxes(), a.inView().Overlaps) {
		a.frame(legibleZoom)
	}
}

// steer moves the camera at the user's wish.
func (a *App) steer(camera diagram.Camera) { a.now.Canvas.Camera, a.now.Canvas.steered = camera, true }

func (a *App) zoom(factor float64) { a.steer(a.now.Canvas.Camera.Zoomed(factor, a.screen.Times(0.5))) }

// Wheel pans, or zooms with Ctrl, which is also how a touchpad reports a pinch.
func (a *App) Wheel(p Pointer) {
	camera := a.now.Canvas.Camera
	if p.Ctrl {
		camera = camera.Zoomed(math.Exp(-min(max(p.WheelY, -25), 25)/100), p.at())
	} else {
		camera.Offset = camera.Offset.Minus(diagram.Point{X: p.WheelX, Y: p.WheelY})
	}
	a.steer(camera)
}

// Find selects a node, and brings it to the middle at a size that can be read.
func (a *App) Find(id project.NodeID) {
	if node := a.scene().Node(id); node.Node != nil {
		zoom := max(a.now.Canvas.Camera.Zoom, 0.9)
		a.steer(diagram.Camera{Offset: a.screen.Times(0.5).Minus(node.Box.Centre().Times(zoom)), Zoom: zoom})
		a.SelectNode(id)
	}
}

// followCamera keeps Near well around the view. It moves it seldom, since that draws nodes anew.
func (a *App) followCamera() {
	const mostInDetail = 100
	c, view := &a.now.Canvas, a.inView()
	switch {
	case len(c.Scene.Nodes) <= mostInDetail || c.Compact():
		c.Near = diagram.Box{}
	case !c.Near.Contains(view.Point) || !c.Near.Contains(view.Far()):
		c.Near = view.Grown(300)
	}
}

// FocusNode brings a node that the keyboard has reached into view.
func (a *App) FocusNode(id project.NodeID) {
	node, view, camera := a.scene().Node(id), a.inView(), a.now.Canvas.Camera
	if node.Node != nil && len(a.gesture.pointers) == 0 && !view.Contains(node.Box.Centre()) {
		camera.Offset = a.screen.Times(0.5).Minus(node.Box.Centre().Times(camera.Zoom))
		a.steer(camera)
	}
}
