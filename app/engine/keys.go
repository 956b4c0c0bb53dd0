package engine

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"bayespad/app/assignment"
	"bayespad/app/explain/slips"
	"bayespad/app/present/export"
	"bayespad/app/present/format"
	f "bayespad/app/present/formula"
	"bayespad/app/present/parse"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// solver works one question on one student's data.
type solver struct {
	e *Engine
	project.Ask
	model      project.Model
	hypotheses *project.Hypotheses
	// shown: somebody will read the working, so it is worth making.
	shown bool
	key   assignment.Key
}

func (e *Engine) keyOf(p project.Project, q project.Ask, shown bool) assignment.Key {
	s := &solver{e: e, Ask: q, model: p.Model, hypotheses: p.Hypotheses, shown: shown}
	if q.Kind.Estimates() {
		s.model.Estimator = q.Estimator
	}
	err := map[project.QuestionKind]func() error{
		project.CellQuestion: s.cell, project.LikelihoodQuestion: s.likelihood, project.ProbabilityQuestion: s.probability,
		project.ClassQuestion: s.classification, project.PosteriorQuestion: s.classification,
		project.HypothesisQuestion: s.weighing, project.PredictionQuestion: s.weighing,
		project.SeparationQuestion: s.separation, project.ParametersQuestion: s.parameters,
		project.GraphQuestion: s.graph, project.TextQuestion: func() error { return nil },
	}[q.Kind]()
	switch {
	case errors.As(err, new(undefinedError)):
		return assignment.Key{Undefined: phrase.Sentence(err.Error())}
	case err != nil:
		return assignment.Key{Problem: phrase.Sentence(err.Error())}
	}
	return s.key
}

// undefinedError says that an answer comes to 0/0. Any other error is a fault of the question, and earns nobody its points.
type undefinedError struct{ error }

func (e *Engine) keys(p project.Project, shown bool) []assignment.Key {
	keys := make([]assignment.Key, len(p.Assignment.Questions))
	for i, q := range p.Assignment.Questions {
		keys[i] = e.keyOf(p, q.Ask, shown)
	}
	return keys
}

func (s *solver) work(text string, formula f.Formula, tables ...export.Sheet) {
	s.key.Working = append(s.key.Working, assignment.Step{Text: text, Formula: formula, Tables: tables})
}

// slipped is a number that a fault leads to.
type slipped struct {
	cause string
	value float64
}

// answer makes a number the key. The faults are worked only for an answer that is wrong.
func (s *solver) answer(value float64, shown string, faults func() []slipped) {
	s.key.Value, s.key.Answer = value, shown
	s.key.Slips = func(answer parse.Reading) (findings []slips.Finding) {
		for _, fault := range faults() {
			if answer.Fits(fault.value) {
				findings = append(findings, slips.Finding{Cause: fault.cause})
			}
		}
		return slips.Explain(answer, value, findings)
	}
}

func (s *solver) answerProbability(log float64, faults func() []slipped) error {
	if math.Exp(log) == 0 && !math.IsInf(log, -1) {
		return errors.New("the answer is too small to be typed as a number")
	}
	s.answer(math.Exp(log), format.Digits(log, 4), func() []slipped {
		return append(faults(), slipped{"taking the complement, 1 − p", -math.Expm1(log)})
	})
	return nil
}

func (s *solver) diagnoseWith(question slips.Question) {
	s.key.Slips = func(answer parse.Reading) []slips.Finding { return question.Diagnose(answer).Findings }
}

// varied is the answer to a question that is changed in one way.
func (s *solver) varied(cause string, change func(*project.Ask)) slipped {
	q := s.Ask
	change(&q)
	if key := s.e.keyOf(project.Project{Model: s.model, Hypotheses: s.hypotheses}, q, false); key.Exists() {
		return slipped{cause, key.Value}
	}
	return slipped{cause, math.NaN()}
}

func (s *solver) otherEstimators() (faults []slipped) {
	alpha := s.Estimator.Strength
	for _, other := range []estimate.Estimator{estimate.Default, {Method: estimate.Bayes, Strength: alpha}, {Method: estimate.MAP, Strength: alpha}} {
		if other.Method != s.Estimator.Method && (other.Method != estimate.MAP || alpha > 1) {
			faults = append(faults, s.varied("another estimator: "+format.Estimator(other), func(q *project.Ask) { q.Estimator = other }))
		}
	}
	return faults
}

func (s *solver) node(name string) (int, error) {
	if node := s.model.Network.Index(s.model.Network.Named(name)); node >= 0 {
		return node, nil
	}
	return 0, fmt.Errorf("the network has no node %s", phrase.Quote(name))
}

// observe notes the state of each value, by its node.
func (s *solver) observe(structure bayes.Structure, states []int, values []project.Value) error {
	for _, value := range values {
		node, err := s.node(value.Name)
		if err != nil {
			return err
		}
		if states[node] >= 0 {
			return fmt.Errorf("it names %s twice", value.Name)
		}
		if states[node] = slices.Index(structure.Variables[node].States, value.State); states[node] < 0 {
			return errNoState(value.Name, value.State)
		}
	}
	return nil
}

