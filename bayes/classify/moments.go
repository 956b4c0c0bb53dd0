package classify

import (
	"math"
	"slices"

	"bayespad/bayes/dataset"
)

// moments is the cases, the mean and the sum of squared distances from it. Equal numbers leave that sum at exactly zero.
type moments struct{ weight, mean, squares float64 }

// plus is Chan's formula for two sets of numbers together.
func (m moments) plus(other moments) moments {
	if other.weight == 0 {
		return m
	}
	if m.weight == 0 {
		return other
	}
	weight, step := m.weight+other.weight, other.mean-m.mean
	share := other.weight / weight
	return moments{weight: weight, mean: m.mean + step*share, squares: m.squares + other.squares + step*step*m.weight*share}
}

// minus takes whole cases out. It is not exact where they had nearly all the spread, since the rest is then lost in rounding.
func (m moments) minus(held moments) (rest moments, isExact bool) {
	const leastShare = 1e-4
	if held.weight == m.weight {
		return moments{}, true
	}
	held.weight, held.squares = -held.weight, -held.squares
	rest = m.plus(held)
	return rest, rest.squares >= leastShare*m.squares && rest.weight >= leastShare*m.weight && !math.IsInf(m.squares, 0)
}

// momentsOf gives a column's moments in each class of the whole file.
func (p *part) momentsOf(c int) []moments {
	if p.moments[c] != nil {
		return p.moments[c]
	}
	column := p.Data.Columns[c]
	var classes []moments
	if p.held.Count == 0 {
		for _, rows := range p.rowsByClass() {
			classes = append(classes, p.momentsIn(column, rows, p.Data.Weigher()))
		}
	} else {
		classes = slices.Clone(p.allRows().momentsOf(c))
		for class := range classes {
			classes[class] = p.momentsLeft(column, class, classes[class])
		}
	}
	p.moments[c] = classes
	return classes
}

// momentsLeft takes the held cases from the moments of a class or, where that would not be exact, sums the others anew.
func (p *part) momentsLeft(column *dataset.Column, class int, whole moments) moments {
	if !p.fractional {
		var weigh func(int) float64
		if p.Data.Weighted() {
			weigh = p.CaseWeight
		}
		if rest, isExact := whole.minus(p.momentsIn(column, p.rowsByClass()[class], weigh)); isExact {
			return rest
		}
	}
	return p.momentsIn(column, p.allRows().rowsByClass()[class], p.data.WeightAt)
}

func (p *part) rowsByClass() []dataset.Rows {
	if p.byClass != nil {
		return p.byClass
	}
	labels, rows := p.Data.Columns[p.Class], p.held
	if rows.Count == 0 {
		rows = dataset.Rows{Count: p.Data.Rows}
	}
	p.byClass = make([]dataset.Rows, len(labels.States))
	for i := range rows.Count {
		if class := labels.StateAt(rows.At(i)); class >= 0 {
			own := &p.byClass[class]
			own.Index, own.Count = append(own.Index, int32(rows.At(i))), own.Count+1
		}
	}
	return p.byClass
}

// momentsIn takes each row once, unless weigh is given.
func (t *Trainer) momentsIn(column *dataset.Column, rows dataset.Rows, weigh func(row int) float64) (all moments) {
	for block := range rows.BlocksIn(&t.block) {
		numbers := block.Numbers(column)
		if weigh == nil && column.HasGaps() {
			numbers = withoutGaps(numbers)
		}
		if weigh == nil {
			all = all.plus(momentsOfEach(numbers))
			continue
		}
		for i, x := range numbers {
			if !math.IsNaN(x) {
				all = all.plus(moments{weight: weigh(block.At(i)), mean: x})
			}
		}
	}
	return all
}

func withoutGaps(numbers []float64) []float64 {
	kept := 0
	for _, x := range numbers {
		numbers[kept] = x
		if !math.IsNaN(x) {
			kept++
		}
	}
	return numbers[:kept]
}

// momentsOfEach finds the mean by the distances from the first number, and then the distances from the mean.
func momentsOfEach(numbers []float64) moments {
	if len(numbers) == 0 {
		return moments{}
	}
	count := float64(len(numbers))
	sum, _ := distances(numbers, numbers[0])
	mean := numbers[0] + sum/count
	_, squares := distances(numbers, mean)
	return moments{weight: count, mean: mean, squares: squares}
}

// distances sums those from a point, and their squares.
func distances(numbers []float64, from float64) (sum, squares float64) {
	for _, x := range numbers {
		sum += x - from
		squares += (x - from) * (x - from)
	}
	return sum, squares
}
