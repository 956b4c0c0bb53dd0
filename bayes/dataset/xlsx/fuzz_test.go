package xlsx

import (
	"bytes"
	"encoding/csv"
	"testing"
)

// FuzzSheet wants whatever is read to be CSV of one width, with a row on each line.
func FuzzSheet(f *testing.F) {
	f.Add(textAndDate, "A1:B3", `<si><r><t>a_x000D_</t></r><rPh><t>b</t></rPh></si><si><t><![CDATA[,"]]>&#10;</t></si>`, "[h]:mm")
	f.Add(rowsOf("a,1/,2")+`<row r="7" hidden="1"><c r="C7" t="d"><f/><v>2025-01-01</v></c></row>`, "A:A", "<si/>", `[$-409]d"x"\m;0.0`)
	f.Fuzz(func(t *testing.T, rows, merged, shared, code string) {
		styles := withFormat("164", code, "")["xl/styles.xml"]
		book := withSheet(rows, merged, "A2:B4").with("xl/strings.xml", "<sst>"+shared+"</sst>").with("xl/styles.xml", styles)
		text, err := readFirst(book.zipped())
		if err != nil || len(text.CSV) > 1<<20 {
			return
		}
		records, err := csv.NewReader(bytes.NewReader(text.CSV)).ReadAll()
		if err != nil {
			t.Fatalf("%v in %q", err, text.CSV)
		}
		lines := bytes.FieldsFunc(text.CSV, func(r rune) bool { return r == '\n' || r == '\r' })
		if len(records) != len(lines) {
			t.Errorf("%d rows are on %d lines", len(records), len(lines))
		}
	})
}

func FuzzFormatCode(f *testing.F) {
	f.Add(`[$-409][>=1]d"x"\m h:mm:ss.0 AM/PM;[Red]_(#,##0.0E+0*x;@`)
	f.Fuzz(func(t *testing.T, code string) {
		shown := displayOfCode(code)
		if !shown.isTime && shown != (display{}) {
			t.Errorf("%q is a number, but %+v", code, shown)
		}
	})
}
