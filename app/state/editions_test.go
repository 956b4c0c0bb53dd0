package state_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"bayespad/app/feature/assignment"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/state/statetest"
	"bayespad/bayes/estimate"
)

// petsAuthor asks for P(fur = long | pet = dog, size = big), which is 1/2, and for a free text.
func petsAuthor(t *testing.T) *statetest.Host {
	h := drawn(t, "pet", "size", "fur")
	h.App.AddArc(project.Arc{From: 1, To: 3})
	h.App.AddArc(project.Arc{From: 2, To: 3})
	h.Upload(pets)
	h.App.SelectNode(3)
	h.App.AddQuestion("cell")
	h.App.AddQuestion("text")
	h.Settle()
	h.App.SetGraded(true)
	return h
}

// solved is a student's tab after Hand in.
func solved(t *testing.T, link, student string, answers ...string) *statetest.Host {
	h := visit(link)
	must(t, h.App.SetStudent(student))
	for i, text := range answers {
		h.App.Respond(i+1, text)
	}
	h.App.HandIn()
	h.Settle()
	return h
}

func onlyDownload(h *statetest.Host) state.File {
	name := slices.Collect(maps.Keys(h.Downloads))[0]
	return h.NewFile(name, []byte(h.Downloads[name]))
}

// wantTotals compares each student's total as the gradebook writes it.
func wantTotals(t *testing.T, h *statetest.Host, want string) *assignment.Gradebook {
	t.Helper()
	s := show(h, state.AssignmentTab, state.GradeSection)
	book := s.Gradebook.Result
	if book == nil {
		t.Fatalf("there is no gradebook: %s %+v", s.Gradebook.Problem, s.Notice)
	}
	var got []string
	for _, student := range book.Students {
		got = append(got, fmt.Sprint(student.Name, " ", student.Earned(), " of ", student.OutOf))
	}
	if strings.Join(got, ", ") != want {
		t.Errorf("the totals are %q, want %s. Not counted: %+v", got, want, book.Rejected)
	}
	return book
}

func TestAHandInIsGradedOnItsEditionWhateverWasEdited(t *testing.T) {
	for name, edit := range map[string]func(*statetest.Host){
		"an arc drawn again": func(h *statetest.Host) {
			h.App.RemoveArc(project.Arc{From: 1, To: 3})
			h.App.AddArc(project.Arc{From: 1, To: 3})
		},
		"other data":      func(h *statetest.Host) { h.Upload("pet,size,fur\ndog,big,long\n") },
		"no data":         func(h *statetest.Host) { h.App.RemoveData() },
		"a deleted node":  func(h *statetest.Host) { h.App.SelectNode(3); h.App.Run(state.Delete) },
		"other questions": func(h *statetest.Host) { h.App.RemoveQuestion(1); h.App.AddQuestion("parameters") },
		"Undo": func(h *statetest.Host) {
			run(h, state.Undo)
			run(h, state.Undo)
			h.App.AddQuestion("parameters")
		},
	} {
		t.Run(name, func(t *testing.T) {
			author := petsAuthor(t)
			link, _ := shareLink(t, author, true)
			edit(author)
			author.Settle()
			author = author.Reload()
			author.App.DownloadProject()
			author.Settle()
			elsewhere := statetest.New()
			elsewhere.App.Receive(onlyDownload(author))
			for _, h := range []*statetest.Host{author, elsewhere} {
				h.Settle()
				h.App.Receive(onlyDownload(solved(t, link, "Ada", "1/2")))
				book := wantTotals(t, h, "Ada 1 of 2")
				h.App.Print("Ada", book.Students[0].Version, true)
				if h.Settle(); !strings.Contains(fmt.Sprint(h.Downloads), "Answer: 1/2") {
					t.Error("the key is not that of the student's edition")
				}
			}
		})
	}
}

func TestTwoEditionsShareAGradebook(t *testing.T) {
	author := petsAuthor(t)
	first, _ := shareLink(t, author, true)
	author.Upload("pet,size,fur\ndog,big,long\n")
	author.App.AddQuestion("parameters")
	second, _ := shareLink(t, author, true)
	author.App.Drop([]state.File{onlyDownload(solved(t, first, "Ada", "1/2")), onlyDownload(solved(t, second, "Bo", "1/2", "", "0"))})
	wantTotals(t, author, "Ada 1 of 2, Bo 1 of 3")
}

func TestTheStudentsLinkOrFileIsEnoughToGradeFrom(t *testing.T) {
	author := petsAuthor(t)
	author.Settle()
	before := slices.Clone(author.Storage.Records)
	link, _ := shareLink(t, author, true)
	author.App.DownloadShared()
	author.Settle()
	handIns := []state.File{onlyDownload(solved(t, link, "Ada", "1/2")), onlyDownload(solved(t, link, "Bo", "1/3"))}

	assistant := visit(link)
	assistant.App.Drop([]state.File{handIns[0], handIns[0], assistant.NewFile("photo.png", nil)})
	if !assistant.Settle().Solving() {
		t.Error("one student's files show the answers")
	}
	assistant.App.Drop(handIns)
	wantTotals(t, assistant, "Ada 1 of 2, Bo 0 of 2")

	// This copy was never shared from, and has been edited since.
	for _, add := range []func(*state.App){
		func(a *state.App) { a.Drop([]state.File{onlyDownload(author)}) },
		func(a *state.App) {
			a.ChangeCourse(func(c *state.Course) { c.Pasted = "https://example.edu/#" + link })
			a.GradePasted()
		},
	} {
		h := statetest.Visit(&statetest.Storage{Records: slices.Clone(before)}, state.Place{})
		h.Upload("pet,size,fur\ndog,big,long\n")
		h.App.Drop(handIns)
		wantTotals(t, h, "")
		add(h.App)
		h.Settle()
		wantTotals(t, h.Reload(), "Ada 1 of 2, Bo 0 of 2")
	}
}

