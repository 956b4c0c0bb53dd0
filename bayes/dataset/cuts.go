package dataset

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"bayespad/bayes/dataset/internal/store"
)

func (c *Column) binCount() float64 { return float64(cmp.Or(c.reading.Bins, DefaultBins)) }

func (c *Column) learnCuts(data *Data) []float64 {
	if c.givenCuts != nil {
		return c.givenCuts
	}
	spread := c.spread(data)
	switch {
	case spread.Total == 0:
		return nil
	case c.reading.EqualWidth:
		return c.shortened(equalCuts(spread.Least(), spread.Most(), c.binCount()))
	}
	return c.shortened(quantileCuts(spread, c.binCount()))
}

// spread is how the cases of some data lie along the column's numbers.
func (c *Column) spread(data *Data) *store.Spread {
	ranking := c.measure.Ranking()
	return ranking.Spread(data.casesBy(ranking.Groups), func(row int) float64 {
		if row >= data.Rows {
			return 0
		}
		return data.WeightAt(row)
	})
}

// casesBy sums the weights of the rows with each code.
func (d *Data) casesBy(codes *store.Codes) []float64 {
	cases := make([]float64, codes.Size)
	if d.Weighted() || d.Rows < codes.Rows() {
		for row := range d.Rows {
			cases[codes.At(row)] += d.WeightAt(row)
		}
		return cases
	}
	held := codes.TallyOf(d.held)
	for code, rows := range codes.Tally() {
		cases[code] = float64(rows - held[code])
	}
	return cases
}

func equalCuts(least, most, bins float64) (cuts []float64) {
	for k := 1.0; k < bins && least < most; k++ {
		cuts = append(cuts, tidy(least+(most/bins-least/bins)*k))
	}
	return slices.Compact(cuts)
}

// tidy removes the noise of arithmetic from a number that will stand in a label.
func tidy(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 12, 64), 64)
	return x
}

// neighbours gives the numbers of the two cases between which the k-th quantile of so many lies, and how far along it does.
func neighbours(s *store.Spread, cases, k, bins float64) (below, above, part float64) {
	rank, part := math.Modf(max(cases-1, 0) * k / bins)
	return s.Reaching(rank + 1), s.Reaching(rank + 2), part
}

// quantileCuts interpolates between neighbouring cases, as R and pandas do by
// default. A cut that would leave a bin empty is dropped.
func quantileCuts(s *store.Spread, bins float64) (cuts []float64) {
	most := s.Most()
	lastBelow := math.Inf(-1)
	for k := 1.0; k < bins; k++ {
		below, above, part := neighbours(s, s.Total, k, bins)
		if below == lastBelow || below == most {
			continue
		}
		cut := tidy(below + part*(above-below))
		if cut < below || cut >= above {
			cut = below
		}
		cuts, lastBelow = append(cuts, cut), below
	}
	if len(cuts) == 0 && s.Least() < most {
		return []float64{s.Below(most)} // nearly every case has the largest value
	}
	return cuts
}

// Pivots lists, rising, the numbers that a Numeric column's cuts are learned from when one whole case is left out.
// Two cases that stand alike to each of them leave the same cuts behind.
func (c *Column) Pivots(data *Data) []float64 {
	s := c.spread(data)
	if c.givenCuts != nil || s.Total == 0 {
		return nil
	}
	pivots := []float64{s.Least(), s.Most()}
	if s.Least() < s.Most() {
		pivots = append(pivots, s.Below(s.Most()))
	}
	for k := 1.0; k < c.binCount() && !c.reading.EqualWidth; k++ {
		below, above, _ := neighbours(s, s.Total-1, k, c.binCount())
		pivots = append(pivots, below, above)
	}
	slices.Sort(pivots)
	return slices.Compact(pivots)
}
