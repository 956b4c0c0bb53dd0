package stored_test

import (
	"strings"
	"testing"

	"bayespad/app/pagetest"
)

// format2-homework.json is an instructor's file, and format2-homework.link is the students' link that was shared from it.
//
// Part A has five pets: two big dogs, one with long fur, and three small cats, two with long fur.
// In part B each student has their own P(rain = yes), and in part C their own eight rows.
// Format 2 dealt Ada 0.16, and three rows with rain. Every release must deal her the same.

func adaOpensTheHomework(t *testing.T) *pagetest.Host {
	t.Helper()
	h := pagetest.Follow(strings.TrimSpace(string(fixture(t, "format2-homework.link"))))
	pagetest.Must(t, h.Assignment.SetStudent("Ada"))
	h.Settle()
	return h
}

// wantGrade hands a student's work in, and grades it on the instructor's file.
func wantGrade(t *testing.T, student *pagetest.Host, totals string) {
	t.Helper()
	student.Assignment.HandIn()
	student.Settle()
	instructor := opened(t, "format2-homework.json")
	instructor.App.Opener.Receive(pagetest.OnlyDownload(student))
	pagetest.WantTotals(t, instructor, totals)
}

func TestRightAnswersToAFormat2LinkEarnEveryPointForEver(t *testing.T) {
	h := adaOpensTheHomework(t)
	h.Assignment.Respond(1, "2/3")
	h.Assignment.RespondInCell(2, "P(size = big | pet = dog)", "(2+1)/(2+2)")
	h.Assignment.RespondInCell(2, "P(size = small | pet = dog)", "(0+1)/(2+2)")
	h.Assignment.RespondInCell(2, "P(size = big | pet = cat)", "(0+1)/(3+2)")
	h.Assignment.RespondInCell(2, "P(size = small | pet = cat)", "(3+1)/(3+2)")
	h.Assignment.Respond(3, "2/3") // two of the three with long fur are cats
	h.Assignment.Choose(4, "fur", true)
	h.Assignment.Choose(4, "size", true)
	h.Assignment.Respond(5, "2")
	h.Assignment.Respond(6, "0.16*0.9 + 0.84*0.1")
	h.Assignment.Respond(7, "3/8")
	wantGrade(t, h, "Ada 12 of 12")
}

func TestWrongAnswersToAFormat2LinkEarnOnlyTheirShareForEver(t *testing.T) {
	h := adaOpensTheHomework(t)
	h.Assignment.Respond(1, "1/3")                                    // 0 of 1
	h.Assignment.RespondInCell(2, "P(size = big | pet = dog)", "3/4") // 1 of 4, for one cell
	h.Assignment.RespondInCell(2, "P(size = big | pet = cat)", "0")
	h.Assignment.Respond(3, "1/2")               // 1 of 2: with the first answer, 3/5 × 1/3 equals 2/5 × 1/2
	h.Assignment.Choose(4, "fur", true)          // 1 of 2
	h.Assignment.Respond(5, "1")                 // 0 of 1
	h.Assignment.Respond(6, "0.2*0.9 + 0.8*0.1") // 0 of 1: this is the instructor's own number
	h.Assignment.Respond(7, "0.4")               // 0 of 1: this is what the rows were drawn from
	wantGrade(t, h, "Ada 3 of 12")
}
