package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"bayespad/app/feature/all"
	"bayespad/app/feature/assignment"
	"bayespad/app/project"
	"bayespad/app/project/stored"
	"bayespad/bayes/dataset"
	"bayespad/bayes/dataset/charset"
	"bayespad/bayes/phrase"
)

type gradeCommand struct {
	Assignment  string   `arg:"" help:"Your own copy of the assignment or the students', as a project file."`
	Submissions []string `arg:"" name:"submission" help:"The hand-in files, or files that hold hand-ins as text."`
	JSON        bool     `xor:"format" help:"Print JSON."`
	CSV         bool     `xor:"format" help:"Print the gradebook as CSV, and list the files that do not count on standard error."`
}

func (c gradeCommand) Run(out io.Writer, warn warner) error {
	e := all.Features.NewEngine(charset.Decode)
	p, notes, err := openNet(e, c.Assignment, true)
	if err != nil {
		return err
	}
	if p.Assignment == nil {
		return fmt.Errorf("%s has no assignment. Give the project file that has the questions first", c.Assignment)
	}
	var pile project.Pile
	for _, path := range c.Submissions {
		pile = append(pile, submissions(path)...)
	}
	request := assignment.GradeOf(p)
	request.Pile = new(assignment.WithMarksFrom(pile, p.Pile.All(), p.Assignment))
	request.CSV = c.CSV
	e.Output = out
	book, err := request.Run(e)
	if err != nil {
		return err
	}
	if n := book.Unmarked(); n > 0 {
		notes = append(
			notes,
			phrase.Count(n, "answer")+" not marked, so the totals are not final. Mark them in the page, and download the project again.",
		)
	}
	if book.Renumbered() {
		notes = append(notes, assignment.RenumberedNote)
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

func submissions(path string) project.Pile {
	file, err := os.Open(path)
	var text []byte
	if err == nil {
		defer func() { _ = file.Close() }()
		text, err = io.ReadAll(io.LimitReader(dataset.Decoded(file), stored.MaxHandInBytes+1))
	}
	if err != nil {
		return project.Pile{{File: path, Problem: err.Error()}}
	}
	return stored.Submit(filepath.Base(path), int64(len(text)), string(text))
}

func gradesAsJSON(book *assignment.Gradebook) object {
	students := []object{}
	questions := []object{}
	rejected := []object{}
	for _, s := range book.Students {
		marks := make([]*float64, len(s.Marks))
		for i, mark := range s.Marks {
			if !mark.Unmarked && !mark.NotAsked {
				marks[i] = &mark.Points
			}
		}
		students = append(students, object{
			{key: "student", value: s.Name},
			{key: "file", value: s.File},
			{key: "total", value: s.Total},
			{key: "outOf", value: s.OutOf},
			{key: "unmarked", value: s.Unmarked()},
			{key: "marks", value: marks},
		})
	}
	for _, q := range book.Questions {
		questions = append(questions, object{
			{key: "points", value: q.Points},
			{key: "right", value: q.Right},
			{key: "slips", value: append([]assignment.SlipCount{}, q.Slips...)},
		})
	}
	for _, file := range book.Rejected {
		rejected = append(rejected, object{{key: "file", value: file.File}, {key: "why", value: file.Why}})
	}
	return object{
		{key: "outOf", value: book.OutOf},
		{key: "students", value: students},
		{key: "questions", value: questions},
		{key: "rejected", value: rejected},
	}
}

func printGrades(out io.Writer, book *assignment.Gradebook) {
	lines := [][]string{{"student"}}
	for _, q := range book.Questions {
		lines[0] = append(lines[0], q.Label())
	}
	lines[0] = append(lines[0], "of "+phrase.Number(book.OutOf))
	for _, s := range book.Students {
		line := []string{s.Name}
		for _, mark := range s.Marks {
			line = append(line, mark.Shown())
		}
		total := s.Earned()
		if s.OutOf != book.OutOf {
			total += " of " + phrase.Number(s.OutOf)
		}
		lines = append(lines, append(line, total))
	}
	printColumns(out, lines)
	for _, q := range book.Questions {
		if len(q.Slips) > 0 {
			printLines(
				out,
				fmt.Sprintf("Commonest slip in %s, by %s: %s", q.Label(), phrase.Count(q.Slips[0].Students, "student"), q.Slips[0].Cause),
			)
		}
	}
}
