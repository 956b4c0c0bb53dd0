package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func dataFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "data.csv")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// countsOf fits one node, and gives its counts and the notes.
func countsOf(t *testing.T, node, text string, flags ...string) (counts, notes string) {
	t.Helper()
	got := runJSON(t, append([]string{"fit", "--json", "--net", "[" + node + "]", "--data", dataFile(t, text)}, flags...)...)
	row := got["tables"].(map[string]any)[node].([]any)[0].(map[string]any)
	return strings.TrimPrefix(fmt.Sprint(row["counts"]), "map"), fmt.Sprint(got["notes"])
}

func TestANoteNamesTheFlagThatReversesIt(t *testing.T) {
	flag := regexp.MustCompile(`: (--[a-z-]+)(?: ([^ ]+?))?\.(?: |\]$)`)
	for text, want := range map[string][2]string{
		"x,n\na,3\nb,1\n":                {"[a:3 b:1]", "[a:1 b:1]"},
		"x,weight\na,3\nb,1\n":           {"[a:1 b:1]", "[a:3 b:1]"},
		"x\nNA\nEU\n":                    {"[EU:1]", "[EU:1 NA:1]"},
		"x\nYes\nyes\nyes\n":             {"[yes:3]", "[Yes:1 yes:2]"},
		"x;y\n1,250;a\n":                 {"[1.25:1]", "[1250:1]"},
		"x,y\na,1\nb,2\nTotal,3\n":       {"[a:1 b:1]", "[Total:1 a:1 b:1]"},
		"x,y\na,1\nx,y\nb,2\n":           {"[a:1 b:1]", "[a:1 b:1 x:1]"},
		"x,y,z\nu,kg,cm\na,1,2\na,3,4\n": {"[a:2]", "[a:2 u:1]"},
		"x,y\n'a',u\n":                   {"[a:1]", "['a':1]"},
	} {
		counts, notes := countsOf(t, "x", text)
		named := flag.FindStringSubmatch(notes)
		if counts != want[0] || named == nil {
			t.Fatalf("%q gives %s, with %s", text, counts, notes)
		}
		if counts, _ = countsOf(t, "x", text, strings.Fields(named[1]+" "+named[2])...); counts != want[1] {
			t.Errorf("%q with %s gives %s", text, named[0], counts)
		}
	}
}

func TestFlagsForColumnsAndRows(t *testing.T) {
	const text = "p1,p2,size,kind\n0,0,1,a\n0,1,2,a\n0,?,4,b\n0,1,9,b\n"
	for _, c := range []struct{ node, flags, want string }{
		{node: "p1", flags: "--states p*=0,1", want: "[0:4 1:0]"},
		{node: "kind", flags: "--complete-rows", want: "[a:2 b:1]"},
		{node: "kind", flags: "--complete-rows --ignore p2", want: "[a:2 b:2]"},
		{node: "kind", flags: "--where size>=2 --where size!=9", want: "[a:1 b:1]"},
		{node: "kind", flags: "--first-rows 3", want: "[a:2 b:1]"},
		{node: "kind", flags: "--as size=count", want: "[a:3 b:13]"},
		{node: "size", flags: "--cuts size=3", want: "[> 3:2 ≤ 3:2]"},
		{node: "size", flags: "--bins size=2 --equal-width size", want: "[> 5:1 ≤ 5:3]"},
	} {
		if got, _ := countsOf(t, c.node, text, strings.Fields(c.flags)...); got != c.want {
			t.Errorf("%s gives %s, want %s", c.flags, got, c.want)
		}
	}
	for flags, words := range map[string]string{
		"--as size=big": "Choose categories", "--as size": "takes a column", "--as q*=text": "no column", "--where kind=z": "none of the 4 rows",
		"--where kind>a": "a number must follow", "--where sort=a": "no column “sort”",
	} {
		wantRefusal(t, append([]string{"fit", "--net", "[kind]", "--data", dataFile(t, text)}, strings.Fields(flags)...), words)
	}
}

func TestTheFormatReachesTheTestFile(t *testing.T) {
	train := dataFile(t, "made|by hand\nsky|play\nsun;hot|yes\nrain;cold|no\n")
	test := dataFile(t, "made|by hand\nsky|play\nrain;cold|no\n")
	got := runJSON(
		t,
		"classify",
		"--json",
		"--data",
		train,
		"--test",
		test,
		"--class",
		"play",
		"--separator",
		"bar",
		"--header-line",
		"2",
	)
	if got["accuracy"] != 1.0 || len(got["predictions"].([]any)) != 1 {
		t.Errorf("got %v", got)
	}
}

func TestANameInAFlagIsQuotedForTheShell(t *testing.T) {
	if got := argument("it's $(x)"); got != `'it'\''s $(x)'` {
		t.Errorf("got %s", got)
	}
}
