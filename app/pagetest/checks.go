package pagetest

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"bayespad/app/explain/slips"
	"bayespad/app/feature/assignment"
	"bayespad/app/model"
	"bayespad/app/page"
)

// Must ends the test on an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// WantTable checks the rows of the table with this name.
func WantTable(t *testing.T, s State, name, want string) {
	t.Helper()
	if s.Tables.Result == nil {
		t.Fatalf("no tables: %s", s.Tables.Problem)
	}
	table := s.Tables.Result.Tables[slices.IndexFunc(s.Tables.Result.Tables, func(t *model.Excerpt) bool { return t.Name == name })]
	var got []string
	for _, row := range table.Rows {
		got = append(got, fmt.Sprintf("%v%.2f%s", row.Given, row.P, row.Problem))
	}
	if strings.Join(got, " ") != want {
		t.Errorf("%s is %s, want %s", name, strings.Join(got, " "), want)
	}
}

// WantNotice checks that the notice contains some text.
func WantNotice(t *testing.T, s State, want string) {
	t.Helper()
	if s.Notice == nil || !strings.Contains(s.Notice.Message(), want) {
		t.Fatalf("the notice is %+v, want %q", s.Notice, want)
	}
}

// WantLoss holds that the notice tells of a loss, and so has Undo.
func WantLoss(t *testing.T, s State, want string) {
	t.Helper()
	if s.Notice == nil || !strings.Contains(s.Notice.Loss, want) {
		t.Fatalf("the notice is %+v, want the loss of %q", s.Notice, want)
	}
}

// WantNoLoss checks that no notice tells of discarded work.
func WantNoLoss(t *testing.T, s State) {
	t.Helper()
	if s.Notice != nil && s.Notice.Loss != "" {
		t.Fatalf("the notice tells of a loss: %s", s.Notice.Loss)
	}
}

// WantNear checks a number against a tolerance. NaN always fails.
func WantNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// WantCause checks that a wrong number is put down to some cause.
func WantCause(t *testing.T, guess string, d *slips.Diagnosis, want string) {
	t.Helper()
	if !slices.ContainsFunc(d.Findings, func(f slips.Finding) bool { return strings.Contains(f.Cause+f.UsedBy, want) }) {
		t.Errorf("%s is put down to %+v, want %q", guess, d.Findings, want)
	}
}

// WantTotals compares each student's total as the gradebook writes it.
func WantTotals(t *testing.T, h *Host, want string) *assignment.Gradebook {
	t.Helper()
	s := Show(h, page.AssignmentTab, page.GradeSection)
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
