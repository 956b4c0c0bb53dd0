package state

import "bayespad/app/present/diagram"

// The side panel keeps room for a table, and leaves room for the canvas.
const (
	MinSide  = 340
	minStage = 280
)

// Side is the width of the side panel in pixels: the one that was Chosen, if any, and the one that it Has.
type Side struct{ Chosen, Has float64 }

// MeasureSide records the width that the side panel has.
func (a *App) MeasureSide(width float64) { a.now.Side.Has = width }

func (a *App) widenSide(to float64) {
	a.now.Side.Chosen = max(min(to, a.now.Side.Has+a.screen.X-minStage), MinSide)
}

// PressDivider starts to drag the edge of the side panel. A click alone makes the panel wide, or puts it back.
func (a *App) PressDivider(p Pointer) {
	a.begin(p, func() gesture {
		before, width := a.now.Side.Chosen, a.now.Side.Has
		return gesture{
			// The divider moves with the pointer, which is placed within it.
			drag: func(at diagram.Point) { a.widenSide(width + p.X - at.X); width = a.now.Side.Chosen },
			release: func() {
				if !a.gesture.moved && before == 0 {
					a.widenSide(width * 1.6)
				} else if !a.gesture.moved {
					a.now.Side.Chosen = 0
				}
			},
		}
	})
}

// DividerKey moves the edge of the side panel with the arrow keys, and puts it back with Enter.
func (a *App) DividerKey(key string) bool {
	step, known := map[string]float64{"ArrowLeft": 40, "ArrowRight": -40, "Enter": 0}[key]
	if step != 0 {
		a.widenSide(a.now.Side.Has + step)
	} else if known {
		a.now.Side.Chosen = 0
	}
	return known
}
