package importer

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"slices"
	"strings"
	"testing"

	"bayespad/bayes/dataset"
	"bayespad/bayes/dataset/charset"
)

const rows = `<row r="2"><c r="B2" t="s"><v>0</v></c><c r="C2" t="inlineStr"><is><r><t>k</t></r><r><t>g</t></r></is></c>` +
	`<c r="D2" t="str"><v>day</v></c></row>
<row r="3"><c r="B3" t="b"><v>1</v></c><c r="C3"><v>0.10000000000000001</v></c><c r="D3" s="1"><v>45658</v></c></row>
<row r="5"><c r="B5" t="s"><v>1</v></c><c r="D5" t="e"><v>#DIV/0!</v></c></row>`

// book has a cover sheet, and then one with these rows.
func book(rows string) *bytes.Buffer {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for name, text := range map[string]string{
		"xl/workbook.xml": `<workbook xmlns:r="r"><sheets><sheet name="Cover" r:id="a"/>` +
			`<sheet name="Fruit" r:id="b"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Target="one.xml"/>` +
			`<Relationship Id="b" Target="/xl/two.xml"/></Relationships>`,
		"xl/sharedStrings.xml": `<sst><si><t>ripe</t><rPh><t>sound</t></rPh></si><si><t>no, "green"</t></si></sst>`,
		"xl/styles.xml":        `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="9"/></cellXfs></styleSheet>`,
		"xl/one.xml":           `<worksheet><row><c t="str"><v>About</v></c></row><row><c t="str"><v>fruit</v></c></row></worksheet>`,
		"xl/two.xml":           `<worksheet><sheetData>` + rows + `</sheetData></worksheet>`,
	} {
		part, _ := archive.CreateHeader(&zip.FileHeader{Name: name})
		_, _ = part.Write([]byte(text))
	}
	_ = archive.Close()
	return &content
}

func TestWorkbook(t *testing.T) {
	for sheet, want := range map[string]string{
		"": `ripe,kg,day | TRUE,0.1,2025-01-01 | "no, ""green""",,#N/A`, "Cover": "About | fruit",
	} {
		table, err := Read(book(rows), dataset.Format{Sheet: sheet}, dataset.Known{}, charset.Decode)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(slices.Collect(table.Lines()), " | "); got != want || fmt.Sprint(table.Sheets) != "[Cover Fruit]" {
			t.Errorf("got %s of %v", got, table.Sheets)
		}
	}
}

func TestTheNotesOfASheetReachTheTable(t *testing.T) {
	table, err := Read(book(rows+`<row hidden="1"><c r="B6" t="b"><v>0</v></c></row>`), dataset.Format{}, dataset.Known{}, charset.Decode)
	if err != nil || table.Rows != 3 || !strings.Contains(fmt.Sprint(table.Notes), "Included 1 row that the sheet hides") {
		t.Errorf("got %v, %v", table, err)
	}
}

func TestBadWorkbooksAreRefused(t *testing.T) {
	for want, content := range map[string]*bytes.Buffer{
		"in the sheet Fruit, it is too large":         book(rows + `<row><c r="XFD6"><v>1</v></c></row>`),
		"in the sheet Fruit, the workbook is damaged": book(rows + "<row <"),
		"damaged or cut short":                        bytes.NewBuffer(book(rows).Bytes()[:100]),
	} {
		if _, err := Read(content, dataset.Format{}, dataset.Known{}, charset.Decode); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnEncodingIsNeverGuessed(t *testing.T) {
	const latin = "fruit\nlime\np\xeache\n"
	if _, err := Read(strings.NewReader(latin), dataset.Format{}, dataset.Known{}, charset.Decode); err == nil ||
		!strings.Contains(err.Error(), "line 3 is not UTF-8") {
		t.Errorf("got %v", err)
	}
	table, err := Read(strings.NewReader(latin), dataset.Format{Encoding: "windows-1252"}, dataset.Known{}, charset.Decode)
	if err != nil ||
		table.Cell(1, 0) != "pêche" {
		t.Errorf("got %v, %v", table, err)
	}
}

func TestDataMayBePacked(t *testing.T) {
	const rows = "fruit,kg\nlime,1\nplum,2\n"
	var gzipped, zipped bytes.Buffer
	packer := gzip.NewWriter(&gzipped)
	_, _ = packer.Write([]byte(rows))
	_ = packer.Close()
	archive := zip.NewWriter(&zipped)
	file, _ := archive.Create("data/fruit.csv")
	_, _ = file.Write([]byte(rows))
	_ = archive.Close()
	for _, packed := range [][]byte{gzipped.Bytes(), zipped.Bytes()} {
		table, err := Read(bytes.NewReader(packed), dataset.Format{}, dataset.Known{}, charset.Decode)
		if err != nil || table.Rows != 2 || table.Cell(1, 0) != "plum" {
			t.Errorf("got %+v, %v", table, err)
		}
		if _, err := Read(bytes.NewReader(packed[:len(packed)-6]), dataset.Format{}, dataset.Known{}, charset.Decode); err == nil {
			t.Error("an archive that is cut short was read")
		}
	}
}

func TestAPercentageIsWhatTheSheetSavesAsCSV(t *testing.T) {
	const rows = `<row><c t="str"><v>fat</v></c></row><row><c s="2"><v>0.14</v></c></row><row><c s="2"><v>0.07</v></c></row>`
	for want, asShare := range map[string]bool{"fat 14% 7%": false, "fat 0.14 0.07": true} {
		table, err := Read(book(rows), dataset.Format{Sheet: "Fruit", PercentAsShare: asShare}, dataset.Known{}, charset.Decode)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(slices.Collect(table.Lines()), " "); got != want || table.Guesses().Format.PercentAsShare != asShare {
			t.Errorf("it is read as %s, want %s", got, want)
		}
	}
}
