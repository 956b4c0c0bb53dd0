package junction

import "bayespad/bayes"

// Potential is a node's probabilities, with what a propagation needs to know of them.
type Potential struct {
	cells []float64
	floor float64   // at most the least cell above zero
	logs  []float64 // are empty until they are needed
}

// NewTable wraps cells, which must not change while it is in use.
func NewTable(cells []float64) *Potential {
	return &Potential{cells: cells, floor: leastAboveZero(cells)}
}

// Observe makes t the table of a node with some states, with zeros for all but the one that was seen.
func (t *Potential) Observe(whole *Potential, states, seen int) {
	if len(t.cells) != len(whole.cells) {
		t.cells = make([]float64, len(whole.cells))
	}
	clear(t.cells)
	for cell := seen; cell < len(t.cells); cell += states {
		t.cells[cell] = whole.cells[cell]
	}
	t.floor = whole.floor
	t.logs = t.logs[:0]
}

func (t *Potential) takeLogs() {
	for _, p := range t.cells {
		t.logs = append(t.logs, bayes.Log(p))
	}
}

func leastAboveZero(cells []float64) float64 {
	least := 1.0
	for _, x := range cells {
		if x < least && x > 0 {
			least = x
		}
	}
	return least
}
