package parse

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bayespad/bayes/dataset"
)

// Cuts reads cut points parted by spaces, or by semicolons or commas and spaces.
// With bayes.ErrAmbiguous it still returns them, read with decimal commas.
func Cuts(text string) (cuts []float64, ambiguity error) {
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ";", " ")) {
		cut, err := Number(strings.TrimSuffix(word, ","), AnyNumber)
		cuts = append(cuts, cut)
		if CheckStored(err) != nil || len(cuts) >= dataset.MaxBins {
			return nil, fmt.Errorf("type up to %d cut points with spaces between them, such as 2.5 4 7", dataset.MaxBins-1)
		}
		ambiguity = cmp.Or(ambiguity, err)
	}
	slices.Sort(cuts)
	return slices.Compact(cuts), ambiguity
}
