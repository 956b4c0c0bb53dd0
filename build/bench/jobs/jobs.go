package main

import (
	"encoding/json"
	"log"
	"os"
	"slices"
	"strconv"

	"bayespad/app/feature/assignment"
	"bayespad/app/feature/canvas"
	"bayespad/app/feature/em"
	"bayespad/app/feature/structure"
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/worker"
)

// fit takes DATA NET. Its check is the first cell of the last node's table.
func (b *bench) fit() {
	p := b.open(b.files[1])
	b.time(func() {
		p.Data = b.load(b.files[0])
		fit := model.Fit{Model: p.Model, Tables: worker.Everything, First: p.Network.Nodes[len(p.Network.Nodes)-1].ID}
		b.Check = must(fit.Run(b.Engine)).Tables[0].Rows[0].P[0]
	})
}

// marginals takes NET EVIDENCE, and gives the median over the sets of evidence. The first, which compiles
// the tree, is not timed. Its check sums the probabilities of the first states, under the last set.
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
		times, b.Check = append(times, b.Seconds), 0
		for _, belief := range beliefs.Nodes {
			b.Check += belief.Log[0].P()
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

// search takes DATA NET, of which it keeps only the nodes.
func (b *bench) search() {
	p := b.open(b.files[1])
	p.Network = must(p.Network.Redrawn(nil))
	p.Data = b.load(b.files[0])
	b.time(func() { b.Check = must(structure.Learn{Model: p.Model}.Run(b.Engine)).After })
}

// grade takes ASSIGNMENT. Every answer is wrong, which is the slow case, since each is diagnosed.
func (b *bench) grade() {
	const students = 300
	p := b.open(b.files[0])
	course := assignment.CourseworkOf(p)
	handIn := project.HandIn{
		Format:     stored.HandInVersion,
		Assignment: p.Assignment.ID,
		Version:    must(assignment.Publish{Coursework: course}.Run(b.Engine)).Version,
	}
	for _, q := range p.Assignment.Questions {
		handIn.Responses = handIn.Responses.With(q.ID, project.Response{Text: "0.12345"})
	}
	files := make([]string, students)
	for i := range files {
		handIn.Student = "student " + strconv.Itoa(i)
		files[i] = string(stored.EncodeHandIn(&handIn))
	}
	b.time(func() {
		var pile project.Pile
		for _, text := range files {
			pile = append(pile, stored.Submit("hand-in", int64(len(text)), text)...)
		}
		if book := must(assignment.Grade{Coursework: course, Pile: &pile}.Run(b.Engine)); len(book.Students) != students {
			log.Fatal(book.Rejected[0].Why)
		}
	})
}
