package featuretest

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"bayespad/app/feature/canvas"
	"bayespad/app/model"
	"bayespad/app/project/choice"
	"bayespad/app/project/drawing"
	"bayespad/app/worker"
)

// This file names nodes, arcs and cells, and reads tables and beliefs, so that a test need not know how a project holds them.

// Refusal is the message of a request that must fail.
func Refusal[R any, Q worker.Request[R]](c *Case, request Q) string {
	c.t.Helper()
	_, err := Try(c, request)
	if err == nil {
		c.t.Fatalf("the request %T is not refused", request)
	}
	return err.Error()
}

// Cell is a place in a node's table. Rows and states are counted from 0.
func (c *Case) Cell(name string, row, state int) model.Cell {
	return model.Cell{Node: c.Node(name), Row: row, State: state}
}

// Arc joins two nodes.
func (c *Case) Arc(parent, child string) drawing.Arc {
	return drawing.Arc{From: c.Node(parent), To: c.Node(child)}
}

// ArcNames writes each of some arcs as parent>child, and sorts them.
func (c *Case) ArcNames(arcs []drawing.Arc) []string {
	var names []string
	for _, arc := range arcs {
		names = append(names, c.NameOf(arc.From)+">"+c.NameOf(arc.To))
	}
	slices.Sort(names)
	return names
}

// Arcs is ArcNames for all the arcs of the network.
func (c *Case) Arcs() []string { return c.ArcNames(c.Network.Arcs()) }

// NameOf is the name of a node.
func (c *Case) NameOf(id drawing.NodeID) string { return c.Network.Node(id).Name }

// Values gives some nodes a state each, written as node=state.
func (c *Case) Values(values ...string) *choice.Value {
	var refs []choice.Ref
	for _, value := range values {
		node, state, _ := strings.Cut(value, "=")
		refs = append(refs, choice.Ref{Node: c.Node(node), State: state})
	}
	return choice.Of(refs)
}

// Overview tells how the data is read, and how the nodes bind to it.
func (c *Case) Overview() *model.Overview {
	c.t.Helper()
	return Run(c, model.Describe{Model: c.Model})
}

// Binding tells of a node's states and its column.
func (c *Case) Binding(name string) *model.NodeInfo {
	c.t.Helper()
	return c.Overview().Nodes[c.Node(name)]
}

// Fit has every table, with the log-likelihood and the notes.
func (c *Case) Fit() *model.Tables {
	c.t.Helper()
	return Run(c, model.Fit{Model: c.Model, Tables: worker.Everything})
}

// Table is a node's whole table.
func (c *Case) Table(name string) *model.Excerpt {
	c.t.Helper()
	table := c.Fit().Of(c.Node(name))
	if table == nil {
		c.t.Fatalf("there is no table of %s", name)
	}
	return table
}

// Probabilities writes a node's table to three decimals, as "dog: 0.5 0.5; cat: 0.667 0.333".
func (c *Case) Probabilities(name string) string {
	c.t.Helper()
	return rowsOf(c.Table(name), func(row model.Row) []float64 { return row.P })
}

// Counts writes the counts behind a node's table, in the form of Probabilities.
func (c *Case) Counts(name string) string {
	c.t.Helper()
	return rowsOf(c.Table(name), func(row model.Row) []float64 { return row.Counts })
}

func rowsOf(table *model.Excerpt, numbers func(model.Row) []float64) string {
	var rows []string
	for _, row := range table.Rows {
		line := Rounded(numbers(row)...)
		if len(row.Given) > 0 {
			line = strings.Join(row.Given, ",") + ": " + line
		}
		rows = append(rows, line)
	}
	return strings.Join(rows, "; ")
}

// Rounded writes numbers to three decimals, without trailing zeros.
func Rounded(numbers ...float64) string {
	texts := make([]string, len(numbers))
	for i, x := range numbers {
		texts[i] = fmt.Sprint(math.Round(x*1000) / 1000)
	}
	return strings.Join(texts, " ")
}

// Exp turns logarithms into probabilities.
func Exp(logs []worker.Log) []float64 {
	numbers := make([]float64, len(logs))
	for i, log := range logs {
		numbers[i] = log.P()
	}
	return numbers
}

// Beliefs has the marginal of every node under some observations, each written as node=state.
func (c *Case) Beliefs(observations ...string) *canvas.Beliefs {
	c.t.Helper()
	return Run(c, canvas.Believe{Observed: c.Given(observations...)})
}

// Belief is the marginal of one node.
func (c *Case) Belief(name string, observations ...string) []float64 {
	c.t.Helper()
	return Exp(c.Beliefs(observations...).Nodes[c.Node(name)].Log)
}
