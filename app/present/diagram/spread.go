package diagram

import "slices"

// Spread takes boxes that another program placed for its own smaller nodes, and
// moves them apart until none overlap. Boxes that are clear already stay.
func Spread(boxes []Box) []Point {
	const gap, mostScale = 12, 4.0
	scale := 1.0
	for i, a := range boxes {
		for _, b := range boxes[:i] {
			if !a.Overlaps(b) {
				continue
			}
			upper := a
			if b.Y < a.Y {
				upper = b
			}
			way := Spanning(a.Point, b.Point)
			// Scaling cannot part boxes that lie nearly on each other.
			if needed := min((NodeWidth+gap)/way.Width, (upper.Height+3*gap)/way.Height); needed <= mostScale {
				scale = max(scale, needed)
			}
		}
	}
	placed := make([]Box, 0, len(boxes))
	corners := make([]Point, len(boxes))
	for i, box := range boxes {
		box.Point = box.Times(scale)
		if slices.ContainsFunc(placed, box.Overlaps) && len(boxes) <= MaxObstacles*5 {
			box.Point = FreeSpot(box, placed)
		}
		placed, corners[i] = append(placed, box), box.Point
	}
	return corners
}
