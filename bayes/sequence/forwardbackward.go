package sequence

import (
	"math"
	"slices"

	"bayespad/bayes"
)

// Beliefs has a row for each step, with a probability for each state.
type Beliefs struct {
	// Filtered is P(X_t | e₁…e_t), and Smoothed is P(X_t | all the observations).
	Filtered, Smoothed bayes.CPT
	LogEvidence        float64
}

// ForwardBackward filters and smooths a sequence. The error is an ImpossibleError, or says that it is too long.
func (m *HMM) ForwardBackward(o Observations, progress bayes.Progress) (*Beliefs, error) {
	return m.forwardBackward(o, nil, progress)
}

// forwardBackward also adds Σ_t P(x_t, x_{t+1} | e) to each cell of pairs, unless that is nil.
func (m *HMM) forwardBackward(o Observations, pairs []float64, progress bayes.Progress) (*Beliefs, error) {
	err := m.checkLength(o.Steps)
	if err != nil {
		return nil, err
	}
	b := &Beliefs{}
	b.Filtered = bayes.CPT{States: m.States(), Cells: make([]float64, o.Steps*m.States())}
	b.Smoothed = bayes.CPT{States: m.States(), Cells: make([]float64, o.Steps*m.States())}
	totals, isSafe := m.forward(o, b, progress)
	if !isSafe {
		return b, m.inLogs().forwardBackward(o, b, pairs, progress)
	}
	m.backward(o, b, totals, pairs, progress)
	return b, nil
}

// tiny is far above the least float, so that no one step takes a number from above it to zero.
const tiny = 1e-150

// forward predicts, weighs and normalises at each step. It returns what each step's numbers added up to.
// It gives up where a state is so unlikely that it might underflow, since later evidence could need that state.
func (m *HMM) forward(o Observations, b *Beliefs, progress bayes.Progress) (totals []float64, isSafe bool) {
	k := m.States()
	totals = make([]float64, o.Steps)
	into := transposed(m.Transition)
	product := 1.0 // of the latest totals, which saves most of the logarithms
	for t := range o.Steps {
		report(progress, t, 2*o.Steps)
		now := b.Filtered.Cells[t*k:][:k]
		if t == 0 {
			copy(now, m.Initial)
		} else {
			multiply(now, into, b.Filtered.Cells[(t-1)*k:][:k])
		}
		m.Weigh(now, o, t)
		total := 0.0
		for _, p := range now {
			if p < tiny && p > 0 {
				return nil, false
			}
			total += p
		}
		if total == 0 {
			return nil, false
		}
		scale := 1 / total
		for state := range now {
			now[state] *= scale
		}
		totals[t] = total
		product *= total
		if product < tiny || t == o.Steps-1 {
			b.LogEvidence += math.Log(product)
			product = 1
		}
	}
	return totals, true
}

// backward sends the message P(e_{t+1}… | X_t) from the last step to the first, scaled by the totals of forward.
func (m *HMM) backward(o Observations, b *Beliefs, totals, pairs []float64, progress bayes.Progress) {
	k := m.States()
	message, weighed := slices.Repeat([]float64{1}, k), make([]float64, k)
	for t := o.Steps - 1; t >= 0; t-- {
		report(progress, 2*o.Steps-t, 2*o.Steps)
		smoothed, scale := b.Smoothed.Cells[t*k:][:k], 1/totals[t]
		for state, p := range b.Filtered.Cells[t*k:][:k] {
			smoothed[state] = p * message[state]
			weighed[state] = message[state] * scale
			if p == 0 { // its message means nothing, and could overflow
				weighed[state] = 0
			}
		}
		m.Weigh(weighed, o, t)
		multiply(message, m.Transition.Cells, weighed)
		for before := 0; pairs != nil && t > 0 && before < k; before++ {
			p, transition, row := b.Filtered.Cells[(t-1)*k+before], m.Transition.Cells[before*k:][:k], pairs[before*k:][:k]
			for state, w := range weighed {
				row[state] += p * transition[state] * w
			}
		}
	}
}

// multiply sets each product to that of a row of the matrix with the vector. It takes four rows at a time, which wasm needs to be quick.
func multiply(products, matrix, vector []float64) {
	k, row := len(vector), 0
	for ; row+4 <= len(products); row += 4 {
		a, b, c, d := matrix[row*k:][:k], matrix[(row+1)*k:][:k], matrix[(row+2)*k:][:k], matrix[(row+3)*k:][:k]
		var sumA, sumB, sumC, sumD float64
		for i, x := range vector {
			sumA += a[i] * x
			sumB += b[i] * x
			sumC += c[i] * x
			sumD += d[i] * x
		}
		products[row], products[row+1], products[row+2], products[row+3] = sumA, sumB, sumC, sumD
	}
	for ; row < len(products); row++ {
		sum := 0.0
		for i, cell := range matrix[row*k:][:k] {
			sum += cell * vector[i]
		}
		products[row] = sum
	}
}

func transposed(square bayes.CPT) []float64 {
	k := square.States
	cells := make([]float64, k*k)
	for cell, p := range square.Cells {
		cells[cell%k*k+cell/k] = p
	}
	return cells
}

// forwardBackward is the same in logarithms. It is slower, and right however small a probability gets.
func (l logs) forwardBackward(o Observations, b *Beliefs, pairs []float64, progress bayes.Progress) error {
	k := l.States()
	terms, totals := make([]float64, k), make([]float64, o.Steps)
	b.LogEvidence = 0
	for t := range o.Steps {
		report(progress, t, 2*o.Steps)
		now := b.Filtered.Row(t)
		copy(now, l.initial)
		for state := 0; t > 0 && state < k; state++ {
			for before, p := range b.Filtered.Row(t - 1) {
				terms[before] = p + l.transition[before*k+state]
			}
			now[state] = logSum(terms)
		}
		l.weigh(now, o, t)
		totals[t] = logSum(now)
		if math.IsInf(totals[t], -1) {
			return ImpossibleError{Step: t + 1}
		}
		for state := range now {
			now[state] -= totals[t]
		}
		b.LogEvidence += totals[t]
	}
	message, weighed := make([]float64, k), make([]float64, k)
	for t := o.Steps - 1; t >= 0; t-- {
		report(progress, 2*o.Steps-t, 2*o.Steps)
		for state, p := range b.Filtered.Row(t) {
			b.Smoothed.Row(t)[state] = math.Exp(p + message[state])
			b.Filtered.Row(t)[state] = math.Exp(p)
			weighed[state] = message[state] - totals[t]
		}
		l.weigh(weighed, o, t)
		for before := 0; t > 0 && before < k; before++ {
			for state, w := range weighed {
				terms[state] = l.transition[before*k+state] + w
				if pairs != nil {
					pairs[before*k+state] += math.Exp(b.Filtered.Row(t - 1)[before] + terms[state])
				}
			}
			message[before] = logSum(terms)
		}
	}
	return nil
}
