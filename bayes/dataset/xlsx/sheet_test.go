package xlsx

import (
	"strings"
	"testing"
)

func TestSpellingsOfXML(t *testing.T) {
	for _, sheet := range []string{
		`<x:worksheet xmlns:x="x"><x:sheetData><x:row r="1"><x:c r="A1" t="s"><x:v>1</x:v></x:c>` +
			`<x:c t="inlineStr"><x:is><x:t>b</x:t></x:is></x:c></x:row></x:sheetData></x:worksheet>`,
		"<worksheet>\n<sheetData>\n<row\n\tr = '1' >\n<c\tt='s' >\n<v> 1 </v >\n" +
			"</c><c t=\"str\"><v>b</v></c></row></sheetData></worksheet>\n",
		`<worksheet><sheetData><row note="a > b, 'c'/"><c t="s"><v>1</v></c><c note='"/>' t="str"><v>b</v></c></row></sheetData></worksheet>`,
		`<worksheet><!-- <row> > --><sheetData><row><c t="s"><v><!-- 0 -->1</v>` +
			`</c><?pi ?><c t="str"><v>b</v></c></row></sheetData></worksheet>`,
	} {
		wantCSV(t, withSheet("").with("xl/sheet.xml", sheet), "one,b")
	}
}

func TestTexts(t *testing.T) {
	for inside, want := range map[string]string{
		`<r><rPr><b/></rPr><t xml:space="preserve">New </t></r><r><t>York</t></r>`: "New York",
		`<r><t>a</t></r><r><t xml:space="preserve"> </t></r><r><t>b</t></r>`:       "a b",
		`<t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh><phoneticPr fontId="1"/>`:   "東京",
		`<t>&lt;5 &amp; &#233;&#x1F600; > 2</t>`:                                   "<5 & é😀 > 2",
		`<t>a<![CDATA[<b> &amp; ]]]]><![CDATA[>]]>c</t>`:                           "a<b> &amp; ]]>c",
		`<t>no, &quot;green&quot;</t>`:                                             `"no, ""green"""`,
		`<t>yes_x000D_</t>`:                                                        "yes",
		`<t>a_x000d_b_x0000_c_x00E9_</t>`:                                          "a b cé",
		`<t>_xD83D__xDE00_</t>`:                                                    "😀",
		`<t>_x005F_x000D_</t>`:                                                     "_x000D_",
		`<t>max_x _x12_ _x00G0_ _x+041_ _X0041_</t>`:                               "max_x _x12_ _x00G0_ _x+041_ _X0041_",
		`<r><t>_x00</t></r><r><t>41_</t></r>`:                                      "_x0041_",
		"<t>a\r\nb&#10;c</t>":                                                      "a b c",
	} {
		shared := withSheet(`<row><c t="s"><v>2</v></c></row>`)
		wantCSV(t, shared.with("xl/strings.xml", `<sst><si/><si><t/></si><si>`+inside+`</si></sst>`), want)
		wantCSV(t, withSheet(`<row><c t="inlineStr"><is>`+inside+`</is></c></row>`), want)
	}
}

func TestKindsOfCell(t *testing.T) {
	for cell, want := range map[string]string{
		`<c t="b"><v>1</v></c>`:                           "TRUE",
		`<c t="b"><v>false</v></c>`:                       "FALSE",
		`<c t="e"><v>#DIV/0!</v></c>`:                     "#N/A",
		`<c t="str" s="1"><f>A9</f><v>007_x000D_</v></c>`: "007",
		`<c t="n"><v>0.10000000000000001</v></c>`:         "0.1",
		`<c><v>0.30000000000000004</v></c>`:               "0.3",
		`<c><v>25.0</v></c>`:                              "25",
		`<c><v>-0</v></c>`:                                "0",
		`<c><v>1.5E-7</v></c>`:                            "0.00000015",
		`<c><v>1E+3</v></c>`:                              "1000",
		`<c><v>12345678901234567</v></c>`:                 "12345678901234567",
		`<c s="99"><v>5</v></c>`:                          "5",
		`<c t="d"><v>2025-01-31</v></c>`:                  "2025-01-31",
		`<c t="d"><v>2025-01-31T00:00:00.000Z</v></c>`:    "2025-01-31",
		`<c t="d"><v>2025-01-31T13:29:59.9999999</v></c>`: "2025-01-31 13:30:00",
		`<c t="d"><v>PT30H15M0.000S</v></c>`:              "30:15:00",
		`<c t="d"><v>13:30:00.000</v></c>`:                "13:30:00",
		`<c t="d"><v>1899-12-30T13:30:00</v></c>`:         "13:30:00",
	} {
		wantCSV(t, withSheet("<row>"+cell+"</row>"), want)
	}
}

