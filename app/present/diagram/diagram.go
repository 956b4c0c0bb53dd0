// Package diagram is the geometry of a drawn network: the boxes of nodes, the
// routes of arcs, and arrangements on a grid.
package diagram

import (
	"math"
	"unicode"

	"bayespad/app/project/drawing"
)

// Point is a place on the canvas.
type Point = drawing.Point

// Box is an upright rectangle.
type Box struct {
	Point
	Width, Height float64
}

// Spanning is the box with two opposite corners at a and b.
func Spanning(a, b Point) Box {
	return Box{Point: Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, Width: math.Abs(a.X - b.X), Height: math.Abs(a.Y - b.Y)}
}

// Far is the bottom right corner.
func (b Box) Far() Point { return b.Plus(Point{X: b.Width, Y: b.Height}) }

// Centre is the middle of the box.
func (b Box) Centre() Point { return b.Plus(Point{X: b.Width / 2, Y: b.Height / 2}) }

// Foot is the middle of the bottom edge.
func (b Box) Foot() Point { return b.Plus(Point{X: b.Width / 2, Y: b.Height}) }

// Grown has a margin added all round.
func (b Box) Grown(margin float64) Box {
	return Box{Point: b.Minus(Point{X: margin, Y: margin}), Width: b.Width + 2*margin, Height: b.Height + 2*margin}
}

// Overlaps reports whether the boxes share a point.
func (b Box) Overlaps(o Box) bool {
	return b.X <= o.X+o.Width && o.X <= b.X+b.Width && b.Y <= o.Y+o.Height && o.Y <= b.Y+b.Height
}

// Contains reports whether p is in the box.
func (b Box) Contains(p Point) bool { return b.Overlaps(Box{Point: p}) }

// Bounds is the smallest box around all of these.
func Bounds(boxes []Box) Box {
	if len(boxes) == 0 {
		return Box{}
	}
	near, far := boxes[0].Point, boxes[0].Far()
	for _, b := range boxes {
		near = Point{X: min(near.X, b.X), Y: min(near.Y, b.Y)}
		far = Point{X: max(far.X, b.Far().X), Y: max(far.Y, b.Far().Y)}
	}
	return Spanning(near, far)
}

// Distance is the length of the line from a to b.
func Distance(a, b Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// Clip shortens text to a width given in ems. SVG cannot do that itself, so
// the widths of letters are estimated.
func Clip(text string, ems float64) string {
	width, cut := 0.0, 0
	for i, r := range text {
		if width <= ems-0.9 {
			cut = i
		}
		width += runeWidth(r)
		if width > ems {
			return text[:cut] + "…"
		}
	}
	return text
}

// Ems estimates the width of text.
func Ems(text string) (width float64) {
	for _, r := range text {
		width += runeWidth(r)
	}
	return width
}

func runeWidth(r rune) float64 {
	switch r {
	case 'i', 'l', 'j', 't', 'f', 'r', 'I', ' ', '.', ',', '(', ')', '[', ']':
		return 0.33
	case 'm', 'w', 'M':
		return 0.9
	case 'W', '%', '@', '—', '…':
		return 1
	}
	switch {
	case r >= 0x2E80:
		return 1.05
	case unicode.IsUpper(r):
		return 0.7
	}
	return 0.6
}
