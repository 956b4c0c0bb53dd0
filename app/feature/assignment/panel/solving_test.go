package panel_test

import (
	"encoding/csv"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bayespad/app/device"
	"bayespad/app/mode"
	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project"
	"bayespad/app/project/drawing"
	"bayespad/app/question"
)

func check(h *pagetest.Host, question int, text string) question.Judgement {
	h.Assignment.Respond(question, text)
	h.Assignment.Check(question)
	return h.Settle().Checked.Get(question).Judgement
}

// The figures are Mitchell's, in section 6.9.1, or are counted by hand.
func TestPracticeNamesTheSlip(t *testing.T) {
	h := pagetest.Follow("example=tennis-homework")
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
	h.Assignment.Respond(6, "7")
	if h.Settle().Checked.Get(6) != nil {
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
	h := pagetest.Follow("example=burglary")
	h.App.Observe(4, "true")
	h.App.Observe(5, "true")
	wantKey(h, "probability", 0.284)
	for id, value := range []string{"false", "false", "true"} {
		h.App.Observe(drawing.NodeID(id+1), value)
	}
	wantKey(h, "probability", 0.000628)
	wantKey(h, "parameters", 10)
	if givens := h.Settle().Worksheet.Result.Givens; len(givens) != 5 {
		t.Errorf("a student is given %v", givens)
	}
	h = pagetest.Follow("example=candy-bags")
	wantKey(h, "prediction", 1-0.88598)
	h.Assignment.AddQuestion("hypothesis")
	h.Settle()
	h.Assignment.EditQuestion(2, func(q *project.Question) { q.About[0].Name = "all lime" })
	if key := h.Settle().Worksheet.Result.Keys[2]; math.Abs(key.Value-0.1/0.16015625) > 1e-12 {
		t.Errorf("the posterior is %+v", key)
	}
	wantKey(pagetest.Follow("example=candy"), "log-likelihood", 560*math.Log(0.56)+440*math.Log(0.44))
}

func TestGraphsAreJudgedExactlyOrUpToEquivalence(t *testing.T) {
	for _, equivalent := range []bool{false, true} {
		author := pagetest.Drawn(t, "a", "b", "c")
		author.App.Graph.AddArc(drawing.Arc{From: 1, To: 2})
		author.App.Graph.AddArc(drawing.Arc{From: 2, To: 3})
		author.Assignment.AddQuestion("graph")
		author.Settle()
		author.Assignment.EditQuestion(1, func(q *project.Question) { q.Equivalent = equivalent })
		pagetest.Must(t, author.Canvas.RenameNode(2, "middle"))
		link, _ := pagetest.ShareLink(t, author, false)
		for arcs, right := range map[[4]drawing.NodeID]bool{
			{1, 2, 2, 3}: true,
			{3, 2, 2, 1}: equivalent,
			{1, 2, 3, 2}: false,
			{1, 2, 1, 3}: false,
		} {
			h := pagetest.Follow(link)
			if shown := h.Settle().Scene.Arcs; len(shown) > 0 {
				t.Fatalf("the canvas gives away %v", shown)
			}
			h.App.Graph.AddArc(drawing.Arc{From: arcs[0], To: arcs[1]})
			h.App.Graph.AddArc(drawing.Arc{From: arcs[2], To: arcs[3]})
			h.Assignment.Check(1)
			if h.Settle().Checked.Get(1).Right != right {
				t.Errorf("with equivalent = %v, %v is not judged %v", equivalent, arcs, right)
			}
		}
	}
}

func TestGradingListsWhatItCannotCount(t *testing.T) {
	author := pagetest.CandyAuthor()
	link, _ := pagetest.ShareLink(t, author, false)
	ada := pagetest.HandIn(t, link, "Ada", 0, "=HYPERLINK(1)")
	author.Assignment.EditQuestion(1, func(q *project.Question) { q.About[0].State = "lime" })
	author.Settle()
	elsewhere := pagetest.Visit(&pagetest.Storage{Records: slices.Clone(author.Storage.Records)}, author.Place)
	author.Run("Undo")
	otherVersion, _ := pagetest.ShareLink(t, elsewhere, false)
	author.Assignment.SetPrompt(1, "Wording, points and order can change afterwards.")
	author.Assignment.EditQuestion(1, func(q *project.Question) { q.Points = 3 })
	author.Assignment.PromoteQuestion(3)
	author.App.Opener.Drop([]device.File{
		author.NewFile("cut.json", ada.Blob.([]byte)[:90]),
		ada,
		pagetest.HandIn(t, link, " ADA ", 0, "=HYPERLINK(1)"),
		pagetest.HandIn(t, link, "=Bo", 1, ""),
		pagetest.HandIn(t, otherVersion, "Cy", 0, ""),
		pagetest.HandIn(t, "example=candy-homework", "Di", 0, ""),
		author.NewFile("essay.txt", []byte("Dear professor")),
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
	pagetest.Must(
		t,
		author.Grading.SetMark(book.Students[1].Submission, author.Settle().Project.Assignment.Questions[5], "0,5"),
	)
	if _, document := pagetest.ShareLink(t, author, true); strings.Contains(document, "HYPERLINK") {
		t.Error("a link gives the hand-ins away")
	}
	author = author.Reload()
	author.Grading.DownloadGrades()
	author.Settle()
	rows, err := csv.NewReader(strings.NewReader(author.Downloads["Homework your own candy grades.csv"])).ReadAll()
	pagetest.Must(t, err)
	if rows[1][0] != "'=Bo" || rows[2][1] != "3.5" || rows[2][14] != "'=HYPERLINK(1)" {
		t.Errorf("the gradebook is %q", rows)
	}
}

func TestUndefinedQuestionsWarnTheAuthorAndExcuseTheStudent(t *testing.T) {
	author := pagetest.CandyAuthor()
	pagetest.Must(t, author.Assignment.SetOwnRows("2"))
	author.Assignment.EditQuestion(3, func(q *project.Question) { q.Estimator.Method = "ml" })
	warnings := *author.Settle().Warnings.Result
	// Neither of two candies is lime with probability 0.36.
	if n, _ := strconv.Atoi(strings.Fields(warnings[3])[0]); n < 18 || n > 55 || warnings[1] != "" {
		t.Errorf("the warnings are %v", warnings)
	}
	link, _ := pagetest.ShareLink(t, author, false)
	for i := range 12 {
		h := pagetest.Follow(link)
		pagetest.Must(t, h.Assignment.SetStudent(strconv.Itoa(i)))
		rows := h.Settle().Project.Data.Grid.Rows
		if excused := check(h, 3, "").Right; excused != (rows[0][0] == "cherry" && rows[1][0] == "cherry") {
			t.Errorf("on %v, excused is %v", rows, excused)
		}
	}
}

func TestAStudentChangesOnlyAnswersAndFindsThemAgain(t *testing.T) {
	h := pagetest.Follow("example=tennis-homework")
	before := h.Settle().Project
	h.App.Graph.SelectNode(1)
	h.Run("Delete")
	h.App.Graph.AddArc(drawing.Arc{From: 2, To: 3})
	h.App.Nav.ShowTab(page.TablesTab)
	if s := h.Upload(pagetest.Pets); s.Project != before || s.Tab != page.AssignmentTab || s.Beliefs.Result != nil {
		t.Error("a student's copy is open to more than answers")
	}
	h.Assignment.Respond(1, "2/9")
	h.Settle()
	if again := pagetest.Visit(h.Storage, device.Place{Fragment: "example=tennis-homework"}).
		Settle(); again.Project.Solution.Responses.Get(1).Text != "2/9" {
		t.Error("following the link again loses the answers")
	}
}

func TestAPreviewLeavesTheAuthorsCopyAlone(t *testing.T) {
	h := pagetest.CandyAuthor()
	before := h.Settle().Project
	h.Assignment.Preview()
	h.Settle()
	pagetest.Must(t, h.Assignment.SetStudent("me"))
	if !h.Settle().May(mode.Answer) || h.Reload().Settle().May(mode.Answer) {
		t.Error("the preview is not shown, or is saved")
	}
	h.Assignment.EndPreview()
	if h.Settle().Project != before || !h.Settle().CanUndo {
		t.Error("the author's work is not back")
	}
}

func TestAnswersFollowAStudentToACorrectedLinkAndAnotherDevice(t *testing.T) {
	author := pagetest.CandyAuthor()
	link, _ := pagetest.ShareLink(t, author, false)
	author.Assignment.SetPrompt(1, "Corrected.")
	corrected, _ := pagetest.ShareLink(t, author, false)
	h := pagetest.Follow(link)
	pagetest.Must(t, h.Assignment.SetStudent("Ada"))
	h.Assignment.Respond(6, "mine")
	data := h.Settle().Project.Data.Grid

	elsewhere := pagetest.Follow(corrected)
	elsewhere.App.Opener.Receive(pagetest.HandIn(t, link, "Ada", 0, "mine"))
	for _, h := range []*pagetest.Host{pagetest.Visit(h.Storage, device.Place{Fragment: corrected}), elsewhere} {
		if p := h.Settle().Project; p.Solution.Responses.Get(6).Text != "mine" || p.Assignment.Questions[0].Prompt != "Corrected." ||
			!reflect.DeepEqual(p.Data.Grid, data) {
			t.Errorf("the work arrives as %+v", p.Solution)
		}
	}
}

func TestTheRowSliderKeepsTheVersionAndPracticeDoesNotPassForGraded(t *testing.T) {
	author := pagetest.Follow("example=candy")
	author.Assignment.AddQuestion("cell")
	author.Settle()
	author.Assignment.EditQuestion(1, func(q *project.Question) { q.About, q.Given = []project.Value{{Name: "flavor", State: "cherry"}}, nil })
	author.Assignment.SetOwnSamples(true)
	link, _ := pagetest.ShareLink(t, author, false)
	author.App.SetFirstRows(5)
	author.App.Opener.Receive(pagetest.HandIn(t, link, "Ada", 0, ""))
	if book := author.Settle().Gradebook.Result; len(book.Students) != 1 || book.Students[0].Total != 1 {
		t.Errorf("the gradebook is %+v", book)
	}
	author.Assignment.SetGraded(true)
	if book := author.Settle().Gradebook.Result; len(book.Students) != 0 || !strings.Contains(book.Rejected[0].Why, "practice mode") {
		t.Errorf("the gradebook is %+v", book)
	}
}

// A node with 12 states under one with 229 has 228 + 229 × 11 = 2,747 free parameters.
func TestAKeyIsRightAsItIsShown(t *testing.T) {
	text := "a,b\n"
	for i := range 229 * 2 {
		text += fmt.Sprintf("a%d,b%d\n", i%229, i%12)
	}
	author := pagetest.Drawn(t, "a", "b")
	author.App.Graph.AddArc(drawing.Arc{From: 1, To: 2})
	author.Upload(text)
	for _, kind := range []project.QuestionKind{"parameters", "cell", "log-likelihood"} {
		author.Assignment.AddQuestion(kind)
	}
	keys := author.Settle().Worksheet.Result.Keys
	link, _ := pagetest.ShareLink(t, author, true)
	for id, key := range keys {
		if !check(pagetest.Follow(link), id, key.Answer).Right || id == 1 && key.Answer != "2,747" {
			t.Errorf("%s is marked wrong", key.Answer)
		}
	}
}

func TestAStudentHearsOfAnUnreadableAnswerBeforeHandingIn(t *testing.T) {
	h := pagetest.Follow("example=tennis-homework")
	pagetest.Must(t, h.Assignment.SetStudent("Ada"))
	h.Assignment.Respond(1, "2/9 = 0.222")
	h.Assignment.Respond(4, "0.79 or 0.8")
	h.Assignment.HandIn()
	s := h.Settle()
	pagetest.WantNotice(t, s, "question 4 cannot be read")
	if len(h.Downloads) > 0 {
		t.Error("it was handed in all the same")
	}
	s.Notice.Act()
	h.Settle()
	if len(h.Downloads) != 1 {
		t.Error("it cannot be handed in anyway")
	}
}

func TestVisitsToAHostedHomeworkShareOneCopy(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	pagetest.ShareLink(t, author, true)
	author.Share.DownloadShared()
	author.Settle()
	storage := &pagetest.Storage{Hosted: map[string]string{"week1.json": string(pagetest.OnlyDownload(author).Blob.([]byte))}}
	for i := range 3 {
		h := pagetest.Visit(storage, device.Place{Fragment: "open=week1.json"})
		h.Assignment.Respond(2, h.Settle().Project.Solution.Responses.Get(2).Text+"x")
		if text := h.Settle().Project.Solution.Responses.Get(2).Text; len(storage.Records) != 1 || len(text) != i+1 {
			t.Fatalf("visit %d has the answer %q, and leaves %d copies", i+1, text, len(storage.Records))
		}
	}
}
