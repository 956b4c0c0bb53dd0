package engine

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bayespad/app/project"
	"bayespad/bayes/dag"
	"bayespad/bayes/phrase"
	"bayespad/bayes/structure"
)

// scoring is the nodes that have columns, with the arcs among them.
type scoring struct {
	*structure.Scorer
	ids   []project.NodeID
	graph dag.Graph
	cases float64
	scope string
	notes []string
}

func (e *Engine) scoring(model project.Model, ess float64) (*scoring, error) {
	b, err := e.bind(model)
	if err != nil {
		return nil, err
	}
	if b.reading == nil {
		return nil, errors.New("a graph is scored against data. Upload some")
	} else if b.data.Err != nil {
		return nil, b.data.Err
	}
	s := &scoring{cases: b.data.Total}
	var columns, places []int
	var hidden, gaps []string
	for node, id := range model.Network.IDs() {
		c := b.column(node)
		if places = append(places, len(columns)); c < 0 {
			hidden = append(hidden, b.Variables[node].Name)
			continue
		}
		if s.ids, columns = append(s.ids, id), append(columns, c); b.data.Columns[c].Missing > 0 {
			gaps = append(gaps, b.Variables[node].Name)
		}
	}
	if len(columns) == 0 {
		return nil, errors.New("no node has a column, so there is nothing to score")
	}
	if hidden != nil {
		s.scope = ", without " + phrase.List(hidden) + ","
		s.notes = append(s.notes, "The score leaves out "+phrase.List(hidden)+", for want of a column. A learned graph has no arcs there.")
	}
	if gaps != nil {
		s.scope = cmp.Or(s.scope, ", with gaps as a state,")
		s.notes = append(s.notes, "Cells are missing in "+phrase.List(gaps)+". The score counts a gap as one more state, so that every graph is scored on all the rows.")
	}
	s.graph = make(dag.Graph, len(columns))
	for node, parents := range b.Parents {
		for _, parent := range parents {
			if b.column(node) >= 0 && b.column(parent) >= 0 {
				s.graph[places[node]] = append(s.graph[places[node]], places[parent])
			}
		}
	}
	s.Scorer, _ = e.scorer[ess > 0].get(b.reading, []any{columns, ess}, func() (*structure.Scorer, error) {
		return structure.NewScorer(b.data, b.data.Pick(columns), ess), nil
	})
	return s, nil
}

func (s *scoring) arc(parent, child int) project.Arc {
	return project.Arc{From: s.ids[parent], To: s.ids[child]}
}

func (s *scoring) undecided(g dag.Graph) (arcs []project.Arc) {
	for _, arc := range dag.Reversible(g) {
		arcs = append(arcs, s.arc(arc[0], arc[1]))
	}
	return arcs
}

// Appraise asks for the BIC of the drawn graph.
type Appraise struct{ project.Model }

// Appraisal answers Appraise.
type Appraisal struct {
	BIC Log
	// Scope is a clause that says of which model, where that is not the network as it stands.
	Scope string
	// These make up BIC. Gaps and hidden nodes make them differ from those of the network's own tables.
	LogLikelihood, Parameters float64
	Arcs                      []ArcWorth
	Undecided                 []project.Arc
	Notes                     []string
}

// ArcWorth is what an arc adds to the BIC, given all the others.
type ArcWorth struct {
	project.Arc
	Gain float64
}

// Run implements Request.
func (q Appraise) Run(e *Engine) (*Appraisal, error) {
	s, err := e.scoring(q.Model, 0)
	if err != nil {
		return nil, err
	}
	a := &Appraisal{BIC: Log(s.Graph(s.graph)), Scope: s.scope, Undecided: s.undecided(s.graph), Notes: s.notes}
	if a.BIC.IsZero() {
		return nil, errTooLargeToScore
	}
	a.Parameters = s.FreeParameters(s.graph)
	a.LogLikelihood = float64(a.BIC) + structure.Penalty(a.Parameters, s.cases)
	for child, parents := range s.graph {
		for _, parent := range parents {
			a.Arcs = append(a.Arcs, ArcWorth{s.arc(parent, child), s.Worth(s.graph, parent, child)})
		}
	}
	return a, nil
}

var errTooLargeToScore = errors.New("a table of this graph is too large to score. Remove some arcs")

