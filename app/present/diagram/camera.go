package diagram

import "math"

// Camera maps the canvas to the screen: screen = canvas × Zoom + Offset.
type Camera struct {
	Offset Point
	Zoom   float64
}

// The range of a camera's zoom.
const (
	MinZoom = 0.02
	MaxZoom = 3
)

// ToCanvas finds the canvas point under a screen point.
func (c Camera) ToCanvas(screen Point) Point { return screen.Minus(c.Offset).Times(1 / c.Zoom) }

// Zoomed scales the view, and keeps the same canvas point under a screen point.
func (c Camera) Zoomed(factor float64, screen Point) Camera {
	zoom := min(max(c.Zoom*factor, MinZoom), MaxZoom)
	return Camera{Offset: screen.Minus(c.ToCanvas(screen).Times(zoom)), Zoom: zoom}
}

// Framing centres content in a part of the screen. Where it would have to zoom
// out beyond leastZoom, it shows the top of the content.
func Framing(content, screen Box, leastZoom float64) Camera {
	// A small network grows with a large screen, as the type beside it does.
	const laptopHeight = 460
	mostZoom := 1.35 * max(math.Sqrt(screen.Height/laptopHeight), 1)
	zoom := max(min(screen.Width/max(content.Width, 1), screen.Height/max(content.Height, 1), mostZoom), leastZoom)
	offset := screen.Centre().Minus(content.Centre().Times(zoom))
	offset.Y = max(offset.Y, screen.Y-content.Y*zoom)
	return Camera{Offset: offset, Zoom: zoom}
}

// Filling makes content as large as a part of the screen allows, for a projector. A lone node stops short of that.
func Filling(content, screen Box) Camera {
	const leastHeight = 260 // of what is in view
	zoom := max(min(screen.Width/max(content.Width, 1), screen.Height/max(content.Height, leastHeight)), MinZoom)
	return Camera{Offset: screen.Centre().Minus(content.Centre().Times(zoom)), Zoom: zoom}
}