func errNoState(name, state string) error {
	return fmt.Errorf("there is no state %s of %s. Choose one that it has", phrase.Quote(state), name)
}

func errNoData(cell string) error {
	return undefinedError{fmt.Errorf("no row of the data bears on %s, so its estimate is 0/0", cell)}
}

func (s *solver) cell() error {
	b, err := s.e.bindValid(s.model)
	if err != nil {
		return err
	}
	states := slices.Repeat([]int{-1}, len(b.Variables))
	if err := s.observe(b.Structure, states, slices.Concat(s.About[:1], s.Given)); err != nil {
		return err
	}
	node, _ := s.node(s.About[0].Name)
	t, err := b.tableOf(node)
	switch {
	case err != nil:
		return err
	case len(s.Given) != len(b.Parents[node]) || slices.ContainsFunc(b.Parents[node], func(parent int) bool { return states[parent] < 0 }):
		return fmt.Errorf("%s has other parents now. Point at the cell again", t.Name)
	case t.origin == Typed:
		return fmt.Errorf("the table of %s is typed, so there is nothing to estimate. Add data, or give each student a sample", t.Name)
	}
	cell := t.cell(b.RowOf(node, states), states[node])
	row := t.row(cell.row)
	if row.Exact[cell.state] == "0/0" {
		return errNoData(cell.label())
	}
	s.key.Value, s.key.Answer = row.P[cell.state], row.Exact[cell.state]+" = "+format.Digits(math.Log(row.P[cell.state]), 4)
	s.diagnoseWith(cell.question(s.Estimator.Strength))
	if s.shown {
		s.work("", cell.formula())
	}
	return nil
}

func (s *solver) likelihood() error {
	fit, err := Fit{Model: s.model}.Run(s.e)
	if err != nil {
		return err
	}
	if fit.Learned == 0 {
		return errors.New("no table is learned from data, so there is no likelihood")
	}
	log := float64(fit.LogLikelihood)
	s.answer(log, format.Log(log), func() []slipped {
		return append(s.otherEstimators(), slipped{"dropping the minus sign", -log}, slipped{"logarithms to base 10, where they should be natural", log / math.Ln10},
			slipped{"logarithms to base 2, where they should be natural", log / math.Ln2}, slipped{"giving the likelihood, and not its logarithm", math.Exp(log)})
	})
	if !s.shown {
		return nil
	}
	brackets, err := Likelihood{Model: s.model, Brackets: Span{Count: 20}}.Run(s.e)
	if err == nil {
		s.work("Each row of each table adds one bracket.", brackets.Sum)
		s.work("", brackets.Numbers)
	}
	return err
}

func (s *solver) separation() error {
	request := Separate{Model: s.model}
	for i, value := range slices.Concat(s.About[:2], s.Given) {
		node, err := s.node(value.Name)
		if err != nil {
			return err
		}
		switch id := s.model.Network.Nodes[node].ID; {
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
	separation, err := request.Run(s.e)
	if err != nil {
		return err
	}
	s.key.Answer = map[bool]string{true: "yes", false: "no"}[separation.Separated]
	s.key.Choices, s.key.Accepted = []string{"yes", "no"}, []string{s.key.Answer}
	for _, path := range separation.Paths {
		s.work(path.Text+". "+path.Why, nil)
	}
	s.work(separation.Verdict, nil)
	return nil
}

func (s *solver) parameters() error {
	b, err := s.e.bindValid(s.model)
	if err != nil {
		return err
	}
	sheet, cells := export.Sheet{Heads: []string{"table", "rows", "states − 1", "parameters"}}, 0
	for node, states := range b.Sizes() {
		rows := b.Rows(node)
		sheet.Rows = append(sheet.Rows, []string{f.Conditional(b.Variables[node].Name, b.Names(b.Parents[node])), phrase.Number(rows), phrase.Number(states - 1), phrase.Number(rows * (states - 1))})
		cells += rows * states
	}
	free, _ := b.FreeParameters().Float64()
	joint, _ := b.JointParameters().Float64()
	s.answer(free, phrase.Number(free), func() []slipped {
		return []slipped{{"counting every cell, though each row sums to 1", float64(cells)}, {"counting those of the full joint table", joint}}
	})
	s.work("A row sums to 1, so its last cell is not free. Add the last column up.", nil, sheet)
	return nil
}

func (s *solver) graph() error {
	if len(s.model.Network.Nodes) < 2 {
		return errors.New("a graph to draw needs two nodes")
	}
	_, err := s.model.Network.Redrawn(s.Arcs)
	s.key.Answer = assignment.Written(project.Response{Arcs: s.Arcs, Text: assignment.NoArcs})
	s.work("Each factor has an arc from every node after its bar to the node before it.", nil)
	return err
}
