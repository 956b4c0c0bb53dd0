package shell_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	classifypanel "bayespad/app/feature/classify/panel"
	empanel "bayespad/app/feature/em/panel"
	independencepanel "bayespad/app/feature/independence/panel"
	structurepanel "bayespad/app/feature/structure/panel"
	"bayespad/app/page"

	"bayespad/app/feature/structure"
	"bayespad/app/pagetest"
	"bayespad/app/project"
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
	h := pagetest.New()
	h.Upload(noise())
	run(h, "Naïve Bayes")
	h.Classify.SetClassifier(func(c *project.Classifier) { c.Kind = project.Canvas })
	switchTwice := func() {
		for _, id := range slices.Repeat(h.Settle().Project.Network.IDs(), 2) {
			h.Tables.SwitchTyping(id)
		}
	}
	uploadUnderAnotherName := func() { h.App.Opener.Receive(h.NewFile("data (1).csv", []byte(noise()))) }
	for _, step := range []func(){func() { h.EM.IterateEM(0) }, h.EM.KeepTables, switchTwice, uploadUnderAnotherName} {
		step()
		s := show(h, page.ClassifyTab, "")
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
			h.App.Graph.AddArc(arc)
		}
		must(t, h.Tables.TypeCell(2, []string{"p"}, project.DefaultStates, 0, "0.7"))
		h.Upload(lines[0] + strings.Join(train, ""))
		h.Smooth()
		h.Classify.SetClassifier(func(c *project.Classifier) { c.Kind, c.Scheme = project.Canvas, scheme })
		h.EM.IterateEM(3)
		if h.Settle(); test != nil {
			h.Chosen = h.NewFile("test.csv", []byte(lines[0]+strings.Join(test, "")))
			h.Classify.ChooseTest()
		}
		return show(h, page.ClassifyTab, "").Classification.Result.LogLoss.Value
	}
	split := logLoss(lines[1:], nil, project.Scheme{Rows: project.Split, Share: 0.25, InOrder: true})
	wantNear(t, "the log loss of the split", split, logLoss(lines[1:46], lines[46:], project.Scheme{}), 1e-12)
}

func TestALearnedGraphSaysThatItHasSeenTheTestRows(t *testing.T) {
	h := visit("example=titanic")
	run(h, "Learn structure")
	h.Structure.AcceptProposal()
	h.Classify.SetClassifier(func(c *project.Classifier) { c.Kind = project.Canvas })
	h.Settle()
	h = h.Reload()
	says := func() bool {
		notes := strings.Join(show(h, page.ClassifyTab, "").Classification.Result.Notes, " ")
		return strings.Contains(notes, "has seen the rows") && strings.Contains(show(h, page.ClassifyTab, classifypanel.ModelsSection).Models.Result.Basis, "has seen")
	}
	if !says() {
		t.Error("it does not say so")
	}
	if run(h, "Naïve Bayes"); says() {
		t.Error("it says so of Naïve Bayes")
	}
}

func TestTheBICIsOfTheModelOnTheScreen(t *testing.T) {
	h := visit("example=candy-em")
	if rating := h.Settle().Rating.Result; rating != nil {
		t.Errorf("a network that is not fitted has %+v", rating)
	}
	h.EM.IterateEM(0)
	// Seven parameters fit the eight counts exactly: Σ n ln(n/1000) − 7/2 ln 1000.
	wantNear(t, "the BIC", float64(h.Settle().Rating.Result.BIC), -2003.537, 1e-3)

	h = drawn(t, "a", "b")
	h.App.Graph.AddArc(project.Arc{From: 1, To: 2})
	s := h.Upload("a,b\nx,u\nx,v\ny,u\ny,?\n?,u\n")
	logLikelihood := 6 * math.Log(0.5)
	wantNear(t, "the log-likelihood", float64(s.Tables.Result.LogLikelihood), logLikelihood, 1e-12)
	wantNear(t, "the BIC with gaps", float64(s.Rating.Result.BIC), logLikelihood-1.5*math.Log(5), 1e-12)
}

