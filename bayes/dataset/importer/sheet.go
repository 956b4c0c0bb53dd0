package importer

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

type cell struct {
	Place  string   `xml:"r,attr"`
	Kind   string   `xml:"t,attr"`
	Style  int      `xml:"s,attr"`
	Value  string   `xml:"v"`
	Inline richText `xml:"is"`
}

// sheet is a sheet on its way to being CSV, so that titles and headers are found as in any other file.
type sheet struct {
	lines       []line
	left, right int // the columns that hold anything
	bytes       int
}

type line struct {
	number, first, last int
	text                []byte // the cells from first to last
}

func (w *workbook) readSheet(id string, headerLine int) (*dataset.Table, error) {
	part, err := w.openSheet(id)
	if err != nil {
		return nil, errDamaged
	}
	s := &sheet{left: math.MaxInt32}
	decoder := xml.NewDecoder(part)
	for row, column := 0, 0; ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return dataset.Read(s.csv(), dataset.Format{Separator: ",", HeaderLine: headerLine})
		}
		switch start, _ := token.(xml.StartElement); {
		case err != nil:
			return nil, errDamaged
		case start.Name.Local == "row":
			row, column = row+1, 0
			for _, attribute := range start.Attr {
				if number, _ := strconv.Atoi(attribute.Value); attribute.Name.Local == "r" {
					row = max(row, min(number, dataset.MaxRows+1))
				}
			}
		case start.Name.Local == "c":
			var c cell
			if decoder.DecodeElement(&c, &start) != nil {
				return nil, errDamaged
			}
			column = max(column+1, columnOf(c.Place))
			text, ok := w.text(c)
			if !ok {
				return nil, errDamaged
			}
			if err := s.add(row, column, text); err != nil {
				return nil, err
			}
		}
	}
}

// columnOf counts from 1: C7 is in column 3.
func columnOf(place string) (column int) {
	for i := 0; i < min(len(place), 3) && place[i] >= 'A' && place[i] <= 'Z'; i++ {
		column = 26*column + int(place[i]-'A'+1)
	}
	return column
}

func (s *sheet) add(row, column int, text string) error {
	if text == "" {
		return nil
	}
	if len(s.lines) == 0 || s.lines[len(s.lines)-1].number != row {
		s.lines = append(s.lines, line{number: row, first: column, last: column})
	}
	s.left = min(s.left, column)
	s.right = max(s.right, column)
	s.bytes += len(text)
	// One far cell, or one long text that every cell refers to, makes a small file a huge table.
	if width := s.right - s.left + 1; width > bayes.MaxVariables || row > dataset.MaxRows || s.bytes+width*len(s.lines) > maxPartBytes {
		return fmt.Errorf("%w: by row %s it has %s, and the limits are %s columns and 256 MB of cells",
			errTooLarge, phrase.Number(row), phrase.Count(width, "column"), phrase.Number(bayes.MaxVariables))
	}
	l := &s.lines[len(s.lines)-1]
	l.text = append(append(l.text, strings.Repeat(",", column-l.last)...), dataset.Quoted(text)...)
	l.last = column
	return nil
}

// csv puts each row on the line of its number.
func (s *sheet) csv() io.Reader {
	var text bytes.Buffer
	written := 0
	for _, l := range s.lines {
		text.WriteString(strings.Repeat("\n", max(l.number-written-1, 0)) + strings.Repeat(",", l.first-s.left))
		text.Write(l.text)
		text.WriteString(strings.Repeat(",", s.right-l.last) + "\n")
		written = l.number
	}
	return &text
}

func (w *workbook) text(c cell) (text string, ok bool) {
	switch c.Kind {
	case "s":
		index, err := strconv.Atoi(c.Value)
		if err != nil || index < 0 || index >= len(w.Strings) {
			return "", c.Value == ""
		}
		return w.Strings[index].String(), true
	case "inlineStr":
		return c.Inline.String(), true
	case "b":
		return map[string]string{"0": "FALSE", "1": "TRUE"}[c.Value], true
	case "e":
		return "#N/A", true
	}
	number, err := strconv.ParseFloat(c.Value, 64)
	switch {
	case err != nil || c.Kind == "str" || !(math.Abs(number) < 1e15):
		return c.Value, true
	case number >= 0 && number < 3e6 && w.isDate(c.Style):
		return w.date(number), true
	}
	number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64) // Excel shows 15 digits, and stores 17
	return strconv.FormatFloat(number, 'f', -1, 64), true
}

func (w *workbook) isDate(style int) bool {
	if style < 0 || style >= len(w.Styles) {
		return false
	}
	id := w.Styles[style].Format
	for _, format := range w.Formats {
		if code := strings.ToLower(format.Code); format.ID == id {
			return strings.Contains(code, "yy") || strings.Contains(code, "dd") || strings.Contains(code, "h:mm")
		}
	}
	return id >= 14 && id <= 22 // the built-in formats of dates and times
}

func (w *workbook) date(days float64) string {
	year, month, day := 1899, time.December, 30
	if w.Options.From1904 {
		year, month, day = 1904, time.January, 1
	}
	moment := time.Date(year, month, day, 0, 0, int(math.Round(days*86400)), 0, time.UTC)
	if days < 1 {
		return moment.Format(time.TimeOnly)
	}
	return strings.TrimSuffix(moment.Format(time.DateTime), " 00:00:00")
}
