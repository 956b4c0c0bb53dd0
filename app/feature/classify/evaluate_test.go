package classify_test

import (
	"strings"
	"testing"

	"bayespad/app/feature/classify"
	ft "bayespad/app/feature/featuretest"
	"bayespad/app/worker"
)

// Of the four rows with x, three are p. Both rows with y are q. So only the fourth row is predicted wrongly.
var sixRows = ft.CSV("a,c", "x,p", "x,p", "x,p", "x,q", "y,q", "y,q")

func evaluate(c *ft.Case) *classify.Classification {
	return ft.Run(c, classify.Classify{Experiment: experiment(c)})
}

func TestTheMeasuresFollowFromTheConfusionMatrix(t *testing.T) {
	c := ft.Open(t, sixRows)
	result := evaluate(c)
	c.Equal("the basis", result.Basis, "5 of 6 training rows")
	c.Equal("the matrix", result.Confusion.Cases, "[[3 0] [1 2]]")
	c.Equal("precision, recall, F1 and cases", result.Measures, "[{p 0.750 1.000 0.857 3} {q 1.000 0.667 0.800 3}]")
	c.Near("the log loss, which is −(3 ln ¾ + ln ¼) / 6,", result.LogLoss.Value, "0.3749")
	c.Near("the baseline", result.Baseline, "0.500")
}

// Without itself, the last row has no y to go by, and the prior is then for p.
func TestLeaveOneOutNeverLetsARowVoteForItself(t *testing.T) {
	rows := ft.CSV("a,c", "x,p", "x,p", "x,p", "z,q", "z,q", "y,q")
	c := ft.Open(t, rows, ft.Laplace)
	c.Equal("the basis", evaluate(c).Basis, "6 of 6 training rows")

	c = ft.Open(t, rows, ft.Laplace, `{"classifier": {"evaluation": {"rows": "leave-one-out"}}}`)
	c.Equal("the basis", evaluate(c).Basis, "5 of 6 rows, each left out in turn")
}

func TestAccuracySaysWhichRowsItWasMeasuredOn(t *testing.T) {
	separable := ft.CSV("a,c", "x,p", "y,q", "x,p", "y,q", "x,p", "y,q", "x,p", "y,q")
	for evaluation, want := range map[string]string{
		`"rows": "folds", "folds": 2, "seed": 7`:          "8 of 8 rows, by 2-fold cross-validation, stratified with seed 7",
		`"rows": "split", "share": 0.25, "inOrder": true`: "2 of 2 held-out rows, in file order",
	} {
		c := ft.Open(t, separable, `{"classifier": {"evaluation": {`+evaluation+`}}}`)
		c.Equal("the basis", evaluate(c).Basis, want)
	}
}

func TestATestFileMatchesByNameAndAnUnseenClassIsWrong(t *testing.T) {
	c := ft.Open(t, sixRows, ft.HeldOutCSV("C,A", "p,x", "q,y", "r,y", "?,x"))
	result := evaluate(c)
	c.Equal("the basis", result.Basis, "2 of 3 test rows in test.csv")
	c.Equal("the matrix", result.Confusion, "{[p q not in training] [p q] [[1 0] [0 1] [0 1]]}")
	c.Has(result.Notes, "The accuracy leaves out 1 row with no")
}

func TestARowWithoutAPredictionCountsAsWrong(t *testing.T) {
	c := ft.Open(t, ft.CSV("a,b,c", "x,u,p", "y,v,q"), ft.HeldOutCSV("a,b,c", "x,u,p", "x,v,p"))
	result := evaluate(c)
	c.Near("the accuracy", result.Accuracy, "0.500")
	c.Equal("the columns", result.Confusion.Predicted, "[p q no prediction]")
	c.Has(result.Unpredicted, "Every class scores zero in 1 row", "In row 2")
}

func TestARowWithACountIsThatManyCases(t *testing.T) {
	c := ft.Open(t, ft.CSV("a,c,count", "x,p,3", "x,q,1", "y,q,2"))
	c.Equal("the basis", evaluate(c).Basis, "5 of 6 training cases")
}

