package grading_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bayespad/app/device"
	"bayespad/app/page"
	"bayespad/app/pagetest"
	"bayespad/app/project/drawing"
)

// homework has two parts. In the first, each student has their own P(rain), and works P(rain | wet) and its odds.
// In the second, each has 30 tosses of a coin, and estimates heads with Laplace smoothing.
const homework = `{"bayespad": 3, "title": "Homework 1", "estimator": {"method": "ml", "strength": 1},
	"notes": "It rains with {{P(rain)}}. The grass is then wet with {{P(wet | rain)}}, and otherwise with 0.2.",
	"nodes": [{"name": "rain", "states": ["true", "false"], "table": ["0.3 0.7"]},
		{"name": "wet", "states": ["true", "false"], "parents": ["rain"], "table": ["0.9 0.1", "0.2 0.8"]}],
	"assignment": {"id": "first", "graded": true, "seedsByIdentity": true,
		"ranges": [{"about": {"name": "rain", "state": "true"}, "from": 0.2, "to": 0.45}],
		"questions": [
			{"id": 1, "kind": "probability", "points": 4, "tolerance": "1%", "estimator": {"method": "ml", "strength": 1},
				"about": [{"name": "rain", "state": "true"}], "given": [{"name": "wet", "state": "true"}]},
			{"id": 2, "kind": "number", "points": 2, "tolerance": "1%", "prompt": "What are the odds?",
				"answer": "P(rain | wet) / P(not rain | wet)"},
			{"id": 3, "kind": "choice", "points": 1, "options": [{"id": "1", "text": "prior"}, {"id": "2", "text": "posterior", "right": true}]},
			{"id": 4, "part": 1, "kind": "table", "points": 3, "tolerance": "1%", "estimator": {"method": "bayes", "strength": 1},
				"about": [{"name": "coin"}]}]},
	"otherParts": [{"part": 1, "sampleRows": 30, "project": {"bayespad": 3, "estimator": {"method": "ml", "strength": 1},
		"nodes": [{"name": "coin", "states": ["heads", "tails"], "table": ["0.42 0.58"]}]}}]}`

func openHomework(t testing.TB) *pagetest.Host {
	h := pagetest.New()
	h.App.Opener.Receive(h.NewFile("homework.json", []byte(homework)))
	if s := h.Settle(); s.Project.Assignment == nil {
		t.Fatalf("it does not open: %+v", s.Notice)
	}
	return h
}

// solve answers as the student with this number does, and gives the points that this earns by the textbook.
// Each student has their own slips, which change from one homework to the next.
func solve(t testing.TB, link string, student, week int) (handIn device.File, points float64) {
	h := pagetest.Follow(link)
	if err := h.Assignment.SetStudent(fmt.Sprintf("%05d", student)); err != nil {
		t.Fatal(err)
	}
	doc := h.Settle().Project
	var rain, ifRain float64
	notes := h.Assignment.WithValues(doc.Notes)
	if _, err := fmt.Sscanf(notes, "It rains with %g. The grass is then wet with %g,", &rain, &ifRain); err != nil {
		t.Fatal(notes, err)
	}
	answer := func(id int, worth float64, isSlip bool, right, wrong string) {
		if isSlip {
			right, worth = wrong, 0
		}
		h.Assignment.Respond(id, right)
		points += worth
	}
	joint, other := rain*ifRain, (1-rain)*0.2
	answer(1, 4, (student+week)%3 == 0, fmt.Sprintf("%.3f", joint/(joint+other)), fmt.Sprint(joint))
	answer(2, 2, (student+week)%5 == 0 && math.Abs(joint-other) > 1e-9, fmt.Sprint(joint, "/", other), fmt.Sprint(other/joint))
	answer(3, 1, (student+week)%7 == 0, "2", "1")

	coin := doc.InPart(1)
	counts := map[string]int{}
	for _, row := range coin.Data.Grid.Rows {
		counts[row[0]]++
	}
	for _, side := range []string{"heads", "tails"} {
		text, isRight := fmt.Sprint(counts[side]+1, "/32"), true
		if (student+week)%4 == 0 { // without the prior, which makes no difference at 15 of 30
			text, isRight = fmt.Sprint(counts[side], "/30"), counts[side] == 15
		}
		h.Assignment.RespondInCell(4, "P("+coin.Network.Nodes[0].Name+" = "+side+")", text)
		if isRight {
			points += 1.5
		}
	}
	h.Assignment.HandIn()
	h.Settle()
	return pagetest.OnlyDownload(h), points
}

