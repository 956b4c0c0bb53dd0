package panel_test

import (
	"strings"
	"testing"

	"bayespad/app/pagetest"
)

func TestALinkGivesTheSameNumbersWithOrWithoutTheRows(t *testing.T) {
	const attack = `<img src=x onerror="console.error(1)">`
	u := pagetest.Open(t, "")
	u.Upload(pagetest.NewFile("pets.csv", strings.ReplaceAll(pagetest.Pets, "long", "<b>long")))
	u.Press("Naïve Bayes")
	u.Smooth()
	tables := u.Find(".cell").Text()
	u.Press("Share")
	u.Fill("Title", attack)
	u.Fill("Notes", attack)
	u.Region("Share").Want("The rows of pets.csv stay on this device", "characters")
	u.Press("Copy")
	u.Region("Share").Want("Copied")

	without := pagetest.Open(t, u.Link())
	without.Find(".cell").Want(tables)
	without.Status().Want("No data")
	without.Press("Show the notes")
	without.Region("The author's notes").Want(attack + " " + attack + " Hide the notes")
	without.Find("img, b").WantCount(0)

	u.Tick("Include my data rows")
	pagetest.Open(t, u.Link()).Status().Want("pets.csv 5 rows")
	pagetest.Open(t, u.Link()[:200]).Notice().Want("cut short")
	u.Key("Escape")
	u.Find("dialog").WantCount(0)
}
