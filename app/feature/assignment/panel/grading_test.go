package panel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bayespad/app/device"
	"bayespad/app/feature/assignment/grading"
	"bayespad/app/mode"
	"bayespad/app/pagetest"
	"bayespad/app/project"
	"bayespad/app/project/drawing"
	"bayespad/bayes/estimate"
)

func TestAHandInIsGradedOnItsEditionWhateverWasEdited(t *testing.T) {
	for name, edit := range map[string]func(*pagetest.Host){
		"an arc drawn again": func(h *pagetest.Host) {
			h.App.Graph.RemoveArc(drawing.Arc{From: 1, To: 3})
			h.App.Graph.AddArc(drawing.Arc{From: 1, To: 3})
		},
		"other data":      func(h *pagetest.Host) { h.Upload("pet,size,fur\ndog,big,long\n") },
		"no data":         func(h *pagetest.Host) { h.Data.RemoveData() },
		"a deleted node":  func(h *pagetest.Host) { h.App.Graph.SelectNode(3); h.Run("Delete") },
		"other questions": func(h *pagetest.Host) { h.Assignment.RemoveQuestion(1); h.Assignment.AddQuestion("parameters") },
		"Undo": func(h *pagetest.Host) {
			pagetest.Press(h, "Undo")
			pagetest.Press(h, "Undo")
			h.Assignment.AddQuestion("parameters")
		},
	} {
		t.Run(name, func(t *testing.T) {
			author := pagetest.PetsAuthor(t)
			link, _ := pagetest.ShareLink(t, author, true)
			edit(author)
			author.Settle()
			author = author.Reload()
			author.App.Downloads.Project()
			author.Settle()
			elsewhere := pagetest.New()
			elsewhere.App.Opener.Receive(pagetest.OnlyDownload(author))
			for _, h := range []*pagetest.Host{author, elsewhere} {
				h.Settle()
				h.App.Opener.Receive(pagetest.OnlyDownload(pagetest.Solved(t, link, "Ada", "1/2")))
				book := pagetest.WantTotals(t, h, "Ada 1 of 2")
				h.Assignment.Print("Ada", book.Students[0].Version, true)
				h.Settle()
				if !strings.Contains(fmt.Sprint(h.Downloads), "Answer: 1/2") {
					t.Error("the key is not that of the student's edition")
				}
			}
		})
	}
}

func TestTwoEditionsShareAGradebook(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	first, _ := pagetest.ShareLink(t, author, true)
	author.Upload("pet,size,fur\ndog,big,long\n")
	author.Assignment.AddQuestion("parameters")
	second, _ := pagetest.ShareLink(t, author, true)
	author.App.Opener.Drop([]device.File{
		pagetest.OnlyDownload(pagetest.Solved(t, first, "Ada", "1/2")),
		pagetest.OnlyDownload(pagetest.Solved(t, second, "Bo", "1/2", "", "0")),
	})
	pagetest.WantTotals(t, author, "Ada 1 of 2, Bo 1 of 3")
}

func TestThePracticeLinkOrFileIsEnoughToGradeFrom(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	author.Assignment.SetGraded(false)
	author.Settle()
	before := slices.Clone(author.Storage.Records)
	link, _ := pagetest.ShareLink(t, author, true)
	author.Share.DownloadShared()
	author.Settle()
	handIns := []device.File{
		pagetest.OnlyDownload(pagetest.Solved(t, link, "Ada", "1/2")),
		pagetest.OnlyDownload(pagetest.Solved(t, link, "Bo", "1/3")),
	}

	assistant := pagetest.Follow(link)
	assistant.App.Opener.Drop([]device.File{handIns[0], handIns[0], assistant.NewFile("photo.png", nil)})
	if !assistant.Settle().May(mode.Answer) {
		t.Error("one student's files show the answers")
	}
	assistant.App.Opener.Drop(handIns)
	pagetest.WantTotals(t, assistant, "Ada 1 of 2, Bo 0 of 2")

	// This copy was never shared from, and has been edited since.
	for _, add := range []func(*pagetest.Host){
		func(a *pagetest.Host) { a.App.Opener.Drop([]device.File{pagetest.OnlyDownload(author)}) },
		func(a *pagetest.Host) {
			a.Grading.Change(func(c *grading.State) { c.Pasted = "https://example.edu/#" + link })
			a.Grading.GradePasted()
		},
	} {
		h := pagetest.Visit(&pagetest.Storage{Records: slices.Clone(before)}, device.Place{})
		h.Upload("pet,size,fur\ndog,big,long\n")
		h.App.Opener.Drop(handIns)
		pagetest.WantTotals(t, h, "")
		add(h)
		h.Settle()
		pagetest.WantTotals(t, h.Reload(), "Ada 1 of 2, Bo 0 of 2")
	}
}

