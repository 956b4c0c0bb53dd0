package coursebook

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"bayespad/bayes/dataset/charset"
)

// In these files «a→b» is a place that has a before the marks are filled in, and b after. All else must stay.
const (
	canvasFile = "\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Quiz (70),Homework 1 (71),Current Score\n" +
		",,,,,,Manual Posting,\n" +
		"    Points Possible,,,,,5.00,10.00,(read only)\n" +
		"\"Lovelace, Ada\",11,0042,ada,A,4.00,«→7.5»,80.00\n" +
		"\"Noël, Zoë\",12,0043,zoe,A,,«3.00→2.5»,\n" +
		"\"Ray, Cy\",13,0044,cy,A,EX,9.00,90.00\n" +
		"\"Student, Test\",14,,5f1c,A,,,\n"
	moodleFile = `"First name","Last name","ID number","Email address","Assignment: Homework 1 (Real)",` +
		`"Assignment: Homework 1 (Percentage)","Course total (Real)","Last downloaded from this course"` + "\n" +
		"Ada,Lovelace,42,ada@example.edu,«-→3»,-,-,1767225600\n" +
		"Zoë,Noël,43,zoe@example.edu,«-→1»,-,-,1767225600\n" +
		"Cy,Ray,44,cy@example.edu,-,-,-,1767225600\n"
	blackboardFile = `"Last Name"	"First Name"	"Username"	"Student ID"	"Last Access"	` +
		`"Total [Total Pts: up to 20 Score] |8"	"Homework 1 [Total Pts: 20 Score] |9"` + "\r\n" +
		`"Lovelace"	"Ada"	"ada"	"42"	""	""	"«Needs Grading→15»"` + "\r\n" +
		`"Noël"	"Zoë"	"zoe"	"43"	""	""	"«→5»"` + "\r\n" +
		`"Ray"	"Cy"	"cy"	"44"	""	"7.00"	"7.00"` + "\r\n" +
		`"Lee_PreviewUser"	"Di"	"di_previewuser"	""	""	""	""`
	germanWorksheet = "\ufeffID,\"Vollständiger Name\",Matrikelnummer,E-Mail-Adresse,Status,Bewertung,Bestwertung," +
		"\"Bewertung kann geändert werden\",\"Zuletzt geändert (Abgabe)\",\"Zuletzt geändert (Bewertung)\",\"Feedback als Kommentar\"\n" +
		"Teilnehmer/in12,\"Ada Lovelace\",42,ada@example.edu,\"Zur Bewertung abgegeben\",«→\"7,5\"»,\"10,00\",Ja,-,-,\n" +
		"Teilnehmer/in13,\"Zoë Noël\",43,zoe@example.edu,\"Zur Bewertung abgegeben\",«→\"2,5\"»,\"10,00\",Ja,-,-,\n" +
		"Teilnehmer/in42,\"Cy Ray\",44,cy@example.edu,\"Keine Abgabe\",,\"10,00\",Ja,-,-,\n"
	brightspaceFile = "OrgDefinedId,Username,Last Name,First Name,Quiz Points Grade <PassFail MaxPoints:1>," +
		"Homework 1 Points Grade <Numeric MaxPoints:100 Weight:5 Category:Work CategoryWeight:20>,Work Subtotal Numerator," +
		"Calculated Final Grade Numerator,End-of-Line Indicator\r\n" +
		"#0042,#ada,Lovelace,Ada,1,«→75»,,1,#\r\n" +
		"#0043,#zoe,Noël,Zoë,,«→25»,,,#\r\n" +
		"#0044,#cy,Ray,Cy,,,,,#\r\n"
)

// class has 3 of 4 and 1 of 4.
var class = Class{Title: "Homework 1", OutOf: 4, Totals: []Total{
	{Student: "42", Points: 3, OutOf: 4, IsFinal: true},
	{Student: "zoe noel", Points: 1, OutOf: 4, IsFinal: true},
}}

func beforeAndAfter(file string) (before, after string) {
	for {
		same, rest, found := strings.Cut(file, "«")
		before, after = before+same, after+same
		if !found {
			return before, after
		}
		change, rest, _ := strings.Cut(rest, "»")
		was, is, _ := strings.Cut(change, "→")
		before, after, file = before+was, after+is, rest
	}
}

