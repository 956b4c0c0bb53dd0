package main

import (
	"bayespad/app/feature/classify"
	"bayespad/app/project"
	"bayespad/app/project/workspace"
	"bayespad/bayes/estimate"
)

// classifiers lists the jobs that take DATA CLASS, and perhaps TEST. Each is timed from the file to its answer.
func (b *bench) classifiers() map[string]func() {
	folds := workspace.Classifier{Scheme: workspace.Scheme{Rows: workspace.Folds}}
	accuracy := func(c workspace.Classifier) func() {
		return func() {
			b.time(func() { b.Check = must(classify.Classify{Experiment: b.experiment(c)}.Run(b.Engine)).Accuracy })
		}
	}
	study := func(topic classify.Topic) func() {
		return func() {
			b.time(func() { must(classify.Study{Experiment: b.experiment(folds), Topic: topic}.Run(b.Engine)) })
		}
	}
	plain := accuracy(workspace.Classifier{})
	return map[string]func(){
		"predict":    plain,
		"test":       plain,
		"bins":       plain,
		"words":      plain,
		"gaussian":   accuracy(workspace.Classifier{Gaussian: true}),
		"tan":        accuracy(workspace.Classifier{Kind: workspace.TAN}),
		"folds":      accuracy(folds),
		"each":       accuracy(workspace.Classifier{Scheme: workspace.Scheme{Rows: workspace.LeaveOneOut}}),
		"smoothing":  study(classify.Smoothing),
		"size":       study(classify.LearningCurve),
		"attributes": study(classify.Attributes),
	}
}

func (b *bench) experiment(c workspace.Classifier) classify.Experiment {
	x := classify.Experiment{Model: project.New().Model, Classifier: c}
	x.Data, x.Class = b.load(b.files[0]), b.files[1]
	if len(b.files) > 2 {
		x.Test = b.load(b.files[2])
	}
	x.Estimator.Method = estimate.Bayes
	return x
}
