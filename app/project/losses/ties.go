package losses

import (
	"slices"

	"bayespad/app/project"
)

// tieLosses tells of nodes that no longer share a table, and of the strengths of a noisy-OR.
func tieLosses(before, after *project.Network) []string {
	if before == after || !before.IsTied() {
		return nil
	}
	var parted, weakened []string
	for _, node := range before.Nodes {
		later := after.Node(node.ID)
		if later == nil || node.EarlierOf != 0 {
			continue
		}
		stays := func(id project.NodeID) bool { return after.Node(id) != nil }
		if slices.ContainsFunc(before.Sharers(node.ID), stays) && after.Sharers(node.ID) == nil {
			parted = append(parted, later.Name)
		}
		if strengthsOf(later) < strengthsOf(node) {
			weakened = append(weakened, later.Name)
		}
	}
	return slices.Concat(named("the sharing of the table of", parted), named("strengths in the noisy-OR of", weakened))
}

// strengthsOf counts those that are typed.
func strengthsOf(node *project.Node) (count int) {
	if node.NoisyOr == nil {
		return 0
	}
	for _, text := range node.NoisyOr.Causes.All() {
		if text != "" {
			count++
		}
	}
	if node.NoisyOr.Leak != "" {
		count++
	}
	return count
}
