package state

import (
	"errors"
	"fmt"

	"bayespad/app/feature/independence"
	"bayespad/app/feature/query"
	"bayespad/app/feature/sampling"
	"bayespad/app/model"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/bayes/dataset"
)

// The sections of Query.
const (
	WorkingSection      Section = "Working"
	IndependenceSection Section = "Independence"
	SamplingSection     Section = "Sampling"
)

// NodeSet is some of the network's nodes.
type NodeSet = project.Map[project.NodeID, bool]

// Inquiry is what has been chosen in the Query tab, besides the evidence and the nodes asked about.
type Inquiry struct {
	Explained bool // the most probable explanation is wanted

	Enumerate bool
	Order     *project.Map[project.NodeID, int]
	Step      int

	X, Y    project.NodeID
	Given   *NodeSet
	Path    int // that is drawn alone, counted from 1
	Blanket project.NodeID

	Rows, Seed int
	Missing    float64
	FromDrawn  bool // sample the present tables, even where the data is a sample of others
}

var firstInquiry = Inquiry{Rows: 1000, Seed: 1}

// Inquire changes the choices of the Query tab.
func (a *App) Inquire(change func(*Inquiry)) { change(&a.now.Inquiry) }

// Observe sets a node's state, or retracts it if state is empty.
func (a *App) Observe(id project.NodeID, state string) {
	p := a.now.Project
	if p.Evidence = p.Evidence.With(id, state); state == "" {
		p.Evidence = p.Evidence.Without(id)
	}
	a.edit(p)
}

// toggleState observes one of a node's states, or retracts it if it is observed.
func (a *App) toggleState(id project.NodeID, index int) {
	states := a.statesOf(id)
	switch {
	case index >= len(states):
	case a.now.Project.Evidence.Get(id) == states[index]:
		a.Observe(id, "")
	default:
		a.Observe(id, states[index])
	}
}

func (a *App) retractAll() {
	p := a.now.Project
	p.Evidence = nil
	a.edit(p)
}

// Ask adds a node to the query, or takes it out.
func (a *App) Ask(id project.NodeID, asked bool) {
	p := a.now.Project
	p.Asked, a.now.Inquiry.Step = Toggled(a.now.Asked(), id, asked), 0
	a.edit(p)
}

// Toggled returns a set with a node in it or out of it.
func Toggled(set *NodeSet, id project.NodeID, in bool) *NodeSet {
	if in {
		return set.With(id, true)
	}
	return set.Without(id)
}

// Asked is the nodes that the query is about: the first, until the user has chosen.
func (s State) Asked() *NodeSet {
	if s.Project.Asked != nil {
		return s.Project.Asked
	}
	return s.firstNode
}

// Pair is the two nodes that are tested for independence: the first and the last, until the user has chosen.
func (s State) Pair() (x, y project.NodeID) {
	network := s.Project.Network
	if x, y = s.Inquiry.X, s.Inquiry.Y; network.Node(x) == nil {
		x = network.Nodes[0].ID
	}
	if network.Node(y) == nil {
		y = network.Nodes[len(network.Nodes)-1].ID
	}
	return x, y
}

// ConditionOnEvidence gives the test of independence the observed nodes too.
func (a *App) ConditionOnEvidence() {
	inquiry := &a.now.Inquiry
	for id := range a.now.Project.Evidence.All() {
		inquiry.Given = inquiry.Given.With(id, true)
	}
	inquiry.Path = 0
}

// UnusedEvidence lists the observed nodes that the test of independence is not given.
func (s State) UnusedEvidence() (names []string) {
	x, y := s.Pair()
	for _, node := range s.Project.Network.Nodes {
		if s.Project.Evidence.Get(node.ID) != "" && !s.Inquiry.Given.Get(node.ID) && node.ID != x && node.ID != y {
			names = append(names, node.Name)
		}
	}
	return names
}

// EliminateSooner swaps a hidden node with the one before it.
func (a *App) EliminateSooner(hidden []project.NodeID, index int) {
	order := project.Map[project.NodeID, int]{}
	for i, id := range hidden {
		order[id] = i
	}
	order[hidden[index]], order[hidden[index-1]] = index-1, index
	a.now.Inquiry.Order = &order
}

