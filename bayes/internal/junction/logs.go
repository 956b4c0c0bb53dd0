package junction

import (
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/internal/projection"
)

// calibrateLogs is Calibrate in logarithms, which never underflow but are slow to sum.
func (p *Propagation) calibrateLogs(weight float64) float64 {
	log := p.collectLogs((*projection.Projection).SumLogs)
	if !math.IsInf(log, -1) {
		p.distributeLogs(bayes.Log(weight))
	}
	return log
}

// collectLogs is collect in logarithms, where reduce sums a clique or maximises it.
func (p *Propagation) collectLogs(reduce func(p *projection.Projection, large, small []float64)) (log float64) {
	p.inLogs = true
	clear(p.cells[:p.tree.cells])
	for _, c := range p.tree.cliques {
		cells := p.cellsOf(c)
		for _, in := range c.inputs {
			table := p.Tables[in.node]
			if len(table.logs) == 0 {
				table.takeLogs()
			}
			in.onto.AddLogs(cells, table.logs[p.starts[in.place]:])
		}
		message := p.messageOf(c)
		reduce(c.own, cells, message)
		if c.parent != nil {
			c.fromParent.AddLogs(p.cellsOf(c.parent), message)
		} else {
			log += message[0]
		}
	}
	return log
}

func (p *Propagation) distributeLogs(logWeight float64) {
	for _, c := range slices.Backward(p.tree.cliques) {
		update := p.scratchFor(c)
		update[0] = logWeight
		if c.parent != nil {
			c.fromParent.SumLogs(p.cellsOf(c.parent), update)
		}
		for i, sent := range p.messageOf(c) {
			if !math.IsInf(sent, -1) {
				update[i] -= sent
			}
		}
		c.own.AddLogs(p.cellsOf(c), update)
	}
}

// Maximise writes into states those of the open nodes that make the product of the tables largest, and returns
// its logarithm. The tree is no longer calibrated.
func (p *Propagation) Maximise(sizes, states []int) float64 {
	log := p.collectLogs((*projection.Projection).MaxLogs)
	for _, c := range slices.Backward(p.tree.cliques) {
		decided := bayes.Index(sizes, c.separator, states)
		cells := p.cellsOf(c)
		best, top := 0, math.Inf(-1)
		for block, base := range c.own.Outer {
			for i, offset := range c.own.Inner {
				cell := block*len(c.own.Inner) + i
				if int(base+offset) == decided && cells[cell] > top {
					best, top = cell, cells[cell]
				}
			}
		}
		bayes.Assign(sizes, c.variables, best, states)
	}
	return log
}
