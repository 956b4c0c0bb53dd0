package panel_test

import (
	"fmt"
	"strings"
	"testing"

	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
)

// Russell and Norvig give P(Burglary | both calls) = 0.284.
func TestReversingAnArcKeepsTheAnswers(t *testing.T) {
	h := pagetest.Follow("example=burglary")
	h.Canvas.ReverseArc(drawing.Arc{From: 1, To: 3})
	pagetest.WantLoss(t, h.Settle(), "That also takes Earthquake → Burglary")
	h.Canvas.ReverseArc(drawing.Arc{From: 3, To: 4})
	h.Settle()
	h.App.Observe(4, "true")
	h.App.Observe(5, "true")
	h.Settle()
	pagetest.WantNear(t, "the posterior", h.Reload().Settle().Beliefs.Result.Nodes[1].Log[0].P(), 0.284172, 1e-6)

	h = pagetest.Fever(t)
	pagetest.Must(t, h.Tables.TypeCell(1, nil, []string{"none", "mild", "high"}, 0, "0.9"))
	pagetest.Must(t, h.Tables.TypeCell(1, nil, []string{"none", "mild", "high"}, 1, "0.9"))
	h.Canvas.ReverseArc(drawing.Arc{From: 1, To: 2})
	pagetest.WantNotice(t, h.Settle(), "cannot be reversed by Bayes' rule")
}

func TestEveryWayToReverseAnArcKeepsTheBeliefs(t *testing.T) {
	afterEM := pagetest.AfterOneEMStep()
	afterEM.Canvas.ReverseArc(drawing.Arc{From: 1, To: 3})
	pagetest.WantNear(t, "P(bag = one)", afterEM.Settle().Beliefs.Result.Nodes[1].Log[0].P(), 0.6124, 1e-4)

	// P(Cloudy | Sprinkler) is 0.5 × 0.1 / 0.3.
	asText := pagetest.Follow("example=sprinkler")
	asText.Canvas.TypeOutline("Sprinkler -> Cloudy -> Rain -> WetGrass\nSprinkler -> WetGrass")
	asText.Canvas.ApplyOutline()
	pagetest.WantTable(t, pagetest.Show(asText, page.TablesTab, ""), "Cloudy", "[true][0.17 0.83] [false][0.64 0.36]")
}

func TestATypedTableDoesNotPassForOneGivenItsFormerChild(t *testing.T) {
	h := pagetest.Follow("example=sprinkler")
	h.Canvas.TypeOutline("Sprinkler -> Cloudy\nRain -> Cloudy\nRain -> WetGrass\nSprinkler -> WetGrass")
	h.Canvas.ApplyOutline()
	pagetest.WantLoss(t, h.Settle(), "typed numbers in the table of Cloudy, Sprinkler and Rain")
}

func TestEditsOfTheGraphTellOfTypedNumbers(t *testing.T) {
	for name, edit := range map[string]func(*pagetest.Host){
		"JohnCalls": func(a *pagetest.Host) { a.App.Graph.RemoveArc(drawing.Arc{From: 3, To: 4}) },
		"MaryCalls": func(a *pagetest.Host) { a.App.Graph.SelectNode(5); a.Run("Delete") },
		"Alarm":     func(a *pagetest.Host) { a.Run("Naïve Bayes") },
		"Burglary":  func(a *pagetest.Host) { a.Canvas.TypeOutline("Alarm"); a.Canvas.ApplyOutline() },
	} {
		h := pagetest.Follow("example=burglary")
		edit(h)
		pagetest.WantLoss(t, h.Settle(), "typed numbers in the table of "+name)
	}
}

func TestNodesBindByNameOrByChoice(t *testing.T) {
	h := pagetest.Drawn(t, "PET", "coat")
	h.App.Graph.AddArc(drawing.Arc{From: 1, To: 2})
	pagetest.WantTable(t, h.Upload(pagetest.Pets), "coat", "[dog][0.50 0.50] [cat][0.50 0.50]")
	h.App.Graph.Bind(2, "fur")
	pagetest.WantTable(t, h.Settle(), "coat", "[dog][0.50 0.50] [cat][0.67 0.33]")
	pagetest.Must(t, h.Canvas.RenameNode(1, "animal"))
	pagetest.WantTable(t, h.Settle(), "animal", "[][0.40 0.60]")
	pagetest.Must(t, h.Canvas.RenameNode(1, "size"))
	pagetest.WantTable(t, h.Settle(), "size", "[][0.40 0.60]")
	h.Settle().Notice.Act()
	if got := h.Settle().Overview.Result.Nodes[1].Column; got != "size" {
		t.Errorf("a node named size is bound to %q", got)
	}
}

func TestAnArcThatMakesATableTooLargeIsRefused(t *testing.T) {
	h, text := pagetest.New(), "a,b,c,d\n"
	for row := range 200 {
		text += strings.Repeat(fmt.Sprintf("s%d,", row%100), 4) + "\n"
	}
	h.Upload(text)
	for parent := range drawing.NodeID(3) {
		h.App.Graph.AddArc(drawing.Arc{From: parent + 1, To: 4})
	}
	s := h.State()
	pagetest.WantNotice(t, s, "table of d would have 100,000,000 cells")
	if len(s.Project.Network.Arcs()) != 2 {
		t.Errorf("the arcs are %v", s.Project.Network.Arcs())
	}
}
