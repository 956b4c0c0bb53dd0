package sequence

import (
	"math"
	"slices"

	"bayespad/app/present/format"
	f "bayespad/app/present/formula"
	"bayespad/app/present/render"
	"bayespad/app/question"
	"bayespad/app/worker"
	"bayespad/bayes/estimate"
	"bayespad/internal/phrase"
)

// working takes one step, counted from 0, as by hand: predict, weigh, normalise, and then smooth.
func (s *Solution) working(t int, ahead [][]float64) []question.Passage {
	steps := s.filtering(t, ahead)
	if t < s.Steps-1 {
		steps = append(steps, s.smoothing(t))
	}
	return steps
}

func (s *Solution) filtering(t int, ahead [][]float64) []question.Passage {
	if t >= s.Steps {
		var before []float64
		if t > s.Steps {
			before = ahead[t-s.Steps-1]
		} else if t > 0 {
			before = s.Filtered.Row(t - 1)
		}
		predict := s.predicting(t, before, workedState(ahead[t-s.Steps]))
		predict.Text += " Nothing is observed, so there is nothing to weigh."
		predict.Tables = []render.Sheet{s.sheet([]string{"predicted"}, ahead[t-s.Steps])}
		return []question.Passage{predict}
	}
	var before []float64
	if t > 0 {
		before = s.Filtered.Row(t - 1)
	}
	predicted, chances := s.Predicted(t), slices.Repeat([]float64{1}, s.HMM.States())
	weighed := slices.Clone(predicted)
	s.Weigh(chances, s.Observations, t)
	s.Weigh(weighed, s.Observations, t)
	total, state := estimate.Sum(weighed), workedState(weighed)
	return []question.Passage{
		s.predicting(t, before, state),
		{
			Text: "Weigh each state by the chance that it gives to " + s.seenAt(t) + ".",
			Tables: []render.Sheet{s.sheet([]string{"predicted", "× chance", "= weighed", "filtered"}, predicted, chances, weighed,
				s.Filtered.Row(t))},
		},
		{
			Text: "Normalise: divide by the sum of the weighed numbers.",
			Formula: f.Formula{f.P(s.stateName(state), "steps 1 to "+phrase.Number(t+1))}.
				Equals(f.Over(figure(weighed[state]), figure(total))).Equals(figure(s.Filtered.Row(t)[state])),
		},
	}
}

func figure(p float64) f.Term { return f.Num(format.Probability(p)) }

// workedState returns the state whose arithmetic is shown in full. This is the first state, or the likeliest if there are too many states
// to list.
func workedState(belief []float64) int {
	if len(belief) <= mostLines {
		return 0
	}
	return slices.Index(belief, slices.Max(belief))
}

// predicting works one state's chance. before is nil in the first step.
func (s *Solution) predicting(t int, before []float64, into int) question.Passage {
	if before == nil {
		return question.Passage{Text: "Predict. Step 1 has no step before it, so it starts from the table of the first step."}
	}
	var terms []f.Term
	for state, p := range before {
		terms = append(terms, f.Row(figure(s.Transition.Row(state)[into]), f.Op("×"), figure(p)))
	}
	terms = f.Abridged(terms, mostLines, "+")
	return question.Passage{
		Text:    "Predict. Add up the ways into each state: the chance of the move, times the belief at step " + phrase.Number(t) + ".",
		Formula: f.Formula{f.P(s.stateName(into))}.Equals(f.Join("+", terms...)...).Equals(figure(s.Predict(before)[into])),
	}
}

// smoothing finds the backward message from the two beliefs, and scales it to add up to 1.
func (s *Solution) smoothing(t int) question.Passage {
	message := make([]float64, s.HMM.States())
	for state, p := range s.Filtered.Row(t) {
		if p > 0 {
			message[state] = min(s.Smoothed.Row(t)[state]/p, math.MaxFloat64/float64(2*len(message)))
		}
	}
	total := estimate.Sum(message)
	for state := range message {
		message[state] /= max(total, math.SmallestNonzeroFloat64)
	}
	return question.Passage{
		Text: "Smooth. The backward message says how well each state that is still possible explains the later steps. " +
			"Multiply by it, and normalise again.",
		Tables: []render.Sheet{s.sheet([]string{"filtered", "× backward, scaled", "smoothed"}, s.Filtered.Row(t), message, s.Smoothed.Row(t))},
	}
}

