package dataset

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file names the bins. Their edges are cuts that are short enough to read, so that a name is true of all that its bin holds.

// The significant digits of an edge.
const (
	fewestEdgeDigits = 3
	// readableDigits is the most that a cut may have and still be shown as it is.
	readableDigits = 6
	mostEdgeDigits = 15
)

// shortened rounds some cuts, such that they still part the column's rows alike.
func (c *Column) shortened(cuts []float64) (edges []float64) {
	if c.exactEdges {
		return cuts
	}
	for i := range cuts {
		edges = append(edges, c.edge(cuts, i))
	}
	return edges
}

// edge is a cut with as few digits as keep every row on its side.
func (c *Column) edge(cuts []float64, index int) float64 {
	cut := cuts[index]
	if cut == 0 {
		return cut
	}
	wholeDigits := int(math.Floor(math.Log10(math.Abs(cut)))) + 1
	rounded := func(round func(float64) float64, digits int) float64 {
		scale := math.Pow10(max(digits-wholeDigits, 0))
		return round(cut*scale) / scale
	}
	if rounded(math.Round, readableDigits) == cut {
		return cut
	}
	leeway := leewayOf(cuts, index)
	fits := func(edge float64) bool {
		return math.Abs(edge-cut) <= leeway && !c.measure.Ranking().HasBetween(min(edge, cut), max(edge, cut))
	}
	for digits := fewestEdgeDigits; digits <= mostEdgeDigits; digits++ {
		// Rounding down comes first, since it is also true of any new number that has no more digits than the edge.
		down := rounded(math.Floor, digits)
		if fits(down) {
			return down
		}
		up := rounded(math.Ceil, digits)
		if digits >= readableDigits && fits(up) {
			return up
		}
	}
	return cut
}

// leewayOf is how far an edge may lie from its cut, so that narrow bins still look as wide as they are.
func leewayOf(cuts []float64, index int) float64 {
	const shareOfBin = 0.05
	width := math.Abs(cuts[index])
	if index > 0 {
		width = min(width, cuts[index]-cuts[index-1])
	}
	if index+1 < len(cuts) {
		width = min(width, cuts[index+1]-cuts[index])
	}
	return shareOfBin * width
}

func binLabels(edges []float64) []string {
	if len(edges) == 0 {
		return []string{"any"}
	}
	text := func(i int) string { return strconv.FormatFloat(edges[i], 'f', -1, 64) }
	labels := []string{"≤ " + text(0)}
	for i := 1; i < len(edges); i++ {
		labels = append(labels, "("+text(i-1)+", "+text(i)+"]")
	}
	return append(labels, "> "+text(len(edges)-1))
}

// exportedBin matches the name that a bin has in a network file that allows no signs, such as from_minus_1_to_5.6.
var exportedBin = regexp.MustCompile(`^(le|gt|from)_((?:minus_)?\d+(?:[._]\d+)?)(?:_to_((?:minus_)?\d+(?:[._]\d+)?))?$`)

// withSigns gives such a name its signs back, and leaves any other as it is.
func withSigns(state string) string {
	found := exportedBin.FindStringSubmatch(state)
	if found == nil {
		return state
	}
	number := strings.NewReplacer("minus_", "-", "_", ".").Replace
	first, second := number(found[2]), number(found[3])
	return map[string]string{"le": "≤ " + first + second, "gt": "> " + first + second, "from": "(" + first + ", " + second + "]"}[found[1]]
}

// edgesNamed undoes binLabels. It is nil unless the states are just the names of some bins, in order.
func edgesNamed(states []string) (edges []float64) {
	states = slices.Clone(states)
	for i, state := range states {
		states[i] = withSigns(state)
	}
	for _, state := range states[:max(len(states)-1, 0)] {
		upper := strings.TrimSuffix(state[strings.LastIndex(state, " ")+1:], "]")
		edge, err := strconv.ParseFloat(upper, 64)
		if err != nil || math.IsNaN(edge) || math.IsInf(edge, 0) || len(edges) > 0 && edge <= edges[len(edges)-1] {
			return nil
		}
		edges = append(edges, edge)
	}
	if !slices.Equal(binLabels(edges), states) {
		return nil
	}
	return edges
}
