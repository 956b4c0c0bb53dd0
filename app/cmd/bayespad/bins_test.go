package main

import (
	"fmt"
	"math"
	"os"
	"testing"
)

// The eleven numbers from −2.5 to 7.5 have their quintiles at −0.5, 1.5, 3.5 and 5.5, so the first bin has three and the others two.
func TestASavedNetworkFitsItsOwnNumbersInEveryFormat(t *testing.T) {
	t.Chdir(t.TempDir())
	rows := "x\n"
	for i := range 11 {
		rows += fmt.Sprintln(float64(i) - 2.5)
	}
	if err := os.WriteFile("data.csv", []byte(rows), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, ending := range []string{".json", ".bif", ".xml", ".net", ".xdsl"} {
		runText(t, "fit", "--net", "[x]", "--data", "data.csv", "--out", "net"+ending)
		got := runJSON(t, "fit", "--net", "net"+ending, "--data", "data.csv", "--json")["logLikelihood"].(float64)
		if want := 3*math.Log(3.0/11) + 8*math.Log(2.0/11); math.Abs(got-want) > 1e-9 {
			t.Errorf("from %s the log-likelihood is %v, want %v", ending, got, want)
		}
	}
}