// sheet has a row for each of the states that are likeliest by the last list of numbers, with a column for each list.
func (s *Solution) sheet(heads []string, columns ...[]float64) render.Sheet {
	sheet := render.Sheet{Heads: append([]string{s.stateTitle()}, heads...)}
	for _, state := range likeliest(mostLines, s.HMM.States(), columns[len(columns)-1]) {
		row := []string{s.stateName(state)}
		for _, column := range columns {
			row = append(row, format.Probability(column[state]))
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	if s.HMM.States() > mostLines {
		sheet.Rows = append(sheet.Rows,
			append([]string{"and " + phrase.Count(s.HMM.States()-mostLines, "more state")}, make([]string, len(heads))...))
	}
	return sheet
}

func (s *Solution) seenAt(t int) string {
	var values []string
	for node, one := range s.Dynamic {
		if text := s.Text(node, t); text != "" {
			values = append(values, one.Name+" = "+text)
		}
	}
	if values == nil {
		return "seeing nothing, which is 1"
	}
	return phrase.List(values)
}

// Trellis is some steps of the working of the Viterbi algorithm.
type Trellis struct {
	Title  string
	States []string
	// First is the number of its first step. Each step has the probability of the best path into each state, and where that came from.
	First int
	Best  [][]worker.Log
	From  [][]string
	// Path has places in States, which may lack some of All.
	Path []int
	All  int
}

// trellis is nil where there is no path. Of many states, it has those on the path and their closest rivals.
func (s *Solution) trellis(shown worker.Span) *Trellis {
	from, to := shown.Within(s.Steps)
	if s.Trellis == nil || from >= to {
		return nil
	}
	var ranks [][]float64
	for t := from; t < to; t++ {
		rank := s.Trellis.Best(t)
		top := slices.Max(rank)
		for state := range rank {
			rank[state] -= top
		}
		rank[s.Trellis.Path[t]] = 1
		ranks = append(ranks, rank)
	}
	onPath := slices.Compact(slices.Sorted(slices.Values(s.Trellis.Path[from:to])))
	states := likeliest(max(fewLines, len(onPath)), s.HMM.States(), ranks...)
	drawn := &Trellis{Title: s.stateTitle(), First: from + 1, All: s.HMM.States()}
	for _, state := range states {
		drawn.States = append(drawn.States, s.stateName(state))
	}
	for t := from; t < to; t++ {
		var best []worker.Log
		var origins []string
		logs := s.Trellis.Best(t)
		for _, state := range states {
			best = append(best, worker.Log(logs[state]))
			origins = append(origins, s.stateName(s.Trellis.From(t, state)))
		}
		drawn.Best, drawn.From = append(drawn.Best, best), append(drawn.From, origins)
		drawn.Path = append(drawn.Path, slices.Index(states, s.Trellis.Path[t]))
	}
	return drawn
}

// Sheet lays the trellis out as text.
func (t *Trellis) Sheet() render.Sheet {
	sheet := render.Sheet{Title: "The best path into each state", Heads: []string{t.Title}}
	for _, name := range t.States {
		sheet.Rows = append(sheet.Rows, []string{name})
	}
	for step, best := range t.Best {
		sheet.Heads = append(sheet.Heads, "step "+phrase.Number(t.First+step))
		for state, log := range best {
			text := format.Product(float64(log))
			if t.First+step > 1 && !log.IsZero() {
				text += ", from " + t.From[step][state]
			}
			sheet.Rows[state] = append(sheet.Rows[state], text)
		}
	}
	return sheet
}
