package main

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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
	var table columns
	for _, line := range lines {
		table.add(line)
	}
	table.print(out)
}

// columns holds cells until their widths are known. text/tabwriter would take longer than classifying the rows does.
type columns struct {
	text   []byte // with a tab after each cell but the last of a line
	widths []int
}

func (c *columns) add(line []string) {
	for i, cell := range line {
		cell = strings.ReplaceAll(printable(cell), "\n", " ")
		c.text = append(append(c.text, cell...), '\t')
		if i == len(c.widths) {
			c.widths = append(c.widths, 0)
		}
		if i < len(line)-1 {
			c.widths[i] = max(c.widths[i], utf8.RuneCountInString(cell))
		}
	}
	c.text = append(bytes.TrimSuffix(c.text, []byte("\t")), '\n')
}

func (c *columns) print(out io.Writer) {
	const gap = 3
	blanks := bytes.Repeat([]byte(" "), gap+slices.Max(append(c.widths, 0)))
	var line []byte
	column, width := 0, 0
	for _, b := range c.text {
		switch b {
		case '\t':
			line = append(line, blanks[:c.widths[column]+gap-width]...)
			column, width = column+1, 0
		case '\n':
			_, _ = out.Write(append(line, b))
			line, column, width = line[:0], 0, 0
		default:
			line = append(line, b)
			if utf8.RuneStart(b) {
				width++
			}
		}
	}
	printLines(out, "")
}
