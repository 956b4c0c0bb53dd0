package e2e

import (
	"testing"
)

func TestNaiveBayesWith784Attributes(t *testing.T) {
	t.Parallel()
	p := open(t, "")
	p.upload(writeFile(t, "pixels.csv", sampledRows(50, 784)))
	p.click(button("Naïve Bayes"))
	p.want(factorisation, "P(class) · P(a0 | class)", "1,569 free parameters")
	p.waitFor(string(node("class")) + "[0].getBoundingClientRect().width > 90")
}
