package e2e

import "testing"

func TestOnAPhoneANoticeShowsWhereverThePageIsScrolled(t *testing.T) {
	t.Parallel()
	p := open(t, "#example=tennis-homework")
	p.resize(390, 800)
	p.fill("Your name or student number", "Ada")
	p.fill("Answer 1", "abc")
	p.click(button("Hand in"))
	p.want(notice, "question 1 cannot be read")
	p.waitFor(`document.querySelector(".notice").getBoundingClientRect().top > 0`)
}
