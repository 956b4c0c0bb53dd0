package engine

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"bayespad/app/assignment"
	"bayespad/app/present/format"
	f "bayespad/app/present/formula"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/classify"
	"bayespad/bayes/dag"
	"bayespad/bayes/estimate"
	"bayespad/bayes/infer"
	"bayespad/bayes/phrase"
)

// These are the keys that take Bayes' rule: in a network, in a classifier, and over hypotheses.

func (s *solver) probability() error {
	if len(s.About) == 0 {
		return errors.New("it asks about no node. Add one")
	}
	r, err := Observed{Model: s.model}.reasoner(s.e)
	if err != nil {
		return err
	}
	if err := s.observe(r.Structure, r.evidence, s.Given); err != nil {
		return err
	}
	all := slices.Clone(r.evidence)
	if err := s.observe(r.Structure, all, s.About); err != nil {
		return err
	}
	given := r.Propagate(r.evidence)
	if math.IsInf(given, -1) {
		return undefinedError{fmt.Errorf("%s has probability 0, so nothing is defined given it", phrase.Joined(assignment.Pairs(s.Given)))}
	}
	if err := s.checkEstimated(r, all); err != nil {
		return err
	}
	joint := r.Propagate(all)
	if s.shown {
		s.derive(r, joint, given)
	}
	return s.answerProbability(min(joint-given, 0), func() []slipped {
		if len(s.Given) == 0 {
			return s.otherEstimators()
		}
		return append(s.otherEstimators(), slipped{"not dividing by the probability of the evidence", math.Exp(joint)},
			s.varied("reversed conditioning: the probability of the evidence, given what is asked", func(q *project.Ask) { q.About, q.Given = q.Given, q.About }),
			s.varied("ignoring the evidence", func(q *project.Ask) { q.Given = nil }))
	})
}

// checkEstimated refuses an answer that rests on a row whose estimate is 0/0.
func (s *solver) checkEstimated(r *reasoner, observed infer.Evidence) error {
	b, _ := s.e.bind(s.model) // as it was for r
	relevant := dag.Ancestors(r.Parents, observed.Observed())
	for _, node := range r.guessed() {
		if t, _ := b.tableOf(node); relevant[node] && t.origin != Typed {
			if row := r.noData[node][0]; t.row(row).Exact[0] == "0/0" {
				return errNoData("a row of the table of " + t.Name)
			}
		}
	}
	return nil
}

func (s *solver) derive(r *reasoner, joint, given float64) {
	query := Query{Observed: Observed{Model: s.model}}
	values := project.Map[project.NodeID, string]{}
	for i, value := range slices.Concat(s.About, s.Given) {
		node, _ := s.node(value.Name)
		if values[r.ids[node]] = value.State; i < len(s.About) {
			query.Asked = query.Asked.With(r.ids[node], true)
		} else {
			query.Evidence = query.Evidence.With(r.ids[node], value.State)
		}
	}
	if len(s.About) == len(r.ids) {
		if chain, err := (Chain{Model: s.model, Values: &values}).Run(s.e); err == nil {
			s.work("By the chain rule, with one factor for each node:", chain.Formula)
			return
		}
	}
	if derivation, err := (Derive{Query: query}).Run(s.e); err == nil { // a large network has only the last line
		for _, step := range derivation.Steps {
			s.work(phrase.Sentence(step.Title)+" "+step.Text, step.Formula, step.Tables...)
		}
	}
	s.work("", f.Formula{f.P(phrase.Joined(assignment.Pairs(s.About)), assignment.Pairs(s.Given)...)}.
		Equals(f.Over(f.Num(format.Product(joint)), f.Num(format.Product(given)))).Equals(f.Num(format.Digits(min(joint-given, 0), 4))))
}

// classified works the question's case.
func (s *solver) classified() (*workedCase, error) {
	request, values := Work{Experiment: Experiment{Model: s.model, Classifier: s.Classifier}}, project.Map[string, string]{}
	request.Class, request.Values = s.About[0].Name, &values
	x, err := request.experiment(s.e)
	if err != nil {
		return nil, err
	}
	for _, value := range s.Given {
		if values[value.Name] = value.State; !slices.Contains(x.b.table.Names, value.Name) {
			return nil, fmt.Errorf("the data has no column %s", phrase.Quote(value.Name))
		} else if bayes.Clean(value.State) == "" {
			return nil, fmt.Errorf("the case has no value for %s. Type one, or remove it", value.Name)
		}
	}
	c, err := request.worked(x)
	if err != nil {
		return nil, err
	}
	for _, column := range c.data.Pick(x.Attributes()) {
		if column != nil && column.IsVariable() && column.StateAt(0) < 0 {
			return nil, errNoState(column.Name, column.Text(0))
		}
	}
	return c, nil
}

