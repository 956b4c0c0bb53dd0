package junction

import "slices"

const (
	// largeClique is the number of cells from which a pass over a clique costs more than the search for a smaller one.
	largeClique = 256
	// maxCandidates keeps that search linear where one variable is in thousands of cliques.
	maxCandidates = 100
)

// rehang moves the children of large cliques to smaller ones, since each child costs two passes over its parent.
// Any later clique that holds a child's separator can be its parent. The cliques must have their cells laid out.
func rehang(cliques []*clique) {
	if !slices.ContainsFunc(cliques, (*clique).isLarge) {
		return
	}
	// holders lists, for each variable, the cliques with it that are still to come.
	holders := map[int][]*clique{}
	children := map[*clique]int{}
	for _, c := range cliques {
		children[c.parent]++
		for _, variable := range c.variables {
			holders[variable] = append(holders[variable], c)
		}
	}
	for _, c := range cliques {
		for _, variable := range c.variables {
			holders[variable] = holders[variable][1:]
		}
		// A clique must take something in, or its cells would never be filled.
		if c.parent == nil || !c.parent.isLarge() || children[c.parent]+len(c.parent.inputs) == 1 {
			continue
		}
		children[c.parent]--
		c.parent = c.smallestParent(holders)
		children[c.parent]++
	}
}

func (c *clique) smallestParent(holders map[int][]*clique) *clique {
	rarest := slices.MinFunc(c.separator, func(a, b int) int { return len(holders[a]) - len(holders[b]) })
	candidates := holders[rarest]
	best := c.parent
	for _, other := range candidates[:min(len(candidates), maxCandidates)] {
		if other.size() < best.size() && other.holds(c.separator) {
			best = other
		}
	}
	return best
}

func (c *clique) isLarge() bool { return c.size() >= largeClique }

func (c *clique) holds(variables []int) bool {
	return !slices.ContainsFunc(variables, func(variable int) bool { return !slices.Contains(c.variables, variable) })
}
