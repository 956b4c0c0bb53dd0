package dataset

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"bayespad/bayes/phrase"
)

// binCount is the number of quantile bins in a numeric column.
const binCount = 5

// mass is a number and the cases that have it.
type mass struct{ number, cases float64 }

// bin cuts the column at its quantiles.
func (d *draft) bin(data *Data) {
	masses := d.masses(data)
	if len(masses) == 0 {
		d.Role = Ignored
		d.note("Use it as categories", as(Categories), "%s has no numbers to cut into bins, so it is left out.", d.Name)
		return
	}
	d.cuts = quantileCuts(masses)
	d.States = binLabels(d.cuts)
	d.note("Use each value as a state", as(Categories), "%s is numeric, and is cut at its quantiles into %s.", d.Name, phrase.Count(len(d.States), "bin"))
	if words := d.profile.rows - d.profile.numberRows; words > 0 {
		d.Missing += words
		d.note("", nil, "%s has no number in %s, such as %s, read as missing.",
			d.Name, phrase.Count(words, "cell"), phrase.Quote(cmp.Or(d.profile.firstWord, d.profile.withComma)))
	}
}

// masses returns the column's numbers in rising order.
func (d *draft) masses(data *Data) []mass {
	all := make([]mass, len(d.values))
	weights := BlockBuffer[float64](data.Rows)
	for from, n := range Blocks(0, data.Rows) {
		data.Weights(from, weights[:n])
		for i, weight := range weights[:n] {
			all[d.cells.code(from+i)].cases += weight
		}
	}
	for code, v := range d.values {
		all[code].number = v.number
	}
	all = slices.DeleteFunc(all, func(m mass) bool { return m.cases == 0 || math.IsNaN(m.number) })
	slices.SortFunc(all, func(a, b mass) int { return cmp.Compare(a.number, b.number) })
	return all
}

// quantileCuts interpolates between neighbouring cases, as R and pandas do by
// default. A cut that would leave a bin empty is dropped.
func quantileCuts(masses []mass) []float64 {
	upTo := make([]float64, len(masses))
	total := 0.0
	for i, m := range masses {
		total += m.cases
		upTo[i] = total
	}
	at := func(rank float64) float64 {
		i, _ := slices.BinarySearch(upTo, rank+1)
		return masses[min(i, len(masses)-1)].number
	}
	var cuts []float64
	most, lastBelow := masses[len(masses)-1].number, math.Inf(-1)
	for k := 1.0; k < binCount; k++ {
		rank, part := math.Modf(max(total-1, 0) * k / binCount)
		below, above := at(rank), at(rank+1)
		if below == lastBelow || below == most {
			continue
		}
		// Rounding removes the noise of the interpolation from the label.
		cut, _ := strconv.ParseFloat(strconv.FormatFloat(below+part*(above-below), 'g', 12, 64), 64)
		if cut < below || cut >= above {
			cut = below
		}
		cuts, lastBelow = append(cuts, cut), below
	}
	if under, _ := slices.BinarySearchFunc(masses, most, func(m mass, x float64) int { return cmp.Compare(m.number, x) }); len(cuts) == 0 && under > 0 {
		return []float64{masses[under-1].number} // nearly every case has the largest value
	}
	return cuts
}

func binLabels(cuts []float64) []string {
	if len(cuts) == 0 {
		return []string{"any"}
	}
	text := func(i int) string { return strconv.FormatFloat(cuts[i], 'f', -1, 64) }
	labels := []string{"≤ " + text(0)}
	for i := 1; i < len(cuts); i++ {
		labels = append(labels, "("+text(i-1)+", "+text(i)+"]")
	}
	return append(labels, "> "+text(len(cuts)-1))
}
