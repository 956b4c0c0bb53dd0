package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"bayespad/app/engine"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

type classifyCommand struct {
	Class      string `required:"" placeholder:"COLUMN" help:"The column to predict."`
	Test       string `placeholder:"DATA" help:"Rows to predict in place of the training rows."`
	modelFlags `embed:""`
}

func (c classifyCommand) Run(out io.Writer) error {
	e, request := engine.New(), engine.Classify{Model: project.New().Model}
	request.Class = c.Class
	notes, err := c.apply(e, &request.Model)
	if err != nil {
		return err
	}
	if c.Test != "" {
		if request.Test, err = load(e, c.Test, c.Data); err != nil {
			return err
		}
	}
	result, err := request.Run(e)
	if err != nil {
		return err
	}
	predictions, err := engine.Predict{Classify: request, Rows: engine.Everything}.Run(e)
	if err != nil {
		return err
	}
	notes = slices.Concat(notes, result.DataNotes, result.Notes)
	if why := result.NoPrediction(); why != "" {
		notes = append(notes, why+" Smoothing avoids it: add --estimator bayes.")
	}
	if c.JSON {
		return printJSON(out, classifyJSON(result, predictions), notes)
	}
	printPredictions(out, predictions)
	printEvaluation(out, result)
	printNotes(out, notes)
	return nil
}

func classifyJSON(result *engine.Classification, predictions *engine.Predictions) object {
	rows := make([]object, len(predictions.Rows))
	for i, prediction := range predictions.Rows {
		var label, posterior any
		if prediction.Posterior != nil {
			label, posterior = result.Classes[prediction.Class], zip(result.Classes, probabilities(prediction.Posterior))
		}
		rows[i] = object{{"label", label}, {"tie", prediction.Tie}, {"p", posterior}}
	}
	var accuracy any
	if share, known := result.Accuracy(); known {
		accuracy = share
	}
	measuredOn := "training"
	if result.Test != "" {
		measuredOn = "test"
	}
	return object{{"accuracy", accuracy}, {"measuredOn", measuredOn}, {"predictions", rows}}
}

func printPredictions(out io.Writer, predictions *engine.Predictions) {
	header := []string{"row", "actual", "predicted"}
	for _, class := range predictions.Classes {
		header = append(header, "P("+class+")")
	}
	lines := [][]string{header}
	for row, prediction := range predictions.Rows {
		line := []string{strconv.Itoa(row + 1), prediction.Actual, predictions.Label(prediction)}
		for _, log := range prediction.Posterior {
			line = append(line, bayes.FormatLogProbability(float64(log)))
		}
		lines = append(lines, line)
	}
	printColumns(out, lines)
}

func printEvaluation(out io.Writer, result *engine.Classification) {
	accuracy, known := result.Accuracy()
	if !known {
		printLines(out, "There is no accuracy, because these rows have no "+result.Class+".")
		return
	}
	matrix := result.Matrix()
	lines := [][]string{append([]string{"actual \\ predicted"}, matrix.Predicted...)}
	for i, actual := range matrix.Actual {
		line := []string{actual}
		for _, cases := range matrix.Cases[i] {
			line = append(line, phrase.Number(cases))
		}
		lines = append(lines, line)
	}
	if len(lines) > 1 {
		printColumns(out, lines)
	}
	printLines(out, fmt.Sprintf("Accuracy: %s, %s", phrase.Percent(accuracy), result.Basis()))
}