func wantFilled(t *testing.T, file string, class Class, column string, encode func(string) string) *Report {
	t.Helper()
	before, after := beforeAndAfter(file)
	got, report, err := Export{Content: []byte(encode(before))}.Fill(class, column, charset.Decode)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(encode(after), string(got)); diff != "" {
		t.Error(diff)
	}
	return report
}

func wide(order unicode.Endianness) func(string) string {
	return func(text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		return encoded
	}
}

func TestEachSystemsFileComesBackWithOnlyTheMarksChanged(t *testing.T) {
	latin := strings.NewReplacer("ë", "\xeb").Replace
	for _, c := range []struct {
		file    string
		encode  func(string) string
		system  System
		columns []string
		summary string
	}{
		{file: canvasFile, encode: strings.Clone, system: Canvas, columns: []string{"Quiz", "Homework 1"},
			summary: "scaled from 4 to its 10 points. This replaces 1 other mark"},
		{file: moodleFile, encode: strings.Clone, system: Moodle, columns: []string{"Homework 1"}, summary: "not scaled"},
		{file: moodleFile, encode: latin, system: Moodle, columns: []string{"Homework 1"}, summary: "2 marks filled"},
		{file: germanWorksheet, encode: strings.Clone, system: Moodle, columns: []string{"Bewertung"}, summary: "its 10 points"},
		{file: brightspaceFile, encode: strings.Clone, system: Brightspace, columns: []string{"Homework 1"}, summary: "its 100 points"},
		{file: blackboardFile, encode: wide(unicode.LittleEndian), system: Blackboard, columns: []string{"Homework 1"}, summary: "20 points"},
		{file: blackboardFile, encode: wide(unicode.BigEndian), system: Blackboard, columns: []string{"Homework 1"}, summary: "20 points"},
	} {
		report := wantFilled(t, c.file, class, "", c.encode)
		summary := strings.Join(report.Summary(), " ")
		if report.System != c.system || !slices.Equal(report.Columns, c.columns) || !strings.Contains(summary, c.summary) {
			t.Errorf("%s gives %+v: %s", c.system, report, summary)
		}
		if len(report.Absent) != 1 || !strings.Contains(report.Absent[0], "Cy") {
			t.Errorf("in %s the absent are %q", c.system, report.Absent)
		}
	}
}