// Learn asks for a graph that suits the data.
type Learn struct {
	project.Model
	Learner
}

// Learner is the settings of Learn.
type Learner struct {
	Tree bool // Chow–Liu, in place of the search
	// ESS is the equivalent sample size of BDeu. Zero scores by BIC.
	ESS              float64
	MaxParents, Seed int
	Constraints      *[]Constraint
}

// Constraint requires an arc, or forbids it.
type Constraint struct {
	project.Arc
	Required bool
}

// Proposal answers Learn.
type Proposal struct {
	Arcs, Undecided []project.Arc
	// Moves lead from the drawn graph, whose score is Before, to the proposed one.
	Moves              []Move
	Before, After, BIC float64
	Score              string // its name
	Exact              bool
	// Claim says how good the proposed graph is known to be.
	Claim string
	Notes []string
}

// Move is a step of a Proposal.
type Move struct {
	Kind structure.MoveKind
	project.Arc
	Gain float64
}

// Run implements Request.
func (q Learn) Run(e *Engine) (*Proposal, error) {
	s, err := e.scoring(q.Model, q.ESS)
	if err != nil {
		return nil, err
	}
	p := &Proposal{Before: s.Graph(s.graph), Score: map[bool]string{false: "BIC", true: "BDeu"}[q.ESS > 0], Notes: s.notes}
	if Log(p.Before).IsZero() {
		return nil, errTooLargeToScore
	}
	search, err := q.search(s, e.Progress)
	if err != nil {
		return nil, err
	}
	var found dag.Graph
	if q.Tree {
		found, err = search.ChowLiu()
	} else {
		found, p.Exact, err = search.Best(s.graph)
		if err == nil && q.Constraints == nil && q.MaxParents == 0 && s.Graph(found) < p.Before+1e-6 {
			found = s.graph // an equal graph is no reason to redraw
		}
	}
	if err != nil {
		return nil, err
	}
	for child, parents := range found {
		for _, parent := range parents {
			p.Arcs = append(p.Arcs, s.arc(parent, child))
		}
	}
	for _, arc := range q.Network.Arcs() {
		if !slices.Contains(s.ids, arc.From) || !slices.Contains(s.ids, arc.To) {
			p.Moves = append(p.Moves, Move{structure.Remove, arc, 0})
		}
	}
	for _, move := range s.Moves(s.graph, found) {
		p.Moves = append(p.Moves, Move{move.Kind, s.arc(move.Parent, move.Child), min(max(move.Gain, -1e300), 1e300)})
	}
	p.Claim = q.claim(p.Exact)
	byBIC, _ := e.scoring(q.Model, 0)
	p.After, p.BIC, p.Undecided = s.Graph(found), byBIC.Graph(found), s.undecided(found)
	return p, nil
}

func (l Learner) claim(exact bool) string {
	constrained := l.Constraints != nil || l.MaxParents > 0 && !l.Tree
	switch {
	case l.Tree && constrained:
		return "This is a Chow–Liu tree that meets your constraints. Another graph may score higher."
	case l.Tree:
		return "This is the tree of the highest likelihood. Another graph may score higher."
	case exact && constrained:
		return "The search was exact among the graphs that meet your constraints. One that breaks them may score higher."
	case exact:
		return "The search was exact: no graph scores higher."
	}
	return "That is the best that was found, and a better graph may exist."
}

func (q Learn) search(s *scoring, progress func(float64)) (*structure.Search, error) {
	search := &structure.Search{Scorer: s.Scorer, MaxParents: q.MaxParents, Seed: uint64(q.Seed), Progress: progress}
	for i := 0; q.Constraints != nil && i < len(*q.Constraints); i++ {
		constraint := (*q.Constraints)[i]
		switch arc := [2]int{slices.Index(s.ids, constraint.From), slices.Index(s.ids, constraint.To)}; {
		case min(arc[0], arc[1]) < 0:
			ends := q.Network.Names([]project.NodeID{constraint.From, constraint.To})
			if constraint.Required {
				return nil, fmt.Errorf("the arc %s → %s cannot be required, because one of its nodes has no column", ends[0], ends[1])
			}
		case constraint.Required:
			search.Required = append(search.Required, arc)
		default:
			search.Forbidden = append(search.Forbidden, arc)
		}
	}
	return search, nil
}
