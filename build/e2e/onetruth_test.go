package e2e

import (
	"testing"
)

func TestSettingsOfASplit(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=iris")
	p.click(tab("Classify"))
	p.choose("Test on", "A split")
	p.fill("Held out", "20")
	p.want(panel, "of 30 held-out rows")
	p.click(css("#in-file-order input"))
	p.settle()
	if !evaluate[bool](p, `!!document.activeElement.closest("#in-file-order")`) {
		t.Error("In file order has lost the focus")
	}
}

func TestTheLeadingClassShowsAmongMany(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=digits")
	p.click(button("Results"), css(`.confusion [title="7 predicted as 7"]`), group("Predictions").find(".lead .link"))
	p.want(css(".verdict"), "Predicts 7")
	p.wantInView(button("digit = 7"))
	p.want(css(".product thead"), "digit 7")
}
