package state

import (
	"cmp"
	"errors"
	"slices"

	"bayespad/app/engine"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
)

// pointedAt is a question about the selected cell, the query, the case or the pair that the other tabs show.
func (s State) pointedAt(kind project.QuestionKind, overview *engine.Overview) (q project.Ask, err error) {
	p := s.Project
	if q.Kind = kind; kind.Estimates() {
		q.Estimator = p.Estimator
	}
	switch {
	case kind.Is(project.HypothesisQuestion, project.PredictionQuestion):
		return s.pointedHypothesis(q)
	case kind.Is(project.ClassQuestion, project.PosteriorQuestion):
		return s.pointedCase(q, s.Subjects(kind, overview))
	case kind == project.TextQuestion:
	case len(p.Network.Nodes) == 0:
		err = errors.New("that question needs a network. Draw one first")
	case kind == project.CellQuestion:
		cell := s.Lesson.Cell
		if p.Network.Node(cell.Node) == nil {
			cell = engine.Cell{Node: cmp.Or(s.Canvas.Selection.OnlyNode(), p.Network.Nodes[0].ID)}
		}
		q.About, q.Given = cellValues(p.Network, overview, cell)
	case kind == project.ProbabilityQuestion:
		q.About, q.Given = s.pointedQuery(overview)
	case kind == project.SeparationQuestion:
		x, y := s.Pair()
		q.About = []project.Value{{Name: p.Network.Node(x).Name}, {Name: p.Network.Node(y).Name}}
		for _, node := range p.Network.Nodes {
			if s.Inquiry.Given.Get(node.ID) && node.ID != x && node.ID != y {
				q.Given = append(q.Given, project.Value{Name: node.Name})
			}
		}
	case kind == project.GraphQuestion:
		q.Arcs = p.Network.NamedArcs()
	}
	return q, err
}

func cellValues(network *project.Network, overview *engine.Overview, cell engine.Cell) (about, given []project.Value) {
	node := cmp.Or(network.Node(cell.Node), &project.Node{})
	var axes [][]string
	for _, parent := range node.Parents {
		axes = append(axes, infoOf(network.Node(parent), overview).States)
	}
	for i, state := range bayes.Combination(axes, cell.Row) {
		given = append(given, project.Value{Name: network.Node(node.Parents[i]).Name, State: state})
	}
	states := infoOf(node, overview).States
	return []project.Value{{Name: node.Name, State: states[cell.State%len(states)]}}, given
}

func (s State) pointedQuery(overview *engine.Overview) (about, given []project.Value) {
	var first []project.Value
	for _, node := range s.Project.Network.Nodes {
		value := project.Value{Name: node.Name, State: infoOf(node, overview).States[0]}
		switch observed := s.Project.Evidence.Get(node.ID); {
		case observed != "":
			given = append(given, project.Value{Name: node.Name, State: observed})
		case s.Project.Asked.Get(node.ID):
			about = append(about, value)
		case first == nil:
			first = append(first, value)
		}
	}
	switch {
	case about != nil:
		return about, given
	case first == nil: // every node is observed, which points at a joint probability
		return given, nil
	}
	return first, given
}

func (s State) pointedCase(q project.Ask, subjects []bayes.Variable) (project.Ask, error) {
	p := s.Project
	variables := slices.DeleteFunc(slices.Clone(subjects), func(v bayes.Variable) bool { return len(v.States) == 0 })
	if len(variables) == 0 {
		return q, errors.New("that question needs data. Upload some, or give each student a sample")
	}
	name := p.Class
	if data := s.data(); data != nil {
		name = data.Class
	}
	class := variables[max(slices.IndexFunc(variables, func(v bayes.Variable) bool { return v.Name == name }), 0)]
	if q.About = []project.Value{{Name: class.Name}}; q.Kind == project.PosteriorQuestion {
		q.About[0].State = class.States[0]
	}
	for _, v := range subjects {
		if value := p.Case.Get(v.Name); value != "" && v.Name != class.Name && !p.Classifier.Off.Get(v.Name) {
			q.Given = append(q.Given, project.Value{Name: v.Name, State: value})
		}
	}
	q.Classifier = project.Classifier{Kind: p.Classifier.Kind, Gaussian: p.Classifier.Gaussian, Presence: p.Classifier.Presence, Off: p.Classifier.Off}
	return q, nil
}

func (s State) pointedHypothesis(q project.Ask) (project.Ask, error) {
	h := s.Project.Hypotheses
	switch {
	case h == nil:
		return q, errors.New("that question needs hypotheses. List them in the Hypotheses tab first")
	case q.Kind == project.HypothesisQuestion:
		q.About = []project.Value{{Name: h.List[0].Name}}
	default:
		q.About, q.Estimator = []project.Value{{Name: h.Outcomes[min(max(s.Lesson.Outcome, 1), len(h.Outcomes))-1]}}, estimate.Estimator{Method: estimate.Bayes, Strength: 1}
	}
	return q, nil
}

// Subjects lists what a kind of question can name: the data's columns for a case, and otherwise the nodes.
// A column of numbers or of text has no states here, since its value is typed.
func (s State) Subjects(kind project.QuestionKind, overview *engine.Overview) (subjects []bayes.Variable) {
	p := s.Project
	if sampled := p.Assignment != nil && p.Assignment.SampleRows > 0; sampled || !kind.Is(project.ClassQuestion, project.PosteriorQuestion) {
		for _, node := range p.Network.Nodes {
			subjects = append(subjects, bayes.Variable{Name: node.Name, States: infoOf(node, overview).States})
		}
	} else if overview != nil && overview.Data != nil {
		for _, column := range overview.Data.Attributes("") {
			if subjects = append(subjects, bayes.Variable{Name: column.Name}); column.Role == dataset.Categories {
				subjects[len(subjects)-1].States = column.States
			}
		}
	}
	return subjects
}
