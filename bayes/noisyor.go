package bayes

import "slices"

// NoisyOr is a table in which each parent, where it is present, brings the effect about with its own chance.
// The effect has two states.
type NoisyOr struct {
	// Causes has that chance for each parent. Leak is the chance of the effect without any.
	Causes []float64
	Leak   float64
	// Present has the state of each parent that means present, and Effect the node's own. Without them, the first states do.
	Present []int
	Effect  int
}

// Row is the distribution of the effect, given the state of each parent:
//
//	P(absent) = (1 − leak) ∏ (1 − cause), over the causes that are present
func (n NoisyOr) Row(given []int) []float64 {
	present, absent := n.Leak, 1-n.Leak
	for parent, state := range given {
		if n.Present == nil && state == 0 || n.Present != nil && state == n.Present[parent] {
			present += absent * n.Causes[parent] // which keeps the digits of a small chance, as 1 − absent would not
			absent *= 1 - n.Causes[parent]
		}
	}
	if n.Effect == 1 {
		return []float64{absent, present}
	}
	return []float64{present, absent}
}

// RowAt is Row for a row of the table, whose parents have so many states each. The first parent changes slowest.
func (n NoisyOr) RowAt(sizes []int, row int) []float64 {
	given := make([]int, len(sizes))
	for parent, size := range slices.Backward(sizes) {
		given[parent], row = row%size, row/size
	}
	return n.Row(given)
}

// Table writes out every row.
func (n NoisyOr) Table(sizes []int) CPT {
	rows := 1
	for _, size := range sizes {
		rows *= size
	}
	table := CPT{States: 2, Cells: make([]float64, 0, 2*rows)}
	for row := range rows {
		table.Cells = append(table.Cells, n.RowAt(sizes, row)...)
	}
	return table
}
