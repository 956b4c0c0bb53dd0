package engine

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"

	"bayespad/app/present/plot"
	"bayespad/app/project"
	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// Inspect asks what Naïve Bayes learned from all the rows, and what tells class A from class B.
type Inspect struct {
	Experiment
	A, B  int
	Curve int // picks among the bell curves
}

// Insight answers Inspect.
type Insight struct {
	Classes []string
	A, B    int
	Telling *Pulls
	Bells   []string
	Curves  *plot.Plot
	// Pixels counts the attributes that could be pixels. Likelihoods has an image for each class.
	Pixels      int
	Likelihoods []*Image
	Odds        *Image
}

// Image is attributes as pixels, row by row, each from −1 to 1.
type Image struct {
	Title  string
	Width  int
	Pixels []float32
}

// Run implements Request.
func (q Inspect) Run(e *Engine) (*Insight, error) {
	x, err := q.experiment(e)
	if err != nil {
		return nil, err
	}
	classes := x.classes()
	if len(classes) < 2 {
		return nil, errors.New("there is only one class, so there is nothing to tell apart")
	}
	naive, _ := x.as(project.Naive)
	m, err := naive.Train(nil)
	if err != nil {
		return nil, err
	}
	result := &Insight{Classes: classes, A: q.A % len(classes), B: q.B % len(classes), Pixels: len(pixelColumns(x.Data, x.Class))}
	if result.A == result.B {
		result.B = (result.A + 1) % len(classes)
	}
	result.Telling = telling(m, result.A, result.B)
	for i, bell := range m.Bells {
		name := x.Data.Columns[bell.Column].Name
		if result.Bells = append(result.Bells, name); i == q.Curve%len(m.Bells) {
			result.Curves = bellCurves(&bell, name, classes)
		}
	}
	if q.Width == 0 || result.Pixels == 0 {
		return result, nil
	}
	if m, err = naive.With(func(o *classify.Options) { o.Off, o.Gaussian = nil, false }).Train(nil); err == nil {
		result.draw(m, x.Class, q.Width)
	}
	return result, err
}

// telling ranks each value by its part of the Jensen–Shannon divergence between
// two classes, which weighs its odds ratio by how often it occurs, and is finite.
func telling(m *classify.Model, a, b int) *Pulls {
	type clue struct {
		Pull
		worth float64
	}
	var clues []clue
	add := func(name func() string, logA, logB float64) {
		p, q := math.Exp(logA), math.Exp(logB)
		worth := estimate.TimesLog(p, 2*p/(p+q)) + estimate.TimesLog(q, 2*q/(p+q))
		if worth > 1e-12 {
			clues = append(clues, clue{Pull{Name: name(), log: logA - logB}, worth})
		}
	}
	for node, table := range m.Tables[1:] {
		variable := m.Variables[node+1]
		for state, name := range variable.States {
			add(func() string { return variable.Name + " = " + name }, math.Log(table.P.Row(a)[state]), math.Log(table.P.Row(b)[state]))
		}
	}
	for _, bag := range m.Bags {
		for word, name := range m.Data.Columns[bag.Column].Vocabulary {
			add(func() string { return phrase.Quote(name) }, math.Log(bag.P(a, int32(word))), math.Log(bag.P(b, int32(word))))
		}
	}
	for _, bell := range m.Bells {
		for _, mean := range []float64{bell.Mean[a], bell.Mean[b]} {
			logA, logB := bell.LogDensity(a, mean), bell.LogDensity(b, mean)
			add(func() string { return m.Data.Columns[bell.Column].Name + " near " + plot.Label(mean) }, logA-max(logA, logB), logB-max(logA, logB))
		}
	}
	slices.SortStableFunc(clues, func(a, b clue) int { return cmp.Compare(b.worth, a.worth) })
	var forA, forB []Pull
	for _, c := range clues {
		if c.log > 0 && len(forA) < maxPulls/2 {
			forA = append(forA, c.Pull)
		} else if c.log < 0 && len(forB) < maxPulls/2 {
			forB = append(forB, c.Pull)
		}
	}
	return (&Pulls{m.Classes()[a], m.Classes()[b], append(forA, forB...)}).scale()
}

func bellCurves(bell *classify.Bell, name string, classes []string) *plot.Plot {
	const steps, reach = 60, 4 // standard deviations
	p := &plot.Plot{Title: "The density of " + name + " in each class", X: plot.Axis{Title: name, From: math.Inf(1), To: math.Inf(-1)}}
	for class, label := range classes[:min(len(classes), MaxShownClasses)] {
		mean, spread := bell.Mean[class], math.Sqrt(bell.Variance[class])
		series := plot.Series{Name: label + ": μ " + plot.Label(mean) + ", σ " + plot.Label(spread), Ink: class, Shape: plot.Area}
		for i := range steps + 1 {
			x := mean + spread*reach*(2*float64(i)/steps-1)
			series.Add(x, math.Exp(bell.LogDensity(class, x)))
		}
		p.Series, p.X.From, p.X.To = append(p.Series, series), min(p.X.From, mean-reach*spread), max(p.X.To, mean+reach*spread)
	}
	p.Y = plot.Axis{Title: "density", To: plot.Around("", p.Series).To}
	return p
}

