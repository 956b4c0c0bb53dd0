package engine

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"bayespad/app/present/format"
	f "bayespad/app/present/formula"
	"bayespad/app/present/parse"
	"bayespad/app/present/plot"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/estimate"
	"bayespad/bayes/hypothesis"
	"bayespad/bayes/phrase"
)

// Weigh asks for Bayes' rule over a list of hypotheses.
type Weigh struct {
	project.Model
	Hypotheses *project.Hypotheses
	Outcome    int // whose prediction is worked and charted, counted from 1; zero is the commonest
}

// Weighing answers Weigh. With a Problem, it has only the numbers that were typed.
type Weighing struct {
	Problem     string
	Impossible  bool // the problem is that every hypothesis rules the data out
	Hypotheses  []Weighed
	Outcomes    []string
	Outcome     int
	Counts      []float64
	Evidence    Log
	Predictions [][]float64 // for each of estimate.Methods
	Working     f.Formula
	Plots       []*plot.Plot
	Notes       []string
}

// Seen sums the observations up.
func (w *Weighing) Seen() string {
	var seen []string
	for i, n := range w.Counts {
		seen = append(seen, phrase.Number(n)+" "+w.Outcomes[i])
	}
	return phrase.Joined(seen)
}

// Weighed is one line of Bayes' rule.
type Weighed struct {
	Name                         string
	Prior                        float64
	P                            []float64
	Likelihood, Joint, Posterior Log
	IsML, IsMAP                  bool
}

func typedDistribution(texts []string) Row {
	numbers := make([]float64, len(texts))
	for i, text := range texts {
		numbers[i], _ = parse.Number(text, parse.Probability) // a blank is zero until it gets its share
	}
	return typedRow(numbers, texts)
}

func hypothesisSet(h *project.Hypotheses) (set hypothesis.Set, err error) {
	var priors []string
	set.Outcomes.States = len(h.Outcomes)
	for _, one := range h.List {
		row := typedDistribution(one.P)
		if row.Problem != "" {
			err = fmt.Errorf("the row of %s %s. Change or clear a cell", one.Name, row.Problem)
		}
		priors, set.Outcomes.Cells = append(priors, one.Prior), append(set.Outcomes.Cells, row.P...)
	}
	prior := typedDistribution(priors)
	if set.Prior = prior.P; prior.Problem != "" {
		err = fmt.Errorf("the prior %s. Change or clear a cell", prior.Problem)
	}
	return set, err
}

// Run implements Request.
func (q Weigh) Run(e *Engine) (*Weighing, error) {
	set, err := hypothesisSet(q.Hypotheses)
	w := &Weighing{Outcomes: q.Hypotheses.Outcomes}
	for h, one := range q.Hypotheses.List {
		w.Hypotheses = append(w.Hypotheses, Weighed{Name: one.Name, Prior: set.Prior[h], P: set.Outcomes.Row(h)})
	}
	var runs []project.Run
	if err == nil {
		runs, w.Notes, err = e.observations(q.Model, q.Hypotheses)
	}
	w.Counts = tally(runs, len(q.Hypotheses.Outcomes), math.Inf(1))
	belief := set.Observe(w.Counts)
	if err == nil && belief.Posterior == nil {
		w.Impossible = true
		err = errors.New("no hypothesis allows this data: each has prior × likelihood = 0, so there is no posterior. Take an observation back, or add a hypothesis")
	}
	if err != nil {
		w.Problem = phrase.Sentence(err.Error())
		return w, nil //nolint:nilerr // the typed numbers must still show, to be mended
	}
	if w.Outcome = q.Outcome - 1; w.Outcome < 0 || w.Outcome >= len(w.Counts) {
		w.Outcome = slices.Index(w.Counts, slices.Max(w.Counts))
	}
	w.fill(belief, w.Outcome, w.Outcomes[w.Outcome])
	w.chart(set, runs, w.Outcome, w.Outcomes[w.Outcome])
	return w, nil
}

func (w *Weighing) fill(belief hypothesis.Belief, outcome int, name string) {
	var terms []f.Term
	for h := range w.Hypotheses {
		line := &w.Hypotheses[h]
		line.Likelihood, line.Joint, line.Posterior = Log(belief.Likelihood[h]), Log(belief.Joint[h]), Log(belief.Posterior[h])
		line.IsML, line.IsMAP = belief.Likelihood.IsTop(h), belief.Joint.IsTop(h)
		terms = append(terms, f.Row(f.Num(format.Probability(line.P[outcome])), f.Op("×"), f.Num(format.LogProbability(belief.Posterior[h]))))
	}
	w.Evidence = Log(belief.Joint.LogTotal())
	for _, method := range estimate.Methods {
		w.Predictions = append(w.Predictions, belief.Predict(method))
	}
	w.Working = f.Formula{f.P(name, "D")}.Equals(f.Row(f.Sub(f.Op("∑"), f.Var("h")), f.P(name, "h"), f.P("h", "D"))).
		Equals(f.Join("+", terms...)...).Equals(f.Num(format.Probability(belief.Predict(estimate.Bayes)[outcome])))
	_, mlTie := belief.Likelihood.Best()
	if _, mapTie := belief.Joint.Best(); mlTie || mapTie {
		w.Notes = append(w.Notes, "Where hypotheses tie, all are marked, and the first one predicts.")
	}
}

