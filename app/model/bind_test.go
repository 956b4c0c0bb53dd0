package model_test

import (
	"fmt"
	"testing"

	ft "bayespad/app/feature/featuretest"
)

func TestANodeFindsItsColumnWhateverTheLetterCaseAndSpaces(t *testing.T) {
	c := ft.Open(t, ft.CSV(" PET ,fur", "dog,long", "cat,long"), ft.Graph("Pet"))
	c.Equal("the column", c.Binding("Pet").Column, "PET")
	c.Equal("the counts", c.Counts("Pet"), "1 1")
}

func TestANodeMayNameAnotherColumnOrNone(t *testing.T) {
	c := ft.Open(t, ft.Pets, `{"nodes": [{"name": "coat", "column": "fur"}, {"name": "pet", "unbound": true}]}`)
	c.Equal("the column of coat", c.Binding("coat").Column, "fur")
	c.Equal("the column of pet", c.Binding("pet").Column, "")
	c.Equal("the states of pet", c.Binding("pet").States, "[true false]")
}

func TestStatesStandAsDeclaredOrByNumberOrAsTheyFirstAppear(t *testing.T) {
	c := ft.Open(t,
		ft.CSV("word,number,declared", "pear,10,low", "apple,9,high", "pear,-1,low"),
		ft.Graph("word", "number"), `{"nodes": [{"name": "declared", "states": ["high", "middle", "low"]}]}`)
	c.Equal("the words", c.Binding("word").States, "[pear apple]")
	c.Equal("the numbers", c.Binding("number").States, "[-1 9 10]")
	c.Equal("the declared states", c.Binding("declared").States, "[high middle low]")
	c.Equal("those in the data", c.Binding("declared").InData, "[true false true]")
	c.Equal("their counts", c.Counts("declared"), "1 0 2")
}

func TestADeclaredStateTakesCellsInAnotherLetterCase(t *testing.T) {
	c := ft.Open(t, ft.Pets, `{"nodes": [{"name": "pet", "states": ["Cat", "Dog"]}]}`)
	c.Equal("the states", c.Binding("pet").States, "[Cat Dog]")
	c.Equal("the counts", c.Counts("pet"), "3 2")
}

func TestAStateThatOnlyTheDataHasIsAddedWithANote(t *testing.T) {
	c := ft.Open(t, ft.Pets, `{"nodes": [{"name": "pet", "states": ["cat", "fish"]}]}`)
	c.Equal("the states", c.Binding("pet").States, "[cat fish dog]")
	c.Equal("those that were added", c.Binding("pet").Undeclared, "[dog]")
	c.Has(c.Fit().Notes, "pet", "dog")
}

// squares has a column x with the squares from 1 to n², and a column y of labels.
func squares(n int) string {
	lines := []string{"x,y"}
	for i := 1; i <= n; i++ {
		lines = append(lines, fmt.Sprint(i*i, ",a"))
	}
	return ft.CSV(lines...)
}

func TestMoreThanTenNumbersAreCutIntoFiveEqualBins(t *testing.T) {
	few := ft.Open(t, squares(10), ft.Graph("x"))
	few.Equal("the counts of ten numbers", few.Counts("x"), "1 1 1 1 1 1 1 1 1 1")

	many := ft.Open(t, squares(15), ft.Graph("x"))
	many.Equal("the counts of fifteen numbers", many.Counts("x"), "3 3 3 3 3")
}

func TestTheClassIsNeverBinned(t *testing.T) {
	c := ft.Open(t, squares(15), ft.Graph("x"), `{"class": "x"}`)
	c.Equal("the number of states", len(c.Binding("x").States), "15")
}

func TestANumberOnACutPointFallsInTheLowerBin(t *testing.T) {
	c := ft.Open(t, squares(4), ft.Graph("x"), `{"readings": {"x": {"role": "numeric", "cuts": "9"}}}`)
	c.Equal("the bins", c.Binding("x").States, "[≤ 9 > 9]")
	c.Equal("the counts", c.Counts("x"), "3 1")
}

func TestANodeWhoseColumnIsLeftOutLearnsNothing(t *testing.T) {
	c := ft.Open(t, ft.Pets, ft.Graph("pet", "fur|pet"), `{"readings": {"pet": {"role": "ignored"}}}`)
	c.Equal("the column that is left out", c.Binding("pet").LeftOut, "pet")
	c.Has(c.Fit().Notes, "The table of fur is not learned, because the column of pet is left out.")
}

func TestTheClassIsTheChosenColumnOrElseAGuess(t *testing.T) {
	for rule, test := range map[string]struct{ data, more, want string }{
		"the chosen one":           {ft.CSV("a,label,c", "x,y,z", "y,z,x"), `{"class": "A"}`, "a"},
		"none if that is gone":     {ft.CSV("a,b", "x,y"), `{"class": "c"}`, ""},
		"one named like a class":   {ft.CSV("a,Target,c", "x,y,z", "y,z,x"), `{}`, "Target"},
		"else the last":            {ft.CSV("a,b,c", "x,y,z", "y,z,x"), `{}`, "c"},
		"not one that is left out": {ft.CSV("a,b,c", "x,y,z", "y,z,x"), `{"readings": {"c": {"role": "ignored"}}}`, "b"},
		"not a constant":           {ft.CSV("digit,p1,p2", "one,0,0", "two,0,0", "one,0,0"), `{}`, "digit"},
		"not a measure":            {ft.CSV("sex,height", "m,181.5", "f,165.2", "f,170.1"), `{}`, "sex"},
		"not a travel class":       {ft.CSV("class,survived,freq", "first,yes,5", "third,no,9"), `{}`, "survived"},
	} {
		c := ft.Open(t, test.data, test.more)
		c.Equal("the class, by the rule "+rule+",", c.Overview().Data.Class, test.want)
	}
}

// Russell and Norvig count 10 numbers for the burglar alarm, against 31 for its joint table.
// The critics have 1 + 2 × 4, and the fever 3 priors, 3 strengths and a leak. The umbrella world has 1 + 2 + 2.
func TestFreeParametersCountEachTableOnce(t *testing.T) {
	for example, want := range map[string]string{"burglary": "10", "ratings": "9", "fever": "7", "umbrella": "5"} {
		c := ft.Example(t, example)
		c.Equal("the free parameters of "+example, c.Overview().FreeParameters, want)
	}
	c := ft.Example(t, "burglary")
	c.Equal("those of the joint table", c.Overview().JointParameters, "31")
}
