package state_test

import (
	"os"
	"strings"
	"testing"

	"bayespad/app/state/statetest"
)

func stored(t *testing.T, name string) []byte {
	content, err := os.ReadFile("testdata/" + name)
	must(t, err)
	return content
}

// These files were stored by format 1, and must open in every release. Never rewrite them.
func TestFormat1OpensForEver(t *testing.T) {
	fromFile := statetest.New()
	fromFile.App.Receive(fromFile.NewFile("format1.json", stored(t, "format1.json")))
	for _, h := range []*statetest.Host{fromFile, visit(strings.TrimSpace(string(stored(t, "format1.link"))))} {
		s := h.Settle()
		wantTable(t, s, "coat", "[cat][0.60 0.40] [dog][0.50 0.50]")
		wantTable(t, s, "mood", "[cat][0.25 0.75] [dog][0.90 0.10]")
		p := s.Project
		p.Editions = nil // opening adds the one that may have been shared
		got, _, _ := strings.Cut(strings.Replace(string(p.Document().Encode(true)), `"bayespad": 2`, `"bayespad": 1`, 1), `"data"`)
		if !strings.HasPrefix(string(stored(t, "format1.json")), got) {
			t.Errorf("it opens as %s", got)
		}
	}
}

// A hand-in needs the same version, and the same sample, in every release.
func TestFormat1HandInsGradeForEver(t *testing.T) {
	for name, total := range map[string]float64{"format1": 3, "format1-sampled": 1} {
		text := stored(t, name+".handin.json")
		h := statetest.New()
		h.App.Receive(h.NewFile(name, stored(t, name+".json")))
		h.Settle()
		h.App.Receive(h.NewFile("hand-in", text))
		if book := h.Settle().Gradebook.Result; len(book.Students) != 1 || book.Students[0].Total != total {
			t.Errorf("%s gives %+v", name, book)
		}
	}
}
