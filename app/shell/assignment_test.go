package shell_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bayespad/app/page"
	"bayespad/app/session"

	"bayespad/app/pagetest"
	"bayespad/app/project"
	"bayespad/app/question"
)

func check(h *pagetest.Host, question int, text string) question.Judgement {
	h.Assignment.Respond(question, text)
	h.Assignment.Check(question)
	return h.Settle().Checked.Get(question).Judgement
}

// The figures are Mitchell's, in section 6.9.1, or are counted by hand.
func TestPracticeNamesTheSlip(t *testing.T) {
	h := visit("example=tennis-homework")
	for _, c := range []struct {
		question   int
		text, slip string
	}{
		{1, "2/9", ""}, {1, "0,222", ""}, {1, "22.2 %", ""}, {1, "1 - 7/9", ""}, {1, "0.25", "add-one"}, {1, "2/5", "reversed conditioning"},
		{1, "0.2", question.TooRound}, {1, "two", question.NotANumber}, {1, " ", question.Blank}, {1, "0.9137", question.Unknown},
		{2, "1/8", ""}, {2, "0", "maximum likelihood"}, {3, "no", ""}, {3, "yes", "choosing"}, {4, "0.795", ""}, {4, "0.0206", "not normalising"},
		{5, "yes", ""}, {6, "13", ""}, {6, "22", "every cell"}, {6, "71", "full joint"},
	} {
		if got := check(h, c.question, c.text); got.Right != (c.slip == "") || !strings.Contains(got.Slip, c.slip) {
			t.Errorf("%q for question %d gives %q, want %q", c.text, c.question, got.Slip, c.slip)
		}
	}
	if h.Assignment.Respond(6, "7"); h.Settle().Checked.Get(6) != nil {
		t.Error("feedback outlives its answer")
	}
}

// The figures are those of Russell and Norvig, chapters 13 and 20.
func TestKeysAreTheTextbooks(t *testing.T) {
	wantKey := func(h *pagetest.Host, kind project.QuestionKind, want float64) {
		t.Helper()
		h.Assignment.AddQuestion(kind)
		s := h.Settle()
		if key := s.Worksheet.Result.Keys[s.Open]; math.Abs(key.Value/want-1) > 1e-3 {
			t.Errorf("the %s is %+v, want %v", kind, key, want)
		}
	}
	h := visit("example=burglary")
	h.App.Observe(4, "true")
	h.App.Observe(5, "true")
	wantKey(h, "probability", 0.284)
	for id, value := range []string{"false", "false", "true"} {
		h.App.Observe(project.NodeID(id+1), value)
	}
	wantKey(h, "probability", 0.000628)
	wantKey(h, "parameters", 10)
	if givens := h.Settle().Worksheet.Result.Givens; len(givens) != 5 {
		t.Errorf("a student is given %v", givens)
	}
	h = visit("example=candy-bags")
	wantKey(h, "prediction", 1-0.88598)
	h.Assignment.AddQuestion("hypothesis")
	h.Settle()
	h.Assignment.EditQuestion(2, func(q *project.Question) { q.About[0].Name = "all lime" })
	if key := h.Settle().Worksheet.Result.Keys[2]; math.Abs(key.Value-0.1/0.16015625) > 1e-12 {
		t.Errorf("the posterior is %+v", key)
	}
	wantKey(visit("example=candy"), "log-likelihood", 560*math.Log(0.56)+440*math.Log(0.44))
}

func TestGraphsAreJudgedExactlyOrUpToEquivalence(t *testing.T) {
	for _, equivalent := range []bool{false, true} {
		author := drawn(t, "a", "b", "c")
		author.App.Graph.AddArc(project.Arc{From: 1, To: 2})
		author.App.Graph.AddArc(project.Arc{From: 2, To: 3})
		author.Assignment.AddQuestion("graph")
		author.Settle()
		author.Assignment.EditQuestion(1, func(q *project.Question) { q.Equivalent = equivalent })
		must(t, author.Canvas.RenameNode(2, "middle"))
		link, _ := shareLink(t, author, false)
		for arcs, right := range map[[4]project.NodeID]bool{{1, 2, 2, 3}: true, {3, 2, 2, 1}: equivalent, {1, 2, 3, 2}: false, {1, 2, 1, 3}: false} {
			h := visit(link)
			if shown := h.Settle().Scene.Arcs; len(shown) > 0 {
				t.Fatalf("the canvas gives away %v", shown)
			}
			h.App.Graph.AddArc(project.Arc{From: arcs[0], To: arcs[1]})
			h.App.Graph.AddArc(project.Arc{From: arcs[2], To: arcs[3]})
			if h.Assignment.Check(1); h.Settle().Checked.Get(1).Right != right {
				t.Errorf("with equivalent = %v, %v is not judged %v", equivalent, arcs, right)
			}
		}
	}
}

