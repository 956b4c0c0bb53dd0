package panel_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bayespad/app/device"
	"bayespad/app/feature/scorm"
	"bayespad/app/feature/scorm/panel"
	sharepanel "bayespad/app/feature/share/panel"
	"bayespad/app/mode"
	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
)

// system keeps one student's attempt as strictly as SCORM 1.2 allows. Only what is committed outlasts a session.
type system struct {
	stored, live map[string]string
	refused      string // a function or an element
	writes       int
}

func enrol(student string) *system {
	return &system{stored: map[string]string{"cmi.core.student_id": student, "cmi.interactions._count": "0"}}
}

func (s *system) call(function string, arguments ...string) string {
	if function == s.refused || function == "LMSSetValue" && (arguments[0] == s.refused || len(arguments[1]) > scorm.MaxRecord) {
		return "false"
	}
	switch function {
	case "LMSInitialize":
		s.live = maps.Clone(s.stored)
	case "LMSGetValue":
		return s.live[arguments[0]]
	case "LMSGetErrorString":
		return "General exception"
	case "LMSGetLastError":
		return "101"
	case "LMSSetValue":
		s.live[arguments[0]] = arguments[1]
		s.writes++
	case "LMSCommit":
		s.stored = maps.Clone(s.live)
	}
	return "true"
}

func (s *system) want(t *testing.T, element, want string) {
	t.Helper()
	if s.stored[element] != want {
		t.Errorf("%s is %q, want %q", element, s.stored[element], want)
	}
}

// launch opens the package in a browser.
func (s *system) launch(content string, browser *pagetest.Storage) *pagetest.Host {
	return pagetest.Launch(browser, pagetest.Course{Content: content, System: s.call})
}

// tick lets some time pass. Settle would not end, since a failed save is tried again for ever.
func tick(h *pagetest.Host) pagetest.State {
	for range 50 {
		h.Step()
	}
	return h.State()
}

// packageOf returns what the page in the author's package carries.
func packageOf(t *testing.T, author *pagetest.Host) string {
	t.Helper()
	author.App.Nav.ShowDialog(page.ShareDialog)
	author.Share.SetSharing(sharepanel.Choices{Rows: true})
	author.Settle()
	author.Share.DownloadForCourse()
	author.Settle()
	author.App.Nav.CloseDialog()
	zipped := pagetest.OnlyDownload(author).Blob.([]byte)
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	pagetest.Must(t, err)
	html, err := fs.ReadFile(archive, "index.html")
	pagetest.Must(t, err)
	return string(regexp.MustCompile(`id="packaged">(.*?)</script>`).FindSubmatch(html)[1])
}

func wantAnswer(t *testing.T, h *pagetest.Host, question int, want string) {
	t.Helper()
	got := h.App.Project.Solution.Responses.Get(question).Text
	if got != want {
		t.Errorf("answer %d is %.80q, want %.80q", question, got, want)
	}
}

func handInForGood(t *testing.T, h *pagetest.Host) pagetest.State {
	t.Helper()
	h.Assignment.HandIn()
	if tick(h).Dialog != panel.ConfirmDialog {
		t.Fatalf("nothing asks first. The notice is %+v", h.App.Notice)
	}
	h.SCORM.Confirm()
	return tick(h)
}

// essay does not compress into a record.
func essay() string {
	random := rand.New(rand.NewPCG(1, 2))
	var words []string
	for range 1000 {
		words = append(words, fmt.Sprintf("%x", random.Uint32()))
	}
	return strings.Join(words, " ")
}

func TestPrivateRowsNeedConsent(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	author.App.Nav.ShowDialog(page.ShareDialog)
	author.Settle()
	author.Share.DownloadForCourse()
	author.Settle()
	if len(author.Downloads) > 0 {
		t.Fatal("there is a package before the author agrees")
	}
	packageOf(t, author)
	if len(author.App.Project.Editions.All()) != 1 {
		t.Error("the author's copy lacks the edition")
	}
}

