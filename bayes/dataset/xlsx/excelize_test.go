package xlsx

import (
	"bytes"
	"encoding/csv"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"
)

const drawnRows, drawnColumns = 8, 5

// TestAgreesWithExcelize has excelize write a workbook and read it back, and compares every cell.
func TestAgreesWithExcelize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		content := drawWorkbook(t)
		theirs, err := excelize.OpenReader(bytes.NewReader(content))
		must(t, err)
		text, err := readFirst(content)
		must(t, err)
		lines := strings.Split(string(text.CSV), "\n")
		for row := 1; row <= drawnRows; row++ {
			fields := make([]string, drawnColumns)
			if row <= len(lines) && lines[row-1] != "" {
				fields, err = csv.NewReader(strings.NewReader(lines[row-1])).Read()
				must(t, err)
			}
			for i, got := range fields {
				place := nameOf(t, i+1, row)
				want, err := theirs.GetCellValue("Sheet1", place)
				must(t, err)
				if normal(got) != normal(want) {
					t.Fatalf("%s is %q, and excelize has %q", place, got, want)
				}
			}
		}
	})
}

// normal leaves out the differences that are meant: the kind of blank, and midnight.
func normal(text string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' })
	return strings.TrimSuffix(strings.Join(words, " "), " 00:00:00")
}

func drawWorkbook(t *rapid.T) []byte {
	file := excelize.NewFile()
	from1904 := rapid.Bool().Draw(t, "1904")
	must(t, file.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
	if rapid.Bool().Draw(t, "macros") {
		file.Path = "book.xlsm"
	}
	for row := 1; row <= drawnRows; row++ {
		for column := 1; column <= drawnColumns; column++ {
			if row == 1 {
				must(t, file.SetCellStr("Sheet1", nameOf(t, column, row), "name"+strconv.Itoa(column)))
			} else {
				drawCell(t, file, nameOf(t, column, row))
			}
		}
	}
	// Each range keeps to its own band of rows, so that none overlap.
	for top := 2; top < drawnRows; top += 3 {
		left := rapid.IntRange(1, drawnColumns).Draw(t, "left")
		right := rapid.IntRange(left, drawnColumns).Draw(t, "right")
		bottom := rapid.IntRange(top, top+2).Draw(t, "bottom")
		must(t, file.MergeCell("Sheet1", nameOf(t, left, top), nameOf(t, right, bottom)))
	}
	content, err := file.WriteToBuffer()
	must(t, err)
	return content.Bytes()
}

var drawnText = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{"a", "é", "語", "😀", " ", ",", `"`, "'", "<", ">", "&", "&amp;", "]]>", "\n", "\r", "\t", "_", "_x000D_", "_x0041_"}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 6).Draw(t, "pieces"), "")
})

func drawCell(t *rapid.T, file *excelize.File, place string) {
	// The format codes are those in which excelize spells a time as this package does.
	setTime := func(code string, least, most int) {
		seconds := rapid.IntRange(least, most).Draw(t, "seconds")
		style, err := file.NewStyle(&excelize.Style{CustomNumFmt: &code})
		must(t, err)
		must(t, file.SetCellFloat("Sheet1", place, float64(seconds)/86400, -1, 64))
		must(t, file.SetCellStyle("Sheet1", place, place, style))
	}
	switch rapid.SampledFrom([]string{"none", "text", "rich", "whole", "decimal", "boolean", "date", "time"}).Draw(t, place) {
	case "text":
		must(t, file.SetCellStr("Sheet1", place, drawnText.Draw(t, "text")))
	case "rich":
		runs := []excelize.RichTextRun{
			{Text: drawnText.Draw(t, "run") + "."},
			{Text: drawnText.Draw(t, "run"), Font: &excelize.Font{Bold: true}},
		}
		must(t, file.SetCellRichText("Sheet1", place, runs))
	case "whole":
		must(t, file.SetCellValue("Sheet1", place, rapid.Int32().Draw(t, "number")))
	case "decimal":
		must(t, file.SetCellValue("Sheet1", place, float64(rapid.Int16().Draw(t, "hundredths"))*0.01))
	case "boolean":
		must(t, file.SetCellBool("Sheet1", place, rapid.Bool().Draw(t, "truth")))
	case "date":
		setTime("yyyy-mm-dd hh:mm:ss", 62*86400, 60_000*86400)
	case "time":
		setTime("hh:mm:ss", 1, 86399)
	}
}

func nameOf(t *rapid.T, column, row int) string {
	name, err := excelize.CoordinatesToCellName(column, row)
	must(t, err)
	return name
}

func must(t *rapid.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