func TestAProposalClaimsOnlyWhatWasSearched(t *testing.T) {
	h := visit("example=titanic")
	h.Canvas.TypeOutline("Class\nSex\nAge\nSurvived")
	h.Canvas.ApplyOutline()
	proposal := run(h, "Learn structure").Proposal
	if !strings.Contains(proposal.Claim, "no graph scores higher") {
		t.Errorf("a free search claims %q", proposal.Claim)
	}
	h.Structure.Change(func(l *structurepanel.State) { l.Arc = proposal.Arcs[0] })
	h.Structure.Constrain(false)
	h.Structure.AcceptProposal()
	if s := h.Settle(); s.Proposal != nil || len(s.Project.Network.Arcs()) > 0 {
		t.Error("the proposal outlives a new constraint")
	}
	constrained := run(h, "Learn structure").Proposal
	h.Structure.Unconstrain(proposal.Arcs[0])
	h.Structure.Change(func(l *structurepanel.State) { l.Learner.Tree = true })
	for _, p := range []*structure.Proposal{constrained, run(h, "Learn structure").Proposal} {
		if !strings.Contains(p.Claim, "may score higher") {
			t.Errorf("a narrower search claims %q", p.Claim)
		}
	}
}

func TestConvergenceIsOfOneEstimatorAndOneNetwork(t *testing.T) {
	for name, edit := range map[string]func(*pagetest.Host){
		"estimator": (*pagetest.Host).Smooth,
		"network":   func(a *pagetest.Host) { a.App.Graph.SelectNode(4); a.Run("Delete") },
	} {
		h := visit("example=candy-em")
		h.EM.IterateEM(0)
		if s := h.Settle(); !s.Project.EM.Converged || !show(h, page.TablesTab, empanel.Section).Status.Result.Current {
			t.Fatal("it has not converged")
		}
		if edit(h); show(h, page.TablesTab, empanel.Section).Status.Result.Current {
			t.Errorf("EM's record still holds for another %s", name)
		}
	}
}

func TestGaussianResultsDoNotSpeakOfBins(t *testing.T) {
	h := visit("example=iris")
	for _, gaussian := range []bool{false, true} {
		h.Classify.SetClassifier(func(c *project.Classifier) { c.Gaussian = gaussian })
		if notes := fmt.Sprint(show(h, page.ClassifyTab, "").Classification.Result.DataNotes); strings.Contains(notes, "bins") == gaussian {
			t.Errorf("with Gaussian = %v, the notes are %s", gaussian, notes)
		}
	}
}

func TestIndependenceOffersTheEvidence(t *testing.T) {
	h := visit("example=burglary")
	h.App.Observe(3, "true")
	if s := show(h, page.QueryTab, independencepanel.Section); !slices.Equal(s.UnusedEvidence(s.Project), []string{"Alarm"}) || s.Separation.Result.Separated {
		t.Errorf("the unused evidence is %v", s.UnusedEvidence(s.Project))
	}
	h.Independence.ConditionOnEvidence()
	if s := h.Settle(); s.UnusedEvidence(s.Project) != nil || !s.Separation.Result.Separated {
		t.Error("Burglary and MaryCalls are not separated by Alarm")
	}
}

func TestDownloadedPredictionsHoldTheCasesThatWereTested(t *testing.T) {
	for rows, want := range map[project.Rows]float64{project.Split: 660, project.Folds: 2201, project.Training: 2201} {
		h := visit("example=titanic")
		h.Classify.SetClassifier(func(c *project.Classifier) { c.Scheme.Rows = rows })
		h.Classify.DownloadPredictions()
		accuracy := show(h, page.ClassifyTab, "").Classification.Result.Accuracy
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
	h := pagetest.New()
	h.Upload(pets)
	h.Chosen = h.NewFile("test.csv", []byte("size,pet,count\nbig,dog,9\nbig,cat,1\n"))
	h.Classify.ChooseTest()
	wantNear(t, "the accuracy", show(h, page.ClassifyTab, "").Classification.Result.Accuracy, 0.9, 1e-12)
}
