package classify

import (
	"encoding/binary"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// memory is what the trainers of one data and one class share. A study trains on the same folds again and again.
type memory struct {
	fractional bool
	weights    []float64     // of each row, between the calls of Train
	block      dataset.Block // room for reading numbers
	whole      *findings
	words      map[wordsKey]wordCounts

	deal    deal // the last that was asked for
	folds   []Fold
	ofFolds map[*int32]*findings // by where a fold starts
}

func newMemory(data *dataset.Data) *memory {
	return &memory{fractional: hasFractions(data), whole: newFindings(nil, roomForCounts), words: map[wordsKey]wordCounts{}}
}

// findings is what has been learned without some cases, and holds whatever the options are.
type findings struct {
	held    dataset.Rows
	room    int // for more cells of counts
	columns map[int]*dataset.Column
	counts  map[string]bayes.CPT // by family
	moments map[int][]moments    // by column, for each class of the whole file
	byClass []dataset.Rows       // the held rows, or all where none are
}

// roomForCounts keeps those of the whole data within 64 MB, and those of all the folds too.
const roomForCounts = 8 << 20

func newFindings(held Fold, room int) *findings {
	return &findings{
		held:    dataset.Listed(held),
		room:    room,
		columns: map[int]*dataset.Column{},
		counts:  map[string]bayes.CPT{},
		moments: map[int][]moments{},
	}
}

// keepFindingsOf remembers what is learned without each of these folds, if that takes little room.
func (t *Trainer) keepFindingsOf(folds []Fold) {
	const mostFolds, mostBytes = 100, 32 << 20
	// Each fold has its own bins for every row, and its own copy of its rows.
	bytesPerRow := len(t.Data.Columns)
	for _, column := range t.Data.Columns {
		if column.Role == dataset.Numeric {
			bytesPerRow += len(folds)
		}
	}
	t.ofFolds = map[*int32]*findings{}
	if len(folds) > mostFolds || bytesPerRow > mostBytes/max(t.Data.Table.Rows, 1) {
		return
	}
	for _, fold := range folds {
		t.ofFolds[&fold[0]] = newFindings(fold, roomForCounts/len(folds))
	}
}

func (t *Trainer) findingsWithout(held Fold) *findings {
	if len(held) == 0 {
		return t.whole
	}
	// A given network may fix a column's states.
	if kept := t.ofFolds[&held[0]]; kept != nil && kept.held.Count == len(held) && t.Network == nil {
		return kept
	}
	return newFindings(held, 0)
}

// part is the training data without some cases, and with the states and bins that are left.
type part struct {
	*Trainer
	*findings
	data *dataset.Data
}

func (t *Trainer) allRows() *part { return &part{Trainer: t, findings: t.whole, data: t.Data} }

// holdOut takes the held cases' weight away, and returns what puts it back.
func (t *Trainer) holdOut(held Fold) (rest *dataset.Data, restore func()) {
	if t.weights == nil {
		t.weights = make([]float64, t.Data.Rows)
		t.Data.Weights(0, t.weights)
	}
	for _, row := range held {
		t.weights[row] -= t.CaseWeight(int(row))
	}
	return t.Data.Reweighed(t.weights, held), func() {
		for _, row := range held {
			t.weights[row] = t.Data.WeightAt(int(row))
		}
	}
}

// relearn gives a column as the training part alone would have it.
func (p *part) relearn(c int) *dataset.Column {
	column := p.Data.Columns[c]
	switch {
	case !column.IsVariable() || p.isFixed(c) || (p.hasBell(c) && p.Network == nil && column.Role == dataset.Numeric):
		return column
	case p.columns[c] != nil:
	case column.Role == dataset.Numeric:
		p.columns[c] = column.Rebinned(p.data)
	default:
		p.columns[c] = p.withStatesLeft(c)
	}
	return p.columns[c]
}

func (p *part) withStatesLeft(c int) *dataset.Column {
	column := p.Data.Columns[c]
	before := p.total([]int{c}).Cells
	if !p.Data.Weighted() && slices.Min(before) > float64(p.held.Count) {
		return column // too few are held out to take a state away
	}
	keep := make([]bool, len(column.States))
	for state, n := range p.countAnew([]int{c}).Cells {
		keep[state] = n > 0 || before[state] == 0 || state < column.Declared
	}
	if slices.Contains(keep, false) {
		return column.Only(keep)
	}
	return column
}

func (t *Trainer) total(family []int) bayes.CPT { return t.allRows().count(family) }

// count tallies a family of columns. The result must not be changed.
func (p *part) count(family []int) bayes.CPT {
	const cellsPerEntry = 16
	key := make([]byte, 0, 8)
	for _, c := range family {
		key = binary.LittleEndian.AppendUint16(key, uint16(c))
	}
	counts, known := p.counts[string(key)]
	if known {
		return counts
	}
	counts = p.countAnew(family)
	if len(counts.Cells) <= p.room {
		p.counts[string(key)] = counts
		p.room -= len(counts.Cells) + cellsPerEntry
	}
	return counts
}

// countAnew takes the held cases from a total where it can, which is far quicker than weighing each row.
func (p *part) countAnew(family []int) bayes.CPT {
	columns := p.data.Pick(family)
	if p.held.Count == 0 || p.fractional {
		return estimate.Count(p.data, columns)
	}
	var counts bayes.CPT
	if slices.Equal(columns, p.Data.Pick(family)) {
		counts = p.total(family)
		counts.Cells = slices.Clone(counts.Cells)
	} else {
		counts = estimate.Count(p.Data, columns)
	}
	var weigh func(int) float64
	if p.Data.Weighted() {
		weigh = p.CaseWeight
	}
	estimate.AddCounts(counts.Cells, columns, p.held, -1, weigh)
	return counts
}