// handIn solves the first question of candy homework by counting the student's own rows.
func handIn(t *testing.T, link, student string, off float64, text string) session.File {
	t.Helper()
	h := visit(link)
	must(t, h.Assignment.SetStudent(student))
	rows, cherries := h.Settle().Project.Data.Grid.Rows, 0.0
	for _, row := range rows {
		if row[0] == "cherry" {
			cherries++
		}
	}
	h.Assignment.Respond(1, fmt.Sprint(cherries+off, "/", len(rows)))
	h.Assignment.Respond(6, text)
	h.Assignment.HandIn()
	h.Settle()
	for name, content := range h.Downloads {
		return h.NewFile(name, []byte(content))
	}
	t.Fatal("nothing was handed in")
	return session.File{}
}

func candyAuthor() *pagetest.Host {
	h := visit("example=candy-homework")
	h.Assignment.Adapt()
	h.Assignment.AddQuestion("text")
	h.Settle()
	return h
}

func TestGradingListsWhatItCannotCount(t *testing.T) {
	author := candyAuthor()
	link, _ := shareLink(t, author, false)
	ada := handIn(t, link, "Ada", 0, "=HYPERLINK(1)")
	author.Assignment.EditQuestion(1, func(q *project.Question) { q.About[0].State = "lime" })
	author.Settle()
	elsewhere := pagetest.Visit(&pagetest.Storage{Records: slices.Clone(author.Storage.Records)}, author.Place)
	author.Run("Undo")
	otherVersion, _ := shareLink(t, elsewhere, false)
	author.Assignment.SetPrompt(1, "Wording, points and order can change afterwards.")
	author.Assignment.EditQuestion(1, func(q *project.Question) { q.Points = 3 })
	author.Assignment.PromoteQuestion(3)
	author.App.Opener.Drop([]session.File{
		author.NewFile("cut.json", ada.Blob.([]byte)[:90]), ada, handIn(t, link, " ADA ", 0, "=HYPERLINK(1)"), handIn(t, link, "=Bo", 1, ""),
		handIn(t, otherVersion, "Cy", 0, ""), handIn(t, "example=candy-homework", "Di", 0, ""), author.NewFile("essay.txt", []byte("Dear professor")),
	})
	book := author.Settle().Gradebook.Result
	if len(book.Students) != 2 || book.Students[0].Total != 0 || book.Students[1].Total != 3 || book.Unmarked() != 1 {
		t.Fatalf("the marks are %+v", book.Students)
	}
	for i, why := range []string{"damaged", "duplicate", "another version", "another assignment", "not a hand-in"} {
		if !strings.Contains(book.Rejected[i].Why, why) {
			t.Errorf("%+v does not say %s", book.Rejected[i], why)
		}
	}
	must(t, author.Assignment.SetMark(book.Students[1].Submission, author.Settle().Project.Assignment.Questions[5], "0,5"))
	if _, document := shareLink(t, author, true); strings.Contains(document, "HYPERLINK") {
		t.Error("a link gives the hand-ins away")
	}
	author = author.Reload()
	author.Assignment.DownloadGrades()
	author.Settle()
	rows, err := csv.NewReader(strings.NewReader(author.Downloads["Homework your own candy grades.csv"])).ReadAll()
	if must(t, err); rows[1][0] != "'=Bo" || rows[2][1] != "3.5" || rows[2][14] != "'=HYPERLINK(1)" {
		t.Errorf("the gradebook is %q", rows)
	}
}

