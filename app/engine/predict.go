package engine

import (
	"slices"
	"strconv"

	"bayespad/bayes/classify"
	"bayespad/bayes/dataset"
)

// Predict asks for the predictions of some rows.
type Predict struct {
	Classify
	Rows Span
}

// Predictions answers Predict.
type Predictions struct {
	Classes  []string
	FirstRow int
	Rows     []Prediction
}

// Prediction is the verdict on one case.
type Prediction struct {
	Class     int    // classify.NoClass where every class scores zero
	Tie       bool   `json:",omitempty"`
	Posterior []Log  // nil without a prediction
	Actual    string `json:",omitempty"` // the true class, where the row has one
}

func predictionOf(scores classify.Scores) Prediction {
	class, tie := scores.Best()
	return Prediction{Class: class, Tie: tie, Posterior: logs(scores.LogPosterior())}
}

// Run implements Request.
func (q Predict) Run(e *Engine) (*Predictions, error) {
	s, err := q.subject(e)
	if err != nil {
		return nil, err
	}
	from, to := q.Rows.Within(s.rows.Rows)
	result := &Predictions{Classes: s.Classes(), FirstRow: from}
	for row, scores := range s.ScoreRows(s.rows, from, to) {
		prediction := predictionOf(scores)
		prediction.Actual = s.actual(row)
		result.Rows = append(result.Rows, prediction)
	}
	return result, nil
}

func (s *subject) actual(row int) string {
	labels := s.rows.Columns[s.Nodes[0].Column]
	if labels == nil {
		return ""
	}
	var state [1]int16
	switch labels.Decode(row, state[:]); state[0] {
	case dataset.Missing:
		return ""
	case dataset.Unseen:
		return labels.Text(row)
	}
	return labels.States[state[0]]
}

// ExportPredictions writes each row with its prediction and posterior to Output, as CSV.
type ExportPredictions struct{ Classify }

// Run implements Request.
func (q ExportPredictions) Run(e *Engine) (*Exported, error) {
	s, err := q.subject(e)
	if err != nil {
		return nil, err
	}
	out := newCSV(e.Output)
	line := append(slices.Clone(s.cells.Names), "predicted "+s.Variables[0].Name, "tie")
	for _, class := range s.Classes() {
		line = append(line, "P("+class+")")
	}
	out.row(line...)
	for row, scores := range s.ScoreRows(s.rows, 0, s.rows.Rows) {
		e.Progress(float64(row) / float64(s.rows.Rows))
		clear(line)
		for c := range s.cells.Names {
			line[c] = s.cells.Cell(row, c)
		}
		s.writePrediction(line[len(s.cells.Names):], predictionOf(scores))
		out.row(line...)
	}
	return &Exported{}, out.Flush()
}

func (s *subject) writePrediction(cells []string, prediction Prediction) {
	if prediction.Class != classify.NoClass {
		cells[0] = s.Classes()[prediction.Class]
	}
	cells[1] = strconv.FormatBool(prediction.Tie)
	for class, log := range prediction.Posterior {
		cells[2+class] = strconv.FormatFloat(log.P(), 'g', 12, 64)
	}
}
