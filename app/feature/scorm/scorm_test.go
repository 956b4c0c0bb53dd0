package scorm

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bayespad/app/project"
)

func recordOf(answers ...string) Record {
	work := project.HandIn{Format: 1, Assignment: "a", Time: "2026-01-01T10:00:00Z", Solution: project.Solution{Student: "ada"}}
	for i, text := range answers {
		work.Responses = work.Responses.With(i+1, project.Response{Text: text, At: 1_800_000_000_000 + int64(i*i*7919)})
	}
	return Record{Key: NewKey(), Edited: 7, Work: work}
}

func TestARecordFitsAndNamesWhatItLeavesOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		answer := rapid.OneOf(rapid.StringN(0, 20, -1), rapid.StringN(500, 1500, -1))
		answers := rapid.SliceOfN(answer, 0, 8).Draw(t, "answers")
		record := recordOf(answers...)
		text, without := record.Fit()
		read, err := ParseRecord(text)
		if err != nil || len(text) > MaxRecord || len(read.Missing()) != len(without) || read.Key != record.Key {
			t.Fatalf("%d characters without %v read as %+v, %v", len(text), without, read, err)
		}
		whole := read.FilledFrom(record)
		for i, want := range answers {
			got := whole.Work.Responses.Get(i + 1).Text
			if got != want {
				t.Fatalf("answer %d is %q, want %q", i+1, got, want)
			}
		}
	})
}

func TestSixtyNumbersFit(t *testing.T) {
	var answers []string
	for i := range project.MaxQuestions {
		answers = append(answers, fmt.Sprint(1/float64(i+7)))
	}
	_, without := recordOf(answers...).Fit()
	if without != nil {
		t.Errorf("%v are left out", without)
	}
}

func TestASpareCopyOpensOnlyWithItsKey(t *testing.T) {
	record := recordOf("my own words")
	sealed := record.Seal()
	read, ok := record.Key.Unseal(sealed)
	if !ok || read.Work.Responses.Get(1).Text != "my own words" {
		t.Errorf("it reads as %+v", read)
	}
	plain, _ := letters.DecodeString(sealed)
	if strings.Contains(string(plain), "own words") || sealed == record.Seal() {
		t.Errorf("it is not well hidden: %q", plain)
	}
	_, opensWithAnother := NewKey().Unseal(sealed)
	_, opensWhenCut := record.Key.Unseal(sealed[:len(sealed)/2])
	if opensWithAnother || opensWhenCut {
		t.Errorf("it opens with another key: %t, and when cut: %t", opensWithAnother, opensWhenCut)
	}
}

func TestAnErrorPageIsNotPackaged(t *testing.T) {
	_, err := withContent([]byte("<head></head>Please sign in"), Content{})
	if err == nil {
		t.Error("it is packaged")
	}
}