func TestAGradedHandInIsFinalAndCanBeMarkedAgain(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	content, browser, ada := packageOf(t, author), &pagetest.Storage{}, enrol("ada")
	h := ada.launch(content, browser)
	ada.want(t, "cmi.core.lesson_status", "incomplete")
	ada.want(t, "cmi.core.exit", "suspend")
	h.Assignment.Respond(1, "1/2")
	h.Assignment.Respond(2, "Zeros are too sure.")
	h.Settle()

	pagetest.WantNotice(t, handInForGood(t, h), "no file to send")
	ada.want(t, "cmi.core.exit", "suspend")
	ada.want(t, "cmi.interactions.1.student_response", "Zeros are too sure.")
	ada.want(t, "cmi.interactions.1.result", "neutral")
	if len(h.Downloads) > 0 || len(browser.Records) > 0 {
		t.Errorf("there are downloads %v or saved projects %v", h.Downloads, browser.Records)
	}
	for _, tab := range []*pagetest.Host{h, ada.launch(content, &pagetest.Storage{})} {
		tab.Assignment.Respond(1, "1/3")
		tab.App.Undo()
		tab.App.Undo()
		wantAnswer(t, tab, 1, "1/2")
	}

	pieces := ""
	for i := 3; i < 7; i++ {
		pieces += ada.stored[fmt.Sprintf("cmi.interactions.%d.student_response", i)] + "\n"
	}
	for _, text := range []string{ada.stored["cmi.suspend_data"], pieces} {
		author.App.Opener.Drop([]device.File{author.NewFile("record.txt", []byte(text))})
		author.Settle()
		book := author.Grading.Gradebook.Result
		if len(book.Students) != 1 || book.Students[0].Name != "ada" || book.Students[0].Total != 1 {
			t.Errorf("the gradebook is %+v", book)
		}
		author.App.Undo()
	}
}

func TestStudentsOfOneBrowserGetTheirOwnDataAndAnswers(t *testing.T) {
	content, browser := packageOf(t, pagetest.CandyAuthor()), &pagetest.Storage{}
	ada, bo := enrol("ada"), enrol("bo")
	h := ada.launch(content, browser)
	rows := fmt.Sprint(h.App.Project.Data.Grid.Rows)
	h.Assignment.Respond(1, "0.6")
	pagetest.Must(t, h.Assignment.SetStudent("bo"))
	h.Settle()
	h.Assignment.StartAgain()
	h.Examples.OpenExample("tennis")
	pagetest.WantNotice(t, h.Settle(), "only your course's assignment")
	wantAnswer(t, h, 1, "0.6")
	h.App.Undo()
	h.App.Undo()
	if h.App.Project.Solution.Student != "ada" || fmt.Sprint(h.App.Project.Data.Grid.Rows) != rows {
		t.Errorf("the student is now %q", h.App.Project.Solution.Student)
	}
	h.App.Redo()
	h.Settle()

	other := bo.launch(content, browser)
	wantAnswer(t, other, 1, "")
	if fmt.Sprint(other.App.Project.Data.Grid.Rows) == rows {
		t.Error("both students have the same rows")
	}
	wantAnswer(t, ada.launch(content, browser), 1, "0.6")
	wantAnswer(t, enrol("ada").launch(content, browser), 1, "") // a new attempt
}

func TestPracticeCanBeHandedInAgain(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	author.Assignment.SetGraded(false)
	ada := enrol("ada")
	h := ada.launch(packageOf(t, author), &pagetest.Storage{})
	h.Assignment.HandIn()
	pagetest.WantNotice(t, h.Settle(), "Your score is 0%")
	h.Assignment.Respond(1, "0.5")
	h.Settle()
	ada.want(t, "cmi.core.lesson_status", "completed")
	ada.want(t, "cmi.core.exit", "suspend")
	h.Assignment.HandIn()
	pagetest.WantNotice(t, h.Settle(), "Your score is 50%")
	h.Assignment.Respond(2, "Zeros are too sure.")
	h.Assignment.HandIn()
	pagetest.WantNotice(t, h.Settle(), "Your score is 50%. The score leaves out 1 answer")
	ada.want(t, "cmi.core.score.raw", "50")
}

