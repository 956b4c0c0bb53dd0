package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"bayespad/app/feature/all"
	"bayespad/app/feature/assignment"
	"bayespad/bayes/dataset/charset"
)

// A network of one binary node has one free parameter.
const homework = `{"bayespad": 2, "nodes": [{"name": "coin", "states": ["heads", "tails"]}], "assignment": {"id": "a", "graded": true,
	"questions": [{"id": 1, "kind": "parameters", "points": 2}, {"id": 2, "kind": "text", "points": 3}]}}`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// autograder works in a folder that has the homework, and returns a way to make hand-ins for it.
func autograder(t *testing.T) (handIn func(student string) string) {
	t.Chdir(t.TempDir())
	usual := gradescopeMetadata
	gradescopeMetadata = "submission_metadata.json"
	t.Cleanup(func() { gradescopeMetadata = usual })
	must(t, os.WriteFile("homework.json", []byte(homework), 0o600))
	e := all.Features.NewEngine(charset.Decode)
	p, _, err := openNet(e, "homework.json", true)
	must(t, err)
	edition, err := assignment.Publish{Coursework: assignment.CourseworkOf(p)}.Run(e)
	must(t, err)
	return func(student string) string {
		return fmt.Sprintf(`{"bayespadHandIn": 1, "assignment": "a", "version": %q, "student": %q,
			"answers": {"1": {"text": "1"}, "2": {"text": "Because."}}}`, edition.Version, student)
	}
}

func TestGradescopeAlwaysGetsResults(t *testing.T) {
	handIn := autograder(t)
	for _, c := range []struct {
		files        []string
		output, rest string
	}{
		{files: []string{handIn("Ada"), "%PDF"}, output: "leaves out 1 answer", rest: `{"score":2,"tests":[` +
			`{"max_score":2,"name":"Question 1","output":"Your answer: 1","score":2,"visibility":"after_published"},` +
			`{"name":"Question 2","output":"Your answer: Because.\nYour instructor has still to mark this.","visibility":"after_published"}]}`},
		{files: []string{handIn("Ada")[:40]}, output: "damaged", rest: `{"score":0,"tests":[]}`},
		{files: []string{handIn("Ada"), handIn("Bo")}, output: "2 identifiers", rest: `{"score":0,"tests":[]}`},
		{output: "No hand-in", rest: `{"score":0,"tests":[]}`},
	} {
		folder := t.TempDir()
		for i, text := range c.files {
			must(t, os.WriteFile(fmt.Sprint(folder, "/", i), []byte(text), 0o600))
		}
		var complaints strings.Builder
		if run([]string{"grade", "homework.json", folder, "--gradescope"}, io.Discard, &complaints) != 0 {
			t.Fatal(complaints.String())
		}
		text, err := os.ReadFile("results.json")
		must(t, err)
		var results map[string]any
		must(t, json.Unmarshal(text, &results))
		output := fmt.Sprint(results["output"])
		delete(results, "output")
		rest, _ := json.Marshal(results)
		if !strings.Contains(output, c.output) || string(rest) != c.rest {
			t.Errorf("got %s, want %s with %q", text, c.rest, c.output)
		}
	}
}

func TestGradescopeMarksOnlyTheSubmittersOwnHandIn(t *testing.T) {
	handIn := autograder(t)
	const (
		ada = `{"email": "al7@example.edu", "id": 1234, "name": "Ada Lovelace", "sid": "00789"}`
		bo  = `{"email": "bo@example.edu", "id": 1235, "name": "Bo Fox", "sid": null}`
	)
	for _, c := range []struct {
		users, flag string
		students    []string
		score       float64
	}{
		{users: ada, students: []string{"789", "lovelace, ada", "AL7@example.edu", "al7", "Ada Lovelace (00789)"}, score: 2},
		{users: ada, students: []string{"Bo Fox", "790", "1234", "Ada", "al7@example.com"}},
		{users: bo, students: []string{"789", "0"}},
		{users: ada + "," + bo, students: []string{"Bo Fox", "789"}, score: 2},
		{users: ada, flag: "--any-submitter", students: []string{"Bo Fox"}, score: 2},
		{students: []string{"Bo Fox"}, score: 2},
	} {
		must(t, os.WriteFile(gradescopeMetadata, []byte(`{"id": 1, "users": [`+c.users+`], "previous_submissions": []}`), 0o600))
		for _, student := range c.students {
			must(t, os.WriteFile("handin.json", []byte(handIn(student)), 0o600))
			var complaints strings.Builder
			if run(strings.Fields("grade homework.json handin.json --gradescope "+c.flag), io.Discard, &complaints) != 0 {
				t.Fatal(complaints.String())
			}
			text, err := os.ReadFile("results.json")
			must(t, err)
			var results gradescopeResults
			must(t, json.Unmarshal(text, &results))
			isRefused := len(results.Tests) == 0 && strings.Contains(results.Output, "Gradescope knows you as")
			if results.Score != c.score || isRefused != (c.score == 0) {
				t.Errorf("%s from %s gives %s", student, c.users, text)
			}
		}
	}
	for _, metadata := range []string{"missing.json", "cut.json"} {
		must(t, os.WriteFile("cut.json", []byte(`{"users": [`), 0o600))
		if run([]string{"grade", "homework.json", "handin.json", "--gradescope", "--metadata", metadata}, io.Discard, io.Discard) == 0 {
			t.Errorf("%s lets any hand-in pass", metadata)
		}
	}
}