func (w *Weighing) chart(set hypothesis.Set, runs []project.Run, outcome int, name string) {
	n := int(math.Ceil(min(estimate.Sum(w.Counts), 1e15)))
	if n == 0 {
		return
	}
	axis := plot.Sizes("observations", n)
	posteriors := &plot.Plot{Title: "Posterior of each hypothesis", X: axis, Y: plot.Unit("P(h | D)")}
	predictions := &plot.Plot{Title: "Probability that the next is " + name, X: axis, Y: plot.Unit("prediction"), Series: methodSeries()}
	for h, line := range w.Hypotheses {
		posteriors.Series = append(posteriors.Series, plot.Series{Name: line.Name, Ink: h})
	}
	sizes := plot.Checkpoints(n)
	if !axis.Log {
		sizes = slices.Insert(sizes, 0, 0)
	}
	for _, size := range sizes {
		belief := set.Observe(tally(runs, len(w.Counts), float64(size)))
		for h, log := range belief.Posterior {
			posteriors.Series[h].Add(float64(size), math.Exp(log))
		}
		for m, method := range estimate.Methods {
			predictions.Series[m].Add(float64(size), belief.Predict(method)[outcome])
		}
	}
	w.Plots = []*plot.Plot{posteriors, predictions}
}

// tally counts the first observations, up to a limit.
func tally(runs []project.Run, outcomes int, limit float64) []float64 {
	counts := make([]float64, outcomes)
	for _, run := range runs {
		if limit <= 0 {
			break
		}
		counts[int(run[0])] += min(run[1], limit)
		limit -= run[1]
	}
	return counts
}

// observations are the typed ones, or a column's.
func (e *Engine) observations(model project.Model, h *project.Hypotheses) (runs []project.Run, notes []string, err error) {
	if h.Column == "" {
		return h.Observed, nil, nil
	}
	b, err := e.bind(model)
	if err != nil {
		return nil, nil, err
	}
	column, err := b.variable(h.Column)
	if err != nil {
		return nil, nil, err
	}
	outcomeOf := bayes.Match(column.States, h.Outcomes)
	states, weights := dataset.BlockBuffer[int16](b.data.Rows), dataset.BlockBuffer[float64](b.data.Rows)
	missing := 0
	for from, n := range dataset.Blocks(0, b.data.Rows) {
		column.Decode(from, states[:n])
		b.data.Weights(from, weights[:n])
		for i, state := range states[:n] {
			switch {
			case state < 0:
				missing++
			case outcomeOf[state] < 0:
				return nil, nil, fmt.Errorf("row %d of %s has %s, which is not an outcome. Add it, or rename an outcome", from+i+1, column.Name, phrase.Quote(column.States[state]))
			default:
				runs = append(runs, project.Run{float64(outcomeOf[state]), weights[i]})
			}
		}
	}
	if missing > 0 {
		notes = []string{column.Name + " is missing in " + phrase.Count(missing, "row") + ", left out."}
	}
	return runs, notes, nil
}

// Draw asks for more observations from the secret hypothesis. If there is none, it is
// picked by the posterior, so that the observations so far could have come from it too.
type Draw struct {
	Hypotheses *project.Hypotheses
	Times      int
	Seed       uint64
}

// Run implements Request.
func (q Draw) Run(*Engine) (*project.Hypotheses, error) {
	set, err := hypothesisSet(q.Hypotheses)
	if err != nil {
		return nil, err
	}
	posterior := set.Observe(tally(q.Hypotheses.Observed, len(q.Hypotheses.Outcomes), math.Inf(1))).Posterior
	if posterior == nil {
		return nil, errors.New("no hypothesis allows what was observed, so none can be the secret one. Clear the observations")
	}
	chances := make([]float64, len(posterior))
	for h, log := range posterior {
		chances[h] = math.Exp(log)
	}
	random := bayes.NewRandom(q.Seed)
	return q.Hypotheses.Edit(func(h *project.Hypotheses) {
		if h.Secret == 0 {
			h.Secret = 1 + random.Pick(chances)
		}
		for range q.Times {
			h.Observe(random.Pick(set.Outcomes.Row(h.Secret - 1)))
		}
	})
}
