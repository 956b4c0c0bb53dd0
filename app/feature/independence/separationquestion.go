package independence

import (
	"fmt"
	"slices"

	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/bayes/phrase"
)

// separationQuestion is about two nodes, given some others. None of them has a state.
var separationQuestion = &question.Kind{
	Name:       "d-separation",
	Title:      "d-separation",
	Subject:    question.Nodes,
	LeastAbout: 2,
	Response:   question.Choice,
	Editor: []question.Control{
		{Caption: "Nodes", Type: question.NameEach, Labels: []string{"X", "Y"}},
		{Caption: "Given", Type: question.ListGiven, Labels: []string{"Condition on a node"}},
	},
	Start: func(q *project.Ask, at question.Pointing) error {
		q.About = []project.Value{{Name: at.Network.Node(at.X).Name}, {Name: at.Network.Node(at.Y).Name}}
		for _, node := range at.Network.Nodes {
			if at.Conditioned.Get(node.ID) && node.ID != at.X && node.ID != at.Y {
				q.Given = append(q.Given, project.Value{Name: node.Name})
			}
		}
		return nil
	},
	Task: func(q project.Ask, _ project.Project) string {
		given := question.Prefixed(" given ", phrase.Joined(question.Pairs(q.Given)))
		return "Are " + q.About[0].Name + " and " + q.About[1].Name + " d-separated" + given + "?"
	},
	Solve: solveSeparation,
}

func solveSeparation(s *question.Solver) error {
	request := Separate{Model: s.Model}
	for i, value := range slices.Concat(s.About[:2], s.Given) {
		node, err := s.Node(value.Name)
		if err != nil {
			return err
		}
		switch id := s.Model.Network.Nodes[node].ID; {
		case i == 0:
			request.X = id
		case i == 1:
			request.Y = id
		case id == request.X || id == request.Y:
			return fmt.Errorf("it names %s twice", value.Name)
		default:
			request.Given = request.Given.With(id, true)
		}
	}
	separation, err := request.Run(s.Engine)
	if err != nil {
		return err
	}
	s.Key.Answer = "no"
	if separation.Separated {
		s.Key.Answer = "yes"
	}
	s.Key.Choices, s.Key.Accepted = []string{"yes", "no"}, []string{s.Key.Answer}
	for _, path := range separation.Paths {
		s.AddStep(path.Text+". "+path.Why, nil)
	}
	s.AddStep(separation.Verdict, nil)
	return nil
}
