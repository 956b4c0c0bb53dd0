package question_test

import (
	"testing"

	ft "bayespad/app/feature/featuretest"
	"bayespad/app/question"
)

var furTable = ft.Grid{
	"P(fur = long | pet = dog)", "P(fur = short | pet = dog)",
	"P(fur = long | pet = cat)", "P(fur = short | pet = cat)",
}

// askForFur poses the table 1/2 1/2 for dogs and 2/3 1/3 for cats.
func askForFur(t *testing.T, layers ...string) *ft.Case {
	t.Helper()
	posed := []string{ft.Pets, ft.Graph("pet", "fur|pet"), ft.Posing(ft.Question{Kind: "table", About: "fur"})}
	return ft.Open(t, append(posed, layers...)...)
}

func TestEachCellOfATableHasAnEqualShareAndItsOwnVerdict(t *testing.T) {
	c := askForFur(t)
	feedback := c.Earns(0.75, furTable.Filled("1/2 1/2 2/3 0.9"))
	for i, want := range []bool{true, true, true, false} {
		if feedback.Cells[furTable[i]] != want {
			t.Errorf("%s is marked %v", furTable[i], !want)
		}
	}
	c.Equal("the wrong rows", feedback.Rows, "[{cat another mistake}]")
}

func TestAnAnswerFollowsItsCellsWhenTheStatesAreReordered(t *testing.T) {
	c := askForFur(t, `{"nodes": [{"name": "pet", "states": ["cat", "dog"]}, {"name": "fur", "states": ["short", "long"]}]}`)
	feedback := c.Earns(1, furTable.Filled("1/2 1/2 2/3 1/3"))
	c.Equal("the heads", feedback.Key.Grid.Heads, "[short long]")
	c.Equal("the first row", feedback.Key.Grid.Rows[0].Given, "[cat]")
}

func TestARowsSlipMustExplainAllItsWrongCells(t *testing.T) {
	c := askForFur(t)
	c.Has(c.Earns(0.5, furTable.Filled("1/2 1/2 3/5 2/5")).Slip, "add-one smoothing")
	c.Has(c.Earns(0.5, furTable.Filled("1/2 1/2 3/5 _")).Slip, "add-one smoothing")
	c.Equal("the cause", c.Earns(0.5, furTable.Filled("1/2 1/2 3/5 0.987")).Slip, question.Unknown)
}

func TestATablesSlipIsTheFirstThatSaysAnything(t *testing.T) {
	c := askForFur(t)
	c.Has(c.Earns(0, furTable.Filled("_ _ 3/5 2/5")).Slip, "add-one smoothing")
	c.Has(c.Earns(0, furTable.Filled("0.987 0.013 3/5 2/5")).Slip, "add-one smoothing")
	c.Equal("the cause", c.Earns(0.5, furTable.Filled("1/2 1/2 _ _")).Slip, question.Blank)
}

func TestCellsWithoutAnAnswerAreLeftOutOfTheMarking(t *testing.T) {
	c := askForFur(t, `{"nodes": [{"name": "pet", "states": ["dog", "cat", "fish"]}]}`)
	c.Earns(1, furTable.Filled("1/2 1/2 2/3 1/3"))
	c.Earns(0.25, furTable.Filled("1/2 _ _ _"))
}

func TestATableToFillHasAtMost64Cells(t *testing.T) {
	nodes := ft.Graph("a", "b", "c", "d", "e", "f", "fits|a,b,c,d,e", "large|a,b,c,d,e,f")
	data := ft.CSV("a,b,c,d,e,f,fits,large", "x,x,x,x,x,x,x,x", "y,y,y,y,y,y,y,y")
	c := ft.Open(t, nodes, data, ft.Posing(ft.Question{Kind: "table", About: "fits"}, ft.Question{Kind: "table", About: "large"}))
	c.Equal("the number of cells", len(c.Mark(ft.Blank).Key.Grid.Cells()), "64")
	c.Has(c.Mark(ft.Blank, ft.Blank).Key.Problem, "128 cells", "64")
}
