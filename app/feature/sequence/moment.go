package sequence

import (
	"math"

	"bayespad/app/project/drawing"
	"bayespad/app/worker"
)

// Moment has every node at one step, given the observations up to it.
type Moment struct {
	Step    int // counted from 1
	Beliefs map[drawing.NodeID][]worker.Log
	Seen    drawing.StateOf
}

// chosenStep is the worked one, or else the last observed one in view. It is counted from 0, and worked from 1.
func (t *Timeline) chosenStep(worked int) int {
	if worked > 0 && worked <= t.Count {
		return worked - 1
	}
	from, to := t.Shown.Within(t.Count)
	return max(min(to, t.Steps)-1, from)
}

func (s *Solution) momentAt(step int, belief []float64) *Moment {
	m := &Moment{Step: step + 1, Beliefs: map[drawing.NodeID][]worker.Log{}, Seen: drawing.StateOf{}}
	for node, one := range s.Dynamic {
		id := s.IDs[node]
		for _, p := range s.Of(node, step, belief) {
			m.Beliefs[id] = append(m.Beliefs[id], worker.Log(math.Log(p)))
		}
		if seen := s.Seen(node, step); seen >= 0 {
			m.Seen[id] = one.States[seen]
		}
	}
	return m
}
