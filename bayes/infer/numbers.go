package infer

import "bayespad/bayes"

// Numbers are the random numbers that a seed gives to likelihood weighting. The first byte of a number nearly always decides the
// state, so one word of the generator has the first bytes of a draw in eight samples. The next eight words have the rest of each.
type Numbers struct {
	seed uint64
	// draws is how many numbers a sample uses: one for each node that is not observed.
	draws int
}

const wordsPerDraw = 1 + 8

// NewNumbers depends on the evidence only through the number of observed nodes.
func NewNumbers(e Evidence, seed uint64) Numbers {
	return Numbers{seed: seed, draws: len(e) - len(e.Observed())}
}

// InTurn gives the numbers of the first sample, then those of the second, and so on.
func (n Numbers) InTurn() func() float64 {
	used := 0
	return func() float64 {
		sample, draw := used/n.draws, used%n.draws
		used++
		return numberAt(n.state(sample/8, draw), sample%8)
	}
}

// state is that of the generator for one draw of the samples 8·word to 8·word + 7.
func (n Numbers) state(word, draw int) uint64 {
	return n.seed + uint64(1+wordsPerDraw*(word*n.draws+draw))*bayes.Stride
}

// numberAt is the whole number in [0, 1) of one of the eight samples that share a state.
func numberAt(state uint64, sample int) float64 {
	first := bayes.Scramble(state) >> (8 * sample) << 56
	rest := bayes.Scramble(state+uint64(1+sample)*bayes.Stride) >> 8
	return bayes.Fraction(first | rest)
}
