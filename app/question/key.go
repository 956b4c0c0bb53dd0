package question

import (
	"bayespad/app/explain/slips"
	"bayespad/app/present/formula"
	"bayespad/app/present/parse"
	"bayespad/app/present/render"
)

// Key is the right answer to a question on one student's data.
type Key struct {
	// Undefined says why the answer comes to 0/0. Everyone then gets the points.
	Undefined string
	// Problem says why no answer could be computed. The instructor then gives the marks.
	Problem string
	Answer  string
	Working []Step
	// Choices is what a student may pick, and Accepted those that are right: several in a tie.
	Choices, Accepted []string

	Value float64
	Tied  []float64 // other values that are right too
	// Slips finds the workings that give another number.
	Slips func(parse.Reading) []slips.Finding `json:"-"`
}

// Exists reports whether there is a right answer.
func (k Key) Exists() bool { return k.Undefined == "" && k.Problem == "" }

// Step is a part of a worked solution.
type Step struct {
	Text    string          `json:",omitempty"`
	Formula formula.Formula `json:",omitempty"`
	Tables  []render.Sheet  `json:",omitempty"`
}

// Judgement is what a response is worth.
type Judgement struct {
	Right bool
	// Slip names the fault in the same words for all who made it, and Findings work it where they can.
	Slip     string
	Findings []slips.Finding
}

// The faults that have no working.
const (
	Blank      = "no answer"
	NotANumber = "an answer that is not a number"
	TooRound   = "rounding too far"
	Unknown    = "another mistake"
)

// NeedsInstructor holds where only a person can mark an answer.
func (k *Kind) NeedsInstructor(key Key) bool { return k.Response == FreeText || key.Problem != "" }
