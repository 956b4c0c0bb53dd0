package shell_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"bayespad/app/page"

	"bayespad/app/explain/slips"
	"bayespad/app/pagetest"
	"bayespad/app/project"
	"bayespad/bayes/dataset"
)

func TestFieldsReadACommaByWhatTheyWant(t *testing.T) {
	h := visit("example=iris")
	must(t, h.App.SetStrength("1,000"))
	must(t, h.Tables.SetAlpha(1, "", "２,０００"))
	must(t, h.Classify.SetFolds("2×5"))
	if p := h.Settle().Project; p.Estimator.Strength != 1000 || p.Network.Node(1).Prior[""] != 2000 || p.Classifier.Scheme.Folds != 10 {
		t.Errorf("they are read as %+v, %v and %+v", p.Estimator, p.Network.Node(1).Prior, p.Classifier.Scheme)
	}
	h.Hypotheses.StartHypotheses()
	for _, err := range []error{
		h.Classify.SetCaseNumber("Sepal.Length", "1,500"),
		h.Data.SetBins("Sepal.Length", func(r *dataset.Reading) { r.Cuts = "1,500 7" }),
		h.Hypotheses.TypeHypotheses(func(h *project.Hypotheses) { h.SetP(0, 0, "1/1,500") }),
	} {
		if err == nil || !strings.Contains(err.Error(), "could be") {
			t.Errorf("a number with two readings gives %v", err)
		}
	}
}

// A node with 12 states under one with 229 has 228 + 229 × 11 = 2,747 free parameters.
func TestAKeyIsRightAsItIsShown(t *testing.T) {
	text := "a,b\n"
	for i := range 229 * 2 {
		text += fmt.Sprintf("a%d,b%d\n", i%229, i%12)
	}
	author := drawn(t, "a", "b")
	author.App.Graph.AddArc(project.Arc{From: 1, To: 2})
	author.Upload(text)
	for _, kind := range []project.QuestionKind{"parameters", "cell", "log-likelihood"} {
		author.Assignment.AddQuestion(kind)
	}
	keys := author.Settle().Worksheet.Result.Keys
	link, _ := shareLink(t, author, true)
	for id, key := range keys {
		if !check(visit(link), id, key.Answer).Right || id == 1 && key.Answer != "2,747" {
			t.Errorf("%s is marked wrong", key.Answer)
		}
	}
}

func TestAStudentHearsOfAnUnreadableAnswerBeforeHandingIn(t *testing.T) {
	h := visit("example=tennis-homework")
	must(t, h.Assignment.SetStudent("Ada"))
	h.Assignment.Respond(1, "2/9 = 0.222")
	h.Assignment.Respond(4, "0.79 or 0.8")
	h.Assignment.HandIn()
	s := h.Settle()
	if wantNotice(t, s, "question 4 cannot be read"); len(h.Downloads) > 0 {
		t.Error("it was handed in all the same")
	}
	s.Notice.Act()
	if h.Settle(); len(h.Downloads) != 1 {
		t.Error("it cannot be handed in anyway")
	}
}

func TestRoundingComesBeforeAFarFetchedCause(t *testing.T) {
	h := visit("example=tennis")
	for column, value := range map[string]string{"outlook": "sunny", "temperature": "cool", "humidity": "high", "wind": "strong"} {
		h.Classify.SetCase(column, value)
	}
	for guess, want := range map[string]string{
		"0.0206/(0.0206+0.00529)": slips.Rounding, "0.796": slips.Rounding, "0.79": slips.Rounding, "0.798": slips.Rounding,
		"79.5": slips.NoPercentSign, "80": slips.NoPercentSign,
	} {
		h.Classify.SetGuess(guess)
		if found := show(h, page.ClassifyTab, "").Working.Result.Diagnosis.Findings; len(found) != 1 || found[0].Cause != want {
			t.Errorf("%s is put down to %+v", guess, found)
		}
	}
}

// Class a has 1, 3 (mean 2, s² = 2) and class b has 4, 6, 8 (mean 6, s² = 4).
func TestTheSampleVarianceIsRecognised(t *testing.T) {
	h := pagetest.New()
	h.Upload("x,y\n1,a\n3,a\n4,b\n6,b\n8,b\n")
	h.Data.SetRole("x", dataset.Numeric)
	h.Classify.SetClassifier(func(c *project.Classifier) { c.Gaussian = true })
	h.Classify.SetCase("x", "4.5")
	a, b := 0.4*math.Exp(-2.5*2.5/4)/math.Sqrt(4*math.Pi), 0.6*math.Exp(-1.5*1.5/8)/math.Sqrt(8*math.Pi)
	for _, guess := range []string{fmt.Sprintf("%.4f", b/(a+b)), fmt.Sprintf("%.4e", b), fmt.Sprintf("%.4e", a)} {
		h.Classify.SetGuess(guess)
		wantCause(t, guess, show(h, page.ClassifyTab, "").Working.Result.Diagnosis, "N − 1")
	}
}
