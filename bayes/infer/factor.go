package infer

import (
	"slices"

	"bayespad/bayes"
)

// Factor is a table over some variables, the first changing slowest. It serves
// variable elimination by hand, where every step is to be shown.
type Factor struct {
	Variables []int
	Cells     []float64
}

// FactorOf is a node's table with the observed variables fixed at their states.
func FactorOf(n bayes.Network, node int, e Evidence) Factor {
	sizes, family := n.Sizes(), n.Family(node)
	f := Factor{Variables: slices.DeleteFunc(slices.Clone(family), func(member int) bool { return e[member] >= 0 })}
	states := slices.Clone(e)
	for cell := range Size(sizes, f.Variables) {
		f.Assign(sizes, cell, states)
		f.Cells = append(f.Cells, n.Tables[node].Row(n.RowOf(node, states))[states[node]])
	}
	return f
}

// Size is the number of combinations of some variables. It stops growing past MaxCells.
func Size(sizes, variables []int) int {
	cells := 1
	for _, variable := range variables {
		cells = min(cells*sizes[variable], MaxCells+1)
	}
	return cells
}

// Assign writes the states that a cell stands for into states, which has an entry for every node.
func (f Factor) Assign(sizes []int, cell int, states []int) {
	for _, variable := range slices.Backward(f.Variables) {
		states[variable], cell = cell%sizes[variable], cell/sizes[variable]
	}
}

// At is the cell for these states.
func (f Factor) At(sizes, states []int) float64 {
	cell := 0
	for _, variable := range f.Variables {
		cell = cell*sizes[variable] + states[variable]
	}
	return f.Cells[cell]
}

// Scope lists the variables of any of the factors.
func Scope(factors []Factor) (variables []int) {
	for _, f := range factors {
		variables = append(variables, f.Variables...)
	}
	slices.Sort(variables)
	return slices.Compact(variables)
}

// Product multiplies factors into one over these variables, which must include all of theirs.
func Product(sizes, variables []int, factors []Factor) Factor {
	product := Factor{variables, slices.Repeat([]float64{1}, Size(sizes, variables))}
	for _, f := range factors {
		p := project(sizes, variables, f.Variables)
		p.multiply(product.Cells, f.Cells)
	}
	return product
}

// SumOut adds a factor up over one of its variables.
func (f Factor) SumOut(sizes []int, variable int) Factor {
	kept := slices.DeleteFunc(slices.Clone(f.Variables), func(other int) bool { return other == variable })
	p := project(sizes, f.Variables, kept)
	sum := Factor{kept, make([]float64, p.cells)}
	p.sum(f.Cells, sum.Cells)
	return sum
}