func TestACellOfTheMatrixListsItsRows(t *testing.T) {
	c := ft.Open(t, sixRows)
	wrong := classify.MatrixCell{Actual: "q", Predicted: "p"}
	listed := ft.Run(c, classify.Predict{Experiment: experiment(c), Rows: worker.Everything, Only: wrong})
	row := listed.Rows[0]
	c.Equal("the count, the row, its class and its prediction", []any{listed.Count, row.Row, row.Actual, listed.Label(row)}, "[1 4 q p]")
	c.Equal("its posterior", ft.Rounded(ft.Exp(row.Posterior)...), "0.75 0.25")
}

func TestPredictionsAndMeasuresAreExportedAsCSV(t *testing.T) {
	c := ft.Open(t, sixRows)
	ft.Run(c, classify.ExportPredictions{Experiment: experiment(c)})
	c.Has(c.Written(), "a,c,predicted c,tie,P(p),P(q)", "x,q,p,false,0.75,0.25", "y,q,q,false,0,1")

	ft.Run(c, classify.ExportResults{Experiment: experiment(c)})
	c.Has(c.Written(), "accuracy,,,0.8333", "precision,p,,0.75,", "cases,q,p,1,")
}

// Of the 9 pairs of a p and a q, 6 are ranked rightly and 3 tie.
func TestTheAreaUnderTheROCCurveCountsATieAsHalf(t *testing.T) {
	c := ft.Open(t, sixRows)
	findings := ft.Run(c, classify.Study{Experiment: experiment(c), Topic: classify.ROC})
	c.Has(findings.Plot.Series[0].Name, "0.833")
}

// The class is a xor b, which no product of one factor for each attribute can tell.
func TestTANLearnsWhatNaiveBayesCannot(t *testing.T) {
	xor := ft.CSV(strings.Fields("a,b,c" + strings.Repeat(" x,x,same x,y,other y,x,other y,y,same", 3))...)
	naive := ft.Open(t, xor)
	naive.Near("the accuracy of Naïve Bayes", evaluate(naive).Accuracy, "0.500")

	tan := ft.Open(t, xor, `{"classifier": {"model": "tan"}}`)
	tan.Near("the accuracy of TAN", evaluate(tan).Accuracy, "1.000")
	tan.Equal("its arcs", ft.Run(tan, classify.Outline{Experiment: experiment(tan)}).Arcs, "[{c a} {c b} {a b}]")
}

// Without a, each row that is left out makes its own class the rarer one.
func TestAStudyLeavesOutEachAttributeInTurn(t *testing.T) {
	c := ft.Open(t, ft.CSV("a,b,c", "x,u,p", "x,u,p", "y,u,q", "y,u,q"), `{"classifier": {"evaluation": {"rows": "leave-one-out"}}}`)
	without := map[string]float64{}
	for _, run := range ft.Run(c, classify.Study{Experiment: experiment(c), Topic: classify.Attributes}).Runs {
		without[run.Name] = run.Accuracy
	}
	c.Equal("the accuracies without a and without b", ft.Rounded(without["a"], without["b"]), "0 1")
}

// The fur gives odds of 3/4 and 3/2 for a dog. The size decides the class.
func TestTheMostTellingValueComesFirst(t *testing.T) {
	c := ft.Open(t, ft.Pets)
	telling := ft.Run(c, classify.Inspect{Experiment: experiment(c)}).Telling
	var bars []string
	for _, bar := range telling.Bars {
		bars = append(bars, bar.Name+" "+bar.Text)
	}
	c.Equal("the bars", bars, "[size = big +∞ fur = short +0.405 size = small −∞ fur = long −0.288]")
}

func TestWhatCannotBeClassifiedIsRefusedWithTheCause(t *testing.T) {
	for cause, layers := range map[string][]string{
		"there is no data":       {ft.Graph("pet")},
		"breed":                  {ft.Pets, `{"class": "breed"}`},
		"none of the attributes": {ft.Pets, ft.HeldOutCSV("colour,pet", "red,dog")},
	} {
		c := ft.Open(t, layers...)
		c.Has(ft.Refusal(c, classify.Classify{Experiment: experiment(c)}), cause)
	}
}
