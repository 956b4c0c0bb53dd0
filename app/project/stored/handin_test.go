package stored

import (
	"reflect"
	"strings"
	"testing"

	"bayespad/app/project"
)

const handIn = `{"bayespadHandIn": 1, "assignment": "a", "version": "v", "student": ` +
	`"Ada", "answers": {"1": {"text": "2/9"}, "2": {"arcs": [["a", "b"]]}}}`

func TestSubmitNamesTheFault(t *testing.T) {
	for text, fault := range map[string]string{
		handIn[:50]: "cut short", "": "not a hand-in", `{"bayespad": 1}`: "not a hand-in",
		strings.Replace(handIn, ": 1", ": 4", 1): "newer format", strings.Replace(handIn, "Ada", " ", 1): "its student",
		handIn + strings.Repeat(" ", MaxHandInBytes): "1 MB",
	} {
		if s := Submit("file", int64(len(text)), text)[0]; s.HandIn != nil || !strings.Contains(s.Problem, fault) {
			t.Errorf("%.60s gives %q, want %s", text, s.Problem, fault)
		}
	}
}

func FuzzSubmit(f *testing.F) {
	f.Add(handIn)
	f.Add("Dear professor, " + HandInText((&project.HandIn{Format: 1, Solution: project.Solution{Student: "Ada"}})))
	f.Fuzz(func(t *testing.T, text string) {
		s := Submit("file", int64(len(text)), text)[0]
		if (s.HandIn == nil) == (s.Problem == "") {
			t.Fatalf("it is both or neither of a hand-in and a problem: %+v", s)
		}
		if s.HandIn != nil {
			if again := Submit("file", 0, string(EncodeHandIn(s.HandIn)))[0]; again.HandIn == nil ||
				!reflect.DeepEqual(EncodeHandIn(again.HandIn), EncodeHandIn(s.HandIn)) {
				t.Errorf("%s comes back as %+v", EncodeHandIn(s.HandIn), again)
			}
		}
	})
}
