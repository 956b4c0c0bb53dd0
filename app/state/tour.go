package state

import (
	"cmp"
	"strconv"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/bayes/estimate"
)

// Stop is one step of the tour: an example, set up to make one point.
type Stop struct {
	Title, Text string
	example     string
	tab         Tab
	cell        model.Cell // that is explained
	prepare     func(*project.Project)
}

// Tour goes through the candy lesson.
var Tour = []Stop{
	{
		Title: "One unknown, θ", example: "candy", cell: model.Cell{Node: 1},
		Text: "A bag holds cherry and lime candies. Of 1,000 that we unwrapped, 560 were cherry, so maximum likelihood says θ = 0.560. Select any number to see where it comes from.",
	},
	{
		Title: "With little data, the prior counts", example: "candy", cell: model.Cell{Node: 1},
		Text: "After only three candies, the three estimators disagree. Press ▶ at the foot of the page, and watch them meet as the rows arrive.",
		prepare: func(p *project.Project) {
			p.FirstRows, p.Estimator = 3, estimate.Estimator{Method: estimate.Bayes, Strength: 2}
		},
	},
	{
		Title: "An arc makes a table", example: "candy-wrapper",
		Text: "The wrapper depends on the flavor, so its table has a row for each flavor, counted on its own. Click red on the canvas to see what a red wrapper says of the flavor.",
	},
	{
		Title: "Naïve Bayes is the same idea", example: "candy-wrapper", tab: ClassifyTab, prepare: naiveCandy,
		Text: "With the holes too, the flavor is a class with two attributes. A prediction multiplies one cell from each table. Change the case, and follow the product.",
	},
}

func naiveCandy(p *project.Project) {
	network, holes, _ := p.Network.AddNodes("holes")
	flavor, wrapper := network.Named("flavor"), network.Named("wrapper")
	p.Network = network.WithArcs([]project.Arc{{From: flavor, To: wrapper}, {From: flavor, To: holes[0]}})
	p.Positions = p.Positions.With(wrapper, project.Point{X: -110, Y: 200}).With(holes[0], project.Point{X: 110, Y: 200})
	p.Title, p.Class, p.Case = "Candy by Naïve Bayes", "flavor", &project.Map[string, string]{"wrapper": "red", "holes": "1"}
}

// TourElement is the id of the tour's card.
const TourElement = "tour"

// TourTo goes to a stop of the tour, counted from 1.
func (a *App) TourTo(number int) { a.openStop(number, a.startOpening()) }

func (a *App) openStop(number int, o *opening) {
	number = min(max(number, 1), len(Tour))
	stop := Tour[number-1]
	o.tab, o.fragment = cmp.Or(o.tab, stop.tab), "tour="+strconv.Itoa(number)
	o.arrived = func(p *project.Project) {
		if a.now.TourStop, a.now.NotesHidden, a.now.Lesson.Cell = number, true, stop.cell; stop.prepare != nil {
			stop.prepare(p)
		}
		if stop.tab == ClassifyTab {
			a.host.Reveal(CaseElement)
		}
		a.host.Focus(TourElement)
	}
	a.openExample(stop.example, o)
}

// EndTour leaves the user where the tour has got to.
func (a *App) EndTour() { a.now.TourStop = 0 }
