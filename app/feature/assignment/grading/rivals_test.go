package grading_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"testing"

	"bayespad/app/pagetest"
	"bayespad/app/project"
	"bayespad/app/project/stored"
)

func handInAt(t *testing.T, link, student, answer, time string) pagetest.File {
	var handIn project.HandIn
	pagetest.Must(t, json.Unmarshal(pagetest.OnlyDownload(pagetest.Solved(t, link, student, answer)).Blob.([]byte), &handIn))
	handIn.Time = time
	return pagetest.NewFile(answer[2:]+".json", string(stored.EncodeHandIn(&handIn)))
}

func gradersPage(t *testing.T) (u *pagetest.User, link string) {
	author := pagetest.PetsAuthor(t)
	link, _ = pagetest.ShareLink(t, author, true)
	author.Share.CopyGradersLink()
	author.Settle()
	return pagetest.Open(t, author.Clipboard), link
}

// The answer is 1/2. A classmate has typed 789 for 798, and has a clock that is a year ahead.
func TestTheInstructorSettlesTwoHandInsOfOneIdentifier(t *testing.T) {
	u, link := gradersPage(t)
	u.Drop(handInAt(t, link, "00789", "1/2", "2027-01-01T10:00:00Z"), handInAt(t, link, "789", "1/3", "2028-01-01T10:00:00Z"))
	u.Region("Marks").Want("789 0 0 0")
	u.Region("One identifier, different answers").Want("3.json (2028-01-01 10:00:00 UTC) counts", "differs in 1 answer")
	u.Press("Count 2.json")
	u.Region("Marks").Want("00789 1 0 1")
	u.Fill("Owner of 3.json", "798")
	u.Reload()
	u.Region("Marks").Want("00789 1 0 1", "798 0 0 0")
	u.Page().Want("2 students graded")
}

func TestAnUnmatchedStudentIsPairedByHand(t *testing.T) {
	u, link := gradersPage(t)
	u.Drop(handInAt(t, link, "Ada L", "1/2", "2027-01-01T10:00:00Z"), pagetest.NewFile("class.csv", "Name,Mark\nAda Lovelace,\nBo,\n"))
	u.Choose("Column to fill", "Mark")
	u.Choose("Pair Ada L with", "Ada Lovelace")
	if got := u.Download("Download it filled in").Content; got != "Name,Mark\nAda Lovelace,1\nBo,\n" {
		t.Errorf("the gradebook is %q", got)
	}
}

func TestAZipOfHandInsIsGradedByWhicheverDoorItComes(t *testing.T) {
	for _, door := range []string{"Upload data", "Choose a file", "a drop on the Tables tab"} {
		u, link := gradersPage(t)
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for _, student := range []string{"Ada", "Bo"} {
			file, _ := archive.Create(student + ".json")
			_, _ = io.WriteString(file, handInAt(t, link, student, "1/2", "").Content)
		}
		pagetest.Must(t, archive.Close())
		class := pagetest.NewFile("class.zip", packed.String())
		u.ShowTab("Tables")
		switch door {
		case "Choose a file":
			u.Press("Open")
			fallthrough
		case "Upload data":
			u.PressAndPick(door, class)
		default:
			u.Drop(class)
		}
		u.Page().Want("2 students graded")
	}
}
