package xlsx

import (
	"archive/zip"
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"
)

const textAndDate = `<row><c t="s"><v>1</v></c><c s="1"><v>45658</v></c></row>`

func TestPartsAreFoundByRelationship(t *testing.T) {
	const strict = "http://purl.oclc.org/ooxml/officeDocument/relationships/"
	usual := withSheet(textAndDate)
	for target, name := range map[string]string{
		"a.xml":            "book/a.xml",
		"./in/a.xml":       "book/in/a.xml",
		"../a.xml":         "a.xml",
		"/other/a.xml":     "other/a.xml",
		"Sheets/A.XML":     "BOOK/sheets/a.xml",
		"my%20sheet.xml":   "book/my sheet.xml",
		"your%20sheet.xml": "book/your%20sheet.xml",
		`in\a.xml`:         `book\in\a.xml`,
	} {
		for _, types := range []string{transitional, strict} {
			wantCSV(t, files{
				"_rels/.rels":   links(types+"extended-properties", "app.xml", types+"officeDocument", "/book/main.xml"),
				"book/main.xml": `<x:workbook xmlns:x="x" xmlns:q="q"><x:sheets><x:sheet name="a" q:id="` + target + `"/></x:sheets></x:workbook>`,
				"book/_rels/Main.xml.rels": links(types+"worksheet", target,
					types+"sharedStrings", "../words.xml", types+"styles", "/looks.xml"),
				"words.xml": usual["xl/strings.xml"],
				"looks.xml": usual["xl/styles.xml"],
				name:        usual["xl/sheet.xml"],
			}, "one,2025-01-01")
		}
	}
}

func TestPartsWithAByteOrderMark(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		book := withSheet(textAndDate)
		for name, text := range book {
			book[name], _ = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(`<?xml version="1.0" encoding="UTF-16"?>` + text)
		}
		wantCSV(t, book, "one,2025-01-01")
	}
	book := withSheet(textAndDate)
	for name, text := range book {
		book[name] = "\ufeff" + text
	}
	wantCSV(t, book, "one,2025-01-01")
}

func TestSheetsAreListedWithoutCharts(t *testing.T) {
	content := withSheet("").
		with("xl/workbook.xml", `<workbook xmlns:r="r"><sheets><sheet name="Chart" r:id="c"/><sheet name="R&amp;D_x0021_" r:id="a"/>`+
			`<sheet name="B" state="hidden" r:id="a"/><sheet name="C" state="veryHidden" r:id="a"/></sheets></workbook>`).
		with("xl/_rels/workbook.xml.rels", links(transitional+"chartsheet", "c", transitional+"worksheet", "a"))
	book, err := Open(archiveOf(content.zipped()))
	if err != nil {
		t.Fatal(err)
	}
	want := []Sheet{{Name: "R&D!"}, {Name: "B", Hidden: true}, {Name: "C", Hidden: true}}
	diff := cmp.Diff(want, book.Sheets, cmpopts.IgnoreUnexported(Sheet{}))
	if diff != "" {
		t.Error(diff)
	}
	content.with("xl/workbook.xml", `<workbook xmlns:r="r"><sheets><sheet name="Chart" r:id="c"/></sheets></workbook>`)
	wantError(t, content.zipped(), "no sheet of cells")
}

func TestOtherArchivesAreNamed(t *testing.T) {
	office := func(name, text string) files {
		return files{"_rels/.rels": links(transitional+"officeDocument", name), name: text}
	}
	for want, content := range map[string]files{
		"(.xlsb). Save it as": office("xl/workbook.bin", "\x83\x01"),
		"(.docx). Copy":       office("word/document.xml", `<w:document xmlns:w="w"/>`),
		"(.pptx). Copy":       office("ppt/presentation.xml", `<p:presentation xmlns:p="p"/>`),
		"(.ods). Save it as":  {"mimetype": "application/vnd.oasis.opendocument.spreadsheet"},
		".odt":                {"mimetype": "application/vnd.oasis.opendocument.text"},
		"Numbers":             {"Index/Document.iwa": ""},
		"a zip archive":       {"data.csv": "a,b\n"},
	} {
		archive := archiveOf(content.zipped())
		wantError(t, content.zipped(), want)
		_, err := Open(archive)
		if IsWorkbook(archive) || errors.Is(err, ErrNotWorkbook) != (want == "a zip archive") {
			t.Errorf("%s is taken for another kind: %v", want, err)
		}
	}
	if !IsWorkbook(archiveOf(withSheet("").zipped())) {
		t.Error("a workbook is not known")
	}
}

func TestDamageIsRefused(t *testing.T) {
	for rows, want := range map[string]string{
		`<row <`:                                         "xl/sheet.xml is cut short or is not XML",
		`<row><c><v>1</v></row>`:                         "is not XML",
		`<row><c r=A1><v>1</v></c></row>`:                "is not XML",
		`<row><c><v>&nothing;</v></c></row>`:             "is not XML",
		`<row r="0"/>`:                                   "a row has the number “0”",
		`<row r="3"><c r="AB3" t="s"><v>2</v></c></row>`: "the text of the cell AB3 is missing",
		`<row r="1"><c><v>1</v></c></row><row r="1"><c><v>2</v></c></row>`: "the cell A1 has two values",
	} {
		wantError(t, withSheet(rows).zipped(), want)
	}
	wantError(t, withSheet(textAndDate, "A1:").zipped(), "“A1:” is no range")

	for _, name := range []string{"xl/sheet.xml", "xl/strings.xml", "xl/styles.xml", "xl/workbook.xml"} {
		whole := withSheet(textAndDate)[name]
		for length := range len(whole) {
			wantError(t, withSheet(textAndDate).with(name, whole[:length]).zipped(), name+" is cut short")
		}
	}

	lacking := withSheet(textAndDate)
	delete(lacking, "xl/sheet.xml")
	wantError(t, lacking.zipped(), "xl/sheet.xml is missing")

	wrongChecksum := bytes.Replace(withSheet(textAndDate).zipped(), []byte("45658"), []byte("45659"), 1)
	wantError(t, wrongChecksum, "damaged")
}

func TestLimits(t *testing.T) {
	claiming := func(name string, size uint64) []byte {
		var content bytes.Buffer
		archive := zip.NewWriter(&content)
		for _, file := range archiveOf(withSheet(textAndDate).zipped()).File {
			if file.Name != name {
				_ = archive.Copy(file)
			}
		}
		_, _ = archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size})
		_ = archive.Close()
		return content.Bytes()
	}
	wantError(t, claiming("xl/more.xml", 5<<30), "unpacks to 5,120 MB")
	wantError(t, claiming("xl/strings.xml", 300<<20), "limit of 256 MB")
	wantError(t, withSheet(`<row><c><v>1</v></c><c r="XFD1"><v>1</v></c></row>`).zipped(), "16,384 columns")
	wantError(t, withSheet(`<row r="99999999"><c><v>1</v></c></row>`).zipped(), "by row 99,999,999")
	wantError(t, withSheet(rowsOf(strings.Repeat("x", 2*maxTokenBytes))).zipped(), "damaged")

	far := `<row r="1000000"><c r="ZZ1000000"><v>1</v></c></row>`
	wantError(t, withSheet(rowsOf(strings.Repeat("x", 1000))+far, "A1:ZZ999999").zipped(), "merged cells come to more")
}
