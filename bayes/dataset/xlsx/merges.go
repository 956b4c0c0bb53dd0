package xlsx

import (
	"cmp"
	"slices"
)

// maxOverhang is how far a merged range may reach below the last value and still stand for rows.
// One that goes further comes from selecting whole columns.
const maxOverhang = 1000

// fitMerges cuts the merged ranges to the table, and sorts them from the top. A range adds no columns, which would only be copies.
func (g *grid) fitMerges() error {
	fitted := g.merges[:0]
	widths := 0
	for _, merged := range g.merges {
		merged.right = min(merged.right, g.used.right)
		if merged.bottom > g.used.bottom+maxOverhang {
			merged.bottom = g.used.bottom
		}
		isOneCell := merged.left == merged.right && merged.top == merged.bottom
		if isOneCell || merged.left < g.used.left || merged.left > merged.right || merged.top > merged.bottom {
			continue
		}
		fitted = append(fitted, merged)
		widths += merged.right - merged.left + 1
		// The sweep takes a step for each column of each range. Only ranges that overlap many times can come to so many.
		if widths > MaxBytes {
			return damaged("its merged ranges overlap too often")
		}
	}
	slices.SortStableFunc(fitted, func(a, b area) int { return cmp.Or(cmp.Compare(a.top, b.top), cmp.Compare(a.left, b.left)) })
	g.merges = fitted
	return nil
}

// mergeSweep goes down the rows, and remembers for each column the merged range that covers it.
type mergeSweep struct {
	waiting []area // sorted from the top
	left    int    // the column of covers[0]
	covers  []cover
	bottom  int // the last row that a range met so far covers
	filled  int // how many of those ranges had a value
}

type cover struct {
	field  []byte
	bottom int
}

func newMergeSweep(merges []area, used area) *mergeSweep {
	return &mergeSweep{waiting: merges, left: used.left, covers: make([]cover, used.right-used.left+1)}
}

// fill gives each merged cell of a row the value that its range shows, which is that of its first cell.
func (s *mergeSweep) fill(number int, fields [][]byte) {
	for ; len(s.waiting) > 0 && s.waiting[0].top <= number; s.waiting = s.waiting[1:] {
		// A range that starts in a row that was passed over has no value.
		if s.waiting[0].top == number {
			s.start(s.waiting[0], fields)
		}
	}
	if number > s.bottom {
		return
	}
	for i, c := range s.covers {
		if c.bottom >= number {
			fields[i] = c.field
		}
	}
}

// start lays a range over its columns. Ranges must not overlap. If they do, one that starts inside another carries its value on.
func (s *mergeSweep) start(merged area, fields [][]byte) {
	first := merged.left - s.left
	field := fields[first]
	if s.covers[first].bottom >= merged.top {
		field = s.covers[first].field
	}
	if len(field) == 0 {
		return
	}
	for i := first; i <= merged.right-s.left; i++ {
		if s.covers[i].bottom < merged.bottom {
			s.covers[i] = cover{field: field, bottom: merged.bottom}
		}
	}
	s.bottom = max(s.bottom, merged.bottom)
	s.filled++
}
