package junction

import (
	"cmp"
	"slices"

	"bayespad/bayes/internal/projection"
)

// Tree is a junction tree without its numbers, which a Propagation holds. It may be a forest.
type Tree struct {
	cliques []*clique // each before its parent
	// cells counts those of the cliques and their messages, and longestMessage those of one.
	cells, longestMessage int
	// prefersLogs holds where so many tables meet in a clique that they would underflow, and logarithms cost no more.
	prefersLogs bool
}

type clique struct {
	variables []int
	inputs    []input
	// In a Propagation, its cells run from start to middle, and its message to the parent from there to end.
	start, middle, end int

	// The separator is the variables shared with the parent. That of a root is empty.
	parent          *clique
	separator       []int
	own, fromParent *projection.Projection // onto the separator

	// floor is at most the least cell above zero, or is unfilled.
	floor float64
}

func (c *clique) size() int { return c.middle - c.start }

// input is a table that a clique takes in.
type input struct {
	node  int32
	place int32 // among the tree's tables
	onto  *projection.Projection
}

// Compiler makes trees that share their projections.
type Compiler struct {
	*Triangulation
	pool  projection.Pool
	bytes int
	// places has, while a tree is made, the place of each open node in its order. Otherwise it is −1.
	places []int
}

// NewCompiler starts a family of trees.
func (t *Triangulation) NewCompiler() *Compiler {
	return &Compiler{Triangulation: t, places: slices.Repeat([]int{-1}, len(t.Sizes))}
}

// Bytes is about the memory that its trees take together.
func (c *Compiler) Bytes() int { return c.bytes + c.pool.Bytes }

// Compile makes the tree over some open nodes. tables lists the nodes whose tables it takes in,
// which must include every table that mentions an open node. nil stands for them all.
func (c *Compiler) Compile(open, tables []int) *Tree {
	const bytesPerClique, bytesPerInput, manyInputs = 220, 24, 32
	if tables == nil {
		tables = c.allTables()
	}
	t := &Tree{cliques: c.cliques(open, tables)}
	t.prefersLogs = len(tables) > manyInputs*len(t.cliques)
	for _, k := range t.cliques {
		k.start = t.cells
		k.middle = k.start + c.cellsOf(k.variables)
		k.end = k.middle + c.cellsOf(k.separator)
		t.cells = k.end
		t.longestMessage = max(t.longestMessage, k.end-k.middle)
	}
	rehang(t.cliques)
	for _, k := range t.cliques {
		k.own = c.pool.Get(c.Sizes, k.variables, k.separator)
		if k.parent != nil {
			k.fromParent = c.pool.Get(c.Sizes, k.parent.variables, k.separator)
		}
		for i, in := range k.inputs {
			k.inputs[i].onto = c.pool.Get(c.Sizes, k.variables, c.Families[in.node])
		}
	}
	c.bytes += bytesPerClique*len(t.cliques) + bytesPerInput*len(tables)
	return t
}

// bucket has what is waiting for one node to be eliminated: the tables and the cliques of which it is the earliest.
type bucket struct {
	inputs   []input
	children []*clique
}

// cliques eliminates the open nodes on paper, and returns the cliques that this makes, each before its parent.
func (c *Compiler) cliques(open, tables []int) (cliques []*clique) {
	order := slices.Clone(open)
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(c.turns[a], c.turns[b]) })
	for place, node := range order {
		c.places[node] = place
	}
	buckets := make([]bucket, len(order))
	for place, node := range tables {
		in := input{node: int32(node), place: int32(place)}
		first := c.earliest(c.Families[node])
		if first < 0 { // one number, which is a tree to itself
			cliques = append(cliques, &clique{inputs: []input{in}})
			continue
		}
		buckets[first].inputs = append(buckets[first].inputs, in)
	}
	for place, node := range order {
		k := c.cliqueOf(buckets[place], node)
		for _, child := range buckets[place].children {
			if child != k {
				child.parent = k
				cliques = append(cliques, child)
			}
		}
		c.places[node] = -1
		next := c.earliest(k.separator)
		if next < 0 {
			cliques = append(cliques, k)
			continue
		}
		buckets[next].children = append(buckets[next].children, k)
	}
	return cliques
}

// earliest is the first place in the order that any of some nodes has, or −1 if all are fixed.
func (c *Compiler) earliest(nodes []int) int {
	first := -1
	for _, node := range nodes {
		if c.places[node] >= 0 && (first < 0 || c.places[node] < first) {
			first = c.places[node]
		}
	}
	return first
}

// cliqueOf makes the clique in which a node is summed out. A child whose separator is all of that can stand for it.
func (c *Compiler) cliqueOf(b bucket, node int) *clique {
	variables := make([]int, 0, 4)
	for _, in := range b.inputs {
		variables = c.withOpen(variables, c.Families[in.node])
	}
	for _, child := range b.children {
		variables = c.withOpen(variables, child.separator)
	}
	slices.Sort(variables)
	var k *clique
	standIn := slices.IndexFunc(b.children, func(child *clique) bool { return len(child.separator) == len(variables) })
	if standIn >= 0 {
		k = b.children[standIn]
		k.inputs = append(k.inputs, b.inputs...)
	} else {
		k = &clique{variables: variables, inputs: b.inputs}
	}
	at := slices.Index(variables, node)
	k.separator = slices.Concat(variables[:at], variables[at+1:])
	return k
}

// withOpen adds to a set those of some nodes that are open.
func (c *Compiler) withOpen(set, nodes []int) []int {
	for _, node := range nodes {
		if c.places[node] >= 0 && !slices.Contains(set, node) {
			set = append(set, node)
		}
	}
	return set
}

// View reads the marginal of some variables from one clique.
type View struct {
	clique *clique
	onto   *projection.Projection
}

// Views has, by node, the cheapest view of each open node of a tree, and that of each family whose table it takes in.
func (c *Compiler) Views(t *Tree) (nodes, families []View) {
	nodes = make([]View, len(c.Sizes))
	families = make([]View, len(c.Sizes))
	for _, k := range t.cliques {
		for _, node := range k.variables {
			known := nodes[node].clique
			if known == nil || k.size() < known.size() {
				nodes[node].clique = k
			}
		}
		for _, in := range k.inputs {
			families[in.node] = View{clique: k, onto: in.onto}
		}
	}
	for node, view := range nodes {
		if view.clique != nil {
			nodes[node].onto = c.pool.Get(c.Sizes, view.clique.variables, []int{node})
		}
	}
	return nodes, families
}
