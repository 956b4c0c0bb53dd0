package panel_test

import (
	"slices"
	"testing"

	"bayespad/app/device"
	librarypanel "bayespad/app/feature/library/panel"
	"bayespad/app/pagetest"
)

func TestCopiesCanBeToldApart(t *testing.T) {
	author := pagetest.PetsAuthor(t)
	link, _ := pagetest.ShareLink(t, author, true)
	author.Settle()
	otherTab := author.Reload()
	author.App.SetNotes("one")
	author.Settle()
	otherTab.App.SetNotes("other")
	otherTab.Settle()
	student := pagetest.Visit(author.Storage, device.Place{Fragment: link})
	pagetest.Must(t, student.Assignment.SetStudent("Ada"))
	student.Settle()
	student.Storage.Records[2].Role = "" // as format 1 stored it
	student.App.Nav.ShowDialog(librarypanel.Dialog)
	var got []string
	for _, record := range student.Settle().Library.Records {
		got = append(got, record.Description())
	}
	want := []string{
		"Student's copy, of Ada · today",
		"Instructor's copy · a copy, from a second tab · today",
		"Instructor's copy · today",
	}
	if !slices.Equal(got, want) {
		t.Errorf("they are %q", got)
	}
}

func TestRenamesInTheListAreKept(t *testing.T) {
	h := pagetest.Drawn(t, "mine")
	first := h.Place.Project
	h.Examples.OpenExample("tennis-homework")
	h.Settle()
	h.Assignment.Respond(1, "2/9")
	h.Settle()
	h.App.Nav.ShowDialog(librarypanel.Dialog)
	order := h.Settle().Library.Records
	pagetest.Must(t, h.Library.RenameProject(order[0].ID, "Week 1"))
	pagetest.Must(t, h.Library.RenameProject(first, "Older"))
	if s := h.Settle(); s.Project.Title != "Week 1" || s.Library.Records[1].ID != first {
		t.Errorf("the student's copy is called %q, in the list %+v", s.Project.Title, s.Library.Records)
	}
	// Resume is pressed before the rename has been written.
	pagetest.Must(t, h.Library.RenameProject(first, "Animals"))
	h.Library.OpenProject(first)
	h.Settle()
	h.App.SetNotes("more")
	if s := h.Settle(); s.Project.Title != "Animals" || len(h.Storage.Records) != 2 {
		t.Errorf("it resumes as %q, among %d projects", s.Project.Title, len(h.Storage.Records))
	}
}

func TestTheQuestionWhetherToDeleteOutlastsARename(t *testing.T) {
	h := pagetest.Drawn(t, "kept")
	h.App.Nav.ShowDialog(librarypanel.Dialog)
	id := h.Settle().Library.Current
	pagetest.Must(t, h.Library.RenameProject(id, "Animals"))
	h.Library.Doom(id)
	if h.Settle().Doomed != id {
		t.Error("the question is gone")
	}
	h.App.Nav.CloseDialog()
	h.App.Nav.ShowDialog(librarypanel.Dialog)
	if h.Settle().Doomed != "" {
		t.Error("the question stands in a dialog that was opened anew")
	}
}
