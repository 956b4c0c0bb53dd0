package data_test

import (
	"strings"
	"testing"

	"bayespad/app/explain"
	"bayespad/app/feature/data"
	ft "bayespad/app/feature/featuretest"
	"bayespad/app/worker"
)

func findLongCats(c *ft.Case, rows worker.Span) data.FindCountedRows {
	conditions := &explain.Conditions{Columns: []string{"pet", "fur"}, States: []string{"cat", "long"}}
	return data.FindCountedRows{Model: c.Model, Conditions: conditions, Rows: rows}
}

func TestRowsAreMarkedOnlyInViewButCountedEverywhere(t *testing.T) {
	c := ft.Open(t, ft.Pets)
	marks := ft.Run(c, findLongCats(c, worker.Span{Count: 3}))
	c.Equal("the marks", marks.InRow, "map[1:true 2:false]")
	c.Equal("the hits and the total", ft.Rounded(marks.Hits, marks.Total), "2 3")
}

func TestARowCountsByItsWeightAndOnlyIfItIsComplete(t *testing.T) {
	c := ft.Open(t, ft.CSV("pet,fur,n", "cat,long,5", "cat,short,2", "cat,?,100", "dog,long,9"), `{"readings": {"n": {"role": "count"}}}`)
	marks := ft.Run(c, findLongCats(c, worker.Everything))
	c.Equal("the hits and the total", ft.Rounded(marks.Hits, marks.Total), "5 7")
}

func TestACellWhoseStateIsGoneHasNoRows(t *testing.T) {
	c := ft.Open(t, ft.CSV("pet,fur", "dog,long"))
	c.Has(ft.Refusal(c, findLongCats(c, worker.Everything)), "no longer has the states")
}

var people = ft.CSV("name,age,town", `"Lee, Jo",30.0,Rome`, "Ann,9,Oslo", "Bo,41,?", "Cy,100,Bern")

func TestAFilterKeepsTheRowsThatMeetAllItsConditions(t *testing.T) {
	for readings, want := range map[string]string{
		`"age": {"where": ["> 30"]}`:                              "[[Bo] [Cy]]",
		`"age": {"where": ["> 9", "< 100"]}`:                      "[[Lee, Jo] [Bo]]",
		`"town": {"where": ["= Oslo", "= Bern"]}`:                 "[[Ann] [Cy]]", // of several values, any one is enough
		`"age": {"where": ["> 30"]}, "town": {"complete": true} `: "[[Cy]]",
	} {
		c := ft.Open(t, people, `{"readings": {`+readings+`}}`)
		cells := ft.Run(c, data.ReadFiltered{Model: c.Model, Rows: worker.Everything, Columns: worker.Span{Count: 1}})
		c.Equal("the names under "+readings, cells.Rows, want)
	}
}

func TestTheRowsThatAreUsedAreExportedAsTheyWereWritten(t *testing.T) {
	c := ft.Open(t, people, `{"readings": {"town": {"where": ["= Rome"]}}}`)
	ft.Run(c, data.ExportRows{Model: c.Model})
	text := strings.NewReplacer("\r", "", "\ufeff", "").Replace(c.Written())
	c.Equal("the file", text, "name,age,town\n\"Lee, Jo\",30.0,Rome\n")
}

// From 0 to 30, each of the 30 bars is one wide. The largest number falls in the last.
func TestAHistogramWeighsItsRowsAndMarksTheCutPoints(t *testing.T) {
	c := ft.Open(t, ft.CSV("x,n", "0,2", "0.5,1", "12.5,4", "?,9", "30,5"),
		`{"readings": {"x": {"role": "numeric", "cuts": "10 20"}, "n": {"role": "count"}}}`)
	histogram := ft.Run(c, data.Histogram{Model: c.Model, Column: "x"})
	heights := map[int]float64{}
	for bar, height := range histogram.Series[0].Y {
		if height > 0 {
			heights[bar] = height
		}
	}
	c.Equal("the bars", heights, "map[0:3 12:4 29:5]")
	c.Equal("the cut points", ft.Rounded(histogram.Marks[0].X, histogram.Marks[1].X), "10 20")
}

func TestOnlyAColumnOfNumbersHasAHistogram(t *testing.T) {
	c := ft.Open(t, ft.Pets)
	c.Has(ft.Refusal(c, data.Histogram{Model: c.Model, Column: "fur"}), "no numbers")
	c.Has(ft.Refusal(c, data.Histogram{Model: c.Model, Column: "age"}), "no column age")
}
