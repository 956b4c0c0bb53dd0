package main

import (
	"encoding/json"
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

// object is a JSON object that keeps its order, which for states has meaning.
type object []member

type member struct {
	key   string
	value any
}

func zip[V any](keys []string, values []V) object {
	zipped := make(object, len(values))
	for i, value := range values {
		zipped[i] = member{key: keys[i], value: value}
	}
	return zipped
}

func (o object) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for i, m := range o {
		key, _ := json.Marshal(m.key)
		value, err := json.Marshal(m.value)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = append(append(append(text, key...), ':'), value...)
	}
	return append(text, '}'), nil
}

func printJSON(out io.Writer, result object, notes []string) error {
	return json.NewEncoder(out).Encode(append(result, member{key: "notes", value: append([]string{}, notes...)}))
}
