package panel_test

import (
	"testing"

	"bayespad/app/pagetest"
)

func openRows(t *testing.T, rows string) *pagetest.User {
	u := pagetest.Open(t, "")
	u.Upload(pagetest.NewFile("rows.csv", rows))
	u.ShowTab("Data")
	return u
}

const threePets = "fur,pet\nlong,dog\nshort,cat\nlong,cat\n"

func TestAColumnPastedWithItsHeadingFillsTheAddedColumn(t *testing.T) {
	u := openRows(t, threePets)
	u.Press("Add a column")
	u.Paste("size\r\nbig\r\n\r\nsmall\r\n")
	u.Region("Rows of the data").Want("size 2 states", "1 long dog big × 2 short cat × 3 long cat small")
	u.Press("Undo")
	u.Region("Rows of the data").Want("X3", "1 long dog × 2")
}

func TestAPastedColumnIsReadAsAnUploadedOneIs(t *testing.T) {
	u := pagetest.Open(t, "#example=tennis")
	u.ShowTab("Data")
	u.Press("Add a column")
	u.Paste("speed\n1.5\n2.1\n3.7\n4.2\n5.9\n6.1\n7.3\n8.8\n9.4\n1.1\n2.2\n3.3\n4.4\n5.5\n")
	u.Region("Rows of the data").Want("speed 5 bins", "outlook 3 states")
}

func TestWhereABlockOfDataLands(t *testing.T) {
	for _, c := range []struct{ box, text, want string }{
		{"fur, row 1", "\ncurly\n", "1 dog × 2 curly cat × 3 long cat"},
		{"pet, row 1", "Pet\nrat\n", "1 long rat × 2 short cat"},
		{"fur, row 1", "\"very\nlong\"\trat\r\n\"\"\"odd\"\"\"\tbat\r\n", `1 very long rat × 2 "odd" bat × 3 long cat`},
		{"Name of column 1", "coat\ncurly\n", "coat 3 states pet 2 states × 1 curly dog"},
		{"Name of column 1", "a\tb\nx\ty\nz\tw\n", "a 2 states b 2 states × 1 x y"},
		{"Name of column 1", "a,b\nx,y\nz,w\n", "a 2 states b 2 states × 1 x y"},
		{"Name of column 2", "fur\nx\n", "fur 2 states pet 2 states × 1 long dog"},
	} {
		u := openRows(t, threePets)
		u.Control(c.box).Click()
		u.Paste(c.text)
		u.Region("Rows of the data").Want(c.want)
	}
}

func TestCutPointsWithACommaAreAskedAbout(t *testing.T) {
	u := pagetest.Open(t, "#example=iris")
	u.ShowTab("Data")
	u.Find("button").WithText("Histogram and bins").Click()
	u.Fill("Or cut points", "5,6")
	u.Notice().Want("could be the cut points 5 and 6, or 5.6. Type “5 6” or “5.6”")
	u.Fill("Or cut points", "5,6,7")
	u.Control("Or cut points").Want("5 6 7")
	u.Control("Bins").Want("4")
}