func TestRowsStandOnTheirLines(t *testing.T) {
	for rows, want := range map[string]string{
		`<row r="2"><c r="C2"><v>1</v></c><c><v>2</v></c></row><row/><row><c/><c/><c/><c><v>3</v></c></row>`: "/1,2//,3",
		`<row><c r="B3"><v>1</v></c></row><row><c r="b4"><v>2</v></c></row>`:                                 "//1/2",
		`<row r="2"><c r="B2"><v>4</v></c><c r="A2"><v>3</v></c></row><row r="1"><c><v>1</v></c></row>`:      "1,/3,4",
		`<row><c><v>1</v></c><c r="XFD1" s="1"/></row><row r="1048576"><c s="1"/></row>`:                     "1",
		rowsOf("a\nb,c/d,e"): "a b,c/d,e",
		"":                   "",
	} {
		wantCSV(t, withSheet(rows), want)
	}
}

func TestMergedRanges(t *testing.T) {
	for _, test := range []struct{ name, rows, merges, want string }{
		{name: "down", rows: "a,1/,2/b,3/,4", merges: "A3:A4 A1:A2", want: "a,1/a,2/b,3/b,4"},
		{name: "a block", rows: "a,,1/,,2", merges: "$B$2:$A$1", want: "a,a,1/a,a,2"},
		{name: "rows of nothing else", rows: "a///b", merges: "A1:A2 A4:A5", want: "a/a//b/b"},
		{name: "a covered value does not show", rows: "a/b", merges: "A1:A2", want: "a/a"},
		{name: "an empty range", rows: "a,1/,2//b,3", merges: "A2:A3 B3:B4 D1:E2", want: "a,1/,2//b,3"},
		{name: "whole rows", rows: "title/a,b", merges: "A1:XFD1", want: "title,title/a,b"},
		{name: "whole columns", rows: "a,1/,2", merges: "A1:A1048576", want: "a,1/a,2"},
		{name: "columns by letter", rows: "a,1/,2", merges: "A:A", want: "a,1/a,2"},
		{name: "the whole sheet", rows: "a", merges: "A1:XFD1048576", want: "a"},
		{name: "overlapping", rows: "a,1/,2/,3/,4", merges: "A2:A4 A1:A2 A1:A2", want: "a,1/a,2/a,3/a,4"},
	} {
		t.Run(test.name, func(t *testing.T) {
			wantCSV(t, withSheet(rowsOf(test.rows), strings.Fields(test.merges)...), test.want)
		})
	}
}

func TestManyOverlappingRangesTakeLinearTime(t *testing.T) {
	const rows = 50_000
	book := withSheet(rowsOf("a,1" + strings.Repeat("/,1", rows-1)))
	merges := strings.Repeat(`<mergeCell ref="A1:A1048576"/>`, rows)
	book["xl/sheet.xml"] = strings.Replace(book["xl/sheet.xml"], "<mergeCells>", "<mergeCells>"+merges, 1)
	wantCSV(t, book, "a,1"+strings.Repeat("/a,1", rows-1))
}

func TestNotes(t *testing.T) {
	uncalculated := withSheet(`<row><c><f>1+1</f><v>0</v></c></row>`).with("xl/workbook.xml",
		`<workbook xmlns:r="r"><sheets><sheet name="a" r:id="sheet.xml"/></sheets><calcPr fullCalcOnLoad="1"/></workbook>`)
	hidden := `<row hidden="1"><c><v>1</v></c></row><row hidden="true"><c><v>2</v></c></row>` +
		`<row hidden="false"><c><v>3</v></c></row><row hidden="1"/>`
	formulas := `<row><c><f>1+1</f></c><c><f>1+1</f><v/></c><c t="str"><f>""</f><v/></c><c><f t="shared" si="0"/><v>2</v></c></row>`
	for _, test := range []struct {
		book      files
		csv, note string
	}{
		{book: withSheet(hidden), csv: "1/2/3", note: "Included 2 rows that the sheet hides"},
		{book: withSheet(formulas), csv: "2", note: "Left 2 cells empty"},
		{book: uncalculated, csv: "0", note: "Every formula has the result 0"},
		{book: withSheet(rowsOf("a,1/,2"), "A1:A2", "B1"), csv: "a,1/a,2", note: "Filled in 1 merged range:"},
		{book: withSheet(`<row><c><f>1-1</f><v>0</v></c></row>`), csv: "0"},
	} {
		notes := wantCSV(t, test.book, test.csv)
		if !strings.HasPrefix(notes, test.note) || (test.note == "" && notes != "") {
			t.Errorf("got %q, want %q", notes, test.note)
		}
	}
}