func TestOtherShapesOfFile(t *testing.T) {
	for name, file := range map[string]string{
		"Canvas with decimal commas and two names": "LastName;FirstName;ID;Section;Homework 1 (7)\r\n" +
			"    Points Possible;;;;1.001,00\r\nLovelace;Ada;42;A;«→750,75»\r\n",
		"a decimal comma needs quotes": "Student,ID,Section,Homework 1 (7)\nPoints Possible,,,\"10,00\"\nAda,42,A,«→\"7,5\"»\n",
		"a mark that is already there": "Student,ID,Section,Homework 1 (7)\nPoints Possible,,,4.00\nAda,42,A,3.00\n",
		"columns in another order":     "ID,Student,Homework 1 (7)\n,Points Possible,8\n42,Ada,«→6»\n",
		"headers in capitals":          "ID NUMBER,ASSIGNMENT: HOMEWORK 1 (REAL),QUIZ (Real)\n42,«1→3»,-\n",
		"an excused student":           "Student,ID,Section,Homework 1 (7)\nPoints Possible,,,4.00\nAda,42,A,EX\n",
		"a new column in Canvas": "Student,ID,Section,Homework 10 (7)«→,Homework 1»\n,,,Muted«→,»\n" +
			"Points Possible,,,9«→,4»\nAda,42,A,«→,3»\nCy,44,A,«→,»\n\n",
		"a new column in Moodle":     "First name:Surname:ID number:Quiz (Real)«→:Homework 1»\nA:L:42:-«→:3»\nC:R:44:-«→:-»\n",
		"a new column in Blackboard": `"Username","Last Access"«→,"Homework 1"»` + "\n" + `"42",""«→,"3"»` + "\n" + `"cy",""«→,""»`,
		"Moodle's worksheet": "Identifier,Full name,Grade,Maximum Grade,Online text\n" +
			"Participant 9,Zoë Noël,«→25»,100.00,\"<p>a,\n\"\"b\"\"</p>\"\n",
		"a French worksheet with groups and a workflow": "Identifiant,Nom complet,Statut,Groupe,Note,Note maximale,État,Modifiable,Le\n" +
			"Participant7,Zoë Noël,Remis pour évaluation,42,«→5»,\"20,00\",Non évalué,Oui,-\n" +
			"Participant8,Cy Ray,Pas de travail remis,42,\"9,00\",\"20,00\",Évalué,Oui,-\n\n",
		"one student and three decimals": "ID;Vollständiger Name;Institution;ID-Nummer;E-Mail;Status;Bewertung;Bestwertung;Änderbar;Am\n" +
			"Teilnehmer/in1;Ada L;;42;a@example.edu;Abgegeben;«1,000→7,5»;10,000;Ja;-\n",
		"an English worksheet with a field of its own": "Identifier,Full name,Roll,Status,Grade,Maximum Grade,Can be changed,Last modified\n" +
			"Participant 1,Ada L,42,Submitted,«→6»,8.00,Yes,-\n",
		"a table that only looks like a worksheet": "ID,Name,Group,Quiz,Lab,Tutor,Room«→,Homework 1»\nuser1,Zoë Noël,A,3,10,Bo,B«→,1»\n",
		"a worksheet with a title and an average": "Noten,,,,,,\nID,Vollständiger Name,Status,Bewertung,Bestwertung,Änderbar,Am\n" +
			"Teilnehmer/in1,Zoë Noël,Abgegeben,«→2»,8,Ja,-\nMittel,,,0,,,\n",
		"Brightspace with only numbers": "OrgDefinedId,Homework 1 Points Grade <Numeric MaxPoints:2.5>,End-of-Line Indicator\n#42,«→1.88»,#",
		"Brightspace with no maximum":   "Username,Homework 1 Points Grade,End-of-Line Indicator\n#42,«→3»,#",
		"a new column in Brightspace": "Username,Quiz Points Grade <Numeric MaxPoints:5>,«→Homework 1 Points Grade,»End-of-Line Indicator\n" +
			"#42,1,«→3,»#\n#cy,,«→,»#\n",
		"a name that Brightspace has": "Username,Homework 1 Text Grade <Text>,«→Homework 1 (new) Points Grade,»End-of-Line Indicator\n" +
			"#42,,«→3,»#\n",
		"Moodle in German": "Vorname,Nachname,ID-Nummer,E-Mail-Adresse,Aufgabe: Homework 1 (Punkte)\n" +
			"Ada,L,42,a@example.edu,«-→3»\nZoë,Noël,43,z@example.edu,«-→1»\n",
		"Blackboard in Spanish":          "Apellidos,Nombre,Nombre de usuario,Homework 1 [Total de puntos: 8 Puntuación] |5\nL,Ada,42,«→6»\n",
		"a title and a short row":        "Spring term\r\rID;Name;Homework 1\r42;Ada«→;3»\r",
		"a like name without marks":      "ID,Homework 1: Bayes\n42,«→3»\n",
		"a like name with others' marks": "ID,Homework«→,Homework 1»\n42,9«→,3»\n",
	} {
		t.Run(name, func(t *testing.T) { wantFilled(t, file, class, "", strings.Clone) })
	}
}

func TestNobodyIsGuessed(t *testing.T) {
	const file = "Name,ID,Student ID,Email,Homework 1\n" +
		"Wei Li,1,,,\nLi Wei,2,,,\nAda Lovelace,3,,ada@example.edu,\nBo Fox,4,5,,\nCy Ray,5,,,\nDi Lee,6,,,2\n" +
		"Ed O'Neil,7,,,«→0.67»\nFay Wu,8,,fay@example.edu,«→0.67»\nGil Roy,9,,,1\n"
	totals := []Total{{Student: "Di Lee", Points: 1, OutOf: 4}}
	for _, student := range []string{"Wei Li", "Lovelace, Ada", "3", "5", "=1+1", "Gil Roy 7", "Ed ONeil (7)", "FAY@example.edu"} {
		totals = append(totals, Total{Student: student, Points: 2.0 / 3, OutOf: 4, IsFinal: true})
	}
	report := wantFilled(t, file, Class{Title: "Homework 1", OutOf: 4, Totals: totals}, "", strings.Clone)
	want := []string{"still to mark.", "line 2 and “Li Wei” on line 3", "several", "several", "more than one", "nobody", "The mark is 0.67"}
	if len(report.Skipped) != len(want) || report.Skipped[0].Mark != "" || !slices.Equal(report.Absent, []string{"Gil Roy"}) {
		t.Fatalf("the report is %+v", report)
	}
	for i, skipped := range report.Skipped {
		if !strings.Contains(skipped.Sentence(), want[i]) {
			t.Errorf("%s, want %s", skipped.Sentence(), want[i])
		}
	}
}

