package main

import (
	"encoding/json"
	"os"
	"slices"
	"strconv"

	"bayespad/app/feature/canvas"
	"bayespad/app/feature/em"
	"bayespad/app/model"
)

// marginals takes NET EVIDENCE, and gives the median over the sets of evidence. The first, which compiles
// the tree, is not timed. Its check sums the probabilities of the first states, and takes the mean over the sets.
func (b *bench) marginals() {
	p := b.open(b.files[0])
	var sets []map[string]string
	check(json.Unmarshal(must(os.ReadFile(b.files[1])), &sets))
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

// em takes DATA NET, and times the step after the first.
func (b *bench) em() {
	p := b.open(b.files[1])
	p.Data = b.load(b.files[0])
	for range 2 {
		b.time(func() { p.EM = must(em.Iterate{Model: p.Model, Iterations: 1}.Run(b.Engine)) })
	}
}

// converge takes DATA NET, and steps takes DATA NET COUNT. Both start from the tables in NET.
// Their check sums the first cell of each table.
func (b *bench) converge() { b.iterate(0) }
func (b *bench) steps()    { b.iterate(must(strconv.Atoi(b.files[2]))) }

func (b *bench) iterate(iterations int) {
	p := b.open(b.files[1])
	b.time(func() {
		p.Data = b.load(b.files[0])
		p.EM = must(em.Iterate{Model: p.Model, Iterations: iterations}.Run(b.Engine))
		for _, table := range must(model.Fill(b.Engine, p.Model)).Tables {
			b.Check += table.Cells[0]
		}
	})
}