func (s *solver) classification() error {
	c, err := s.classified()
	if err != nil {
		return err
	}
	w := &Working{Class: s.About[0].Name}
	best := w.tabulate(c, Span{Count: 100})
	if best == classify.NoClass {
		return undefinedError{errors.New("every class scores zero, so there is no posterior")}
	}
	for _, class := range w.Classes {
		if at := slices.IndexFunc(class.Factors, func(factor Factor) bool { return factor.Exact == "0/0" }); at >= 0 && class.Factors[0].P > 0 {
			return errNoData(w.Terms[at])
		}
	}
	s.work("For each class, multiply its prior by the likelihood of each value.", nil, w.sheet())
	if s.Kind == project.ClassQuestion {
		s.key.Choices, s.key.Accepted = c.Classes(), tiedForBest(c.scores, c.Classes())
		s.key.Answer = strings.Join(s.key.Accepted, " or ") + map[bool]string{true: ", since they tie"}[w.Tie]
		s.work("The largest product wins.", w.normalisation())
		return nil
	}
	asked := slices.Index(c.Classes(), s.About[0].State)
	if asked < 0 || c.ClassState(asked) < 0 {
		return errNoState(s.About[0].Name, s.About[0].State)
	}
	if w.Best = slices.IndexFunc(w.Classes, func(class WorkedClass) bool { return class.Name == s.About[0].State }); w.Best >= 0 {
		s.work("Divide by the sum of the products.", w.normalisation())
	}
	err = s.answerProbability(c.scores[asked]-c.scores.LogTotal(), nil)
	s.diagnoseWith(c.question(asked, s.Estimator.Strength))
	return err
}

func tiedForBest(scores classify.Scores, classes []string) (tied []string) {
	for class, name := range classes {
		if scores.IsTop(class) {
			tied = append(tied, name)
		}
	}
	return tied
}

func (s *solver) weighing() error {
	if s.hypotheses == nil {
		return errors.New("there are no hypotheses. List them in the Hypotheses tab")
	}
	name := s.About[0].Name
	outcome := slices.Index(s.hypotheses.Outcomes, name)
	w, _ := Weigh{Model: s.model, Hypotheses: s.hypotheses, Outcome: outcome + 1}.Run(s.e)
	if w.Impossible {
		return undefinedError{errors.New(w.Problem)}
	}
	if w.Problem != "" {
		return errors.New(w.Problem)
	}
	s.work("Multiply each prior by its likelihood, and divide by the sum.", nil, w.sheet())
	if s.Kind == project.PredictionQuestion {
		return s.prediction(w, outcome)
	}
	at := slices.IndexFunc(w.Hypotheses, func(h Weighed) bool { return h.Name == name })
	if at < 0 {
		return fmt.Errorf("there is no hypothesis %s", phrase.Quote(name))
	}
	h := w.Hypotheses[at]
	return s.answerProbability(float64(h.Posterior), func() []slipped {
		likelihoods := 0.0
		for _, other := range w.Hypotheses {
			likelihoods += other.Likelihood.P()
		}
		return []slipped{{"not normalising: this is prior × likelihood", h.Joint.P()}, {"giving the likelihood, and not the posterior", h.Likelihood.P()},
			{"leaving out the prior", h.Likelihood.P() / likelihoods}, {"giving the prior, and not the posterior", h.Prior}}
	})
}

func (s *solver) prediction(w *Weighing, outcome int) error {
	if outcome < 0 {
		return fmt.Errorf("there is no outcome %s", phrase.Quote(s.About[0].Name))
	}
	method := s.Estimator.Method
	p := w.Predictions[slices.Index(estimate.Methods, method)][outcome]
	err := s.answerProbability(math.Log(p), func() (faults []slipped) {
		for m, other := range estimate.Methods {
			faults = append(faults, slipped{"another estimator: " + format.Method(other), w.Predictions[m][outcome]})
		}
		return faults
	})
	if method == estimate.Bayes {
		s.work("", w.Working)
		return err
	}
	var chosen []string
	for _, h := range w.Hypotheses {
		if isBest := method == estimate.ML && h.IsML || method == estimate.MAP && h.IsMAP; !isBest {
			continue
		}
		chosen = append(chosen, phrase.Quote(h.Name))
		if other := h.P[outcome]; other != p && !slices.Contains(s.key.Tied, other) {
			s.key.Tied = append(s.key.Tied, other)
			s.key.Answer += " or " + format.Digits(math.Log(other), 4)
		}
	}
	if len(chosen) > 1 {
		s.work(phrase.List(chosen)+" tie as the "+format.ShortMethod(method)+" hypothesis, so the prediction of any of them is right.", nil)
	} else {
		s.work("The "+format.ShortMethod(method)+" hypothesis is "+chosen[0]+", and it alone predicts.", nil)
	}
	return err
}
