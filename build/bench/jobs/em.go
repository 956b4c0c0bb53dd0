package main

import (
	"strconv"

	"bayespad/app/feature/em"
	"bayespad/app/model"
)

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