// SetSampleRows takes the size of the sample as it was typed.
func (a *App) SetSampleRows(text string) error {
	return setWhole(&a.now.Inquiry.Rows, text, 1, dataset.MaxRows)
}

// SetSampleSeed takes the sample's seed as it was typed.
func (a *App) SetSampleSeed(text string) error {
	return setWhole(&a.now.Inquiry.Seed, text, 0, maxSeed)
}

const maxSeed = 1 << 52

func setWhole(target *int, text string, least, most int) error {
	n, err := parse.Whole(text, least, most)
	if err == nil {
		*target = n
	}
	return err
}

// SetSampleMissing takes the share of cells to leave out as it was typed.
func (a *App) SetSampleMissing(text string) error {
	share, err := parse.Number(text, parse.Probability)
	if err != nil || share < 0 || share >= 1 {
		return errors.New("type a share below 100%, such as 20% or 0.2")
	}
	a.now.Inquiry.Missing = share
	return nil
}

// SamplesTruth holds where the data is itself a sample, and more rows come from the network that it came from.
func (s State) SamplesTruth() bool { return s.Project.Network.HasWholeTruth() && !s.Inquiry.FromDrawn }

func (a *App) sampling() sampling.Sample {
	model, choices := a.now.Project.Model, a.now.Inquiry
	if a.now.SamplesTruth() {
		model = project.Model{Network: model.Network.Truth, Estimator: model.Estimator}
	}
	return sampling.Sample{Model: model, Rows: choices.Rows, Seed: uint64(choices.Seed), Missing: choices.Missing}
}

// DownloadSample saves sampled rows as CSV.
func (a *App) DownloadSample() { download(a, "sample.csv", a.sampling) }

// UseSample makes sampled rows the data. The tables that they were drawn from stay, to compare with.
func (a *App) UseSample() {
	a.enqueue(func() {
		request, fromTruth, model := a.sampling(), a.now.SamplesTruth(), a.now.Project.Model
		useRows := func(sampled *sampling.Sampled, rows Blob, err error) {
			if a.report(err); err != nil {
				return
			}
			file := File{ID: a.host.NewID(), Name: fmt.Sprintf("Sampled with seed %d", request.Seed), Size: sampled.Size, Blob: rows}
			a.read(file, dataset.Canonical, func(source *project.Source) {
				if a.now.Project.Model == model {
					a.adoptSample(source, sampled.Truth, fromTruth)
				}
			})
		}
		call(a, "Sampling", request, nil, useRows)
	})
}

func (a *App) adoptSample(source *project.Source, truth *project.Network, fromTruth bool) {
	before := a.now.Project
	p := before.WithNewData(source, truth.Names(truth.IDs()), fromTruth)
	if fromTruth {
		p.Network = before.Network
		a.edit(p)
		return
	}
	// The sample holds the nodes' states, so bins and roles that were chosen for other rows do not fit it.
	p.Network, p.Readings = p.Network.SampledFrom(truth), nil
	a.now.Inquiry.FromDrawn = false
	a.edit(p)
}

func (a *App) askAboutQuery() {
	s, p, choices := &a.now, a.now.Project, a.now.Inquiry
	if first := p.Network.Nodes[0].ID; !s.firstNode.Get(first) {
		s.firstNode = &NodeSet{first: true}
	}
	asked := query.Query{Observed: model.Observed{Model: p.Model, Evidence: p.Evidence}, Asked: s.Asked()}
	switch s.Section() {
	case WorkingSection:
		want(a, &s.Derivation, "Working the query", query.Derive{Query: asked, Enumerate: choices.Enumerate, Order: choices.Order})
	case IndependenceSection:
		x, y := s.Pair()
		want(a, &s.Separation, "Following the paths", independence.Separate{Model: p.Model, X: x, Y: y, Given: choices.Given})
	case SamplingSection:
		wantIf(p.Network.Truth != nil, a, &s.Distances, "Comparing the tables", sampling.CompareWithTruth{Model: p.Model})
	default:
		want(a, &s.Distribution, "Answering the query", asked)
		wantIf(choices.Explained, a, &s.Scenario, "Finding the explanation", query.MostProbable{Observed: asked.Observed})
	}
}
