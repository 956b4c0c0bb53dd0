package state_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/app/state"
	"bayespad/app/state/statetest"
	"bayespad/bayes/dataset"
)

// afterOneEMStep has P(bag = one) = 0.6124, as in Russell and Norvig, section 20.3.2.
func afterOneEMStep() *statetest.Host {
	h := visit("example=candy-em")
	h.App.IterateEM(1)
	h.Settle()
	return h
}

func TestEMOutlastsRenamesReorderingsAndNewNodes(t *testing.T) {
	h := afterOneEMStep()
	must(t, h.App.RenameState(1, 0, "first"))
	must(t, h.App.RenameNode(2, "taste"))
	h.App.PromoteState(1, 1)
	run(h, state.AddNode)
	h.App.FinishRename()
	show(h, state.DataTab, "")
	must(t, h.App.RenameColumn(1, "paper"))
	wantNoLoss(t, h.Settle())
	for _, h := range []*statetest.Host{h, h.Reload()} {
		s := show(h, state.TablesTab, "")
		wantTable(t, s, "bag", "[][0.39 0.61]")
		wantTable(t, s, "taste", "[two][0.39 0.61] [first][0.67 0.33]")
	}
}

func TestAnEditThatEndsEMSaysSo(t *testing.T) {
	for loss, edit := range map[string]func(*state.App){
		"what EM had learned.":                  func(a *state.App) { a.SetFirstRows(3); a.SetFirstRows(4) },
		"what EM had learned":                   func(a *state.App) { a.SetRole("count", dataset.Ignored) },
		"EM had learned":                        func(a *state.App) { a.BindNode(2, "") },
		"numbers that EM had learned for holes": func(a *state.App) { a.AddArc(project.Arc{From: 2, To: 4}) },
	} {
		h := afterOneEMStep()
		edit(h.App)
		wantLoss(t, h.Settle(), loss)
		wantTable(t, run(h, state.Undo), "bag", "[][0.61 0.39]")
	}
}

func TestKeptTablesOutlastTheData(t *testing.T) {
	h := afterOneEMStep()
	h.App.KeepTables()
	wantLoss(t, h.Settle(), "They replace the tables that EM started from")
	h.App.RemoveData()
	wantTable(t, h.Reload().Settle(), "bag", "[][0.61 0.39]")
	wantTable(t, h.Settle(), "flavor", "[one][0.67 0.33] [two][0.39 0.61]")
}

func TestANewStateOrOutcomeChangesNoNumber(t *testing.T) {
	for _, typed := range [][]string{{"0.1", "0.9"}, {"0.1"}} {
		h := drawn(t, "a")
		h.App.StartHypotheses()
		for i, text := range typed {
			must(t, h.App.TypeCell(1, nil, project.DefaultStates, i, text))
			h.App.EditHypotheses(func(h *project.Hypotheses) { h.SetP(0, i, text) })
		}
		must(t, h.App.AddState(1, "maybe"))
		h.App.EditHypotheses(func(h *project.Hypotheses) { h.AddOutcome("edge") })
		wantTable(t, h.Settle(), "a", "[][0.10 0.90 0.00]")
		if p := show(h, state.HypothesesTab, "").Weighing.Result.Hypotheses[0].P; !slices.Equal(p, []float64{0.1, 0.9, 0}) {
			t.Errorf("after %v, the hypothesis has %v", typed, p)
		}
	}
}

// Russell and Norvig give P(Burglary | both calls) = 0.284.
func TestReversingAnArcKeepsTheAnswers(t *testing.T) {
	h := visit("example=burglary")
	h.App.ReverseArc(project.Arc{From: 1, To: 3})
	wantLoss(t, h.Settle(), "That also takes Earthquake → Burglary")
	h.App.ReverseArc(project.Arc{From: 3, To: 4})
	h.Settle()
	h.App.Observe(4, "true")
	h.App.Observe(5, "true")
	h.Settle()
	wantNear(t, "the posterior", h.Reload().Settle().Beliefs.Result.Nodes[1].Log[0].P(), 0.284172, 1e-6)

	h = fever(t)
	must(t, h.App.TypeCell(1, nil, []string{"none", "mild", "high"}, 0, "0.9"))
	must(t, h.App.TypeCell(1, nil, []string{"none", "mild", "high"}, 1, "0.9"))
	h.App.ReverseArc(project.Arc{From: 1, To: 2})
	wantNotice(t, h.Settle(), "cannot be reversed by Bayes' rule")
}

