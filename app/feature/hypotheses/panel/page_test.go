package panel_test

import (
	"strings"
	"testing"

	"bayespad/app/pagetest"
)

func TestCandyBags(t *testing.T) {
	u := pagetest.Open(t, "#example=candy-bags")
	u.Region("Bayes' rule").Find("td:last-child").Want("0.000 0.00122 0.0780 0.296 0.624")
	u.Region("Predictions").Want("Bayes optimal 0.114 0.886")
	u.Press("Take back", "Take back")
	u.Region("Predictions").Want("MAP 0.000 1.000", "0.796")
	u.Press("Observe cherry")
	u.Region("Bayes' rule").Find("tr").WithText("hMAP").Want("half and half")
	u.Press("Draw 1,000", "Draw 1,000", "Reveal it")
	secret := strings.TrimPrefix(u.Find(".panel .row .strong").Text(), "It is ")
	u.Region("Bayes' rule").Find("tr").WithText("hMAP").Want(secret, "1.000")
}

func TestOwnHypothesesFromAColumn(t *testing.T) {
	u := pagetest.Open(t, "")
	u.Upload(pagetest.NewFile("coin.csv", "side\nHeads\nTails\nHeads\n"))
	u.ShowTab("Hypotheses")
	u.Press("Start a list")
	u.Choose("Source of the observations", "The column side")
	u.Region("Bayes' rule").Want("0.471", "0.529") // 1/8 against 9/64
	u.Press("Share")
	pagetest.Open(t, u.Link()).Region("Bayes' rule").Want("0.471")
	u.Key("Escape")
	u.Fill("P(heads | fair)", "0")
	u.Fill("P(heads | biased)", "1")
	u.Panel().Want("No hypothesis allows this data")
}

// After five limes the last bag has 0.1 / (0.2/4⁵ + 0.4/2⁵ + 0.2·(3/4)⁵ + 0.1) = 0.624.
func TestTheCanvasShowsThePosteriorOfTheHypotheses(t *testing.T) {
	u := pagetest.Open(t, "#example=candy-bags")
	u.Panel().Want("0.624", "0.886")
	u.Node("bag").Want("0.624")
	u.Node("flavor").Want("0.886")
}
