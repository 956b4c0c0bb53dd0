package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"

	"bayespad/app/assignment"
	"bayespad/app/engine"
	"bayespad/app/project"
	"bayespad/bayes/dataset"
	"bayespad/bayes/dataset/charset"
	"bayespad/bayes/phrase"
)

type gradeCommand struct {
	Assignment  string   `arg:"" help:"Your own copy of the assignment, as a project file."`
	Submissions []string `arg:"" name:"submission" help:"The hand-in files."`
	JSON        bool     `xor:"format" help:"Print JSON."`
	CSV         bool     `xor:"format" help:"Print the gradebook as CSV, and list the files that do not count on standard error."`
}

func (c gradeCommand) Run(out io.Writer, warn warner) error {
	e := engine.New(charset.Decode)
	p, notes, err := openNet(e, c.Assignment, true)
	if err != nil {
		return err
	}
	if p.Assignment == nil {
		return fmt.Errorf("%s has no assignment. Give the project file that has the questions first", c.Assignment)
	}
	var pile project.Pile
	for _, path := range c.Submissions {
		pile = append(pile, withMarksFrom(p.Pile, submission(path)))
	}
	e.Output = out
	book, err := engine.Grade{Coursework: engine.CourseworkOf(p), Pile: &pile, CSV: c.CSV}.Run(e)
	if err != nil {
		return err
	}
	if n := book.Unmarked(); n > 0 {
		notes = append(notes, phrase.Count(n, "free text")+" not marked, and not in the totals. Mark them in the page, and download the project again.")
	}
	for _, file := range book.Rejected {
		notes = append(notes, file.File+" is not counted. "+file.Why)
	}
	switch {
	case c.JSON:
		return printJSON(out, gradesAsJSON(book), notes)
	case c.CSV:
		printNotes(warn, notes)
	default:
		printGrades(out, book)
		printNotes(out, notes)
	}
	return nil
}

func submission(path string) project.Submission {
	file, err := os.Open(path)
	var text []byte
	if err == nil {
		defer func() { _ = file.Close() }()
		text, err = io.ReadAll(io.LimitReader(dataset.Decoded(file), project.MaxHandInBytes+1))
	}
	if err != nil {
		return project.Submission{File: path, Problem: err.Error()}
	}
	return project.Submit(filepath.Base(path), int64(len(text)), string(text))
}

// withMarksFrom takes over the points that the instructor gave the same hand-in in the page.
func withMarksFrom(marked *project.Pile, s project.Submission) project.Submission {
	if at := slices.IndexFunc(marked.All(), func(other project.Submission) bool {
		return other.Marks != nil && reflect.DeepEqual(other.HandIn, s.HandIn)
	}); at >= 0 {
		s.Marks = marked.All()[at].Marks
	}
	return s
}

func gradesAsJSON(book *assignment.Gradebook) object {
	students, questions, rejected := []object{}, []object{}, []object{}
	for _, s := range book.Students {
		marks := make([]*float64, len(s.Marks))
		for i, mark := range s.Marks {
			if !mark.Unmarked {
				marks[i] = &mark.Points
			}
		}
		students = append(students, object{{"student", s.Name}, {"file", s.File}, {"total", s.Total}, {"marks", marks}})
	}
	for _, q := range book.Questions {
		questions = append(questions, object{{"points", q.Points}, {"right", q.Right}, {"slips", append([]assignment.Slip{}, q.Slips...)}})
	}
	for _, file := range book.Rejected {
		rejected = append(rejected, object{{"file", file.File}, {"why", file.Why}})
	}
	return object{{"outOf", book.OutOf}, {"students", students}, {"questions", questions}, {"rejected", rejected}}
}

func printGrades(out io.Writer, book *assignment.Gradebook) {
	lines := [][]string{{"student"}}
	for i := range book.Questions {
		lines[0] = append(lines[0], "Q"+strconv.Itoa(i+1))
	}
	lines[0] = append(lines[0], "of "+phrase.Number(book.OutOf))
	for _, s := range book.Students {
		line := []string{s.Name}
		for _, mark := range s.Marks {
			line = append(line, cmp.Or(mark.Earned(), "?"))
		}
		lines = append(lines, append(line, phrase.Number(s.Total)))
	}
	printColumns(out, lines)
	for i, q := range book.Questions {
		if len(q.Slips) > 0 {
			printLines(out, fmt.Sprintf("Commonest slip in Q%d, by %s: %s", i+1, phrase.Count(q.Slips[0].Students, "student"), q.Slips[0].Cause))
		}
	}
}