func TestTypingCountsSetsTheProbabilitiesAside(t *testing.T) {
	h := visit("example=burglary")
	h.App.SwitchTyping(4)
	must(t, h.App.TypeCell(4, []string{"true"}, project.DefaultStates, 0, "1,000"))
	must(t, h.App.TypeCell(4, []string{"true"}, project.DefaultStates, 1, "3,000"))
	must(t, h.App.RenameState(3, 0, "rings"))
	wantTable(t, h.Settle(), "JohnCalls", "[rings][0.25 0.75] [false][0.50 0.50]")
	h = h.Reload()
	h.App.SwitchTyping(4)
	wantNoLoss(t, h.Settle())
	wantTable(t, h.Settle(), "JohnCalls", "[rings][0.90 0.10] [false][0.05 0.95]")
}

func TestEditsOfTheGraphTellOfTypedNumbers(t *testing.T) {
	for name, edit := range map[string]func(*state.App){
		"JohnCalls": func(a *state.App) { a.RemoveArc(project.Arc{From: 3, To: 4}) },
		"MaryCalls": func(a *state.App) { a.SelectNode(5); a.Run(state.Delete) },
		"Alarm":     func(a *state.App) { a.Run(state.NaiveBayes) },
		"Burglary":  func(a *state.App) { a.TypeOutline("Alarm"); a.ApplyOutline() },
	} {
		h := visit("example=burglary")
		edit(h.App)
		wantLoss(t, h.Settle(), "typed numbers in the table of "+name)
	}
}

func TestColumnChoicesOutlastEditsAndUploads(t *testing.T) {
	text := "x,note,y\n"
	for i := range 11 {
		text += fmt.Sprintf("%d.5,n%d,%c\n", i, i%2, 'a'+i%2)
	}
	h := statetest.New()
	h.Upload(text)
	must(t, h.App.SetBins("x", func(r *dataset.Reading) { r.Cuts = "3 6" }))
	h.App.SetRole("note", dataset.Ignored)
	h.Chosen = h.NewFile("test.csv", []byte("x,y\n1,a\n"))
	h.App.ChooseTest()
	h.Settle()
	for _, step := range []func(){
		func() { h.App.ChangeFormat(); h.App.Reread() },
		func() { h.Upload(text) },
		func() { h.App.SetClass("x"); h.Settle(); h.App.SetClass("y") },
		func() { show(h, state.DataTab, ""); must(t, h.App.SetCell(0, 0, "")) }, // which leaves only ten numbers
	} {
		step()
		s := h.Settle()
		wantNoLoss(t, s)
		if columns := s.Overview.Result.Data.Columns; len(columns[0].States) != 3 || columns[1].Role != dataset.Ignored || s.Project.Test == nil {
			t.Fatalf("x has %v, note is %s, and the test file is %v", columns[0].States, columns[1].Role, s.Project.Test)
		}
	}
	wantLoss(t, h.Upload("other\nq\n"), "your choices for the column note and x")
}

func TestDrawingAddsToTheClickedObservations(t *testing.T) {
	h := visit("example=candy-bags") // five limes
	h.App.DrawObservations(1)
	s := show(h, state.HypothesesTab, "")
	if counts := s.Weighing.Result.Counts; counts[0]+counts[1] != 6 || s.Project.Hypotheses.Secret == 1 {
		t.Errorf("the counts are %v, from bag %d", counts, s.Project.Hypotheses.Secret)
	}
}

func TestEverySampleComesFromTheTrueTables(t *testing.T) {
	h := visit("example=sprinkler")
	h.App.DownloadSample()
	must(t, h.App.SetSampleRows("1,000"))
	h.App.UseSample()
	h.Settle()
	first := h.Downloads["sample.csv"]
	must(t, h.App.SetMaxParents("1"))
	run(h, state.LearnStructure)
	h.App.AcceptProposal()
	h.Settle()
	h = h.Reload()
	h.App.UseSample()
	h.Settle()
	h.App.DownloadSample()
	if s := h.Settle(); h.Downloads["sample.csv"] != first || len(s.Project.Network.Arcs()) != 3 {
		t.Errorf("the second sample is of other tables, or the graph is now %v", s.Project.Network.Arcs())
	}
}

