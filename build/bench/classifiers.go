package main

import (
	"fmt"

	"bayespad/internal/phrase"
)

// classifiers times each kind of data, from the file to the accuracy.
func (b bench) classifiers() {
	const sklearn = "scikit-learn"
	job := func(title, name string, file func() string, peers ...string) {
		b.compare(title, func() []string { return []string{name, file(), "class"} }, peers...)
	}
	measures := func(rows, columns, decimals int) func() string {
		return func() string { return b.measures(rows, columns, decimals) }
	}
	job("150,000 × 24 measures to predictions, in bins", "bins", measures(150_000, 24, 6), sklearn)
	job("200,000 × 30 measures to predictions, in bins", "bins", measures(200_000, 30, 6), sklearn)
	job("200,000 × 30 measures to predictions, Gaussian", "gaussian", measures(200_000, 30, 6), sklearn)
	job("200,000 × 30 measures of 17 digits, Gaussian", "gaussian", measures(200_000, 30, -1), sklearn)
	job("500 × 4,000 measures, Gaussian", "gaussian", measures(500, 4000, 6), sklearn)
	job("A workbook of 20,000 × 30 measures, in bins", "bins", func() string { return b.asWorkbook(b.measures(20_000, 30, 6)) }, sklearn)
	greys := func() string { return b.greys(60_000) }
	job("60,000 × 784 pixels of 0 to 255, in bins", "bins", greys, sklearn)
	job("60,000 × 784 pixels of 0 to 255, Gaussian", "gaussian", greys, sklearn)
	job("50,000 messages", "words", func() string { return b.messages(50_000) }, sklearn)
	job("200,000 × 10 columns of 900 labels", "predict", func() string { return b.labels(200_000) }, sklearn)
	job("TAN on 6,000 × 784 pixels", "tan", func() string { return b.pixels(6000, 784) }, "bnlearn")
}

// growth times jobs that are held against another of our own.
func (b bench) growth() {
	job := func(title, name, class string, file func() string) {
		b.compare(title, func() []string { return []string{name, file(), class} })
	}
	arff := func() string { return b.asARFF(b.sample("alarm", 1_000_000, 0)) }
	job("The million `alarm` rows as ARFF, to predictions", "predict", "BP", arff)
	for _, scheme := range [][2]string{{"folds", "10 folds"}, {"each", "leave-one-out"}} {
		job("5,000 × 30 measures, "+scheme[1], scheme[0], "class", func() string { return b.measures(5000, 30, 6) })
		job("5,000 messages, "+scheme[1], scheme[0], "class", func() string { return b.messages(5000) })
	}
	for _, study := range [][2]string{{"folds", "10 folds"}, {"smoothing", "the study of α"}, {"size", "the learning curve"},
		{"attributes", "each attribute switched off"}} {
		job("20,000 × 30 measures, "+study[1], study[0], "class", func() string { return b.measures(20_000, 30, 6) })
	}
	for _, rows := range []int{20_000, 2_000_000} {
		title := fmt.Sprintf("Growth: %s × 30 measures, in bins", phrase.Number(rows))
		job(title, "bins", "class", func() string { return b.measures(rows, 30, 6) })
	}
	job("Growth: 500,000 messages", "words", "class", func() string { return b.messages(500_000) })
}
