package classify

import "slices"

// WithTrainingShare makes one point of a learning curve: the same trials, each trained on a
// stratified share of its training part. It also returns the mean number of cases that they train on.
func (t *Trainer) WithTrainingShare(trials []Trial, share float64, seed uint64) (smaller []Trial, meanSize float64, err error) {
	cases, err := t.Cases()
	if err != nil {
		return nil, 0, err
	}
	trained := 0
	for _, trial := range trials {
		trial.Held = slices.Concat(trial.Held, t.Share(without(cases, trial.Held), 1-share, seed))
		trained += len(cases) - len(trial.Held)
		smaller = append(smaller, trial)
	}
	return smaller, float64(trained) / float64(len(trials)), nil
}

// without takes held from cases. Both are sorted.
func without(cases, held Fold) (rest Fold) {
	for _, row := range cases {
		if len(held) > 0 && held[0] == row {
			held = held[1:]
		} else {
			rest = append(rest, row)
		}
	}
	return rest
}
