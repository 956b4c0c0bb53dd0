package panel

import (
	"math"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/feature/tables"
	"bayespad/app/page"
	"bayespad/app/present/format"
	"bayespad/app/present/plot"
	"bayespad/app/project/choice"
	"bayespad/app/session"
	"bayespad/app/ui"
	"bayespad/app/ui/widget"
	"bayespad/app/worker"
)

// This file shows the likelihood in a lesson: of one θ, or bracket by bracket.

var (
	onePeak    = []string{"The peak"}
	threePeaks = []string{"The first peak", "The second peak", "The third peak"}
)

func (p *Panel) addPeakBlocks() {
	hasCounts := func() bool { return p.Project.HasCounts() && len(p.Project.Network.Nodes) > 0 && p.Project.EM == nil }
	p.AddBlock(page.Block{
		Name: tables.LikelihoodBlock, Title: "The likelihood of one θ", Tab: page.TablesTab, Section: LikelihoodSection, Applies: hasCounts,
		Numbers: func() []string { return onePeak },
		Ask:     p.askForPeaks,
		View:    func() ui.View { return ui.Child("likelihood-block", likelihoodBlock{shownPeaks: p.shownPeaks()}) },
	})
	p.AddBlock(page.Block{
		Name: tables.BracketsBlock, Title: "The brackets of the log-likelihood", Tab: page.TablesTab, Section: LikelihoodSection,
		Applies: hasCounts,
		Numbers: p.peakNumbers,
		Ask:     p.askForPeaks,
		View:    func() ui.View { return ui.Child("brackets-block", bracketsBlock{shownPeaks: p.shownPeaks()}) },
	})
}

func (p *Panel) peakNumbers() []string {
	switch {
	case p.Shown == tables.LikelihoodBlock:
		return onePeak
	case p.Peaks.Result != nil:
		return threePeaks[:len(p.Peaks.Result.List)]
	}
	return threePeaks
}

// drags starts a θ in the middle while its peak is hidden, where it gives nothing away.
func (p *Panel) drags() (drags tables.Drags) {
	keys, numbers := tables.PeakThetas[:], threePeaks
	if p.Shown == tables.LikelihoodBlock {
		keys, numbers = []choice.Number{tables.Theta}, onePeak
	}
	for i, number := range numbers {
		drags[i] = tables.DragOf(keys[i], p.Project.Choices)
		if p.Veil.Hides(number) && !drags[i].Moved {
			drags[i] = tables.Drag{Theta: 0.5, Moved: true}
		}
	}
	return drags
}

func (p *Panel) peakPage() worker.Span {
	count := math.MaxInt32
	if p.Peaks.Result != nil {
		count = p.Peaks.Result.Count
	}
	return session.PageAt(tables.FirstPeak.In(p.Project.Choices), count, tables.PeaksAtOnce)
}

func (p *Panel) askForPeaks() {
	request := tables.FindPeaks{Model: p.Project.Model, From: p.peakPage().From, Drags: p.drags()}
	if p.Shown == tables.LikelihoodBlock {
		request.Alone, request.Cell = true, p.Cell
	}
	session.Want(p.Session, &p.Peaks, "Working the likelihood", request)
}

// DragPeak moves the θ of one of the brackets that are shown.
func (p *Panel) DragPeak(place int, theta float64) {
	p.ChooseInRun(tables.PeakThetas[place].To(theta))
}

// TurnPeaks shows the brackets from this one on.
func (p *Panel) TurnPeaks(from int) {
	changes := []choice.Change{tables.FirstPeak.To(from)}
	for _, theta := range tables.PeakThetas {
		changes = append(changes, theta.Cleared())
	}
	p.ChooseInRun(changes...)
}

// shownPeaks is the props of both blocks.
type shownPeaks struct {
	Peaks     session.Answer[tables.Peaks]
	Drags     tables.Drags
	Page      worker.Span
	Veil      page.Veil
	RowSlider ui.View
	Do        *Panel
}

func (p *Panel) shownPeaks() shownPeaks {
	return shownPeaks{Peaks: p.Peaks, Drags: p.drags(), Page: p.peakPage(), Veil: p.Veil, RowSlider: p.At(page.RowSlider), Do: p}
}

func (p shownPeaks) dial(place int, peak tables.Peak, drag func(float64)) g.Node {
	theta := peak.Theta
	if p.Drags[place].Moved {
		theta = p.Drags[place].Theta // the thumb must not wait for the worker
	}
	return ui.Div("dial", ui.Span("strong", peak.Symbol+" = "+strconv.FormatFloat(theta, 'f', 3, 64)), thetaSlider(peak.Symbol, theta, drag))
}

// curve has no line at a peak that is hidden.
func (p shownPeaks) curve(full *plot.Plot, title, number string) *plot.Plot {
	curve := *full
	curve.Title = title
	if p.Veil.Hides(number) {
		curve.Marks = nil
	}
	return &curve
}

type likelihoodBlock struct{ shownPeaks }

func (p likelihoodBlock) Render() g.Node {
	return widget.Answered(p.Peaks, func(peaks *tables.Peaks) g.Node {
		const width = 270
		peak := peaks.List[0]
		return ui.Div("likelihood-block",
			ui.Div("curve", widget.Math(peak.LikelihoodOf()), widget.SlideChart(p.curve(peak.Likelihood, "The likelihood", onePeak[0]), width)),
			ui.Div("curve", widget.Math(peak.LogarithmOf()), widget.SlideChart(p.curve(peak.Logarithm, "Its logarithm", onePeak[0]), width)),
			ui.Div("stack close",
				ui.Paragraph("formula", "θ = "+peak.Name),
				p.dial(0, peak, p.Do.MoveTheta),
				h.P(h.Role("status"), g.Text("L = "+format.Product(float64(peak.Now))), h.Br(), g.Text("ln L = "+format.Log(float64(peak.Now)))),
				widget.Tile(onePeak[0], p.Veil, p.Do.Page, widget.Math(peak.Working)),
				p.RowSlider))
	})
}

type bracketsBlock struct{ shownPeaks }

func (p bracketsBlock) Render() g.Node {
	return widget.Answered(p.Peaks, func(peaks *tables.Peaks) g.Node {
		return ui.Div("stack tight",
			ui.Div("brackets", ui.Each(peaks.List, func(i int, peak tables.Peak) g.Node {
				return ui.Div("curve",
					widget.Math(peak.Sum),
					widget.SlideChart(p.curve(peak.Logarithm, peak.Name, threePeaks[i]), 300),
					p.dial(i, peak, func(theta float64) { p.Do.DragPeak(i, theta) }),
					widget.Tile(threePeaks[i], p.Veil, p.Do.Page, widget.Math(peak.Working)))
			})),
			ui.Div("controls",
				h.P(h.Role("status"), g.Text("The brackets add up to ln L = "), h.Strong(g.Text(format.Log(float64(peaks.Total))))),
				ui.Pager("brackets", p.Page, peaks.Count, p.Do.TurnPeaks)))
	})
}
