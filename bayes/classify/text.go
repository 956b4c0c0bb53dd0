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

	occurrences []float64 // of each word, in texts with or without a class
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
		words = distinct(slices.Clone(words))
	}
	ofClass := counts.words.Row(class)
	for _, word := range words {
		ofClass[word] += weight
	}
}

// distinct overwrites words.
func distinct(words []int32) []int32 {
	slices.Sort(words)
	return slices.Compact(words)
}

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

// learnBag gives a row of counts to each of the listed classes of the file.
func (p *part) learnBag(c int, classes []int) (b Bag, err error) {
	column := p.Data.Columns[c]
	if err := p.shapeOf(bayes.Variable{Name: column.Name, States: column.Vocabulary}).Validate(); err != nil {
		return b, err
	}
	counts := p.countWords(c)
	size := counts.words.States
	b = Bag{Column: c, Presence: p.Presence, Counts: bayes.CPT{States: size}, occurrences: make([]float64, size)}
	for ofClass := range slices.Chunk(counts.words.Cells, size) {
		for word, n := range ofClass {
			b.occurrences[word] += n
		}
	}
	for _, n := range b.occurrences {
		if n > 0 {
			b.Size++
		}
	}
	b.Added, err = p.addedTo(&b)
	for state, class := range classes {
		b.Counts.Cells = append(b.Counts.Cells, counts.words.Row(class)...)
		b.Totals = append(b.Totals, estimate.Sum(counts.words.Row(class)))
		if b.Presence {
			b.Totals[state] = counts.texts[class]
			b.addAbsence(state)
		}
	}
	return b, err
}

// shapeOf is the class as the parent of one attribute.
func (p *part) shapeOf(attribute bayes.Variable) bayes.Structure {
	return bayes.Structure{Variables: []bayes.Variable{p.data.Columns[p.Class].Variable, attribute}, Parents: [][]int{nil, {0}}}
}

// addedTo is what the estimator adds to each count of a bag.
func (p *part) addedTo(b *Bag) (float64, error) {
	words := bayes.Variable{Name: p.Data.Columns[b.Column].Name, States: []string{""}}
	if p.Estimator.BDeu { // no other α depends on the number of states
		words.States = make([]string, b.States())
	}
	rule, err := p.Estimator.Rule(p.shapeOf(words), 1, nil)
	if err != nil {
		return 0, err
	}
	return rule.Added(0), nil
}

func (b *Bag) addAbsence(class int) {
	log, certain := 0.0, 0
	for word, n := range b.occurrences {
		if p := b.P(class, int32(word)); n > 0 && p >= 1 {
			certain++
		} else if n > 0 {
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

func (b *Bag) total(class int) float64 { return b.Totals[class] + b.Added*float64(b.States()) }

// P is the probability of a word in a class.
func (b *Bag) P(class int, word int32) float64 {
	total := b.total(class)
	if total == 0 {
		return 1 / float64(b.States())
	}
	return (b.Counts.Row(class)[word] + b.Added) / total
}

// Knows reports whether the training part has a word.
func (b *Bag) Knows(word int32) bool { return word >= 0 && b.occurrences[word] > 0 }

// Known leaves out the words that training never saw and, for presence, the repeats.
func (b *Bag) Known(words []int32) []int32 { return b.appendKnown(nil, words) }

func (b *Bag) appendKnown(known, words []int32) []int32 {
	for _, word := range words {
		if b.Knows(word) {
			known = append(known, word)
		}
	}
	if b.Presence {
		return distinct(known)
	}
	return known
}

// LogLikelihood is ln P(text | class), for the Known words of the text.
func (b *Bag) LogLikelihood(class int, words []int32) float64 {
	return b.LogAbsent(class, words) + b.logPresent(class, words)
}

// logPresent takes a logarithm only when the product nears underflow, since one costs more than ten factors.
func (b *Bag) logPresent(class int, words []int32) (log float64) {
	counts, total := b.Counts.Row(class), b.total(class)
	if total == 0 {
		return -float64(len(words)) * bayes.Log(float64(b.States()))
	}
	product := 1.0
	for _, word := range words {
		product *= (counts[word] + b.Added) / total
		if product < 1e-150 {
			log, product = log+bayes.Log(product), 1
		}
	}
	return log + bayes.Log(product)
}

// LogAbsent is the part of LogLikelihood that the words outside the text make. By counts they make none.
func (b *Bag) LogAbsent(class int, words []int32) float64 {
	if !b.Presence {
		return 0
	}
	log, certain := b.logAbsent[class], b.certain[class]
	for _, word := range words {
		if p := b.P(class, word); p >= 1 {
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