func pixelColumns(data *dataset.Data, class int) (columns []int) {
	for c, column := range data.Columns {
		if c != class && column != nil && (column.IsVariable() || column.Role == dataset.Ignored) {
			columns = append(columns, c)
		}
	}
	return columns
}

// inks gives each state of each pixel its darkness: its number over the largest, or else its rank.
func inks(data *dataset.Data, columns []int) [][]float64 {
	all, darkest := make([][]float64, len(columns)), 1.0
	number := func(label string) float64 {
		x, err := strconv.ParseFloat(label, 64)
		if err != nil || !(x >= 0 && x < 1e9) {
			return -1
		}
		return x
	}
	for _, column := range data.Pick(columns) {
		for _, label := range column.States {
			darkest = max(darkest, number(label))
		}
	}
	for i, column := range data.Pick(columns) {
		for state, label := range column.States {
			ink := number(label) / darkest
			if ink < 0 {
				ink = float64(state) / float64(max(len(column.States)-1, 1))
			}
			all[i] = append(all[i], ink)
		}
	}
	return all
}

// image shows a case, if the attributes are pixels.
func (c *workedCase) image(class, width int) *Image {
	if width == 0 || len(c.terms) < 2 {
		return nil
	}
	columns := pixelColumns(c.Data, class)
	image := &Image{"This case", width, make([]float32, len(columns))}
	for i, ink := range inks(c.Data, columns) {
		if column := c.data.Columns[columns[i]]; column != nil && column.IsVariable() && column.StateAt(c.row) >= 0 {
			image.Pixels[i] = float32(ink[column.StateAt(c.row)])
		}
	}
	return image
}

// draw shows each class's mean ink, which for pixels that are on or off is P(on | class), and the log of their ratio.
func (result *Insight) draw(m *classify.Model, class, width int) {
	const fullOdds = 3 // e³ is 20 to 1
	columns, tables := pixelColumns(m.Data, class), map[int]classify.Table{}
	for _, table := range m.Tables {
		tables[table.Column] = table
	}
	inks := inks(m.Data, columns)
	mean := func(class int) *Image {
		image := &Image{result.Classes[class], width, make([]float32, len(columns))}
		for i, c := range columns {
			for state, ink := range inks[i] {
				image.Pixels[i] += float32(ink * tables[c].P.Row(class)[state])
			}
		}
		return image
	}
	for class := range min(len(result.Classes), MaxShownClasses) {
		result.Likelihoods = append(result.Likelihoods, mean(class))
	}
	result.Odds = mean(result.A)
	result.Odds.Title += " against " + result.Classes[result.B]
	for i, other := range mean(result.B).Pixels {
		if own := &result.Odds.Pixels[i]; *own != other {
			*own = float32(min(max(math.Log(float64(*own)/float64(other))/fullOdds, -1), 1))
		} else {
			*own = 0
		}
	}
}

// Histogram asks for the spread of a numeric column, with its cut points.
type Histogram struct {
	project.Model
	Column string
}

// Run implements Request.
func (q Histogram) Run(e *Engine) (*plot.Plot, error) {
	const bars = 30
	b, err := e.bind(q.Model)
	if err != nil {
		return nil, err
	}
	column, err := b.variable(q.Column)
	if err != nil {
		return nil, err
	}
	var masses []dataset.Mass
	if column.Role == dataset.Numeric {
		masses = column.Masses(b.whole.data)
	}
	if len(masses) == 0 {
		return nil, errors.New("this column has no numbers to show")
	}
	least := masses[0].Number
	step := cmp.Or(masses[len(masses)-1].Number/bars-least/bars, 1)
	series := plot.Series{Name: "rows", Shape: plot.Bars, Y: make([]float64, bars)}
	for i := range bars + 1 {
		series.X = append(series.X, least+step*float64(i))
	}
	for _, mass := range masses {
		series.Y[min(max(int((mass.Number-least)/step), 0), bars-1)] += mass.Cases
	}
	p := &plot.Plot{
		Title: "Histogram of " + column.Name + ", with its cut points", Series: []plot.Series{series},
		X: plot.Axis{Title: column.Name, From: least, To: series.X[bars]}, Y: plot.Axis{Title: "rows", To: slices.Max(series.Y), Whole: true},
	}
	for _, cut := range column.Cuts() {
		p.Marks = append(p.Marks, plot.Mark{Name: plot.Label(cut), Ink: 2, X: cut})
	}
	return p, nil
}
