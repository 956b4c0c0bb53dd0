package widget_test

import (
	"testing"

	"bayespad/app/ui/widget"
)

func TestEveryRowOfAHugeGridCanBeScrolledTo(t *testing.T) {
	const rows, height = 10_000_000, 420
	top := widget.Scroll{Height: height}.Rows(rows)
	extent := top.Before + top.Count*widget.RowHeight + top.After
	for offset := 0; offset <= extent-height; offset += (extent - height) / 20 {
		s := widget.Scroll{Height: height, Top: float64(offset)}.Rows(rows)
		if s.Before > offset || s.Before+s.Count*widget.RowHeight < offset+height {
			t.Errorf("at %d, the view is not covered by %+v", offset, s)
		}
	}
	if end := (widget.Scroll{Height: height, Top: float64(extent - height)}).Rows(rows); top.From != 0 || end.From+end.Count != rows {
		t.Errorf("from %+v to %+v", top, end)
	}
}
