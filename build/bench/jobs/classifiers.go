package main

import (
	"bayespad/app/feature/classify"
	"bayespad/app/project"
	"bayespad/bayes/estimate"
)

// classifiers lists the jobs that take DATA CLASS, and perhaps TEST. Each is timed from the file to its answer.
func (b *bench) classifiers() map[string]func() {
	folds := project.Classifier{Scheme: project.Scheme{Rows: project.Folds}}
	accuracy := func(c project.Classifier) func() {
		return func() {
			b.time(func() { b.Check = must(classify.Classify{Experiment: b.experiment(c)}.Run(b.Engine)).Accuracy })
		}
	}
	study := func(topic classify.Topic) func() {
		return func() {
			b.time(func() { must(classify.Study{Experiment: b.experiment(folds), Topic: topic}.Run(b.Engine)) })
		}
	}
	plain := accuracy(project.Classifier{})
	return map[string]func(){
		"predict":    plain,
		"test":       plain,
		"bins":       plain,
		"words":      plain,
		"gaussian":   accuracy(project.Classifier{Gaussian: true}),
		"tan":        accuracy(project.Classifier{Kind: project.TAN}),
		"folds":      accuracy(folds),
		"each":       accuracy(project.Classifier{Scheme: project.Scheme{Rows: project.LeaveOneOut}}),
		"smoothing":  study(classify.Smoothing),
		"size":       study(classify.LearningCurve),
		"attributes": study(classify.Attributes),
	}
}

func (b *bench) experiment(c project.Classifier) classify.Experiment {
	x := classify.Experiment{Model: project.New().Model, Classifier: c}
	x.Data, x.Class = b.load(b.files[0]), b.files[1]
	if len(b.files) > 2 {
		x.Test = b.load(b.files[2])
	}
	x.Estimator.Method = estimate.Bayes
	return x
}