func TestALongAnswerIsNotLost(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	content, browser, ada := packageOf(t, author), &pagetest.Storage{}, enrol("ada")
	h := ada.launch(content, browser)
	h.Assignment.Respond(1, "1/2")
	h.Assignment.Respond(2, essay())
	pagetest.WantNotice(t, h.Settle(), "question 2 is too long for the course system, which keeps the others. This browser keeps all")
	h.App.Notice.Act()
	file := pagetest.OnlyDownload(h)

	elsewhere := ada.launch(content, &pagetest.Storage{Refusal: errors.New("denied")})
	pagetest.WantNotice(t, elsewhere.State(), "question 2 was too long for the course system, and stayed in another browser")
	wantAnswer(t, elsewhere, 1, "1/2")
	elsewhere.App.Opener.Drop([]device.File{file})
	pagetest.WantNotice(t, elsewhere.Settle(), "download your answers before you close")
	wantAnswer(t, elsewhere, 2, essay())
	if !elsewhere.Course.Leave(false) {
		t.Error("the page closes without asking")
	}

	h = ada.launch(content, browser)
	wantAnswer(t, h, 2, essay())
	pagetest.WantNotice(t, handInForGood(t, h), "Give your instructor the file of your answers too")
	h.App.Notice.Act()
	author.App.Opener.Drop([]device.File{author.NewFile("record.txt", []byte(ada.stored["cmi.suspend_data"])), pagetest.OnlyDownload(h)})
	author.Settle()
	if author.Grading.Gradebook.Result.Students[0].Marks[1].Answer != essay() {
		t.Error("the record counts in place of the whole hand-in")
	}
}

func TestALongAnswerIsNotLeftToABrowserThatWillForgetIt(t *testing.T) {
	h := enrol("ada").launch(packageOf(t, pagetest.PetsAuthor(t)), &pagetest.Storage{Fleeting: true})
	h.Assignment.Respond(2, essay())
	pagetest.WantNotice(t, h.Settle(), "download your answers before you close")
	if !h.Course.Leave(false) {
		t.Error("the page closes without asking")
	}
}

func TestRefusalsAreToldAndLoseNothing(t *testing.T) {
	content := packageOf(t, pagetest.PetsAuthor(t))
	for _, refused := range []string{"LMSCommit", "LMSSetValue", "cmi.suspend_data"} {
		browser, ada := &pagetest.Storage{}, enrol("ada")
		h := ada.launch(content, browser)
		ada.refused = refused
		h.Assignment.Respond(1, "1/2")
		pagetest.WantNotice(t, tick(h), "not saving your answers (General exception)")
		pagetest.WantNotice(t, handInForGood(t, h), "Nothing was handed in")
		if !h.Course.Leave(false) {
			t.Error("the page closes without asking")
		}

		later := &system{stored: maps.Clone(ada.stored)}
		wantAnswer(t, later.launch(content, browser), 1, "1/2")

		ada.refused = ""
		pagetest.WantNotice(t, h.Settle(), "has saved all your answers now")
		ada.want(t, "cmi.core.lesson_status", "incomplete")
		ada.want(t, "cmi.core.score.raw", "")
		handInForGood(t, h)
		ada.want(t, "cmi.core.score.raw", "50")
	}
}

