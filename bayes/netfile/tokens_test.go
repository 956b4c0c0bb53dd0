package netfile

import (
	"fmt"
	"slices"
	"testing"
)

// FuzzCells holds the quick way past a table against reading it token by token.
func FuzzCells(f *testing.F) {
	for _, text := range []string{"0.5, 1e-3\n+2; next", "((1 2)\n(3 4)); x", "1 % 2;\n3;", `1 "2";`, "; 1;", "1 2"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, skipped := range []string{"", "()=|"} {
			quick, slow := newTokens(text, "{}();|=", "%"), newTokens(text, "{}();|=", "%")
			got := fmt.Sprintf("%q %q %d %v", slices.Collect(quick.cells(skipped)), quick.text, quick.line, quick.err)
			want := fmt.Sprintf("%q %q %d %v", slow.values(skipped), slow.text, slow.line, slow.err)
			if got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		}
	})
}
