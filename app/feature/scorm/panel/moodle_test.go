package panel_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"bayespad/app/feature/scorm"
	"bayespad/app/pagetest"
)

// moodle is a server with one student's attempt.
type moodle struct {
	system
	// passes is how many more requests get through, or negative for all of them.
	passes int
}

func newMoodle() *moodle { return &moodle{system: *enrol("ada"), passes: -1} }

// moodleTab behaves as Moodle's mod/scorm/datamodels/scorm_12.js and request.js do. It reads the server only as its page loads.
type moodleTab struct {
	*pagetest.Host
	server     *moodle
	live, seen map[string]string
	isHidden   bool // so that requests are beacons, which always seem to succeed
}

func (m *moodle) open(content string, browser *pagetest.Storage) *moodleTab {
	tab := &moodleTab{server: m, live: maps.Clone(m.stored), seen: maps.Clone(m.stored)}
	tab.Host = pagetest.Launch(browser, pagetest.Course{Content: content, System: tab.call})
	return tab
}

func (tab *moodleTab) call(function string, arguments ...string) string {
	switch function {
	case "LMSGetValue":
		return tab.live[arguments[0]]
	case "LMSGetLastError": // a request that throws sets none
		return "0"
	case "LMSGetErrorString":
		return "No error"
	case "LMSSetValue":
		tab.live[arguments[0]] = arguments[1]
		if arguments[0] == "cmi.core.score.raw" && arguments[1] == "" {
			tab.live[arguments[0]] = "0"
		}
	case "LMSCommit", "LMSFinish":
		return tab.commit()
	}
	return "true"
}

func (tab *moodleTab) commit() string {
	unseen := maps.Clone(tab.live)
	maps.DeleteFunc(unseen, func(element, value string) bool { return tab.seen[element] == value })
	maps.Copy(tab.seen, unseen)
	switch {
	case tab.server.passes != 0:
		tab.server.passes--
		maps.Copy(tab.server.stored, unseen)
	case !tab.isHidden:
		return ""
	}
	return "true"
}

func (tab *moodleTab) hide() (isAtRisk bool) {
	tab.isHidden = true
	defer func() { tab.isHidden = false }()
	return tab.Course.Leave(false)
}

// answer comes later than the one before it, whichever tab that was in.
func (tab *moodleTab) answer(question int, text string) {
	time.Sleep(3 * time.Millisecond)
	tab.Assignment.Respond(question, text)
}

func (m *moodle) wantAnswers(t *testing.T, want ...string) {
	t.Helper()
	record, err := scorm.ParseRecord(m.stored["cmi.suspend_data"])
	pagetest.Must(t, err)
	for i, text := range want {
		got := record.Work.Responses.Get(i + 1).Text
		if got != text {
			t.Errorf("the server has %q as answer %d, want %q", got, i+1, text)
		}
	}
}

func TestMoodleGetsASaveThatIsTriedAgain(t *testing.T) {
	server := newMoodle()
	tab := server.open(packageOf(t, pagetest.PetsAuthor(t)), &pagetest.Storage{})
	server.passes = 0
	tab.answer(1, "1/2")
	pagetest.WantNotice(t, tick(tab.Host), "not saving your answers (it does not answer)")
	server.passes = -1
	pagetest.WantNotice(t, tab.Settle(), "has saved all your answers now")
	server.wantAnswers(t, "1/2")
}

// The first question has half of the points.
func TestMoodleHasTheScoreWheneverThePageSaysHandedIn(t *testing.T) {
	content := packageOf(t, pagetest.PetsAuthor(t))
	for answer, score := range map[string]string{"1/2": "50", "0.9": "0"} {
		for passes := range 3 {
			for _, savesBetween := range []bool{false, true} {
				server := newMoodle()
				tab := server.open(content, &pagetest.Storage{})
				tab.answer(1, answer)
				tab.Settle()
				tab.Assignment.HandIn()
				tab.Settle()
				server.passes = passes
				tab.SCORM.Confirm()
				for tab.App.Notice == nil || !strings.Contains(tab.App.Notice.Text, "anded in") {
					tab.Step()
				}
				server.passes = -1
				if tab.App.Notice.IsError {
					if savesBetween {
						tab.Settle()
						server.want(t, "cmi.core.score.raw", "")
						server.want(t, "cmi.core.lesson_status", "incomplete")
					}
					tab.SCORM.Confirm()
				}
				pagetest.WantNotice(t, tab.Settle(), "Handed in.")
				server.want(t, "cmi.core.score.raw", score)
				server.want(t, "cmi.core.lesson_status", "completed")
				pagetest.WantNotice(t, server.open(content, &pagetest.Storage{}).State(), "You have handed this in")
			}
		}
	}
}

