// Package gesture tells clicks, drags and pinches apart.
package gesture

import (
	"slices"

	"bayespad/app/present/diagram"
)

// Pointer is a mouse, a finger or a wheel, at a place on the canvas's screen.
type Pointer struct {
	ID, Button     int
	X, Y           float64
	WheelX, WheelY float64
	Ctrl, Shift    bool
}

// At is the pointer's place.
func (p Pointer) At() diagram.Point { return diagram.Point{X: p.X, Y: p.Y} }

// Gesture is what happens between a press and its release. Any part may be nil.
type Gesture struct {
	Drag    func(screen diagram.Point)
	Release func(moved bool)
	Abandon func()
}

// Tracker follows the one gesture that is under way.
type Tracker struct {
	Listener
	current  Gesture
	pointers []Pointer // one, or two in a pinch
	start    diagram.Point
	moved    bool
}

// Listener hears what belongs to no one gesture.
type Listener interface {
	// Pressed comes at the start of each gesture.
	Pressed()
	// Pinched says that one of two fingers has moved.
	Pinched(still, from, to diagram.Point)
}

// The buttons of a mouse. A finger counts as the main one.
const (
	MainButton   = 0
	MiddleButton = 1
)

// dragThreshold is how many pixels a press may slip and still be a click.
const dragThreshold = 4

// IsActive holds while a pointer is down.
func (g *Tracker) IsActive() bool { return len(g.pointers) > 0 }

// Begin starts a gesture, unless this is the second finger of a pinch.
func (g *Tracker) Begin(p Pointer, start func() Gesture) {
	held := g.pointers
	g.Abandon()
	if len(held) == 1 && held[0].ID != p.ID {
		g.pointers = []Pointer{held[0], p}
		return
	}
	g.Pressed()
	if p.Button == MainButton || p.Button == MiddleButton {
		gesture := start()
		*g = Tracker{Listener: g.Listener, current: gesture, pointers: []Pointer{p}, start: p.At()}
	}
}

// Move carries a gesture on.
func (g *Tracker) Move(p Pointer) {
	i := slices.IndexFunc(g.pointers, func(held Pointer) bool { return held.ID == p.ID })
	if i < 0 {
		return
	}
	from := g.pointers[i].At()
	g.pointers[i] = p
	if len(g.pointers) == 2 {
		g.Pinched(g.pointers[1-i].At(), from, p.At())
		return
	}
	g.moved = g.moved || diagram.Distance(g.start, p.At()) > dragThreshold
	if g.moved && g.current.Drag != nil {
		g.current.Drag(p.At())
	}
}

// Release completes a gesture.
func (g *Tracker) Release(Pointer) {
	if g.current.Release != nil {
		g.current.Release(g.moved)
	}
	*g = Tracker{Listener: g.Listener}
}

// Interrupt undoes a gesture that the browser has taken over.
func (g *Tracker) Interrupt(Pointer) { g.Abandon() }

// Abandon undoes the gesture that is under way, if any.
func (g *Tracker) Abandon() {
	if g.current.Abandon != nil {
		g.current.Abandon()
	}
	*g = Tracker{Listener: g.Listener}
}
