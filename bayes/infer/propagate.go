package infer

import (
	"math"
	"slices"

	"bayespad/bayes/internal/projection"
)

// safeFloor is the least product that is trusted to float64. Each message is
// scaled to sum to 1, which is enough for most evidence. Where the cells of one
// clique still drift this far apart, the propagation starts again in logarithms.
const safeFloor = 1e-290

// Propagate enters evidence and returns ln P(evidence), which is −∞ where the evidence is impossible.
// It takes time in proportion to Cells. The tree must have its tables.
func (t *Tree) Propagate(e Evidence) float64 {
	if !t.hasTables {
		panic("infer: a tree from Compile needs SetTables before it is asked")
	}
	log := t.propagate(e)
	t.pending, t.isImpossible = nil, math.IsInf(log, -1)
	return log
}

// hasMarginals propagates any evidence that is pending, and reports whether it is possible.
func (t *Tree) hasMarginals() bool {
	if t.pending != nil || !t.hasTables {
		t.Propagate(t.pending)
	}
	return !t.isImpossible
}

func (t *Tree) propagate(e Evidence) float64 {
	t.inLogs = false
	if log, safe := t.collect(e); safe && (math.IsInf(log, -1) || t.distribute()) {
		return log
	}
	log := t.collectLogs(e, (*projection.Projection).SumLogs)
	if !math.IsInf(log, -1) {
		t.distributeLogs()
	}
	return log
}

// factor is a node's table, with zeros where the evidence rules a state out.
func (t *Tree) factor(node int, e Evidence) []float64 {
	n := &t.nodes[node]
	if e[node] < 0 {
		return n.table
	}
	if n.observed == nil {
		n.observed = make([]float64, len(n.table))
	}
	clear(n.observed)
	for cell := e[node]; cell < len(n.table); cell += t.sizes[node] {
		n.observed[cell] = n.table[cell]
	}
	return n.observed
}

// absorb multiplies a clique by a smaller table, unless that might underflow.
func (c *clique) absorb(p *projection.Projection, small []float64, floor float64) (safe bool) {
	if !c.filled {
		p.Spread(c.cells, small)
		c.filled, c.floor = true, floor
		return floor >= safeFloor
	}
	if c.floor*floor < safeFloor {
		c.floor = leastAboveZero(c.cells)
	}
	c.floor *= floor
	p.Multiply(c.cells, small)
	return c.floor >= safeFloor
}

func (t *Tree) collect(e Evidence) (log float64, safe bool) {
	for _, c := range t.cliques {
		c.filled = false
	}
	for _, c := range t.cliques {
		for _, node := range c.nodes {
			if n := &t.nodes[node]; !c.absorb(&n.family, t.factor(node, e), n.floor) {
				return 0, false
			}
		}
		c.own.Sum(c.cells, c.message)
		total := 0.0
		for _, x := range c.message {
			total += x
		}
		log += math.Log(total)
		if total == 0 {
			return log, true
		}
		scaled, floor := t.scratch[:len(c.message)], 1.0
		for i, x := range c.message {
			scaled[i] = x / total
			if x > 0 && scaled[i] < floor {
				floor = scaled[i]
			}
		}
		if c.parent != nil && !c.parent.absorb(&c.fromParent, scaled, floor) {
			return 0, false
		}
	}
	return log, true
}

// distribute leaves each clique holding the posterior of its variables.
func (t *Tree) distribute() (safe bool) {
	for _, c := range slices.Backward(t.cliques) {
		update, floor := t.scratch[:len(c.message)], 1.0
		update[0] = 1
		if c.parent != nil {
			c.fromParent.Sum(c.parent.cells, update)
		}
		for i, sent := range c.message {
			if update[i] > 0 {
				update[i] /= sent
				if update[i] < floor {
					floor = update[i]
				}
			}
		}
		if !c.absorb(&c.own, update, floor) {
			return false
		}
	}
	return true
}

// collectLogs is collect in logarithms, where reduce sums a clique or maximises it.
func (t *Tree) collectLogs(e Evidence, reduce func(p *projection.Projection, large, small []float64)) (log float64) {
	t.inLogs = true
	for _, c := range t.cliques {
		clear(c.cells)
	}
	for _, c := range t.cliques {
		for _, node := range c.nodes {
			t.nodes[node].family.AddLogs(c.cells, mapped(t.factor(node, e), math.Log))
		}
		reduce(&c.own, c.cells, c.message)
		if c.parent != nil {
			c.fromParent.AddLogs(c.parent.cells, c.message)
		} else {
			log += c.message[0]
		}
	}
	return log
}

func (t *Tree) distributeLogs() {
	for _, c := range slices.Backward(t.cliques) {
		update := t.scratch[:len(c.message)]
		update[0] = 0
		if c.parent != nil {
			c.fromParent.SumLogs(c.parent.cells, update)
		}
		for i, sent := range c.message {
			if !math.IsInf(sent, -1) {
				update[i] -= sent
			}
		}
		c.own.AddLogs(c.cells, update)
	}
}

func mapped(cells []float64, f func(float64) float64) []float64 {
	result := make([]float64, len(cells))
	for i, x := range cells {
		result[i] = f(x)
	}
	return result
}

// LogMarginal is ln P(node | evidence) for each state, given the last evidence if there was any.
// It is nil where that is impossible.
func (t *Tree) LogMarginal(node int) []float64 {
	if !t.hasMarginals() {
		return nil
	}
	n := &t.nodes[node]
	marginal := make([]float64, t.sizes[node])
	if t.inLogs {
		n.alone.SumLogs(n.smallest.cells, marginal)
		return marginal
	}
	n.alone.Sum(n.smallest.cells, marginal)
	for state, p := range marginal {
		marginal[state] = math.Log(p)
	}
	return marginal
}

// FamilyMarginal fills cells, laid out as the node's table, with P(parents, node | evidence).
// They are zero where the evidence is impossible.
func (t *Tree) FamilyMarginal(node int, cells []float64) {
	if !t.hasMarginals() {
		clear(cells)
		return
	}
	n := &t.nodes[node]
	if !t.inLogs {
		n.family.Sum(n.home.cells, cells)
		return
	}
	n.family.SumLogs(n.home.cells, cells)
	copy(cells, mapped(cells, math.Exp))
}
