package state

import (
	"bayespad/app/project"
	"bayespad/app/worker"
)

// Windows says which part of each long list is in view.
type Windows struct {
	Data, Predictions Scroll
	pages             [listCount]int
	// PagedTable is shown from PagedRow, and every other table from its top.
	PagedTable project.NodeID
	PagedRow   int
}

// List is a list that is shown a page at a time.
type List int

// The paged lists.
const (
	TableList List = iota
	ColumnList
	AttributeList
	FactorList
	BracketList
	LinkList
	MoveList
	MeasureList
	SwitchList
	CombinationList
	ScenarioList
	DistanceList
	StudentList
	RejectedList
	TextList
	listCount
)

const (
	pageLength = 20
	tableCells = 240
)

// Page is the part of a list that is in view. A list that has shrunk shows its last page.
func (w Windows) Page(list List, length int) worker.Span {
	return worker.Span{From: min(w.pages[list], max(length-1, 0)/pageLength*pageLength), Count: pageLength}
}

// WithoutScroll keeps only the pages, so that scrolling a grid leaves them equal.
func (w Windows) WithoutScroll() Windows {
	w.Data, w.Predictions = Scroll{}, Scroll{}
	return w
}

// TurnPage shows a list from this item on.
func (a *App) TurnPage(list List, from int) { a.now.Windows.pages[list] = from }

// TurnTable shows a node's table from this row on.
func (a *App) TurnTable(node project.NodeID, row int) {
	a.now.Windows.PagedTable, a.now.Windows.PagedRow = node, row
}

// The measures of a scrolling grid, in pixels. The style sheet agrees with them.
const (
	RowHeight   = 30
	ColumnWidth = 101
	// maxExtent stays well within the largest element that browsers lay out.
	maxExtent = 6_000_000
)

// Scroll is how far a grid is scrolled, and the size of what shows of it.
type Scroll struct{ Width, Height, Left, Top float64 }

// Strip is the rows or columns to render, and the empty pixels on either side.
type Strip struct {
	worker.Span
	Before, After int
}

// Rows is the strip of rows in view.
func (s Scroll) Rows(total int) Strip { return strip(total, RowHeight, 8, s.Top, max(s.Height, 420)) }

// Columns is the strip of columns in view.
func (s Scroll) Columns(total int) Strip {
	return strip(total, ColumnWidth, 3, s.Left, max(s.Width, 800))
}

// strip moves in steps of several items, with a step to spare on each side, so
// that most scrolling renders nothing.
func strip(total, size, step int, offset, visible float64) Strip {
	count := min(total, int(visible)/size+3*step+1)
	extent := min(total*size, maxExtent)
	first := min(max((int(offset)/size/step-1)*step, 0), total-count)
	before := first * size
	if extent < total*size { // a pixel of scrolling then passes more than a pixel of rows
		share := min(offset/(float64(extent)-visible), 1)
		first = int(share * float64(total-count))
		before = int(share * float64(extent-count*size))
	}
	return Strip{worker.Span{From: first, Count: count}, before, extent - before - count*size}
}

// ScrollData follows the grid of the Data tab.
func (a *App) ScrollData(to Scroll) { a.now.Windows.Data = to }

// ScrollPredictions follows the grid of the Classify tab.
func (a *App) ScrollPredictions(to Scroll) { a.now.Windows.Predictions = to }
