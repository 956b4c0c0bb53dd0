package main

import (
	"encoding/json"
	"os"
	"slices"

	"bayespad/app/feature/canvas"
	"bayespad/app/model"
)

// readEvidence reads sets of observed states, each by the names of the nodes.
func readEvidence(path string) (sets []map[string]string) {
	check(json.Unmarshal(must(os.ReadFile(path)), &sets))
	return sets
}

// marginals takes NET EVIDENCE, and gives the median over the sets of evidence. The first, which compiles
// the tree, is not timed. Its check sums the probabilities of the first states, and takes the mean over the sets.
func (b *bench) marginals() {
	p := b.open(b.files[0])
	sets := readEvidence(b.files[1])
	var times []float64
	for _, set := range sets {
		request := canvas.Believe{Observed: model.Observed{Model: p.Model}}
		for name, state := range set {
			request.Evidence = request.Evidence.With(p.Network.Named(name), state)
		}
		var beliefs *canvas.Beliefs
		b.time(func() { beliefs = must(request.Run(b.Engine)) })
		times = append(times, b.Seconds)
		for _, belief := range beliefs.Nodes {
			b.Check += belief.Log[0].P() / float64(len(sets))
		}
	}
	b.Seconds = slices.Sorted(slices.Values(times[1:]))[(len(times)-1)/2]
}
