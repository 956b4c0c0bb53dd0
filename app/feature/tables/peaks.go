package tables

import (
	"errors"
	"math"

	"bayespad/app/explain"
	"bayespad/app/model"
	"bayespad/app/present/format"
	f "bayespad/app/present/formula"
	"bayespad/app/present/plot"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
)

// PeaksAtOnce is as many brackets as fit side by side on a screen.
const PeaksAtOnce = 3

// FindPeaks asks for some brackets of the log-likelihood, each as a curve over its own θ.
// The estimator has no part in it: the peak of a bracket is the maximum-likelihood estimate.
type FindPeaks struct {
	workspace.Model
	// From is the first bracket that is wanted, counted from 0. With Alone, only the bracket of Cell is, or else the very first.
	From  int
	Alone bool
	Cell  model.Cell
	Drags Drags
}

// Drags says where each of the wanted brackets has its θ. One that is not Moved is at its peak.
type Drags [PeaksAtOnce]Drag

// Drag is where a θ has been dragged to.
type Drag struct {
	Theta float64
	Moved bool
}

// Peaks answers FindPeaks.
type Peaks struct {
	Count int // of all the brackets
	List  []Peak
	// Total is the whole log-likelihood, with the listed brackets where they were dragged to.
	Total worker.Log
}

// Peak is one bracket as a function of one cell, θ. The other cells of its row share 1 − θ as their counts do.
type Peak struct {
	Name, Symbol string
	// Product is the bracket's part of the likelihood, Sum its logarithm, and Working finds the peak.
	Product, Sum, Working f.Formula
	Top, Theta            float64
	Now                   worker.Log
	// Likelihood is scaled to 1 at the peak, since it is far too small to label an axis.
	Likelihood, Logarithm *plot.Plot
}

// Run implements worker.Request.
func (q FindPeaks) Run(e *worker.Engine) (*Peaks, error) {
	q.Estimator = estimate.Default
	peaks, total := &Peaks{}, 0.0
	var cells []explain.CountedCell
	err := eachCountedRow(e, q.Model, func(t *model.NodeTable, row int) {
		counts := t.Counts.Row(row)
		total += rowLikelihood(counts, estimate.Rule{Method: estimate.ML}.Row(counts))
		peaks.Count++
		switch {
		case q.Alone && q.Network.Holder(q.Cell.Node) == t.Node.ID && q.Cell.Row == row && q.Cell.State < len(counts):
			cells = []explain.CountedCell{explain.CellOf(t, row, q.Cell.State)}
		case q.Alone && cells == nil, !q.Alone && peaks.Count > q.From && len(cells) < PeaksAtOnce:
			cells = append(cells, explain.CellOf(t, row, 0))
		}
	})
	if err != nil {
		return nil, err
	}
	if peaks.Count == 0 {
		return nil, errors.New("the likelihood needs data, or typed counts")
	}
	for i, cell := range cells {
		symbol := "θ"
		if !q.Alone {
			symbol += subscript(q.From + i)
		}
		curve := curveOf(cell)
		peak := curve.peak(cell.Label(), symbol, q.Drags[i])
		total += float64(peak.Now) - curve.at(peak.Top)
		peaks.List = append(peaks.List, peak)
	}
	peaks.Total = worker.Log(total)
	return peaks, nil
}

// subscript numbers the parameters as Russell and Norvig do: θ, θ₁, θ₂.
func subscript(n int) (digits string) {
	for ; n > 0; n /= 10 {
		digits = string('₀'+rune(n%10)) + digits
	}
	return digits
}

// bracketCurve is hits ln θ + misses ln(1 − θ) + rest. The rest is zero in a row of two cells.
type bracketCurve struct{ hits, misses, rest float64 }

func curveOf(c explain.CountedCell) bracketCurve {
	counts := c.Counts.Row(c.Row)
	var curve bracketCurve
	for state, n := range counts {
		if state == c.State {
			curve.hits = n
		} else {
			curve.misses += n
		}
	}
	for state, n := range counts {
		if state != c.State {
			curve.rest += timesLog(n, n/curve.misses)
		}
	}
	return curve
}

// timesLog is n ln p, in which a count of zero adds nothing whatever p is.
func timesLog(n, p float64) float64 {
	if n == 0 {
		return 0
	}
	return n * bayes.Log(p)
}

func (c bracketCurve) at(theta float64) float64 {
	return timesLog(c.hits, theta) + timesLog(c.misses, 1-theta) + c.rest
}

func (c bracketCurve) peak(name, symbol string, drag Drag) Peak {
	n := c.hits + c.misses
	p := Peak{Name: name, Symbol: symbol, Top: c.hits / n, Theta: c.hits / n}
	if drag.Moved {
		p.Theta = drag.Theta
	}
	p.Now = worker.Log(c.at(p.Theta))

	theta := f.Var(symbol)
	other := f.Paren(f.Count(1), f.Op("−"), theta)
	p.Product = f.Formula{f.Row(f.Pow(theta, f.Count(c.hits)), f.Pow(other, f.Count(c.misses)))}
	p.Sum = f.Join("+", f.Row(f.Count(c.hits), f.Var("ln"), theta), f.Row(f.Count(c.misses), f.Var("ln"), other))
	if c.rest != 0 {
		p.Product = append(p.Product, f.Row(f.Op("×"), f.Num(format.Product(c.rest))))
		p.Sum = append(p.Sum, f.Row(f.Op("−"), f.Num(format.Log(-c.rest))))
	}
	p.Working = f.Formula{theta}.Equals(f.Over(f.Count(c.hits), f.Count(n))).Equals(f.Num(format.Probability(p.Top)))

	highest := c.at(p.Top)
	p.Logarithm = c.plot(p, "ln L", c.at)
	p.Likelihood = c.plot(p, "L, against its peak", func(theta float64) float64 { return math.Exp(c.at(theta) - highest) })
	p.Likelihood.Y = plot.Axis{Title: p.Likelihood.Y.Title, To: 1.05}
	return p
}

// plot has the curve of a function of θ, a dot where θ is, and a line at the peak.
func (c bracketCurve) plot(p Peak, title string, height func(theta float64) float64) *plot.Plot {
	series := []plot.Series{{}, {Ink: 1, Shape: plot.Dots}}
	for _, theta := range explain.Thetas(estimate.Beta{A: c.hits + 1, B: c.misses + 1}.Interval()) {
		series[0].Add(theta, height(theta))
	}
	y := plot.Around(title, series)
	series[1].Add(p.Theta, math.Max(height(p.Theta), y.From))
	return &plot.Plot{Title: p.Name, X: plot.Unit(p.Symbol), Y: y, Series: series, Marks: []plot.Mark{{Ink: 7, X: p.Top}}}
}
