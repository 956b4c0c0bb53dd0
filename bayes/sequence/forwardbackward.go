package sequence

import (
	"slices"

	"bayespad/bayes"
)

// Beliefs has a row for each step, with a probability for each state.
type Beliefs struct {
	// Filtered is P(X_t | e₁…e_t), and Smoothed is P(X_t | all the observations).
	Filtered, Smoothed bayes.CPT
	LogEvidence        float64
}

// ForwardBackward filters and smooths a sequence (Russell and Norvig, "Probabilistic reasoning over time"):
//
//	forward:  f_t(x) ∝ P(e_t | x) Σ_x' P(x | x') f_{t−1}(x')
//	backward: b_t(x) = Σ_x' P(x' | x) P(e_{t+1} | x') b_{t+1}(x')
//	P(x_t | all the observations) ∝ f_t(x) b_t(x)
//
// It takes O(steps × states²) time and O(steps × states) memory. It fails with an ImpossibleError, or if the sequence exceeds MaxBeliefs.
func (m *HMM) ForwardBackward(o Observations, progress bayes.Progress) (*Beliefs, error) {
	s := smoother{HMM: m}
	err := s.smooth(o, progress)
	if err != nil {
		return nil, err
	}
	return &s.Beliefs, nil
}

// smoother follows one sequence after another, in the same memory.
type smoother struct {
	*HMM
	Beliefs
	// totals has what the forward message of each step adds up to.
	totals []float64
	// pairs, unless it is nil, sums P(x_{t−1}, x_t | e) over all the steps.
	pairs *pairSums
}

func (s *smoother) smooth(o Observations, progress bayes.Progress) error {
	err := s.checkLength(o.Steps)
	if err != nil {
		return err
	}
	k := s.States()
	s.Filtered = bayes.CPT{States: k, Cells: zeros(s.Filtered.Cells, o.Steps*k)}
	s.Smoothed = bayes.CPT{States: k, Cells: zeros(s.Smoothed.Cells, o.Steps*k)}
	s.totals, s.LogEvidence = zeros(s.totals, o.Steps), 0
	if o.Steps == 0 {
		return nil
	}
	if s.hasTinyTransition || !s.forward(o, progress) || !s.backward(o, progress) {
		return s.smoothInLogs(o, progress)
	}
	s.combine(o)
	return nil
}

// zeros is newVectors in the room of earlier ones, if that is enough.
func zeros(room []float64, cells int) []float64 {
	if cap(room) < cells+lanes {
		return newVectors(cells)
	}
	clear(room[:cells+lanes])
	return room[:cells]
}

// forward predicts and weighs at each step. It leaves the messages in Filtered, each still to be divided by its total.
// It gives up where a state is so unlikely that it might underflow, since later evidence could need that state.
func (s *smoother) forward(o Observations, progress bayes.Progress) (isSafe bool) {
	k, messages := s.States(), s.Filtered.Cells
	scratch, predicted := make([]float64, k), make([]float64, k)
	for state, chance := range s.chancesAt(o, 0, scratch) {
		messages[state] = s.Initial[state] * chance
		if isAtRisk(messages[state], s.Initial[state], chance) {
			return false
		}
		s.totals[0] += messages[state]
	}
	return s.totals[0] > 0 && inRuns(1, o.Steps, func(from, to int) bool {
		progress.Report(float64(from) / float64(2*o.Steps))
		for t := from; t < to; t++ {
			s.totals[t], _ = s.into.step(predicted, messages[t*k:], messages[(t-1)*k:], s.chancesAt(o, t, scratch), 1/s.totals[t-1])
			if s.totals[t] == 0 {
				return false
			}
		}
		return true
	})
}

// backward leaves its messages in Smoothed, scaled by the totals of forward.
// It gives up like forward, and where the message of a state that cannot be might overflow.
func (s *smoother) backward(o Observations, progress bayes.Progress) (isSafe bool) {
	k, last, messages := s.States(), o.Steps-1, s.Smoothed.Cells
	scratch := make([]float64, k)
	weighed := [2][]float64{newVectors(k), newVectors(k)} // for the even steps and the odd ones
	copy(messages[last*k:], slices.Repeat([]float64{1}, k))
	copy(weighed[last%2], s.chancesAt(o, last, scratch))
	return inRuns(1, o.Steps, func(from, to int) bool {
		progress.Report(float64(o.Steps+from) / float64(2*o.Steps))
		for t := last - from; t > last-to; t-- {
			total, isSafe := s.outOf.step(messages[t*k:], weighed[t%2], weighed[(t+1)%2], s.chancesAt(o, t, scratch), 1/s.totals[t+1])
			if !isSafe || total > 1/tiny {
				return false
			}
		}
		return true
	})
}

// combine makes the beliefs and the probability of the evidence from the messages.
func (s *smoother) combine(o Observations) {
	k := s.States()
	scratch := make([]float64, k)
	inRuns(0, o.Steps, func(from, to int) bool {
		product := 1.0 // of the latest totals, which saves most of the logarithms
		for t := from; t < to; t++ {
			filtered, smoothed, total := s.Filtered.Cells[t*k:][:k], s.Smoothed.Cells[t*k:][:k], s.totals[t]
			if s.pairs != nil && t > 0 {
				s.pairs.add(s.Filtered.Row(t-1), smoothed, s.chancesAt(o, t, scratch), 1/total)
			}
			multiplyMessages(filtered, smoothed, 1/total)
			product *= total
			if product < tiny || t == to-1 {
				s.LogEvidence += bayes.Log(product)
				product = 1
			}
		}
		return true
	})
}

// multiplyMessages makes a forward message the filtered belief, and a backward message the smoothed one.
func multiplyMessages(forward, backward []float64, scale float64) {
	backward = backward[:len(forward)]
	for state, p := range forward {
		p *= scale
		forward[state], backward[state] = p, p*backward[state]
	}
}