func TestABeaconProvesNothing(t *testing.T) {
	server := newMoodle()
	tab := server.open(packageOf(t, pagetest.PetsAuthor(t)), &pagetest.Storage{})
	server.passes = 0
	tab.answer(1, "1/2")
	tab.hide()
	pagetest.WantNotice(t, tick(tab.Host), "not saving your answers")
	if !tab.hide() {
		t.Error("the page closes without asking")
	}
	server.passes = -1
	tab.Settle()
	server.wantAnswers(t, "1/2")
}

func TestAGradeWaitsForTheAnswersThatTheInstructorMarks(t *testing.T) {
	content, server := packageOf(t, pagetest.PetsAuthor(t)), newMoodle()
	tab := server.open(content, &pagetest.Storage{})
	tab.answer(1, "1/2")
	tab.answer(2, "Zeros are too sure.")
	pagetest.WantNotice(t, handInForGood(t, tab.Host), "no score until your instructor has marked 1 answer")
	tab.Course.Leave(true)
	// Either of these would make Moodle enter a grade.
	server.want(t, "cmi.core.score.raw", "")
	server.want(t, "cmi.core.lesson_status", "incomplete")
	server.want(t, "cmi.interactions.2.student_response", "50% so far, with 1 answer to mark")

	later := server.open(content, &pagetest.Storage{})
	pagetest.WantNotice(t, later.State(), "You have handed this in")
	later.answer(1, "1/3")
	wantAnswer(t, later.Host, 1, "1/2")
}

func TestOfTwoTabsTheLaterAnswerToEachQuestionWins(t *testing.T) {
	content, browser, server := packageOf(t, pagetest.PetsAuthor(t)), &pagetest.Storage{}, newMoodle()
	first, second := server.open(content, browser), server.open(content, browser)
	second.answer(1, "1/3")
	first.answer(1, "1/2")
	first.Settle()
	second.answer(2, "Because.")
	second.Settle()
	server.wantAnswers(t, "1/2", "Because.")
	wantAnswer(t, second.Host, 1, "1/2")

	first.Assignment.HandIn()
	pagetest.WantNotice(t, first.Settle(), "another tab")
	wantAnswer(t, first.Host, 2, "Because.")
	first.answer(2, "")
	first.Settle()
	second.hide()
	wantAnswer(t, second.Host, 2, "")

	handInForGood(t, first.Host)
	second.answer(1, "0.9")
	pagetest.WantNotice(t, second.Settle(), "You have handed this in")
	second.Course.Leave(true)
	wantAnswer(t, second.Host, 1, "1/2")
	server.wantAnswers(t, "1/2", "")
	server.want(t, "cmi.core.score.raw", "50")
	pagetest.WantNotice(t, server.open(content, browser).State(), "You have handed this in")
}

func TestAnswersThatAnotherDeviceWroteOverComeBack(t *testing.T) {
	content, laptop, server := packageOf(t, pagetest.PetsAuthor(t)), &pagetest.Storage{}, newMoodle()
	first, phone := server.open(content, laptop), server.open(content, &pagetest.Storage{})
	first.answer(1, "1/2")
	first.Settle()
	phone.answer(2, "Because.")
	phone.Settle()
	server.open(content, laptop)
	server.wantAnswers(t, "1/2", "Because.")
}

func TestAnAnswerThatWasUndoneStaysUndone(t *testing.T) {
	content, browser, server := packageOf(t, pagetest.PetsAuthor(t)), &pagetest.Storage{}, newMoodle()
	tab := server.open(content, browser)
	tab.answer(1, "1/2")
	tab.Settle()
	tab.App.Undo() // and the tab dies before it saves
	wantAnswer(t, server.open(content, browser).Host, 1, "")
}
