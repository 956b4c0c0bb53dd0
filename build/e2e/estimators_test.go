package e2e

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

var explanation = group("Explanation")

func cell(title string) locator { return css(`.cell[title="` + title + `"]`) }

const why = "Why is my answer different?"

func TestACellOpens(t *testing.T) {
	p := open(t, "#example=tennis")
	p.click(cell("P(outlook = sunny | play = no)"))
	p.want(explanation, "Where 0.600 comes from", "freq ( sunny, no ) freq ( no ) = 3 5 = 0.600", "Bayes optimal 0.500 4/8",
		"posterior Beta(4, 4)", "95% credible: 0.184 to 0.816", "mode of the whole row") // R: qbeta(c(.025, .975), 4, 4)
	p.click(explanation.find(".equation button"))
	if copied := p.clipboard(); !strings.Contains(copied, `\frac{3}{5}`) {
		t.Errorf("the clipboard has %s", copied)
	}
	p.fill(why, "50%")
	p.want(explanation, "You get it by add-one smoothing")
	p.fill(why, "0.123")
	p.want(explanation, "No convention or common slip")

	p.click(button("Show the 5 rows that it counted"))
	p.want(panel, "3 have outlook = sunny: row 1, 2, 8")
	p.wantCount(css("tr.hit"), 3)
	p.wantCount(css("tr.counted"), 2)
	p.click(group("Rows of the data").find(".lead .link"))
	p.want(panel, "5 14 × 3 5 × 2 5 × 4 5 × 2 5 = 0.0274")
	p.choose("Value of wind", "strong")
	p.want(panel, "= 0.0411")
}

func TestWhyIsMyClassificationDifferent(t *testing.T) {
	p := open(t, "#example=tennis")
	p.click(tab("Classify"))
	p.enterTennisCase()
	p.fill(why, "0.720")
	p.want(panel, "add-one smoothing with a plain class prior", "scikit-learn")
	p.fill(why, "0.0206")
	p.want(panel, "not normalising")
	p.click(group("The product for each class").find(".cell").withText("2/9"))
	p.want(explanation, "P(outlook = sunny | play = yes)")
	p.click(button("Show it in its table"))
	p.wantCount(css(`.cpt .cell[aria-expanded=true]`).withText("2/9"), 1)
}

func TestRedRedBlue(t *testing.T) {
	p := open(t, "")
	p.upload(writeFile(t, "balls.csv", "colour\nred\nred\nblue\n"))
	p.want(group("P(colour)"), "2/3")
	p.smooth()
	p.want(group("P(colour)"), "3/5")
	p.click(control("Strength of the prior"))
	p.keys(kb.End + strings.Repeat(kb.ArrowLeft, 3))
	p.want(group("P(colour)"), "102/203")

	p.click(control("Maximum likelihood"), button("Type counts: colour"))
	p.fill("Count for P(colour = red)", "7")
	p.fill("N for P(colour)", "10")
	p.want(group("P(colour)"), "0.700 7/10")
	p.click(button("Learn from the data: colour"))
	p.want(group("P(colour)"), "2/3")
}

func TestThreeOnesOnADie(t *testing.T) {
	p := open(t, "")
	p.upload(writeFile(t, "die.csv", "face\n1\n1\n1\n"))
	p.click(button("Compare: face"))
	for _, face := range "23456" {
		p.fill("A state the data lacks", string(face))
	}
	p.fill("α of every state", "2")
	for _, face := range "123" {
		p.fill("α of "+string(face), "3")
	}
	p.want(group("The three estimators"), "1 1.000 3/3 0.417 5/12 0.333 6/18")
}

func TestWatchItLearn(t *testing.T) {
	p := open(t, "#example=tennis")
	p.click(cell("P(play = yes)"), control("Rows to learn from"))
	p.keys(kb.Home + kb.ArrowRight + kb.ArrowRight)
	p.want(panel, "Only the first 3 rows", "Where 0.333 comes from", "now: 3 rows")
	p.click(tab("Classify"))
	p.want(panel, "of 3 training rows")
	p.click(button("Play"))
	p.want(panel, "of 14 training rows")
}

func TestDragTheLikelihood(t *testing.T) {
	p := open(t, "#example=candy-wrapper")
	p.click(button("Likelihood"))
	// 560 ln 0.56 + 440 ln 0.44 + 366 ln(366/560) + 194 ln(194/560) + 179 ln(179/440) + 261 ln(261/440)
	p.want(panel, "[ 560 ln 0.560 + 440 ln 0.440 ] + [ 366 ln 0.654", "= −1344.545")
	middle := p.centre(control("θ"))
	p.drag(middle, middle.plus(-80, 0), 0)
	// A step of the slider is less than a pixel, so the test reads where the thumb came to rest.
	theta := evaluate[float64](p, "%s[0].valueAsNumber / 1000", control("θ"))
	if theta < 0.1 || theta > 0.45 {
		t.Fatalf("a drag to the left of the middle gave θ = %v", theta)
	}
	bracket := func(a, b, share float64) float64 { return a*math.Log(share) + b*math.Log(1-share) }
	logLikelihood := bracket(560, 440, 0.56) + bracket(366, 194, theta) + bracket(179, 261, 179.0/440)
	p.want(group("Drag a parameter"), fmt.Sprintf("At θ = %.3f, ln L = −%.3f, against −1344.545", theta, -logLikelihood))
}

func TestCandyBags(t *testing.T) {
	p := open(t, "#example=candy-bags")
	p.want(group("Bayes' rule").find("td:last-child"), "0.000 0.00122 0.0780 0.296 0.624")
	p.want(group("Predictions"), "Bayes optimal 0.114 0.886")
	p.click(button("Take back"), button("Take back"))
	p.want(group("Predictions"), "MAP 0.000 1.000", "0.796")
	p.click(button("Observe cherry"))
	p.want(group("Bayes' rule").find("tr").withText("hMAP"), "half and half")
	p.click(button("Draw 1,000"), button("Draw 1,000"), button("Reveal it"))
	secret := strings.TrimPrefix(p.text(css(".panel .row .strong")), "It is ")
	p.want(group("Bayes' rule").find("tr").withText("hMAP"), secret, "1.000")
}

func TestOwnHypothesesFromAColumn(t *testing.T) {
	p := open(t, "")
	p.upload(writeFile(t, "coin.csv", "side\nHeads\nTails\nHeads\n"))
	p.click(tab("Hypotheses"), button("Start a list"))
	p.choose("Source of the observations", "The column side")
	p.want(group("Bayes' rule"), "0.471", "0.529") // 1/8 against 9/64
	p.click(button("Share"))
	follow(t, p.link()).want(group("Bayes' rule"), "0.471")
	p.keys(kb.Escape)
	p.fill("P(heads | fair)", "0")
	p.fill("P(heads | biased)", "1")
	p.want(panel, "No hypothesis allows this data")
}
