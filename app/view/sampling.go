package view

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/explain"
	"bayespad/app/feature/sampling"
	"bayespad/app/present/format"
	"bayespad/app/state"
	"bayespad/bayes/phrase"
)

func (p queryTab) sampling() g.Node {
	f, choices := form{p.Draft, p.Do}, p.Inquiry
	return g.Group{
		block("Draw rows from the network",
			paragraph("muted", "Each row draws every node from its table, parents first. Evidence plays no part. The same seed always gives the same rows."),
			g.If(p.Project.Network.HasWholeTruth(), captioned("Draw from", choice("Draw from", strconv.FormatBool(choices.FromDrawn),
				[]option{{"false", "The true network of the present sample"}, {"true", "The drawn network, as its tables are now"}},
				func(drawn string) { p.Do.Inquire(func(i *state.Inquiry) { i.FromDrawn = drawn == "true" }) }))),
			div("fields",
				f.captioned("sample-rows", "Rows", phrase.Number(choices.Rows), p.Do.SetSampleRows),
				f.captioned("sample-seed", "Seed", strconv.Itoa(choices.Seed), p.Do.SetSampleSeed),
				f.captioned("sample-missing", "Missing cells", phrase.Number(100*choices.Missing)+"%", p.Do.SetSampleMissing)),
			div("row", button("button primary", "Use as the data", p.Do.UseSample), button("button", "Download as CSV", p.Do.DownloadSample))),
		answered(p.Distances, p.distances),
	}
}

func (p queryTab) distances(d *sampling.Distances) g.Node {
	page := p.Windows.Page(state.DistanceList, len(d.Tables))
	return g.If(len(d.Tables) > 0, block("Relearned from the sample, against the true tables",
		paragraph("muted", "Tables now shows the true value in each cell too. Draw more rows, and the gaps shrink."),
		numbers("Gaps", "", heads("table", "mean gap", "largest gap"), across(page, len(d.Tables), func(i int) g.Node {
			table := d.Tables[i]
			return h.Tr(rowHead("wrapped", table.Name), probabilityCell(table.Mean),
				factorCell(explain.Factor{P: table.Largest, Exact: format.Probability(table.Largest)}, "Show this cell", false, func() { p.Do.GoToCell(table.Worst) }))
		})),
		pager("tables", page, len(d.Tables), func(from int) { p.Do.TurnPage(state.DistanceList, from) })))
}