func TestAColumnByName(t *testing.T) {
	const head = "Student,ID,Section,Quiz (1),Quiz (2)"
	wantFilled(t, head+"\nPoints Possible,,,4,8\nAda,42,A,,«→6»\n", class, "quiz (2)", strings.Clone)
	wantFilled(t, head+"\nPoints Possible,,,4,8\nAda,42,A,«→3»,\n", class, "Quiz (column 4)", strings.Clone)
	wantFilled(t, `ID,Name«→,"SUM(1,""2"")"»`+"\n42,Ada«→,3»", class, `=SUM(1,"2")`, strings.Clone)
}

func TestRefusals(t *testing.T) {
	const twins = "Student,ID,Section,Quiz (1),Quiz (2),Final Score\nPoints Possible,,,4,8,(read only)\nAda,42,A,,,\n"
	for _, c := range []struct{ file, column, want string }{
		{file: twins, column: "Quiz", want: "several columns"},
		{file: twins, column: "ID", want: "cannot take marks"},
		{file: twins, column: "Final Score", want: "cannot take marks"},
		{file: "ID,Vollständiger Name,Status,Bewertung,Skala,Änderbar,Am\nTeilnehmer/in1,Ada,Offen,,\"gut\nschlecht\",Ja,-\n", want: "scale"},
		{file: "", want: "no column names the students"},
		{file: "fur,size\nlong,big\n", want: "no column names the students"},
		{file: "ID,Name\n", want: "no students"},
		{file: "Name,ID\nLovelace, Ada,42\n", want: "line 2 has more cells"},
		{file: "Name,ID\nAda,42\n\"Bo", want: "line 3 opens a quote"},
		{file: "PK\x03\x04", want: "workbook"},
		{file: "\xff\xfeI\x00D", want: "encoding is damaged"},
		{file: strings.Repeat("x", MaxBytes+1), want: "10 MB"},
		{file: "Name,ID" + strings.Repeat("\n", maxRows+1), want: "20,000 rows"},
	} {
		_, _, err := Export{Content: []byte(c.file)}.Fill(class, c.column, charset.Decode)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q gives %v, want %s", c.file, err, c.want)
		}
	}
}

// FuzzFill holds that a file is written back as it was read, and that filling it changes only one column.
func FuzzFill(f *testing.F) {
	for _, file := range []string{canvasFile, moodleFile, blackboardFile, germanWorksheet, brightspaceFile, "ID,Name\n42,\xeb\r"} {
		before, _ := beforeAndAfter(file)
		f.Add([]byte(before), "")
		f.Add([]byte(wide(unicode.LittleEndian)(before)), "a; \"new\" one")
	}
	f.Fuzz(func(t *testing.T, content []byte, column string) {
		before, err := readBook(content, charset.Decode)
		if err != nil {
			return
		}
		if !bytes.Equal(before.content(), content) {
			t.Fatalf("it comes back as %q", before.content())
		}
		column = strings.ToValidUTF8(strings.ReplaceAll(column, "\x00", ""), "")
		filled, _, err := Export{Content: content}.Fill(class, column, charset.Decode)
		if err != nil {
			return
		}
		target, _ := before.choose(column, class.Title)
		text, stored, _ := textOf(filled, charset.Decode)
		after := sheet{encoding: stored, separator: before.separator}
		err = after.split(text, maxRows)
		if err != nil || len(after.rows) != len(before.rows) {
			t.Fatalf("it is filled as %q: %v", filled, err)
		}
		isInserted := target.isNew && target.place < len(before.header.cells)
		for i, r := range before.rows {
			cells := after.rows[i].cells
			if isInserted && len(cells) > max(len(r.cells), target.place) {
				cells = slices.Delete(cells, target.place, target.place+1)
			}
			for place, c := range r.cells {
				if (place != target.place || isInserted) && cells[place].raw != c.raw {
					t.Fatalf("cell %d of line %d changes in %q", place, r.line, filled)
				}
			}
		}
	})
}
