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

func TestTheDialogListsTheColumnsAndAsksBeforeNamesTravel(t *testing.T) {
	u := pagetest.Open(t, "")
	u.Upload(pagetest.NewFile("pets.csv", "name,fur,pet\nAda,long,cat\nBea,short,dog\nCyd,long,cat\nDee,long,dog\n"))
	u.Press("Naïve Bayes")
	u.Press("Share")
	u.Region("Share").Want("In use of pets.csv: 4 rows, and 3 columns (name, fur, pet).",
		"The states of name, such as Ada, Bea and Cyd, single out rows", "There is no link until")
	u.Tick("Include my data rows")
	u.Region("Share").Want("There is no link until")
	u.Tick("Include these states")
	pagetest.Open(t, u.Link()).Status().Want("pets.csv 4 rows")

	u.Key("Escape")
	u.Press("Share")
	u.Region("Share").Want("There is no link until")
}