func TestUndefinedQuestionsWarnTheAuthorAndExcuseTheStudent(t *testing.T) {
	author := candyAuthor()
	must(t, author.Assignment.SetOwnRows("2"))
	author.Assignment.EditQuestion(3, func(q *project.Question) { q.Estimator.Method = "ml" })
	warnings := *author.Settle().Warnings.Result
	// Neither of two candies is lime with probability 0.36.
	if n, _ := strconv.Atoi(strings.Fields(warnings[3])[0]); n < 18 || n > 55 || warnings[1] != "" {
		t.Errorf("the warnings are %v", warnings)
	}
	link, _ := shareLink(t, author, false)
	for i := range 12 {
		h := visit(link)
		must(t, h.Assignment.SetStudent(strconv.Itoa(i)))
		rows := h.Settle().Project.Data.Grid.Rows
		if excused := check(h, 3, "").Right; excused != (rows[0][0] == "cherry" && rows[1][0] == "cherry") {
			t.Errorf("on %v, excused is %v", rows, excused)
		}
	}
}

func TestAStudentChangesOnlyAnswersAndFindsThemAgain(t *testing.T) {
	h := visit("example=tennis-homework")
	before := h.Settle().Project
	h.App.Graph.SelectNode(1)
	h.Run("Delete")
	h.App.Graph.AddArc(project.Arc{From: 2, To: 3})
	h.App.Nav.ShowTab(page.TablesTab)
	if s := h.Upload(pets); s.Project != before || s.Tab != page.AssignmentTab || s.Beliefs.Result != nil {
		t.Error("a student's copy is open to more than answers")
	}
	h.Assignment.Respond(1, "2/9")
	h.Settle()
	if again := pagetest.Visit(h.Storage, session.Place{Fragment: "example=tennis-homework"}).Settle(); again.Project.Solution.Responses.Get(1).Text != "2/9" {
		t.Error("following the link again loses the answers")
	}
}

func TestAPreviewLeavesTheAuthorsCopyAlone(t *testing.T) {
	h := candyAuthor()
	before := h.Settle().Project
	h.Assignment.Preview()
	h.Settle()
	must(t, h.Assignment.SetStudent("me"))
	if !h.Settle().Solving() || h.Reload().Settle().Solving() {
		t.Error("the preview is not shown, or is saved")
	}
	if h.Assignment.EndPreview(); h.Settle().Project != before || !h.Settle().CanUndo {
		t.Error("the author's work is not back")
	}
}

func TestAnswersFollowAStudentToACorrectedLinkAndAnotherDevice(t *testing.T) {
	author := candyAuthor()
	link, _ := shareLink(t, author, false)
	author.Assignment.SetPrompt(1, "Corrected.")
	corrected, _ := shareLink(t, author, false)
	h := visit(link)
	must(t, h.Assignment.SetStudent("Ada"))
	h.Assignment.Respond(6, "mine")
	data := h.Settle().Project.Data.Grid

	elsewhere := visit(corrected)
	elsewhere.App.Opener.Receive(handIn(t, link, "Ada", 0, "mine"))
	for _, h := range []*pagetest.Host{pagetest.Visit(h.Storage, session.Place{Fragment: corrected}), elsewhere} {
		if p := h.Settle().Project; p.Solution.Responses.Get(6).Text != "mine" || p.Assignment.Questions[0].Prompt != "Corrected." || !reflect.DeepEqual(p.Data.Grid, data) {
			t.Errorf("the work arrives as %+v", p.Solution)
		}
	}
}

func TestTheRowSliderKeepsTheVersionAndPracticeDoesNotPassForGraded(t *testing.T) {
	author := visit("example=candy-wrapper")
	author.Assignment.AddQuestion("cell")
	author.Settle()
	author.Assignment.SetOwnSamples(true)
	link, _ := shareLink(t, author, false)
	author.App.SetFirstRows(5)
	author.App.Opener.Receive(handIn(t, link, "Ada", 0, ""))
	if book := author.Settle().Gradebook.Result; len(book.Students) != 1 || book.Students[0].Total != 1 {
		t.Errorf("the gradebook is %+v", book)
	}
	author.Assignment.SetGraded(true)
	if book := author.Settle().Gradebook.Result; len(book.Students) != 0 || !strings.Contains(book.Rejected[0].Why, "practice mode") {
		t.Errorf("the gradebook is %+v", book)
	}
}