func TestWhatOneClickErasesOutlastsAReload(t *testing.T) {
	withHandIn := func() *statetest.Host {
		h := candyAuthor()
		link, _ := shareLink(t, h, false)
		h.App.Receive(handIn(t, link, "Ada", 0, "mine"))
		return h
	}
	student := visit("example=tennis-homework")
	student.App.Respond(1, "mine")
	for h, erase := range map[*statetest.Host]func(*state.App){
		withHandIn(): (*state.App).RemoveAssignment, withHandIn(): (*state.App).ClearPile, student: (*state.App).StartAgain,
	} {
		h.Settle()
		erase(h.App)
		wantLoss(t, h.Settle(), "under Open")
		if run(h, state.Undo); len(h.Storage.Records) != 1 {
			t.Errorf("Undo leaves %d records", len(h.Storage.Records))
		}
		run(h, state.Redo)
		h = h.Reload()
		h.App.ShowDialog(state.OpenDialog)
		backup := h.Settle().Library.Records[1]
		h.App.OpenProject(backup.ID)
		if document := stored.Of(h.Settle().Project).Encode(false); !strings.Contains(string(document), `"mine"`) {
			t.Errorf("%s has lost the work: %s", backup.Description(), document)
		}
	}
}

func TestTypingOutlastsAnEditFromTheWorker(t *testing.T) {
	h := visit("example=candy-em")
	h.App.IterateEM(1)
	h.App.Type("strength", "5", h.App.SetStrength)
	h.Settle()
	if h.App.CommitDraft(); h.Settle().Project.Estimator.Strength != 5 {
		t.Error("the text was dropped")
	}
}

func TestKeptTablesTakeTheirStatesAlong(t *testing.T) {
	for example, oneRow := range map[string]string{
		"tennis": "play,outlook,temperature,humidity,wind\nyes,rain,hot,high,weak\n",
		"iris":   "Species,Sepal.Length,Sepal.Width,Petal.Length,Petal.Width\nsetosa,1,1,1,1\n",
	} {
		h := visit("example=" + example)
		h.App.IterateEM(1)
		want := show(h, state.TablesTab, "").Tables.Result.Tables
		h.App.KeepTables()
		h.Settle()
		for _, step := range []func(){func() { h.Upload(oneRow) }, h.App.RemoveData} {
			step()
			for i, table := range show(h, state.TablesTab, "").Tables.Result.Tables {
				for r, row := range table.Rows {
					if !slices.EqualFunc(row.P, want[i].Rows[r].P, func(p, q float64) bool { return math.Abs(p-q) < 1e-12 }) {
						t.Fatalf("%s has %v, want %v", table.Name, row.P, want[i].Rows[r].P)
					}
				}
			}
		}
	}
}

func TestEMOutlastsAnEditWhileTheDataIsStillRead(t *testing.T) {
	h := afterOneEMStep()
	h.App.Visit(h.Place)
	for h.App.Settle().Opening {
		h.Step()
	}
	h.App.Smooth()
	if h.Settle().Project.EM == nil {
		t.Error("EM went")
	}
}

func TestEveryWayToReverseAnArcKeepsTheBeliefs(t *testing.T) {
	afterEM := afterOneEMStep()
	afterEM.App.ReverseArc(project.Arc{From: 1, To: 3})
	wantNear(t, "P(bag = one)", afterEM.Settle().Beliefs.Result.Nodes[1].Log[0].P(), 0.6124, 1e-4)

	// P(Cloudy | Sprinkler) is 0.5 × 0.1 / 0.3.
	asText := visit("example=sprinkler")
	asText.App.TypeOutline("Sprinkler -> Cloudy -> Rain -> WetGrass\nSprinkler -> WetGrass")
	asText.App.ApplyOutline()
	wantTable(t, show(asText, state.TablesTab, ""), "Cloudy", "[true][0.17 0.83] [false][0.64 0.36]")
}

func TestATypedTableDoesNotPassForOneGivenItsFormerChild(t *testing.T) {
	h := visit("example=sprinkler")
	h.App.TypeOutline("Sprinkler -> Cloudy\nRain -> Cloudy\nRain -> WetGrass\nSprinkler -> WetGrass")
	h.App.ApplyOutline()
	wantLoss(t, h.Settle(), "typed numbers in the table of Cloudy, Sprinkler and Rain")
}
