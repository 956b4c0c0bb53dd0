package xlsx

import (
	"archive/zip"
	"bytes"
	"html"
	"strings"
	"testing"
)

// files are the parts of a workbook that a test writes by hand.
type files map[string]string

const transitional = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"

// links writes a list of relationships from pairs of a type and a target. Each has its target for an id.
func links(pairs ...string) string {
	text := `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`
	for i := 0; i < len(pairs); i += 2 {
		text += `<Relationship Id="` + pairs[i+1] + `" Type="` + pairs[i] + `" Target="` + pairs[i+1] + `"/>`
	}
	return text + `</Relationships>`
}

// withSheet is a workbook of one sheet. Style 1 is a date, and the shared strings are zero and one.
func withSheet(rows string, merges ...string) files {
	sheet := `<?xml version="1.0"?><worksheet><sheetData>` + rows + `</sheetData><mergeCells>`
	for _, merged := range merges {
		sheet += `<mergeCell ref="` + merged + `"/>`
	}
	return files{
		"_rels/.rels":     links(transitional+"officeDocument", "xl/workbook.xml"),
		"xl/workbook.xml": `<workbook xmlns:r="r"><sheets><sheet name="Data" r:id="sheet.xml"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": links(transitional+"worksheet", "sheet.xml",
			transitional+"sharedStrings", "strings.xml", transitional+"styles", "styles.xml"),
		"xl/strings.xml": `<sst><si><t>zero</t></si><si><t>one</t></si></sst>`,
		"xl/styles.xml":  `<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
		"xl/sheet.xml":   sheet + `</mergeCells></worksheet>`,
	}
}

// withFormat is a workbook of one cell, whose format has an id and, unless it is built in, a code.
func withFormat(id, code, value string) files {
	book := withSheet(`<row><c s="0"><v>` + value + `</v></c></row>`)
	formats := ""
	if code != "" {
		formats = `<numFmts><numFmt numFmtId="` + id + `" formatCode="` + html.EscapeString(code) + `"/></numFmts>`
	}
	return book.with("xl/styles.xml", `<styleSheet>`+formats+`<cellXfs><xf numFmtId="`+id+`"/></cellXfs></styleSheet>`)
}

// rowsOf writes rows that are parted by slashes, and whose cells are parted by commas.
func rowsOf(table string) string {
	var rows strings.Builder
	for line := range strings.SplitSeq(table, "/") {
		rows.WriteString("<row>")
		for text := range strings.SplitSeq(line, ",") {
			rows.WriteString(`<c t="str"><v>` + text + `</v></c>`)
		}
		rows.WriteString("</row>")
	}
	return rows.String()
}

func (f files) with(name, text string) files {
	f[name] = text
	return f
}

func (f files) zipped() []byte {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for name, text := range f {
		part, _ := archive.CreateHeader(&zip.FileHeader{Name: name})
		_, _ = part.Write([]byte(text))
	}
	_ = archive.Close()
	return content.Bytes()
}

func archiveOf(content []byte) *zip.Reader {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		panic(err)
	}
	return archive
}

func readFirst(content []byte) (Text, error) {
	book, err := Open(archiveOf(content))
	if err != nil {
		return Text{}, err
	}
	return book.Read(book.Sheets[0])
}

// wantCSV takes a slash for the end of a line, and gives the notes.
func wantCSV(t *testing.T, book files, want string) string {
	t.Helper()
	text, err := readFirst(book.zipped())
	got := strings.ReplaceAll(strings.TrimSuffix(string(text.CSV), "\n"), "\n", "/")
	if err != nil || got != strings.ReplaceAll(want, "\n", "/") {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	return strings.Join(text.Notes, " ")
}

func wantError(t *testing.T, content []byte, want string) {
	t.Helper()
	_, err := readFirst(content)
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}
