package bayes

// NoisyOr is a table in which each parent, where it is present, brings the effect about with its own chance.
// The first state of every node means present, and the effect has two states.
type NoisyOr struct {
	// Causes has that chance for each parent. Leak is the chance of the effect without any.
	Causes []float64
	Leak   float64
}

// Row is the distribution of the effect, given the state of each parent:
//
//	P(absent) = (1 − leak) ∏ (1 − cause), over the causes that are present
func (n NoisyOr) Row(given []int) []float64 {
	present, absent := n.Leak, 1-n.Leak
	for parent, state := range given {
		if state == 0 {
			present += absent * n.Causes[parent] // which keeps the digits of a small chance, as 1 − absent would not
			absent *= 1 - n.Causes[parent]
		}
	}
	return []float64{present, absent}
}
