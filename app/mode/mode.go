// Package mode says what may be seen and done in the page.
//
// A feature asks for the right that it needs, and never who the user is. So a further kind of user changes only this file,
// and the one place that picks the mode.
package mode

// Right is something that some users may do.
type Right uint8

const (
	// Edit changes the network, the data and all that is written about them, and gives them to others.
	// It is the zero Right, so a command that names none is kept from students.
	Edit Right = iota
	// SeeNumbers shows the network's tables and beliefs, which could give an answer away.
	SeeNumbers
	// DrawArcs changes the arcs of the network.
	DrawArcs
	// Answer works on a student's copy of an assignment.
	Answer
	// Arrange selects and moves nodes, and uses the keys of the canvas.
	Arrange
	// Browse opens other projects, and keeps this one in the browser.
	Browse
	// Look is for what everyone may do, such as zooming or asking for help.
	Look
)

// Mode is a set of rights.
type Mode uint8

const (
	// Author is anyone who works on a project of their own.
	Author Mode = 1<<Edit | 1<<SeeNumbers | 1<<DrawArcs | 1<<Arrange | 1<<Browse | 1<<Look
	// Student answers an assignment.
	Student Mode = 1<<Answer | 1<<Arrange | 1<<Browse | 1<<Look
	// Lab is a student in one of the tabs that the assignment allows.
	Lab = Student | 1<<SeeNumbers
)

// Drawing is the mode of a lab that lets students change its graph.
func (m Mode) Drawing() Mode { return m | 1<<DrawArcs }

// Presenter is the mode while a block fills the screen. A slip of the hand must not move a node before the class.
func (m Mode) Presenter() Mode { return m &^ (1 << Arrange) }

// Course is the mode inside a course system, where the next student may use the same browser.
func (m Mode) Course() Mode { return m &^ (1 << Browse) }

// May reports whether the mode has a right.
func (m Mode) May(right Right) bool { return m&(1<<right) != 0 }
