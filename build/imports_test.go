package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	command := exec.Command("go", append([]string{"list"}, args...)...)
	command.Dir = ".."
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n")
}

// importers lists, for each guarded package, the only packages that may import it.
var importers = map[string][]string{
	"syscall/js":            {"bayespad/app/browser"},
	"maragu.dev/gomponents": {"bayespad/app/ui", "bayespad/app/view"},
	"bayespad/app/browser":  {"bayespad/app"},
	"bayespad/app/view":     {"bayespad/app"},
	"bayespad/app/ui":       {"bayespad/app", "bayespad/app/view", "bayespad/app/browser"},
	"bayespad/app/state":    {"bayespad/app", "bayespad/app/view", "bayespad/app/browser", "bayespad/app/state/statetest"},
}

func TestImportsRunOneWay(t *testing.T) {
	for _, line := range goList(t, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./app/...", "./bayes/...") {
		importer, imports, _ := strings.Cut(line, " ")
		for imported := range strings.FieldsSeq(imports) {
			allowed, guarded := importers[strings.TrimSuffix(imported, "/html")]
			if (guarded && !slices.Contains(allowed, importer)) ||
				(strings.HasPrefix(importer, "bayespad/bayes") && strings.HasPrefix(imported, "bayespad/app")) ||
				(importer == "bayespad/app/ui" && strings.HasPrefix(imported, "bayespad")) {
				t.Errorf("%s imports %s", importer, imported)
			}
		}
	}
	if slices.Contains(goList(t, "-deps", "./app"), "net/http") {
		t.Error("net/http is in the wasm module")
	}
}