func TestAHandInThatTheSystemLostIsAskedForAgain(t *testing.T) {
	content, browser, ada := packageOf(t, pagetest.PetsAuthor(t)), &pagetest.Storage{}, enrol("ada")
	h := ada.launch(content, browser)
	before := ada.stored
	h.Assignment.Respond(1, "1/2")
	handInForGood(t, h)
	ada.stored = before
	h = ada.launch(content, browser)
	pagetest.WantNotice(t, h.State(), "Hand them in again")
	handInForGood(t, h)
	ada.want(t, "cmi.core.score.raw", "50")
}

func TestARecordThatWasCutIsToldOfAndLeftAlone(t *testing.T) {
	content, browser, ada := packageOf(t, pagetest.PetsAuthor(t)), &pagetest.Storage{}, enrol("ada")
	h := ada.launch(content, browser)
	h.Assignment.Respond(1, "1/2")
	h.Settle()
	cut := ada.stored["cmi.suspend_data"][:150]
	ada.stored["cmi.suspend_data"] = cut
	pagetest.WantNotice(t, ada.launch(content, &pagetest.Storage{}).State(), "cannot be read")
	ada.want(t, "cmi.suspend_data", cut)
	wantAnswer(t, ada.launch(content, browser), 1, "1/2")
}

func TestReviewAndBrowseWriteNothing(t *testing.T) {
	content := packageOf(t, pagetest.PetsAuthor(t))
	for mode, kept := range map[string]string{"review": "1/2", "browse": ""} {
		ada := enrol("ada")
		h := ada.launch(content, &pagetest.Storage{})
		h.Assignment.Respond(1, "1/2")
		h.Settle()
		ada.stored["cmi.core.lesson_mode"] = mode
		ada.writes = 0
		browser := &pagetest.Storage{}
		h = ada.launch(content, browser)
		h.Assignment.Respond(1, "1/3")
		h.Assignment.HandIn()
		h.Settle()
		h.Course.Leave(true)
		wantAnswer(t, h, 1, cmp.Or(kept, "1/3"))
		if ada.writes > 0 || len(browser.Spares) > 0 || len(h.Downloads) > 0 {
			t.Errorf("in %s mode there were %d writes, spares %v and downloads %v", mode, ada.writes, browser.Spares, h.Downloads)
		}
	}
}

func TestASystemThatNamesNobodyOpensNothingUntilAsked(t *testing.T) {
	h := enrol("").launch(packageOf(t, pagetest.PetsAuthor(t)), &pagetest.Storage{})
	pagetest.WantNotice(t, h.State(), "did not say who you are")
	if h.App.May(mode.Answer) {
		t.Fatal("the assignment is open")
	}
	h.App.Notice.Act()
	pagetest.WantNotice(t, h.Settle(), "Hand in gives you a file")
}

func TestAGraphThatWasMadeFinalStaysSo(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	author.Assignment.AddQuestion("graph")
	author.Settle()
	content, ada := packageOf(t, author), enrol("ada")
	h := ada.launch(content, &pagetest.Storage{})
	h.Assignment.SetFinal(3, true)
	h.Settle()
	if !ada.launch(content, &pagetest.Storage{}).App.Project.Solution.Responses.Get(3).Final {
		t.Error("it can be drawn again")
	}
}

func TestAnswersFollowARenameInACorrectedPackage(t *testing.T) {
	author, ada := pagetest.PetsAuthor(t), enrol("ada")
	author.Assignment.AddQuestion("graph")
	author.Settle()
	h := ada.launch(packageOf(t, author), &pagetest.Storage{})
	h.Assignment.DrawFor(3)
	h.App.Graph.AddArc(drawing.Arc{From: 1, To: 3})
	h.Settle()

	clear(author.Downloads)
	pagetest.Must(t, author.App.Graph.Edit(author.App.Project.Network.Rename(1, "animal")))
	author.Settle()
	got := ada.launch(packageOf(t, author), &pagetest.Storage{}).App.Project.Solution.Responses.Get(3).Arcs
	if !slices.Equal(got, []drawing.NamedArc{{"animal", "fur"}}) {
		t.Errorf("the arcs are %v", got)
	}
}
