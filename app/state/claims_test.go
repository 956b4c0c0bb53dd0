package state_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bayespad/app/feature/structure"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/state/statetest"
)

// noise has 20 attributes with gaps, and a class that owes nothing to them.
func noise() string {
	random, text := rand.New(rand.NewPCG(1, 2)), ""
	for column := range 20 {
		text += fmt.Sprint("x", column, ",")
	}
	text += "y\n"
	for row := range 60 {
		for range 20 {
			text += string("abcdabcdabcd?"[random.IntN(13)]) + ","
		}
		text += string("pq"[row%2]) + "\n"
	}
	return text
}

// Guessing 60 rows is right more than 70% of the time in one run of a thousand.
func TestWhatEMLearnedIsLearnedAgainInEachFold(t *testing.T) {
	h := statetest.New()
	h.Upload(noise())
	run(h, state.NaiveBayes)
	h.App.SetClassifier(func(c *project.Classifier) { c.Kind = project.Canvas })
	switchTwice := func() {
		for _, id := range slices.Repeat(h.Settle().Project.Network.IDs(), 2) {
			h.App.SwitchTyping(id)
		}
	}
	uploadUnderAnotherName := func() { h.App.Receive(h.NewFile("data (1).csv", []byte(noise()))) }
	for _, step := range []func(){func() { h.App.IterateEM(0) }, h.App.KeepTables, switchTwice, uploadUnderAnotherName} {
		step()
		s := show(h, state.ClassifyTab, "")
		if trained, validated := s.Classification.Result.Accuracy, s.Validation.Result.Runs[0].Accuracy; trained < 0.8 || validated > 0.7 {
			t.Errorf("on pure noise it scores %v, and %v cross-validated", trained, validated)
		}
	}
}

// Each fold must give what EM gives on a file of the other rows.
func TestAFoldOfEMIsEMOnTheOtherRows(t *testing.T) {
	lines := strings.SplitAfter(noise(), "\n")
	logLoss := func(train, test []string, scheme project.Scheme) float64 {
		h := drawn(t, "y", "hidden", "x0", "x1")
		for _, arc := range []project.Arc{{From: 1, To: 2}, {From: 2, To: 3}, {From: 2, To: 4}} {
			h.App.AddArc(arc)
		}
		must(t, h.App.TypeCell(2, []string{"p"}, project.DefaultStates, 0, "0.7"))
		h.Upload(lines[0] + strings.Join(train, ""))
		h.App.Smooth()
		h.App.SetClassifier(func(c *project.Classifier) { c.Kind, c.Scheme = project.Canvas, scheme })
		h.App.IterateEM(3)
		if h.Settle(); test != nil {
			h.Chosen = h.NewFile("test.csv", []byte(lines[0]+strings.Join(test, "")))
			h.App.ChooseTest()
		}
		return show(h, state.ClassifyTab, "").Classification.Result.LogLoss.Value
	}
	split := logLoss(lines[1:], nil, project.Scheme{Rows: project.Split, Share: 0.25, InOrder: true})
	wantNear(t, "the log loss of the split", split, logLoss(lines[1:46], lines[46:], project.Scheme{}), 1e-12)
}

func TestALearnedGraphSaysThatItHasSeenTheTestRows(t *testing.T) {
	h := visit("example=titanic")
	run(h, state.LearnStructure)
	h.App.AcceptProposal()
	h.App.SetClassifier(func(c *project.Classifier) { c.Kind = project.Canvas })
	h.Settle()
	h = h.Reload()
	says := func() bool {
		notes := strings.Join(show(h, state.ClassifyTab, "").Classification.Result.Notes, " ")
		return strings.Contains(notes, "has seen the rows") && strings.Contains(show(h, state.ClassifyTab, state.ModelsSection).Models.Result.Basis, "has seen")
	}
	if !says() {
		t.Error("it does not say so")
	}
	if run(h, state.NaiveBayes); says() {
		t.Error("it says so of Naïve Bayes")
	}
}

func TestTheBICIsOfTheModelOnTheScreen(t *testing.T) {
	h := visit("example=candy-em")
	if rating := h.Settle().Rating.Result; rating != nil {
		t.Errorf("a network that is not fitted has %+v", rating)
	}
	h.App.IterateEM(0)
	// Seven parameters fit the eight counts exactly: Σ n ln(n/1000) − 7/2 ln 1000.
	wantNear(t, "the BIC", float64(h.Settle().Rating.Result.BIC), -2003.537, 1e-3)

	h = drawn(t, "a", "b")
	h.App.AddArc(project.Arc{From: 1, To: 2})
	s := h.Upload("a,b\nx,u\nx,v\ny,u\ny,?\n?,u\n")
	logLikelihood := 6 * math.Log(0.5)
	wantNear(t, "the log-likelihood", float64(s.Tables.Result.LogLikelihood), logLikelihood, 1e-12)
	wantNear(t, "the BIC with gaps", float64(s.Rating.Result.BIC), logLikelihood-1.5*math.Log(5), 1e-12)
}

