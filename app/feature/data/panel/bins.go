package panel

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/present/parse"
	"bayespad/app/present/plot"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/bayes/dataset"
)

// binEditor cuts a numeric column, over its histogram.
type binEditor struct {
	widget.Form
	Column    string
	Reading   dataset.Reading
	Histogram session.Answer[plot.Plot]
	Do        *Panel
}

func (p binEditor) Render() g.Node {
	method := ui.Either(p.Reading.Cuts != "", "cuts", strconv.FormatBool(p.Reading.EqualWidth))
	options := []ui.Option{{Value: "false", Label: "Quantiles"}, {Value: "true", Label: "Equal width"}}
	if p.Reading.Cuts != "" {
		options = append(options, ui.Option{Value: "cuts", Label: "Typed points"})
	}
	bins := cmp.Or(p.Reading.Bins, dataset.DefaultBins)
	if cuts, _ := parse.Cuts(p.Reading.Cuts); cuts != nil {
		bins = len(cuts) + 1
	}
	return ui.Div("card stack tight",
		ui.Div("fields",
			ui.Captioned("Cut by", ui.Choice("Cut by", method, options, func(value string) {
				p.Do.SetEqualWidth(p.Column, value == "true")
			})),
			p.Captioned("bins-count",
				"Bins",
				strconv.Itoa(bins),
				func(text string) error { return p.Do.SetBinCount(p.Column, text) },
			),
			p.Captioned("bins-cuts", "Or cut points", p.Reading.Cuts, func(text string) error {
				return p.Do.SetCuts(p.Column, text)
			}, h.Placeholder("2.5 4 7")),
		),
		widget.Answered(p.Histogram, func(histogram *plot.Plot) g.Node { return widget.Chart("histogram", histogram, p.Do.Page) }),
		ui.Paragraph("muted small", "For a bell curve in place of bins, choose Gaussian under Numbers in Classify."),
	)
}

// SetBins changes how a numeric column is cut, or says why it cannot.
func (p *Panel) SetBins(column string, change func(*dataset.Reading)) error {
	reading := p.Project.Readings.Get(column)
	change(&reading)
	// Bins are a choice of numbers, which must not be guessed anew when a cell changes.
	reading.Role = dataset.Numeric
	_, err := parse.Cuts(reading.Cuts)
	err = cmp.Or(err, reading.Validate())
	if err == nil {
		p.Columns.Change([]string{column}, func(r *dataset.Reading) { *r = reading })
	}
	return err
}

// SetEqualWidth cuts a column at equal steps or at its quantiles, in place of any typed points.
func (p *Panel) SetEqualWidth(column string, equal bool) {
	p.Report(p.SetBins(column, func(r *dataset.Reading) { r.EqualWidth, r.Cuts = equal, "" }))
}

// SetBinCount takes a column's number of bins as it was typed.
func (p *Panel) SetBinCount(column, text string) error {
	n, err := parse.Whole(text, 2, dataset.MaxBins)
	if err != nil {
		return err
	}
	return p.SetBins(column, func(r *dataset.Reading) { r.Bins, r.Cuts = n, "" })
}

// SetCuts takes a column's cut points as they were typed.
func (p *Panel) SetCuts(column, text string) error {
	cuts, err := parse.TypedCuts(text)
	if err != nil {
		return err
	}
	return p.SetBins(column, func(r *dataset.Reading) { r.Cuts = cuts })
}
