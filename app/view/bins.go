package view

import (
	"cmp"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/present/plot"
	"bayespad/app/state"
	"bayespad/bayes/dataset"
)

// binEditor cuts a numeric column, over its histogram.
type binEditor struct {
	form
	Column    string
	Reading   dataset.Reading
	Histogram state.Answer[plot.Plot]
}

func (p binEditor) Render() g.Node {
	method := either(p.Reading.Cuts != "", "cuts", strconv.FormatBool(p.Reading.EqualWidth))
	options := []option{{"false", "Quantiles"}, {"true", "Equal width"}}
	if p.Reading.Cuts != "" {
		options = append(options, option{"cuts", "Typed points"})
	}
	return div("card stack tight",
		div("fields",
			captioned("Cut by", choice("Cut by", method, options, func(value string) {
				p.Do.SetEqualWidth(p.Column, value == "true")
			})),
			p.captioned("bins-count", "Bins", strconv.Itoa(cmp.Or(p.Reading.Bins, dataset.DefaultBins)), func(text string) error { return p.Do.SetBinCount(p.Column, text) }),
			p.captioned("bins-cuts", "Or cut points", p.Reading.Cuts, func(text string) error {
				return p.Do.SetBins(p.Column, func(r *dataset.Reading) { r.Cuts = strings.TrimSpace(text) })
			}, h.Placeholder("2.5 4 7")),
		),
		answered(p.Histogram, func(histogram *plot.Plot) g.Node { return chart("histogram", histogram, p.Do) }),
		paragraph("muted small", "For a bell curve in place of bins, choose Gaussian under Numbers in Classify."),
	)
}
