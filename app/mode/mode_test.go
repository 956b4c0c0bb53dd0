package mode

import (
	"slices"
	"testing"
)

func TestEachModeHasJustItsRights(t *testing.T) {
	for _, c := range []struct {
		name   string
		mode   Mode
		rights []Right
	}{
		{"an author", Author, []Right{Edit, SeeNumbers, DrawArcs, Arrange, Browse, Look}},
		{"a student", Student, []Right{Answer, Arrange, Browse, Look}},
		{"a student in a lab", Lab, []Right{SeeNumbers, Answer, Arrange, Browse, Look}},
		{"a student who draws in a lab", Lab.Drawing(), []Right{SeeNumbers, DrawArcs, Answer, Arrange, Browse, Look}},
		{"an author who presents", Author.Presenter(), []Right{Edit, SeeNumbers, DrawArcs, Browse, Look}},
		{"a student in a course system", Student.Course(), []Right{Answer, Arrange, Look}},
		{"one who presents there", Student.Course().Presenter(), []Right{Answer, Look}},
	} {
		for right := Edit; right <= Look; right++ {
			if got, want := c.mode.May(right), slices.Contains(c.rights, right); got != want {
				t.Errorf("for %s, right %d is %v, want %v", c.name, right, got, want)
			}
		}
	}
}

func TestACommandThatNamesNoRightIsKeptFromStudents(t *testing.T) {
	var unnamed Right
	if Student.May(unnamed) || Lab.May(unnamed) {
		t.Error("a student has the zero Right")
	}
}
