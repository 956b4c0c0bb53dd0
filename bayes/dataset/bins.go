package dataset

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"bayespad/bayes/phrase"
)

// The number of bins in a numeric column.
const (
	DefaultBins = 5
	MaxBins     = 100
)

// Mass is a number and the cases that have it.
type Mass struct{ Number, Cases float64 }

// bin cuts the column as its reading says.
func (d *draft) bin(data *Data) {
	d.reading = d.hint.Reading
	d.givenCuts = d.hint.CutPoints
	d.numbers = d.values.numbers()
	for code, number := range d.numbers {
		if !math.IsNaN(number) {
			d.rising = append(d.rising, int32(code))
		}
	}
	slices.SortFunc(d.rising, func(a, b int32) int { return cmp.Compare(d.numbers[a], d.numbers[b]) })
	if len(d.rising) == 0 {
		d.Role = Ignored
		text := d.Name + " has no numbers to cut into bins, so it is left out."
		d.note(Note{Topic: OnLeftOut, Text: text, Remedy: "Use it as categories", Reading: Reading{Role: Categories}})
		return
	}
	how := d.cut(data)
	d.note(Note{
		Topic:   OnBins,
		Text:    fmt.Sprintf("%s is numeric, and is cut %s into %s.", d.Name, how, phrase.Count(len(d.States), "bin")),
		Several: "are numeric, and are cut " + how + " into bins.",
		Remedy:  "Use each value as a state",
		Reading: Reading{Role: Categories},
	})
	if words := d.profile.rows - d.profile.numberRows; words > 0 {
		d.Missing += words
		text := fmt.Sprintf("%s has no number in %s, such as %s, read as missing.",
			d.Name, phrase.Count(words, "cell"), phrase.Quote(d.profile.firstWord))
		d.note(Note{Topic: OnMissing, Text: text})
	}
}

func (c *Column) cut(data *Data) (how string) {
	masses := c.Masses(data)
	bins := float64(cmp.Or(c.reading.Bins, DefaultBins))
	c.cuts = c.givenCuts
	switch {
	case c.cuts != nil || len(masses) == 0:
		how = "at the given points"
	case c.reading.EqualWidth:
		how = "at equal steps"
		least := masses[0].Number
		most := masses[len(masses)-1].Number
		for k := 1.0; k < bins && least < most; k++ {
			c.cuts = append(c.cuts, tidy(least+(most/bins-least/bins)*k))
		}
		c.cuts = slices.Compact(c.cuts)
	default:
		how = "at the quantiles"
		c.cuts = quantileCuts(masses, bins)
	}
	c.States = binLabels(c.cuts)
	return how
}

// Cuts are the upper ends of a Numeric column's bins, but for the last.
func (c *Column) Cuts() []float64 { return c.cuts }

// Rebinned is a Numeric column with its bins learned from the weights of data.
func (c *Column) Rebinned(data *Data) *Column {
	anew := *c
	anew.cut(data)
	if slices.Equal(anew.cuts, c.cuts) {
		return c
	}
	anew.state = slices.Clone(c.state)
	bin := 0
	for _, code := range c.rising {
		for bin < len(anew.cuts) && c.numbers[code] > anew.cuts[bin] {
			bin++
		}
		anew.state[code] = int16(bin)
	}
	return &anew
}

// Masses returns a Numeric column's numbers in rising order.
func (c *Column) Masses(data *Data) (masses []Mass) {
	cases := make([]float64, len(c.numbers))
	weights := BlockBuffer[float64](data.Rows)
	for from, n := range Blocks(0, data.Rows) {
		data.Weights(from, weights[:n])
		for i, weight := range weights[:n] {
			cases[c.cells.code(from+i)] += weight
		}
	}
	for _, code := range c.rising {
		if cases[code] > 0 {
			masses = append(masses, Mass{Number: c.numbers[code], Cases: cases[code]})
		}
	}
	return masses
}

// tidy removes the noise of arithmetic from a number that will stand in a label.
func tidy(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 12, 64), 64)
	return x
}

// quantileCuts interpolates between neighbouring cases, as R and pandas do by
// default. A cut that would leave a bin empty is dropped.
func quantileCuts(masses []Mass, bins float64) []float64 {
	upTo := make([]float64, len(masses))
	total := 0.0
	for i, m := range masses {
		total += m.Cases
		upTo[i] = total
	}
	at := func(rank float64) float64 {
		i, _ := slices.BinarySearch(upTo, rank+1)
		return masses[min(i, len(masses)-1)].Number
	}
	var cuts []float64
	most := masses[len(masses)-1].Number
	lastBelow := math.Inf(-1)
	for k := 1.0; k < bins; k++ {
		rank, part := math.Modf(max(total-1, 0) * k / bins)
		below, above := at(rank), at(rank+1)
		if below == lastBelow || below == most {
			continue
		}
		cut := tidy(below + part*(above-below))
		if cut < below || cut >= above {
			cut = below
		}
		cuts, lastBelow = append(cuts, cut), below
	}
	under, _ := slices.BinarySearchFunc(
		masses,
		most,
		func(m Mass, x float64) int { return cmp.Compare(m.Number, x) },
	)
	if len(cuts) == 0 &&
		under > 0 {
		return []float64{masses[under-1].Number} // nearly every case has the largest value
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
