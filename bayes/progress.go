package bayes

// Progress hears what share of some long work is done, from 0 to 1. It may be nil.
type Progress func(share float64)

// Report tells of a share, if anyone listens.
func (p Progress) Report(share float64) {
	if p != nil {
		p(share)
	}
}
