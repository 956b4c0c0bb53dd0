package wasm

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func goTool(t *testing.T, env []string, args ...string) string {
	t.Helper()
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v: %s", args[0], err, output)
	}
	return string(output)
}

// link builds a program as the page's modules are built.
func link(t *testing.T, program string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "linked.wasm")
	goTool(t, []string{"GOOS=js", "GOARCH=wasm"}, slices.Concat([]string{"build"}, Flags, []string{"-o", path, program})...)
	linked, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return linked
}

// runRewritten gives all that a module prints, even if it ends in a panic.
func runRewritten(t *testing.T, linked []byte, kept Traces) string {
	t.Helper()
	module, err := Rewrite(linked, kept)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "rewritten.wasm")
	if err := os.WriteFile(path, module, 0o644); err != nil {
		t.Fatal(err)
	}
	goRoot := strings.TrimSpace(goTool(t, nil, "env", "GOROOT"))
	node := exec.Command("node", filepath.Join(goRoot, "lib", "wasm", "wasm_exec_node.js"), path)
	node.Env = []string{"PATH=" + os.Getenv("PATH")} // a module has little room for its environment
	output, _ := node.CombinedOutput()
	return string(output)
}

func TestARewrittenProgramRuns(t *testing.T) {
	linked := link(t, "./testdata/stacks")
	for kept, frame := range map[Traces]string{
		WithLines:    "main.fail()\n\tbayespad/build/wasm/testdata/stacks/main.go:23",
		WithNames:    "main.fail()\n\t?:0",
		WithoutNames: standIn + "()\n\t?:0",
	} {
		output := runRewritten(t, linked, kept)
		for _, want := range []string{"sum 500500", "recovered on purpose", "nil <nil>", "reflected 7", "panic: on purpose", frame} {
			if !strings.Contains(output, want) {
				t.Errorf("with traces %d, the output lacks %q: %s", kept, want, output)
			}
		}
	}
}
