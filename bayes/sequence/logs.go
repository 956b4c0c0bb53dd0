package sequence

import (
	"math"
	"slices"

	"bayespad/bayes"
)

// logs is the model in logarithms, in which nothing underflows.
type logs struct {
	initial []float64
	// outOf has a row of transitions for each earlier state, and into one for each later state.
	outOf, into bayes.CPT
	evidence    []bayes.CPT
}

func (m *HMM) logarithms() *logs {
	l := &logs{initial: logsOf(bayes.CPT{Cells: m.Initial}).Cells, outOf: logsOf(m.Transition)}
	l.into = transposed(l.outOf)
	for _, chances := range m.evidence {
		l.evidence = append(l.evidence, logsOf(chances))
	}
	return l
}

func logsOf(table bayes.CPT) bayes.CPT {
	result := bayes.CPT{States: table.States, Cells: make([]float64, len(table.Cells))}
	for cell, p := range table.Cells {
		result.Cells[cell] = bayes.Log(p)
	}
	return result
}

// weigh is HMM.Weigh for logarithms.
func (l *logs) weigh(numbers []float64, o Observations, t int) {
	for node, states := range o.States {
		if states == nil || states[t] < 0 {
			continue
		}
		for state, chance := range l.evidence[node].Row(int(states[t])) {
			numbers[state] += chance
		}
	}
}

// smoothInLogs is slower than the plain messages, and right however small a probability gets.
// Long runs of EM need it, since they drive many cells towards zero.
func (s *smoother) smoothInLogs(o Observations, progress bayes.Progress) error {
	k, l := s.States(), s.inLogs()
	scratch := newVectors(k)
	for t := range o.Steps {
		report(progress, t, 2*o.Steps)
		now := s.Filtered.Row(t)
		copy(now, l.initial)
		if t > 0 {
			multiplyInLogs(now, s.into, l.into, s.Filtered.Row(t-1), scratch)
		}
		l.weigh(now, o, t)
		s.totals[t] = bayes.LogSum(now)
		if math.IsInf(s.totals[t], -1) {
			return ImpossibleError{Step: t + 1}
		}
		for state := range now {
			now[state] -= s.totals[t]
		}
		s.LogEvidence += s.totals[t]
	}
	message, weighed := make([]float64, k), make([]float64, k)
	for t := o.Steps - 1; t >= 0; t-- {
		report(progress, 2*o.Steps-t, 2*o.Steps)
		filtered, smoothed := s.Filtered.Row(t), s.Smoothed.Row(t)
		for state, p := range filtered {
			filtered[state], smoothed[state] = math.Exp(p), math.Exp(p+message[state])
			weighed[state] = message[state] - s.totals[t]
		}
		l.weigh(weighed, o, t)
		if s.pairs != nil && t > 0 {
			s.pairs.addLogs(s.Filtered.Row(t-1), weighed, l.outOf)
		}
		multiplyInLogs(message, s.outOf, l.outOf, weighed, scratch)
	}
	return nil
}

// multiplyInLogs sets products to a matrix times a vector, in logarithms. It takes the matrix in both forms.
// The vector is scaled so that its greatest number is 1. Only a sum that still comes out tiny is taken again in logarithms.
func multiplyInLogs(products []float64, plain strips, inLogs bayes.CPT, vector, scratch []float64) {
	top := slices.Max(vector)
	for i, x := range vector {
		scratch[i] = math.Exp(x - top)
	}
	clear(products)
	for strip, rows := range plain {
		addProducts(products, rows, lanesOf(scratch, strip))
	}
	for row, p := range products {
		if p > tiny {
			products[row] = top + math.Log(p)
			continue
		}
		for i, cell := range inLogs.Row(row) {
			scratch[i] = cell + vector[i]
		}
		products[row] = bayes.LogSum(scratch)
	}
}
