package panel_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"bayespad/app/device"
	"bayespad/app/feature/assignment/grading"
	"bayespad/app/pagetest"
)

func wantWords(t *testing.T, text string, wanted, unwanted []string) {
	t.Helper()
	for _, words := range wanted {
		if !strings.Contains(text, words) {
			t.Errorf("%q is not in %s", words, text)
		}
	}
	for _, words := range unwanted {
		if strings.Contains(text, words) {
			t.Errorf("%q is in %s", words, text)
		}
	}
}

func TestTheIdentifierIsWordingAndNoNewEdition(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	pagetest.ShareLink(t, author, true)
	pagetest.Must(t, author.Assignment.SetIdentifier("Your campus login"))
	link, _ := pagetest.ShareLink(t, author, true)
	if editions := author.Settle().Project.Editions.All(); len(editions) != 1 {
		t.Errorf("there are %d editions", len(editions))
	}
	student := pagetest.Follow(link)
	student.Assignment.HandIn()
	pagetest.WantNotice(t, student.Settle(), "Your campus login")
	wantWords(t, student.HTML(), []string{`aria-label="Your campus login"`}, []string{"student number"})
}

func TestACommentStaysWithItsAnswerAndReachesOnlyItsStudent(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	link, _ := pagetest.ShareLink(t, author, true)
	handIn := func(student string, answers ...string) device.File {
		return pagetest.OnlyDownload(pagetest.Solved(t, link, student, answers...))
	}
	author.App.Opener.Drop([]device.File{handIn("../Ada", "0.123", "<b>Mine</b>"), handIn("..?Ada", "0.456", "Theirs")})
	author.Settle()
	pagetest.Must(t, author.Grading.SetComment(0, 1, "Count again."))
	author.Settle()
	pagetest.Must(t, author.Grading.SetComment(0, 2, "Say more."))
	author.App.Opener.Receive(handIn("../Ada", "0.123", "<b>Longer</b>"))
	author.Settle()
	author.Grading.RemoveSubmission(0)
	author.Settle()
	author = author.Reload()
	_, shared := pagetest.ShareLink(t, author, true)
	wantWords(t, shared, nil, []string{"Count again"})

	author.Grading.DownloadFeedback("")
	author.Settle()
	packed := pagetest.OnlyDownload(author).Blob.([]byte)
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	pagetest.Must(t, err)
	first, _ := fs.ReadFile(archive, "Feedback for .._Ada.html")
	wantWords(t, string(first),
		[]string{"Comment: Count again.", "&lt;b&gt;Longer", "Total: 0 + ? of 2"}, []string{"Say more", "0.456", "Theirs", "1/2"})
	second, _ := fs.ReadFile(archive, "Feedback for .._Ada (2).html")
	wantWords(t, string(second), []string{"0.456", "Theirs"}, []string{"Count again", "0.123"})

	author.Grading.Change(func(c *grading.State) { c.RightAnswers = true })
	author.Grading.DownloadFeedback("../Ada")
	author.Settle()
	wantWords(t, author.Downloads["Feedback for .._Ada.html"], []string{"Right answer: 1/2", "Count again."}, []string{"Theirs"})
}

func TestAZipAndAGradebookMakeAnInstructorsCopy(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	author.Assignment.SetGraded(false)
	link, _ := pagetest.ShareLink(t, author, true)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for student, answer := range map[string]string{"Ada": "1/2", "Bo": "1/3"} {
		file, _ := archive.Create(student + "/text.html")
		_, _ = file.Write([]byte(pagetest.Solved(t, link, student, answer).Settle().HandedIn))
	}
	pagetest.Must(t, archive.Close())
	h := pagetest.Follow(link)
	h.App.Opener.Drop([]device.File{h.NewFile("class.zip", packed.Bytes()), h.NewFile("class.csv", []byte("Name,Mark\nBo,\nAda,\nRay,7\n"))})
	pagetest.WantTotals(t, h, "Ada 1 of 2, Bo 0 of 2")
	h.Grading.Change(func(c *grading.State) { c.ExportColumn = "Mark" })
	h.Grading.DownloadFilled()
	h.Settle()
	if got := h.Downloads["class (filled).csv"]; got != "Name,Mark\nBo,0\nAda,1\nRay,7\n" {
		t.Errorf("the gradebook is %q", got)
	}

	h.App.Opener.Drop([]device.File{h.NewFile("pets.csv", []byte(pagetest.Pets))})
	pagetest.WantNotice(t, h.Settle(), "pets.csv as a gradebook")
	if files := h.Settle().Project.Pile.All(); len(files) != 2 {
		t.Errorf("the pile is %+v", files)
	}
}
