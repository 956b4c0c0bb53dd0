package classify

import (
	"math"
	"slices"
	"sort"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// Leaving one case out changes only its own class's part of Naïve Bayes, and that by little. So no model is
// trained for each case. Each attribute is learned once, and each case is taken out of it as it is scored.

// LeavesOneOut holds for trials of Naïve Bayes that each test the one whole case that they hold out. Try trains no model for those.
func (t *Trainer) LeavesOneOut(trials []Trial) bool {
	isOther := func(trial Trial) bool {
		return len(trial.Held) != 1 || trial.Test != nil || !slices.Equal(trial.Held, trial.Rows)
	}
	return t.Network == nil && !t.Tree && !t.fractional && len(trials) > 1 && !slices.ContainsFunc(trials, isOther)
}

// heldCase is one case, with its scores under the model of all the others.
type heldCase struct {
	row, class int // the class may be dataset.Missing
	scores     Scores
}

func (t *Trainer) tryEachAlone(trials []Trial, progress bayes.Progress, report func(*Outcome)) error {
	const mostScores = 1 << 20 // at a time
	step := mostScores / len(t.Data.Columns[t.Class].States)
	for from := 0; from < len(trials); from += step {
		some := trials[from:min(from+step, len(trials))]
		cases := t.quickCases(some)
		err := t.allRows().scoreEachAlone(cases, func(share float64) {
			progress.Report((float64(from) + share*float64(len(some))) / float64(len(trials)))
		})
		o := &Outcome{Weight: 1}
		for i := 0; i < len(some) && err == nil; i++ {
			if len(cases) == 0 || cases[0].row != int(some[i].Held[0]) {
				err = t.try(some[i], from+i, nil, report)
				continue
			}
			o.Row, o.Trial, o.Actual, o.Scores = cases[0].row, from+i, cases[0].class, cases[0].scores
			o.Majority = t.majority(some[i].Held)
			report(o)
			cases = cases[1:]
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// quickCases leaves out a row without weight, and the last case of a class. Each of those needs a model of its own.
func (t *Trainer) quickCases(trials []Trial) (cases []heldCase) {
	labels, totals := t.Data.Columns[t.Class], t.total([]int{t.Class}).Cells
	scores := make(Scores, len(trials)*len(totals))
	for i, trial := range trials {
		row := int(trial.Held[0])
		class := int(labels.StateAt(row))
		if t.CaseWeight(row) == 1 && (class < 0 || totals[class] > 1) {
			cases = append(cases, heldCase{row: row, class: class, scores: scores[i*len(totals):][:len(totals)]})
		}
	}
	return cases
}

func (p *part) scoreEachAlone(cases []heldCase, progress bayes.Progress) error {
	err := p.addPriors(cases)
	attributes := p.Attributes()
	for i := 0; i < len(attributes) && err == nil; i++ {
		progress.Report(float64(i) / float64(len(attributes)))
		switch c := attributes[i]; {
		case p.Data.Columns[c].Role == dataset.Text:
			err = p.addWords(cases, c)
		case p.hasBell(c):
			p.addBells(cases, c)
		case p.Data.Columns[c].Role == dataset.Numeric:
			err = p.addBins(cases, c)
		default:
			err = p.addStates(cases, c, p.Data.Columns[c])
		}
	}
	return err
}

func (p *part) addPriors(cases []heldCase) error {
	shape := bayes.Structure{Variables: []bayes.Variable{p.Data.Columns[p.Class].Variable}, Parents: [][]int{nil}}
	rule, err := p.Estimator.Rule(shape, 0, p.Priors[p.Class])
	if err != nil {
		return err
	}
	without := map[int][]float64{} // a case of each class
	for _, held := range cases {
		if without[held.class] == nil {
			counts := slices.Clone(p.total([]int{p.Class}).Cells)
			if held.class >= 0 {
				counts[held.class]--
			}
			without[held.class] = logsOf(rule.Row(counts))
		}
		copy(held.scores, without[held.class])
	}
	return nil
}

// addStates takes column c with the bins that these cases leave it, if it has bins.
func (p *part) addStates(cases []heldCase, c int, column *dataset.Column) error {
	rule, err := p.Estimator.Rule(p.shapeOf(column.Variable), 1, p.Priors[c])
	if err != nil {
		return err
	}
	counts := estimate.Count(p.Data, []*dataset.Column{p.Data.Columns[p.Class], column})
	ofOthers, ofOwn := logsOf(rule.Table(counts).Cells), logsOf(rule.LeavingOneOut(counts).Cells)
	// A state goes with its last case, which is then scored without it.
	isLast := make([]bool, len(column.States))
	if column.Role == dataset.Categories {
		for state, n := range p.total([]int{c}).Cells {
			isLast[state] = n == 1 && state >= column.Declared
		}
	}
	for _, held := range cases {
		state := int(column.StateAt(held.row))
		if state < 0 || isLast[state] {
			continue
		}
		for class := range held.scores {
			if class == held.class {
				held.scores[class] += ofOwn[class*counts.States+state]
			} else {
				held.scores[class] += ofOthers[class*counts.States+state]
			}
		}
	}
	return nil
}

// addBins cuts the column once for all the cases that stand alike to its pivots.
func (p *part) addBins(cases []heldCase, c int) error {
	column := p.Data.Columns[c]
	pivots := column.Pivots(p.Data)
	alike := make([][]heldCase, 2*len(pivots)+1)
	for _, held := range cases {
		if x := column.NumberAt(held.row); !math.IsNaN(x) {
			below := sort.SearchFloat64s(pivots, x)
			place := 2 * below
			if below < len(pivots) && pivots[below] == x {
				place++
			}
			alike[place] = append(alike[place], held)
		}
	}
	for _, cases := range alike {
		if cases == nil {
			continue
		}
		rest, restore := p.holdOut(Fold{int32(cases[0].row)})
		rebinned := column.Rebinned(rest)
		restore()
		if err := p.addStates(cases, c, rebinned); err != nil {
			return err
		}
	}
	return nil
}

func (p *part) everyClass() []int {
	classes := make([]int, len(p.Data.Columns[p.Class].States))
	for class := range classes {
		classes[class] = class
	}
	return classes
}

func (p *part) addBells(cases []heldCase, c int) {
	column, classes := p.Data.Columns[c], p.everyClass()
	whole := p.momentsOf(c)
	left := slices.Clone(whole)
	bell := Bell{Column: c}
	for _, held := range cases {
		x := column.NumberAt(held.row)
		if math.IsNaN(x) {
			continue
		}
		copy(left, whole)
		if held.class >= 0 {
			left[held.class] = p.momentsWithout(held, column, whole[held.class])
		}
		if bell.fit(left, classes) {
			for class, curve := range bell.curves {
				held.scores[class] += curve.at(x)
			}
		}
	}
}

func (p *part) momentsWithout(held heldCase, column *dataset.Column, whole moments) moments {
	if left, isExact := whole.minus(moments{weight: 1, mean: column.NumberAt(held.row)}); isExact {
		return left
	}
	rest, restore := p.holdOut(Fold{int32(held.row)})
	defer restore()
	return p.momentsIn(column, p.rowsByClass()[held.class], rest.WeightAt)
}

func (p *part) addWords(cases []heldCase, c int) error {
	bag, err := p.learnBag(c, p.everyClass())
	if err != nil {
		return err
	}
	fewer := bag.withOneTextFewer()
	addedAtSize := map[int]float64{}
	var own, known []int32
	for _, held := range cases {
		words := p.Data.Columns[c].WordsAt(held.row)
		if words == nil {
			continue
		}
		// The words outside the text keep their counts, so the whole bag knows what their absence is worth.
		own = bag.appendKnown(own[:0], words)
		for class := range held.scores {
			if class == held.class {
				held.scores[class] += fewer.LogAbsent(class, own)
			} else {
				held.scores[class] += bag.LogAbsent(class, own)
			}
		}
		bag.addText(own, held.class, -1)
		added, isKnown := addedAtSize[bag.Size]
		if !isKnown {
			added, err = p.addedTo(&bag)
			addedAtSize[bag.Size] = added
		}
		if err != nil {
			return err
		}
		bag.Added = added
		known = bag.appendKnown(known[:0], own)
		for class := range held.scores {
			held.scores[class] += bag.logPresent(class, known)
		}
		bag.addText(own, held.class, 1)
	}
	return nil
}

// withOneTextFewer is, for presence, the bag if each class lost a text but no word.
func (b *Bag) withOneTextFewer() *Bag {
	fewer := *b
	if b.Presence {
		fewer.Totals, fewer.logAbsent, fewer.certain = slices.Clone(b.Totals), nil, nil
		for class := range fewer.Totals {
			fewer.Totals[class] = max(fewer.Totals[class]-1, 0)
			fewer.addAbsence(class)
		}
	}
	return &fewer
}

// addText counts the Known words of a text once more, or once less. It leaves what absence is worth as it is.
func (b *Bag) addText(words []int32, class int, times float64) {
	for _, word := range words {
		if b.occurrences[word] == 0 || b.occurrences[word]+times == 0 {
			b.Size += int(times)
		}
		b.occurrences[word] += times
		if class >= 0 {
			b.Counts.Row(class)[word] += times
		}
	}
	if class >= 0 && b.Presence {
		b.Totals[class] += times
	} else if class >= 0 {
		b.Totals[class] += times * float64(len(words))
	}
}
