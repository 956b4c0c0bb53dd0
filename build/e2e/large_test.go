package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// This file writes the large inputs of tests and benchmarks. Their nodes and columns are named v0, v1, …

// numbered joins prefix0, prefix1, … with commas, from one number up to another.
func numbered(prefix string, from, to int) string {
	var names []string
	for i := from; i < to; i++ {
		names = append(names, fmt.Sprint(prefix, i))
	}
	return strings.Join(names, ",")
}

// bif writes a network whose nodes each have some nodes before them as parents. table gives a node's table.
func bif(nodes, states int, parentsOf func(node int) int, table func(node int) string) string {
	var text strings.Builder
	text.WriteString("network large {}\n")
	for node := range nodes {
		fmt.Fprintf(&text, "variable v%d { type discrete [%d] { %s }; }\n", node, states, numbered("s", 0, states))
	}
	for node := range nodes {
		family := fmt.Sprint("v", node)
		parents := min(parentsOf(node), node)
		if parents > 0 {
			family += " | " + numbered("v", node-parents, node)
		}
		fmt.Fprintf(&text, "probability (%s) { %s; }\n", family, table(node))
	}
	return text.String()
}

func quarters(int) string { return "default 0.25, 0.75" }

// chain is a network in which each node has the nodes just before it as parents.
func chain(nodes, parents int) string {
	return bif(nodes, 2, func(int) int { return parents }, quarters)
}

// funnel is a network whose last node has all the others as parents, and this table.
func funnel(parents int, table string) string {
	return bif(parents+1, 2, func(node int) int { return node / parents * parents }, func(node int) string {
		if node == parents {
			return table
		}
		return quarters(node)
	})
}

// variedTable is a BIF table for two states, whose rows differ from their neighbours. The first row is 0.100 and 0.900.
func variedTable(rows int) string {
	var first, second strings.Builder
	for row := range rows {
		thousandths := 100 + row%800
		fmt.Fprintf(&first, " 0.%03d", thousandths)
		fmt.Fprintf(&second, " 0.%03d", 1000-thousandths)
	}
	return "table" + first.String() + second.String()
}

// manyStates is a network of a parent and its child, which have this many states each.
func manyStates(states int) string {
	row := "default 0.5, 0.5" + strings.Repeat(", 0", states-2)
	return bif(2, states, func(int) int { return 1 }, func(int) string { return row })
}

// labels is a data file in which each column has some states, all of which occur.
func labels(rows, columns, states int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	text.WriteString(numbered("v", 0, columns))
	for row := range rows {
		for column := range columns {
			separator, state := ",", row
			if column == 0 {
				separator = "\n"
			}
			if row >= states {
				state = random.IntN(states)
			}
			fmt.Fprint(&text, separator, "s", state)
		}
	}
	return text.String()
}

// writtenOut is a network whose nodes have these numbers of states. The first two are the parents of the others,
// whose tables have every cell written out. Each row is certain, and each number has this many decimals.
func writtenOut(decimals int, states ...int) string {
	var text strings.Builder
	text.WriteString("network large {}\n")
	zero, one := fmt.Sprintf(" %.*f", decimals, 0.0), fmt.Sprintf(" %.*f", decimals, 1.0)
	for node, count := range states {
		family, rows := fmt.Sprint("v", node), 1
		if node >= 2 {
			family, rows = family+" | v0, v1", states[0]*states[1]
		}
		fmt.Fprintf(&text, "variable v%d { type discrete [%d] { %s }; }\nprobability (%s) { table", node, count, numbered("s", 0, count), family)
		for cell := range rows * count {
			if cell/rows == cell%rows%count {
				text.WriteString(one)
			} else {
				text.WriteString(zero)
			}
		}
		text.WriteString("; }\n")
	}
	return text.String()
}

// measurements is a data file of numbers, whose last column is a class.
func measurements(rows, columns int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	text.WriteString(numbered("v", 0, columns))
	for row := range rows {
		text.WriteString("\n")
		for column := range columns - 1 {
			if column == 1 { // which a tour observes
				fmt.Fprint(&text, "s", row%2, ",")
			} else {
				fmt.Fprintf(&text, "%.3f,", 100*random.Float64())
			}
		}
		fmt.Fprint(&text, "s", random.IntN(2))
	}
	return text.String()
}
