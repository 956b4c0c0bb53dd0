package bayes_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func readText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// textBetween is what stands between the first start and the next end.
func textBetween(t *testing.T, text, start, end string) string {
	t.Helper()
	_, rest, hasStart := strings.Cut(text, start)
	inner, _, hasEnd := strings.Cut(rest, end)
	if !hasStart || !hasEnd {
		t.Fatalf("found nothing between %q and %q", start, end)
	}
	return inner
}

func TestManualShowsTheTennisExample(t *testing.T) {
	manual := readText(t, "../docs/library.md")
	example := readText(t, "example_tennis_test.go")
	helpers := readText(t, "example_test.go")

	imports := textBetween(t, example, "import (\n", "\n)\n")
	helper := textBetween(t, helpers, "\nfunc must", "\n}\n")
	body := textBetween(t, example, "func Example_playTennis() {\n", "\n\t// Output:\n")
	body = strings.Replace(body, "../web/examples/", "", 1) // a reader has a copy of the file beside the program
	wantProgram := "package main\n\nimport (\n" + imports + "\n)\n\nfunc must" + helper + "\n}\n\nfunc main() {\n" + body + "\n}"
	program := textBetween(t, manual, "```go\n", "\n```")
	if diff := cmp.Diff(wantProgram, program); diff != "" {
		t.Errorf("the program in docs/library.md (+) is not the example (-):\n%s", diff)
	}

	comments := textBetween(t, example, "\t// Output:\n", "\n}")
	wantOutput := strings.ReplaceAll(comments, "\t// ", "")
	output := textBetween(t, manual, "```text\n", "\n```")
	if diff := cmp.Diff(wantOutput, output); diff != "" {
		t.Errorf("the output in docs/library.md (+) is not the example's (-):\n%s", diff)
	}
}
