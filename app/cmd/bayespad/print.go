package main

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"
)

// The writer is buffered, and run reports any failure when it flushes.

// printable keeps users' text from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func printLines(out io.Writer, lines ...string) {
	for _, line := range lines {
		_, _ = fmt.Fprintln(out, printable(line))
	}
}

func printNotes(out io.Writer, notes []string) {
	for _, note := range notes {
		printLines(out, "Note: "+note)
	}
}

// printColumns aligns the cells, and ends with an empty line.
func printColumns(out io.Writer, lines [][]string) {
	aligned := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	for _, line := range lines {
		for i, cell := range line {
			line[i] = printable(cell)
		}
		_, _ = fmt.Fprintln(aligned, strings.Join(line, "\t"))
	}
	_ = aligned.Flush()
	printLines(out, "")
}