func TestMarksAreTheInstructorsAndStayWithTheirAnswer(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	link, _ := pagetest.ShareLink(t, author, true)
	questions := author.Settle().Project.Assignment.Questions
	author.App.Opener.Receive(pagetest.OnlyDownload(pagetest.Solved(t, link, "Ada", "0.4", "Because.")))
	pagetest.WantTotals(t, author, "Ada 0 + ? of 2")
	author.Grading.DownloadGrades()
	author.Settle()
	if !strings.Contains(pagetest.OnlyDownload(author).Name, "not final") {
		t.Errorf("the gradebook is called %s", pagetest.OnlyDownload(author).Name)
	}
	pagetest.Must(t, author.Grading.SetMark(0, questions[0], "1/2"))
	pagetest.Must(t, author.Grading.SetMark(0, questions[1], "1"))
	pagetest.WantTotals(t, author, "Ada 1.5 of 2")

	again := func(answers ...string) {
		author.App.Opener.Receive(pagetest.OnlyDownload(pagetest.Solved(t, link, "ada", answers...)))
		author.Settle()
		author.Grading.RemoveSubmission(0)
	}
	again("0.3", "Because.")
	pagetest.WantTotals(t, author, "ada 1 of 2")
	again("0.3", "Because not.")
	pagetest.WantTotals(t, author, "ada 0 + ? of 2")
}

func TestAFaultyQuestionGivesNobodyThePoints(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	author.App.Graph.RemoveArc(drawing.Arc{From: 1, To: 3})
	link, _ := pagetest.ShareLink(t, author, true)
	if faulty := author.Settle().Packed.Result.Handout.Faulty; !slices.Equal(faulty, []string{"1"}) {
		t.Errorf("sharing warns of %v", faulty)
	}
	author.App.Opener.Receive(pagetest.OnlyDownload(pagetest.Solved(t, link, "Ada")))
	pagetest.WantTotals(t, author, "Ada 0 + ? of 2")
}

func TestTiedHypothesesExcuseNobody(t *testing.T) {
	author := pagetest.New()
	author.Hypotheses.StartHypotheses() // a fair coin, and one that shows heads 3 times in 4
	author.Assignment.AddQuestion("prediction")
	author.Settle()
	author.Assignment.EditQuestion(1, func(q *project.Question) { q.Estimator.Method = estimate.MAP })
	link, _ := pagetest.ShareLink(t, author, false)
	for text, right := range map[string]bool{"1/2": true, "3/4": true, "0.625": false} {
		if check(pagetest.Follow(link), 1, text).Right != right {
			t.Errorf("%s is not judged %v", text, right)
		}
	}
}

func TestHandInsAsTextAreGraded(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	link, _ := pagetest.ShareLink(t, author, true)
	ada := pagetest.Solved(t, link, "Ada", "1/2").Settle().HandedIn
	bo := pagetest.Solved(t, link, "Bo", "1/3").Settle().HandedIn
	pasted := "<p>Dear professor, " + ada[:40] + "\n" + ada[40:] + "</p> Mine: " + bo + ". And " + bo[:50]
	author.Grading.Change(func(c *grading.State) { c.Pasted = pasted })
	author.Grading.GradePasted()
	if book := pagetest.WantTotals(t, author, "Ada 1 of 2, Bo 0 of 2"); len(book.Rejected) != 1 ||
		!strings.Contains(book.Rejected[0].Why, "cut short") {
		t.Errorf("not counted: %+v", book.Rejected)
	}
}

func TestAGradebookOfTwoEditionsSaysWhichQuestionIsWhich(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	author.Assignment.SetGraded(false)
	first, _ := pagetest.ShareLink(t, author, true)
	author.Assignment.RemoveQuestion(1)
	second, _ := pagetest.ShareLink(t, author, true)
	ann := pagetest.Solved(t, first, "Ann", "1/2", "Because")
	bob := pagetest.Solved(t, second, "Bob", "", "Well")

	// The instructor has lost the copy, and pastes all that is left at once.
	h := pagetest.Follow(second)
	h.Chosen = pagetest.OnlyDownload(bob)
	h.Grading.ChooseHandIns()
	h.Settle()
	h.Grading.Change(func(c *grading.State) { c.Pasted = "#" + first + "\n\n" + ann.Settle().HandedIn })
	h.Grading.GradePasted()
	book := pagetest.WantTotals(t, h, "Ann 1 + ? of 2, Bob 0 + ? of 1")
	var got []string
	for i, q := range book.Questions {
		got = append(got, fmt.Sprint(q.Label(), " asked of ", q.Asked, ", Ann's ", book.Students[0].Marks[i].Number))
	}
	if want := "Q1 asked of 2, Ann's 2; Q1 (earlier) asked of 1, Ann's 1"; strings.Join(got, "; ") != want || !book.Renumbered() {
		t.Errorf("the columns are %q, want %s", got, want)
	}
}

func TestAPercentageIsOfTheQuestionsPoints(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	author.Assignment.EditQuestion(2, func(q *project.Question) { q.Points = 4 })
	link, _ := pagetest.ShareLink(t, author, true)
	author.App.Opener.Drop([]device.File{pagetest.OnlyDownload(pagetest.Solved(t, link, "Ann", "1/2", "Because"))})
	book := pagetest.WantTotals(t, author, "Ann 1 + ? of 5")
	pagetest.Must(t, author.Grading.SetMark(0, book.Questions[1].Question, "75%"))
	pagetest.WantTotals(t, author, "Ann 4 of 5")
}