func TestMarksAreTheInstructorsAndStayWithTheirAnswer(t *testing.T) {
	author := petsAuthor(t)
	link, _ := shareLink(t, author, true)
	questions := author.Settle().Project.Assignment.Questions
	author.App.Receive(onlyDownload(solved(t, link, "Ada", "0.4", "Because.")))
	wantTotals(t, author, "Ada 0 + ? of 2")
	author.App.DownloadGrades()
	if author.Settle(); !strings.Contains(onlyDownload(author).Name, "not final") {
		t.Errorf("the gradebook is called %s", onlyDownload(author).Name)
	}
	must(t, author.App.SetMark(0, questions[0], "1/2"))
	must(t, author.App.SetMark(0, questions[1], "1"))
	wantTotals(t, author, "Ada 1.5 of 2")

	again := func(answers ...string) {
		author.App.Receive(onlyDownload(solved(t, link, "ada", answers...)))
		author.Settle()
		author.App.RemoveSubmission(0)
	}
	again("0.3", "Because.")
	wantTotals(t, author, "ada 1 of 2")
	again("0.3", "Because not.")
	wantTotals(t, author, "ada 0 + ? of 2")
}

func TestAFaultyQuestionGivesNobodyThePoints(t *testing.T) {
	author := petsAuthor(t)
	author.App.RemoveArc(project.Arc{From: 1, To: 3})
	link, _ := shareLink(t, author, true)
	if faulty := author.Settle().Packed.Result.Handout.Faulty; !slices.Equal(faulty, []string{"1"}) {
		t.Errorf("sharing warns of %v", faulty)
	}
	author.App.Receive(onlyDownload(solved(t, link, "Ada")))
	wantTotals(t, author, "Ada 0 + ? of 2")
}

func TestTiedHypothesesExcuseNobody(t *testing.T) {
	author := statetest.New()
	author.App.StartHypotheses() // a fair coin, and one that shows heads 3 times in 4
	author.App.AddQuestion("prediction")
	author.Settle()
	author.App.EditQuestion(1, func(q *project.Question) { q.Estimator.Method = estimate.MAP })
	link, _ := shareLink(t, author, false)
	for text, right := range map[string]bool{"1/2": true, "3/4": true, "0.625": false} {
		if check(visit(link), 1, text).Right != right {
			t.Errorf("%s is not judged %v", text, right)
		}
	}
}

func TestHandInsAsTextAreGraded(t *testing.T) {
	author := petsAuthor(t)
	link, _ := shareLink(t, author, true)
	ada, bo := solved(t, link, "Ada", "1/2").Settle().Course.HandedIn, solved(t, link, "Bo", "1/3").Settle().Course.HandedIn
	pasted := "<p>Dear professor, " + ada[:40] + "\n" + ada[40:] + "</p> Mine: " + bo + ". And " + bo[:50]
	author.App.ChangeCourse(func(c *state.Course) { c.Pasted = pasted })
	author.App.GradePasted()
	if book := wantTotals(t, author, "Ada 1 of 2, Bo 0 of 2"); len(book.Rejected) != 1 || !strings.Contains(book.Rejected[0].Why, "cut short") {
		t.Errorf("not counted: %+v", book.Rejected)
	}
}

func TestAGradebookOfTwoEditionsSaysWhichQuestionIsWhich(t *testing.T) {
	author := petsAuthor(t)
	first, _ := shareLink(t, author, true)
	author.App.RemoveQuestion(1)
	second, _ := shareLink(t, author, true)
	ann, bob := solved(t, first, "Ann", "1/2", "Because"), solved(t, second, "Bob", "", "Well")

	// The instructor has lost the copy, and pastes all that is left at once.
	h := visit(second)
	h.Chosen = onlyDownload(bob)
	h.App.ChooseHandIns()
	h.Settle()
	h.App.ChangeCourse(func(c *state.Course) { c.Pasted = "#" + first + "\n\n" + ann.Settle().Course.HandedIn })
	h.App.GradePasted()
	book := wantTotals(t, h, "Ann 1 + ? of 2, Bob 0 + ? of 1")
	var got []string
	for i, q := range book.Questions {
		got = append(got, fmt.Sprint(q.Label(), " asked of ", q.Asked, ", Ann's ", book.Students[0].Marks[i].Number))
	}
	if want := "Q1 asked of 2, Ann's 2; Q1 (earlier) asked of 1, Ann's 1"; strings.Join(got, "; ") != want || !book.Renumbered() {
		t.Errorf("the columns are %q, want %s", got, want)
	}
}

func TestAPercentageIsOfTheQuestionsPoints(t *testing.T) {
	author := petsAuthor(t)
	author.App.EditQuestion(2, func(q *project.Question) { q.Points = 4 })
	link, _ := shareLink(t, author, true)
	author.App.Drop([]state.File{onlyDownload(solved(t, link, "Ann", "1/2", "Because"))})
	book := wantTotals(t, author, "Ann 1 + ? of 5")
	must(t, author.App.SetMark(0, book.Questions[1].Question, "75%"))
	wantTotals(t, author, "Ann 4 of 5")
}