func duplicate(t *testing.T, author *pagetest.Host, title string) {
	author.App.Nav.ShowDialog("Open")
	author.Library.DuplicateProject(author.App.Saver.CurrentID())
	author.Library.OpenProject(author.Settle().Library.Records[0].ID)
	if doc := author.Settle().Project; doc.Pile != nil || doc.Editions != nil || !strings.HasSuffix(doc.Title, "(copy)") {
		t.Fatalf("the duplicate %s has hand-ins or editions", doc.Title)
	}
	author.App.SetTitle(title)
}

func TestATermOfThreeHomeworksFillsOneGradebook(t *testing.T) {
	const students, beforeTheCorrection = 200, 80
	const header = "Student,ID,Section,Homework 1 (1),Homework 2 (2),Homework 3 (3)\n    Points Possible,,,10,20,5\n"
	gradebook, want := header, make([]string, students+1)
	for student := 1; student <= students; student++ {
		want[student] = fmt.Sprint("Pupil ", student, ",", student, ",A")
		gradebook += want[student] + ",,,\n"
	}
	author := openHomework(t)
	var lastWeeks device.File
	for week, outOf := range []float64{10, 20, 5} {
		if week > 0 {
			duplicate(t, author, fmt.Sprint("Homework ", week+1))
		}
		link, _ := pagetest.ShareLink(t, author, false)
		var files []device.File
		for student := 1; student <= students; student++ {
			if week == 1 && student == beforeTheCorrection {
				pagetest.Must(t, author.Tables.TypeCell(2, []string{"true"}, drawing.DefaultStates, 0, "0.8"))
				pagetest.Must(t, author.App.Graph.Edit(author.App.Project.Network.Rename(1, "shower")))
				link, _ = pagetest.ShareLink(t, author, false)
			}
			file, points := solve(t, link, student, week)
			files = append(files, file)
			want[student] += "," + fmt.Sprint(math.Round(points*outOf*10)/100)
		}
		if week > 0 {
			files = append(files, lastWeeks) // which must not count
		}
		lastWeeks = files[0]
		author.App.Opener.Drop(append(files, author.NewFile("Grades.csv", []byte(gradebook))))
		if book := pagetest.Show(author, page.AssignmentTab, page.GradeSection).Gradebook.Result; len(book.Rejected) != min(week, 1) {
			t.Fatalf("in week %d these are not counted: %+v", week+1, book.Rejected)
		}
		author.Grading.DownloadFilled()
		author.Settle()
		gradebook = author.Downloads["Grades (filled).csv"]
	}
	if difference := cmp.Diff(header+strings.Join(want[1:], "\n")+"\n", gradebook); difference != "" {
		t.Error(difference)
	}
}

// BenchmarkATypedMark has 600 students, each with their own numbers. It covers the edit, the gradebook, the save and the drawing.
func BenchmarkATypedMark(b *testing.B) {
	author := openHomework(b)
	author.App.Nav.ShowDialog(page.ShareDialog)
	_, link, _ := strings.Cut(author.Settle().Link, "#")
	var files []device.File
	for student := range 600 {
		file, _ := solve(b, link, student+1, 0)
		files = append(files, file)
	}
	author.App.Opener.Drop(files)
	question := author.Settle().Project.Assignment.Questions[0]
	for mark := 0; b.Loop(); mark++ {
		if err := author.Grading.SetMark(7, question, strconv.Itoa(mark%4)); err != nil {
			b.Fatal(err)
		}
		author.Settle()
		author.HTML()
	}
}
