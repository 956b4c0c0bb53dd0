package e2e

import (
	"strings"
	"testing"
)

func (p *page) enterTennisCase() {
	p.t.Helper()
	for _, given := range [][2]string{{"outlook", "sunny"}, {"temperature", "cool"}, {"humidity", "high"}, {"wind", "strong"}} {
		p.choose(given[0], given[1])
	}
}

// Mitchell works this case to 0.0053, 0.0206 and 0.795.
func TestTennisCase(t *testing.T) {
	p := open(t, "")
	p.upload(example("tennis.csv"))
	p.click(tab("Classify"))
	p.choose("Class", "play")
	p.enterTennisCase()
	p.want(panel, "P(no) = 0.795", "0.0206", "0.00529", "92.9%", "13 of 14 training rows")
}

func TestSecondFileAndDownload(t *testing.T) {
	p := open(t, "")
	p.upload(example("tennis.csv"))
	p.click(tab("Classify"))
	p.pickFiles(button("Test on another file"), writeFile(t, "new.csv", "Wind,outlook,temperature,humidity\nstrong,sunny,cool,high\n"))
	p.want(panel, "There is no accuracy")
	p.want(group("Predictions"), "no 0.795 0.205")
	saved := readFile(t, p.download(button("Download predictions")))
	if !strings.Contains(saved, "strong,sunny,cool,high,no,false,0.7954") {
		t.Errorf("the download is %s", saved)
	}
}

func TestNoPredictionOffersSmoothing(t *testing.T) {
	p := open(t, "")
	p.upload(writeFile(t, "zero.csv", "a,b,c\nx,u,p\ny,v,q\ny,v,q\n"))
	p.click(tab("Classify"))
	p.choose("a", "x")
	p.choose("b", "v")
	p.want(panel, "No prediction", "P(b = v | c = p) = P(a = x | c = q) = 0")
	p.click(button("Smooth with α = 1"))
	p.want(panel, "P(q) = 0.559") // 9/80 against 4/45
}

func TestNaiveBayesWith784Attributes(t *testing.T) {
	p := open(t, "")
	p.upload(writeFile(t, "pixels.csv", sampledRows(50, 784)))
	p.click(button("Naïve Bayes"))
	p.want(factorisation, "P(class) · P(a0 | class)", "1,569 free parameters")
	p.waitFor(string(node("class")) + "[0].getBoundingClientRect().width > 90")
}