func TestAProposalClaimsOnlyWhatWasSearched(t *testing.T) {
	h := visit("example=titanic")
	h.App.TypeOutline("Class\nSex\nAge\nSurvived")
	h.App.ApplyOutline()
	proposal := run(h, state.LearnStructure).Learning.Proposal
	if !strings.Contains(proposal.Claim, "no graph scores higher") {
		t.Errorf("a free search claims %q", proposal.Claim)
	}
	h.App.ChangeLearning(func(l *state.Learning) { l.Arc = proposal.Arcs[0] })
	h.App.Constrain(false)
	h.App.AcceptProposal()
	if s := h.Settle(); s.Learning.Proposal != nil || len(s.Project.Network.Arcs()) > 0 {
		t.Error("the proposal outlives a new constraint")
	}
	constrained := run(h, state.LearnStructure).Learning.Proposal
	h.App.Unconstrain(proposal.Arcs[0])
	h.App.ChangeLearning(func(l *state.Learning) { l.Learner.Tree = true })
	for _, p := range []*structure.Proposal{constrained, run(h, state.LearnStructure).Learning.Proposal} {
		if !strings.Contains(p.Claim, "may score higher") {
			t.Errorf("a narrower search claims %q", p.Claim)
		}
	}
}

func TestConvergenceIsOfOneEstimatorAndOneNetwork(t *testing.T) {
	for name, edit := range map[string]func(*state.App){
		"estimator": (*state.App).Smooth,
		"network":   func(a *state.App) { a.SelectNode(4); a.Run(state.Delete) },
	} {
		h := visit("example=candy-em")
		h.App.IterateEM(0)
		if s := h.Settle(); !s.Project.EM.Converged || !show(h, state.TablesTab, state.EMSection).EMReview.Result.Current {
			t.Fatal("it has not converged")
		}
		if edit(h.App); show(h, state.TablesTab, state.EMSection).EMReview.Result.Current {
			t.Errorf("EM's record still holds for another %s", name)
		}
	}
}

func TestGaussianResultsDoNotSpeakOfBins(t *testing.T) {
	h := visit("example=iris")
	for _, gaussian := range []bool{false, true} {
		h.App.SetClassifier(func(c *project.Classifier) { c.Gaussian = gaussian })
		if notes := fmt.Sprint(show(h, state.ClassifyTab, "").Classification.Result.DataNotes); strings.Contains(notes, "bins") == gaussian {
			t.Errorf("with Gaussian = %v, the notes are %s", gaussian, notes)
		}
	}
}

func TestIndependenceOffersTheEvidence(t *testing.T) {
	h := visit("example=burglary")
	h.App.Observe(3, "true")
	if s := show(h, state.QueryTab, state.IndependenceSection); !slices.Equal(s.UnusedEvidence(), []string{"Alarm"}) || s.Separation.Result.Separated {
		t.Errorf("the unused evidence is %v", s.UnusedEvidence())
	}
	h.App.ConditionOnEvidence()
	if s := h.Settle(); s.UnusedEvidence() != nil || !s.Separation.Result.Separated {
		t.Error("Burglary and MaryCalls are not separated by Alarm")
	}
}

func TestDownloadedPredictionsHoldTheCasesThatWereTested(t *testing.T) {
	for rows, want := range map[project.Rows]float64{project.Split: 660, project.Folds: 2201, project.Training: 2201} {
		h := visit("example=titanic")
		h.App.SetClassifier(func(c *project.Classifier) { c.Scheme.Rows = rows })
		h.App.DownloadPredictions()
		accuracy := show(h, state.ClassifyTab, "").Classification.Result.Accuracy
		lines, err := csv.NewReader(strings.NewReader(h.Downloads["predictions.csv"])).ReadAll()
		must(t, err)
		cases, right := 0.0, 0.0
		for _, line := range lines[1:] {
			count, _ := strconv.ParseFloat(line[4], 64)
			if cases += count; line[3] == line[5] {
				right += count
			}
		}
		wantNear(t, "the number of cases of "+string(rows), cases, want, 0)
		wantNear(t, "their accuracy", right/cases, accuracy, 1e-12)
	}
}

func TestACountColumnOfTheTestFileAloneCounts(t *testing.T) {
	h := statetest.New()
	h.Upload(pets)
	h.Chosen = h.NewFile("test.csv", []byte("size,pet,count\nbig,dog,9\nbig,cat,1\n"))
	h.App.ChooseTest()
	wantNear(t, "the accuracy", show(h, state.ClassifyTab, "").Classification.Result.Accuracy, 0.9, 1e-12)
}
