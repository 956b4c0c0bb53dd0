package page

import (
	"bayespad/app/explain"
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/datafile"
	"bayespad/app/session"
)

// These events ask another feature to do something. A *question.Pointing is one too:
// each panel fills in what its user has pointed at.
type (
	// ShowCell goes to a cell in its table.
	ShowCell struct{ Cell model.Cell }
	// ExplainCell selects a cell, and shows where its number comes from.
	ExplainCell struct{ Cell model.Cell }
	// ShownTables is answered with the tables that are listed, if any, and the cell that is selected.
	ShownTables struct {
		Tables *model.Tables
		Cell   model.Cell
	}
	// ShowRows highlights, in the Data tab, the rows that a cell counted.
	ShowRows struct{ Counted *explain.Conditions }
	// WorkRow works a row of the data, counted from 1: its joint probability, or with Posterior what EM makes of its gaps.
	WorkRow struct {
		Row       int
		Posterior bool
	}

	// FrameNetwork shows the whole network.
	FrameNetwork struct{}
	// LayOut gives the nodes new places, as part of the last edit.
	LayOut struct{}

	// ChooseData asks the user for a data file.
	ChooseData struct{}
	// ChooseTest asks for a test file, and reads it as the data was.
	ChooseTest struct{}
	// ChangeTestFormat lets the user say how the test file is written.
	ChangeTestFormat struct{}
	// TestRead offers the rows of a test file to the classifier.
	TestRead struct{ Source *datafile.File }
	// Reverse takes the other choice of a decision about the data.
	Reverse struct{ Decision model.Decision }
	// ReadRows loads a file that is written as Bayespad writes them.
	ReadRows struct {
		File session.File
		Use  func(*datafile.File)
	}
	// RedrawFromColumns replaces the network with a node for each column.
	RedrawFromColumns struct{}

	// OpenExample starts a new project from an example.
	OpenExample struct {
		Name string
		// From, unless it is empty, names the open project on a way back to it.
		From string
	}

	// ShowTimeline goes to the beliefs of a sequence.
	ShowTimeline struct{}

	// Reveal shows a number that a step has hidden.
	Reveal struct{ Number string }
	// SlideKey offers a key that was pressed while a block is shown.
	SlideKey struct {
		session.Key
		Taken bool
	}

	// Shared says that students may now have this edition of the assignment.
	Shared struct{ Edition *project.Edition }
	// ChooseHandIns asks the user for hand-ins to grade.
	ChooseHandIns struct{}

	// PackForCourse downloads an edition as a package for a course system. Payload is that of the students' link.
	PackForCourse struct {
		Edition *project.Edition
		Payload string
	}
	// Sign gives a student's copy the identifier that a course system has for the student.
	Sign struct{ Student string }
	// HandingIn offers a student's hand-in. Unless a listener has Taken it, the student gets it as a file.
	HandingIn struct {
		HandIn *project.HandIn
		Taken  bool
	}
)

// Emitter returns a handler that emits an event, as a button needs.
func Emitter[E any](p *Page, event E) func() {
	return func() { session.Emit(p.Session, event) }
}
