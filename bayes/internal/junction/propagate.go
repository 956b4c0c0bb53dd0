package junction

import (
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/internal/projection"
)

// safeFloor is the least product that is trusted to float64. Each message is
// scaled to sum to 1, which is enough for most evidence. Where the cells of one
// clique still drift this far apart, the propagation starts again in logarithms.
const safeFloor = 1e-290

// safeWeight can be divided by safeFloor without overflow.
const safeWeight = 1e18

// unfilled is the floor of a clique that has taken nothing in yet.
const unfilled = -1

// Propagation holds the numbers of one tree at a time. It is ready for use once it has its Tables.
type Propagation struct {
	// Tables has one for each node of the structure.
	Tables []*Potential
	// Room is about the most cells that any of its trees will need.
	Room int

	tree           *Tree
	starts         []int32
	cells, scratch []float64
	inLogs         bool
}

// Load takes up a tree. starts has, for each of the tree's tables, the cell that the states of
// the fixed nodes pick when every open node is in its first state.
func (p *Propagation) Load(t *Tree, starts []int32) {
	p.tree, p.starts = t, starts
	needed := t.cells + t.longestMessage
	if len(p.cells) < needed {
		p.grow(needed)
	}
	p.scratch = p.cells[t.cells:]
}

// grow goes straight to Room once a good part of that is needed. A wasm module never gives memory back,
// so to outgrow one large block after another would take several times as much.
func (p *Propagation) grow(cells int) {
	if cells > p.Room/8 {
		cells = max(cells, p.Room)
	}
	p.cells = make([]float64, cells)
}

// Calibrate sums the product of the tables over the open nodes, and returns the logarithm of that.
// Unless it is −∞, each clique is left with the posterior of its variables, times weight.
func (p *Propagation) Calibrate(weight float64) float64 {
	if !p.tree.prefersLogs && weight < safeWeight {
		log, safe := p.collect()
		if safe && (math.IsInf(log, -1) || p.distribute(weight)) {
			return log
		}
	}
	return p.calibrateLogs(weight)
}

// absorb multiplies a clique's cells by a smaller table, and reports whether that was safe from underflow.
func (c *clique) absorb(cells []float64, onto *projection.Projection, small []float64, floor float64) (safe bool) {
	if c.floor == unfilled {
		onto.Spread(cells, small)
		c.floor = floor
		return floor >= safeFloor
	}
	if c.floor*floor < safeFloor {
		c.floor = leastAboveZero(cells)
	}
	c.floor *= floor
	onto.Multiply(cells, small)
	return c.floor >= safeFloor
}

// collect passes messages from the leaves to the roots.
func (p *Propagation) collect() (log float64, safe bool) {
	p.inLogs = false
	for _, c := range p.tree.cliques {
		c.floor = unfilled
	}
	product := 1.0
	for _, c := range p.tree.cliques {
		cells := p.cellsOf(c)
		for _, in := range c.inputs {
			table := p.Tables[in.node]
			if !c.absorb(cells, in.onto, table.cells[p.starts[in.place]:], table.floor) {
				return 0, false
			}
		}
		message := p.messageOf(c)
		c.own.Sum(cells, message)
		total := 0.0
		for _, x := range message {
			total += x
		}
		if total == 0 {
			return math.Inf(-1), true
		}
		// A logarithm is slow, so the totals are multiplied for as long as that is safe.
		product *= total
		if product < 1e-15 || product > 1e15 {
			log += bayes.Log(product)
			product = 1
		}
		if c.parent != nil && !p.send(c, total) {
			return 0, false
		}
	}
	return log + bayes.Log(product), true
}

// send gives the parent a clique's message, scaled to sum to 1.
func (p *Propagation) send(c *clique, total float64) (safe bool) {
	scaled := p.scratchFor(c)
	floor := 1.0
	for i, x := range p.messageOf(c) {
		scaled[i] = x / total
		if x > 0 && scaled[i] < floor {
			floor = scaled[i]
		}
	}
	return c.parent.absorb(p.cellsOf(c.parent), c.fromParent, scaled, floor)
}

// distribute passes messages back from the roots. Each is divided by the one that was sent the other way.
func (p *Propagation) distribute(weight float64) (safe bool) {
	for _, c := range slices.Backward(p.tree.cliques) {
		update := p.scratchFor(c)
		update[0] = weight
		if c.parent != nil {
			c.fromParent.Sum(p.cellsOf(c.parent), update)
		}
		floor := 1.0
		for i, sent := range p.messageOf(c) {
			if update[i] > 0 {
				update[i] /= sent
				if update[i] < floor {
					floor = update[i]
				}
			}
		}
		if !c.absorb(p.cellsOf(c), c.own, update, floor) {
			return false
		}
	}
	return true
}

func (p *Propagation) cellsOf(c *clique) []float64   { return p.cells[c.start:c.middle] }
func (p *Propagation) messageOf(c *clique) []float64 { return p.cells[c.middle:c.end] }

// scratchFor is room for another message over a clique's separator.
func (p *Propagation) scratchFor(c *clique) []float64 { return p.scratch[:c.end-c.middle] }

// LogMarginal fills marginal with the logarithms of what a view shows of the calibrated tree.
func (p *Propagation) LogMarginal(v View, marginal []float64) {
	if p.inLogs {
		v.onto.SumLogs(p.cellsOf(v.clique), marginal)
		return
	}
	v.onto.Sum(p.cellsOf(v.clique), marginal)
	for cell, x := range marginal {
		marginal[cell] = bayes.Log(x)
	}
}

// Marginal is LogMarginal without the logarithms.
func (p *Propagation) Marginal(v View, marginal []float64) {
	if !p.inLogs {
		v.onto.Sum(p.cellsOf(v.clique), marginal)
		return
	}
	v.onto.SumLogs(p.cellsOf(v.clique), marginal)
	exponentiate(marginal)
}

// Count calibrates the tree, and adds weight × the posterior of each family to its node's counts, which are laid out
// as the Tables are. It returns what Calibrate does.
func (p *Propagation) Count(counts [][]float64, weight float64) float64 {
	log := p.Calibrate(weight)
	if math.IsInf(log, -1) {
		return log
	}
	for _, c := range p.tree.cliques {
		cells := p.cellsOf(c)
		if p.inLogs {
			exponentiate(cells)
		}
		for _, in := range c.inputs {
			in.onto.Add(cells, counts[in.node][p.starts[in.place]:])
		}
	}
	p.inLogs = false
	return log
}

func exponentiate(cells []float64) {
	for i, x := range cells {
		cells[i] = math.Exp(x)
	}
}
