package xlsx

import (
	"slices"
	"strconv"
	"testing"
)

func TestFormatCodes(t *testing.T) {
	for want, codes := range map[string][]string{
		"2025-01-01 06:00:00": {
			"m/d", "d-mmm", "mmm", "YYYY", "DD.MM.YYYY", "mm:ss", "h AM/PM", "mm:ss.00", "ss.0", `yyyy\-mm\-dd\Thh:mm`, `yyyy"年"m"月"d"日";@`,
			"[$-409]d/m/yy;@", `[$-F800]dddd\,\ mmmm\ dd\,\ yyyy`, "[$-x-sysdate]dddd", "[$-ja-JP]ge.m.d", "[Red]d/m", "[Color10]d/m",
			"[DBNum1][$-804]m月d日", `[=0]"";d/m`, `"Q"m`, `d "0" m`, `_(d/m_)`, "aaa", "yyyy-mm-dd hh:mm:ss.000", "hh:mm:ss,000",
		},
		"1095798:00:00": {"[h]:mm", "[HH]:MM:SS", "[mm]:ss", "[s]", "[ss].00", `[Blue][h]"h"`, "[$-409][h]:mm:ss;@"},
		"4565825%":      {"0%", "0.00%", "[Red]0.0 %;0"},
		"45658.25": {
			"General", "GENERAL", "@", "000", `0"%"`, `0.0 "odds"`, `0\d\a\y\s`, `"days"`, `\d`, "0.00E+00", "0.0E-0", "##0.0e+0", "# ?/?",
			"[Red]0.0", "[Magenta]General", "[$USD] #,##0", "[$-409]0", "[$kr.-406] 0", "[>=100]0;[Red]0.0", "0_m", "0*d", "0.0 kg", `0;"dd"`,
			`_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)`, `"yes";"yes";"no"`, `General" m"`, ";;;", `"a;d"0`, "Rs 0",
			"[DBNum1][$-804]General", `"TRUE";"TRUE";"FALSE"`, "BOOLEAN", "G/標準",
		},
	} {
		for _, code := range codes {
			t.Run(code, func(t *testing.T) { wantCSV(t, withFormat("164", code, "45658.25"), want) })
		}
	}
}

func TestBuiltInFormats(t *testing.T) {
	dates := []int{
		14, 15, 16, 17, 18, 19, 20, 21, 22, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 45, 47,
		50, 51, 52, 53, 54, 55, 56, 57, 58, 71, 72, 73, 74, 75, 76, 77, 78, 80, 81,
	}
	for id := range 164 {
		want := "367"
		switch {
		case slices.Contains(dates, id):
			want = "1901-01-01"
		case id == 46 || id == 79:
			want = "8808:00:00"
		case slices.Contains([]int{9, 10, 67, 68}, id):
			want = "36700%"
		}
		wantCSV(t, withFormat(strconv.Itoa(id), "", "367"), want)
	}
	wantCSV(t, withFormat("14", "0.0", "367"), "367") // a workbook may define an id anew
}

// The dates are those of ECMA-376 Part 1, 18.17.4, and of Excel's own calendar before March 1900.
func TestTimes(t *testing.T) {
	for _, test := range []struct{ code, value, want string }{
		{code: "d", value: "1", want: "1900-01-01"},
		{code: "d", value: "59", want: "1900-02-28"},
		{code: "d", value: "61", want: "1900-03-01"},
		{code: "d", value: "2958465", want: "9999-12-31"},
		{code: "d", value: "2958466", want: "2958466"},
		{code: "d", value: "-1", want: "-1"},
		{code: "d", value: "45657.999999999", want: "2025-01-01"},
		{code: "h:mm", value: "0", want: "00:00:00"},
		{code: "h:mm", value: "0.4207639", want: "10:05:54"},
		{code: "mm:ss.0", value: "0.000711805555555556", want: "00:01:01.5"},
		{code: "[h]:mm", value: "1.25", want: "30:00:00"},
		{code: "[h]:mm", value: "-0.0625", want: "-01:30:00"},
	} {
		wantCSV(t, withFormat("164", test.code, test.value), test.want)
	}
	for setting, want := range map[string]string{"1": "1904-01-02", "true": "1904-01-02", "false": "1900-01-01"} {
		wantCSV(t, withFormat("14", "", "1").with("xl/workbook.xml",
			`<workbook xmlns:r="r"><workbookPr date1904="`+setting+`"/><sheets><sheet name="a" r:id="sheet.xml"/></sheets></workbook>`), want)
	}
}
