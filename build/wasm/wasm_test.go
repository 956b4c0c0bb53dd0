package wasm

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func goTool(t *testing.T, args ...string) string {
	t.Helper()
	output, err := exec.Command("go", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v: %s", args[0], err, output)
	}
	return string(output)
}

// linked is a program before it is rewritten.
func linked(t *testing.T, program string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "linked.wasm")
	if err := Link(".", path, program); err != nil {
		t.Fatal(err)
	}
	module, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return module
}

// runRewritten gives all that a module prints, even if it ends in a panic.
func runRewritten(t *testing.T, original []byte, kept Traces) string {
	t.Helper()
	module, err := Rewrite(original, kept)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "rewritten.wasm")
	if err := os.WriteFile(path, module, 0o644); err != nil {
		t.Fatal(err)
	}
	goRoot := strings.TrimSpace(goTool(t, "env", "GOROOT"))
	node := exec.Command("node", filepath.Join(goRoot, "lib", "wasm", "wasm_exec_node.js"), path)
	node.Env = []string{"PATH=" + os.Getenv("PATH")} // a module has little room for its environment
	output, _ := node.CombinedOutput()
	return string(output)
}

func TestARewrittenProgramRuns(t *testing.T) {
	stacks := linked(t, "./testdata/stacks")
	for kept, frame := range map[Traces]string{
		WithLines:    "main.fail()\n\tbayespad/build/wasm/testdata/stacks/main.go:23",
		WithNames:    "main.fail()\n\t?:0",
		WithoutNames: standIn + "()\n\t?:0",
	} {
		output := runRewritten(t, stacks, kept)
		for _, want := range []string{"sum 500500", "recovered on purpose", "nil <nil>", "reflected 7", "panic: on purpose", frame} {
			if !strings.Contains(output, want) {
				t.Errorf("with traces %d, the output lacks %q: %s", kept, want, output)
			}
		}
	}
}
