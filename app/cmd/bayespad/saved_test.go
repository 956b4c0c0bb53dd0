package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestASavedNetworkKnowsWhichRowsHadNoData(t *testing.T) {
	inFolderOfFiles(t)
	runText(t, strings.Fields("fit --net [pet][size|pet][fur|pet:size] --data pets.csv --out saved.json")...)
	// No cat is big, so nothing is known of a big cat's fur.
	got := runJSON(t, strings.Fields("query --net saved.json --do size=big --json")...)
	wantWords(t, fmt.Sprint(got["notes"]), "no data", "fur")
}

// A cut at 10 puts three of the four small dogs below it, and one of the four large ones. The default bins would cut elsewhere.
func TestASavedNetworkKeepsTheEdgesOfItsBins(t *testing.T) {
	t.Chdir(t.TempDir())
	const rows = "breed,kilos\nsmall,3.5\nsmall,4.5\nsmall,8.5\nsmall,11.5\nlarge,9.5\nlarge,20.5\nlarge,31.5\nlarge,42.5\n"
	if err := os.WriteFile("dogs.csv", []byte(rows), 0o600); err != nil {
		t.Fatal(err)
	}
	runText(t, strings.Fields("fit --net [breed][kilos|breed] --data dogs.csv --cuts kilos=10 --out saved.json")...)
	got := runJSON(t, strings.Fields("fit --net saved.json --data dogs.csv --json")...)
	contains(t, "", got, map[string]any{"logLikelihood": -10.043859}, 1e-6) // 8 ln ½ + 6 ln ¾ + 2 ln ¼
}
