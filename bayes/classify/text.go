package classify

import (
	"math"
	"slices"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// Bag is a text attribute as a bag of words.
//
// By counts (multinomial), each class has one distribution over the vocabulary, and each word of a
// text is a draw from it. By presence (Bernoulli), each word of the vocabulary is in the text or is not.
type Bag struct {
	Column   int
	Presence bool
	// Counts has a row for each class: how often each word occurs, or in how many texts.
	Counts bayes.CPT
	// Totals is the words of each class, or its texts.
	Totals []float64
	// Size counts the words that the training part has, and Added is what the estimator adds to each count.
	Size  int
	Added float64

	known []bool
	// For presence: ln P(no word is there) over the words that may be absent, and how many may not.
	logAbsent []float64
	certain   []int
}

// wordCounts has a last row for the texts without a class, whose words are in the vocabulary too.
type wordCounts struct {
	words bayes.CPT
	texts []float64
}

func (t *Trainer) addText(counts wordCounts, c, row int, weight float64) {
	words := t.Data.Columns[c].WordsAt(row)
	class := int(t.Data.Columns[t.Class].StateAt(row))
	if words == nil {
		return
	}
	if class < 0 {
		class = len(counts.texts) - 1
	}
	counts.texts[class] += weight
	if t.Presence {
		words = distinct(words)
	}
	for _, word := range words {
		counts.words.Row(class)[word] += weight
	}
}

func distinct(words []int32) []int32 { return slices.Compact(slices.Sorted(slices.Values(words))) }

func (p *part) countWords(c int) wordCounts {
	count := func(data *dataset.Data) wordCounts {
		classes := len(p.Data.Columns[p.Class].States) + 1
		size := len(p.Data.Columns[c].Vocabulary)
		counts := wordCounts{words: bayes.CPT{States: size, Cells: make([]float64, classes*size)}, texts: make([]float64, classes)}
		for row := range data.Rows {
			p.addText(counts, c, row, data.WeightAt(row))
		}
		return counts
	}
	if p.fractional {
		return count(p.data)
	}
	key := wordsKey{column: c, presence: p.Presence}
	if _, known := p.words[key]; !known {
		p.words[key] = count(p.Data)
	}
	counts := p.words[key]
	counts.words.Cells = slices.Clone(counts.words.Cells)
	counts.texts = slices.Clone(counts.texts)
	for _, row := range p.held.Index {
		p.addText(counts, c, int(row), -p.CaseWeight(int(row)))
	}
	return counts
}

type wordsKey struct {
	column   int
	presence bool
}

func (p *part) learnBag(c int) (Bag, error) {
	column := p.Data.Columns[c]
	whole := p.Data.Columns[p.Class]
	shape := bayes.Structure{
		Variables: []bayes.Variable{whole.Variable, {Name: column.Name, States: column.Vocabulary}},
		Parents:   [][]int{nil, {0}},
	}
	if err := shape.Validate(); err != nil {
		return Bag{}, err
	}
	counts := p.countWords(c)
	b := Bag{Column: c, Presence: p.Presence, Counts: bayes.CPT{States: counts.words.States}, known: make([]bool, counts.words.States)}
	for cell, n := range counts.words.Cells {
		if word := cell % len(b.known); n > 0 && !b.known[word] {
			b.known[word], b.Size = true, b.Size+1
		}
	}
	shape.Variables[0], shape.Variables[1].States = p.data.Columns[p.Class].Variable, make([]string, b.States())
	rule, err := p.Estimator.Rule(shape, 1, nil)
	if err != nil {
		return b, err
	}
	b.Added = rule.Added(0)
	for state, class := range bayes.Match(shape.Variables[0].States, whole.States) {
		b.Counts.Cells = append(b.Counts.Cells, counts.words.Row(class)...)
		b.Totals = append(b.Totals, estimate.Sum(counts.words.Row(class)))
		if b.Presence {
			b.Totals[state] = counts.texts[class]
			b.addAbsence(state)
		}
	}
	return b, nil
}

func (b *Bag) addAbsence(class int) {
	log, certain := 0.0, 0
	for word, known := range b.known {
		if p := b.P(class, int32(word)); known && p == 1 {
			certain++
		} else if known {
			log += math.Log1p(-p)
		}
	}
	b.logAbsent = append(b.logAbsent, log)
	b.certain = append(b.certain, certain)
}

// States is the K of the estimator's formula.
func (b *Bag) States() int {
	if b.Presence {
		return 2
	}
	return max(b.Size, 1)
}

// P is the probability of a word in a class.
func (b *Bag) P(class int, word int32) float64 {
	total := b.Totals[class] + b.Added*float64(b.States())
	if total == 0 {
		return 1 / float64(b.States())
	}
	return (b.Counts.Row(class)[word] + b.Added) / total
}

// Knows reports whether the training part has a word.
func (b *Bag) Knows(word int32) bool { return word >= 0 && b.known[word] }

// Known leaves out the words that training never saw and, for presence, the repeats.
func (b *Bag) Known(words []int32) []int32 {
	words = slices.DeleteFunc(slices.Clone(words), func(word int32) bool { return !b.Knows(word) })
	if b.Presence {
		return distinct(words)
	}
	return words
}

// LogLikelihood is ln P(text | class), for the Known words of the text.
func (b *Bag) LogLikelihood(class int, words []int32) float64 {
	log := b.LogAbsent(class, words)
	for _, word := range words {
		log += math.Log(b.P(class, word))
	}
	return log
}

// LogAbsent is the part of LogLikelihood that the words outside the text make. By counts they make none.
func (b *Bag) LogAbsent(class int, words []int32) float64 {
	if !b.Presence {
		return 0
	}
	log, certain := b.logAbsent[class], b.certain[class]
	for _, word := range words {
		if p := b.P(class, word); p == 1 {
			certain--
		} else {
			log -= math.Log1p(-p)
		}
	}
	if certain > 0 {
		return math.Inf(-1)
	}
	return log
}
