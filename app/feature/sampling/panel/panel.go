// Package panel is the Sampling section of the Query tab.
package panel

import (
	"errors"
	"fmt"

	"bayespad/app/feature/sampling"
	"bayespad/app/page"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/app/session"
	"bayespad/bayes/dataset"
)

// State is what has been chosen in the section, and the worker's answer. It is no part of the project.
type State struct {
	Rows, Seed int
	Missing    float64 // the share of cells to leave out
	FromDrawn  bool    // sample the present tables, even where the data is a sample of others

	Distances session.Answer[sampling.Distances]
}

var firstState = State{Rows: 1000, Seed: 1}

// Section is the section's name.
const Section session.Section = "Sampling"

const distanceList session.List = "distances"

// Panel owns the state. Its exported methods are the commands.
type Panel struct {
	*page.Page
	State
}

// New adds the panel to a page.
func New(frame *page.Page) *Panel {
	p := &Panel{Page: frame, State: firstState}
	p.AddSection(page.Section{Tab: page.QueryTab, Name: Section, Ask: p.ask, View: p.view})
	session.On(p.Session, func(session.AnswersDropped) { p.Distances = firstState.Distances })
	session.On(p.Session, func(session.Closed) { p.State = firstState })
	return p
}

// SetSampleRows takes the size of the sample as it was typed.
func (p *Panel) SetSampleRows(text string) error {
	return parse.WholeInto(&p.Rows, text, 1, dataset.MaxRows)
}

// SetSampleSeed takes the sample's seed as it was typed.
func (p *Panel) SetSampleSeed(text string) error {
	return parse.WholeInto(&p.Seed, text, 0, parse.MaxSeed)
}

// SetSampleMissing takes the share of cells to leave out as it was typed.
func (p *Panel) SetSampleMissing(text string) error {
	share, err := parse.Number(text, parse.Probability)
	if err != nil || share < 0 || share >= 1 {
		return errors.New("type a share below 100%, such as 20% or 0.2")
	}
	p.Missing = share
	return nil
}

// samplesTruth holds where the data is itself a sample, and more rows come from the network that it came from.
func (p *Panel) samplesTruth() bool { return p.Project.Network.HasWholeTruth() && !p.FromDrawn }

func (p *Panel) sampling() sampling.Sample {
	model := p.Project.Model
	if p.samplesTruth() {
		model = project.Model{Network: model.Network.Truth, Estimator: model.Estimator}
	}
	return sampling.Sample{Model: model, Rows: p.Rows, Seed: uint64(p.Seed), Missing: p.Missing}
}

// DownloadSample saves sampled rows as CSV.
func (p *Panel) DownloadSample() { session.Download(p.Session, "sample.csv", p.sampling, nil) }

// UseSample makes sampled rows the data. The tables that they were drawn from stay, to compare with.
func (p *Panel) UseSample() {
	p.Worker.Enqueue(func() {
		request := p.sampling()
		fromTruth := p.samplesTruth()
		model := p.Project.Model
		useRows := func(sampled *sampling.Sampled, rows session.Blob, err error) {
			if err != nil {
				p.Report(err)
				return
			}
			file := session.File{ID: p.Host.NewID(), Name: fmt.Sprintf("Sampled with seed %d", request.Seed), Size: sampled.Size, Blob: rows}
			session.Emit(p.Session, page.ReadRows{File: file, Use: func(source *project.DataFile) {
				if p.Project.Model == model {
					p.adoptSample(source, sampled.Truth, fromTruth)
				}
			}})
		}
		session.Call(p.Session, "Sampling", request, nil, useRows)
	})
}

func (p *Panel) adoptSample(source *project.DataFile, truth *project.Network, fromTruth bool) {
	before := p.Project
	doc := before.WithNewData(source, truth.Names(truth.IDs()), fromTruth)
	if fromTruth {
		doc.Network = before.Network
		p.Edit(doc)
		return
	}
	// The sample holds the nodes' states, so bins and roles that were chosen for other rows do not fit it.
	doc.Network = doc.Network.SampledFrom(truth)
	doc.Readings = nil
	p.FromDrawn = false
	p.Edit(doc)
}

// Change changes a choice.
func (p *Panel) Change(change func(*State)) { change(&p.State) }

func (p *Panel) ask() {
	request := sampling.CompareWithTruth{Model: p.Project.Model}
	session.WantIf(p.Project.Network.Truth != nil, p.Session, &p.Distances, "Comparing the tables", request)
}
