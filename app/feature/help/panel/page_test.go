package panel_test

import (
	"testing"

	"bayespad/app/pagetest"
	"bayespad/app/release"
)

func TestHelpStartsWithTheKeysAndTheRelease(t *testing.T) {
	u := pagetest.Open(t, "")
	u.Key("?")
	u.Region("Help").Want("Draw an arc from the node", "for each free parameter", "This is "+release.Name+".")
	u.Key("Escape")
	u.Region("Help").WantCount(0)
}

func TestALinkInTheManualLeadsToItsChapter(t *testing.T) {
	u := pagetest.Open(t, "#example=candy")
	u.Press("Help", "The page")
	u.Find(".manual .link").WithText("Files").Click()
	u.Find(".manual h3").Want("Files")
	u.Region("Manual").Find("[aria-pressed=true]").Want("Files")
	u.Press("Close", "Help")
	u.Region("Manual").Find("[aria-pressed=true]").Want("Keys and terms")
}

func TestAQuestionMarkInABoxIsOnlyText(t *testing.T) {
	u := pagetest.Open(t, "#example=tennis-homework")
	u.Control("Answer 1").Click()
	u.Key("?")
	u.Region("Help").WantCount(0)
}
