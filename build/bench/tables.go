package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"bayespad/bayes"
)

// table samples a file whose last column is the class. cell appends the cell of one column, in a row of that class.
func (b bench) table(kind string, rows, columns, classes int, cell func(text []byte, r *bayes.Random, c, class int) []byte) string {
	return b.made(fmt.Sprintf("%s-%d-%d.csv", kind, rows, columns), func() (text []byte) {
		for c := range columns {
			text = fmt.Appendf(text, "x%d,", c)
		}
		text = append(text, "class\n"...)
		random := bayes.NewRandom(uint64(rows))
		for range rows {
			class := random.Below(classes)
			for c := range columns {
				text = append(cell(text, random, c, class), ',')
			}
			text = fmt.Appendf(text, "c%d\n", class)
		}
		return text
	})
}

// normal is a draw by the method of Box and Muller.
func normal(r *bayes.Random) float64 {
	return math.Sqrt(-2*math.Log1p(-r.Float())) * math.Cos(2*math.Pi*r.Float())
}

// measures has so many decimals or, with -1, all the digits that pandas writes. Every third column is skewed.
func (b bench) measures(rows, columns, decimals int) string {
	return b.table(fmt.Sprint("measures", decimals), rows, columns, 3, func(text []byte, r *bayes.Random, c, class int) []byte {
		x := normal(r) + 0.3*math.Sin(float64(c*class))
		if c%3 == 0 {
			x = math.Exp(2 * x)
		}
		return strconv.AppendFloat(text, x, 'f', decimals, 64)
	})
}

func (b bench) pixels(rows, columns int) string {
	return b.table("pixels", rows, columns, 10, func(text []byte, r *bayes.Random, c, class int) []byte {
		return append(text, "01"[r.Pick([]float64{0.6 + 0.3*math.Sin(float64(c*class)), 1})])
	})
}

// greys has pixels from 0 to 255, of which about half are 0.
func (b bench) greys(rows int) string {
	return b.table("greys", rows, 784, 10, func(text []byte, r *bayes.Random, c, class int) []byte {
		grey := 120*normal(r) + 10*math.Sin(float64(c*class))
		return strconv.AppendInt(text, int64(min(max(grey, 0), 255)), 10)
	})
}

func (b bench) labels(rows int) string {
	return b.table("labels", rows, 10, 3, func(text []byte, r *bayes.Random, c, class int) []byte {
		return fmt.Appendf(text, "town%d", (r.Below(700)+100*(class*c%3))%900)
	})
}

// messages has words as unevenly as a language does, with capitals, and with commas that need quotation marks.
func (b bench) messages(rows int) string {
	return b.table("messages", rows, 1, 2, func(text []byte, r *bayes.Random, _, class int) []byte {
		text = append(text, `"Well,`...)
		for range 5 + r.Below(50) {
			text = append(text, ' ')
			for rank := 25*26 + class + int(math.Pow(50_000, r.Float())); rank > 0; rank /= 26 {
				text = append(text, byte('a'+rank%26))
			}
		}
		return append(text, `."`...)
	})
}

// asARFF is a file of labels as Weka would have it.
func (b bench) asARFF(path string) string {
	return b.made(filepath.Base(path)+".arff", func() []byte {
		text, err := os.ReadFile(path)
		check(err)
		header, rows, _ := bytes.Cut(text, []byte("\n"))
		arff := []byte("@relation sampled\n")
		for name := range strings.SplitSeq(string(header), ",") {
			arff = fmt.Appendf(arff, "@attribute %s string\n", name)
		}
		return append(append(arff, "@data\n"...), rows...)
	})
}

// asWorkbook has the same cells as a sampled file, with its numbers as numbers.
func (b bench) asWorkbook(path string) string {
	return b.made(filepath.Base(path)+".xlsx", func() []byte {
		text, err := os.ReadFile(path)
		check(err)
		book := excelize.NewFile()
		sheet, err := book.NewStreamWriter("Sheet1")
		check(err)
		for row, line := range strings.Fields(string(text)) {
			var cells []any
			for cell := range strings.SplitSeq(line, ",") {
				cells = append(cells, cell)
				if number, err := strconv.ParseFloat(cell, 64); err == nil {
					cells[len(cells)-1] = number
				}
			}
			check(sheet.SetRow("A"+strconv.Itoa(row+1), cells))
		}
		check(sheet.Flush())
		written, err := book.WriteToBuffer()
		check(err)
		return written.Bytes()
	})
}
