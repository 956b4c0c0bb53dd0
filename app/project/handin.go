package project

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"bayespad/bayes"
)

// Solution is a student's work. A project that has one is a student's copy of an assignment.
type Solution struct {
	Student   string              `json:"student,omitempty"`
	Responses *Map[int, Response] `json:"answers,omitempty"` // by the question's ID
}

// Response is an answer as it was typed or drawn.
type Response struct {
	Text string     `json:"text,omitempty"`
	Arcs []NamedArc `json:"arcs,omitempty"`
}

// IsBlank holds where nothing was typed or drawn.
func (r Response) IsBlank() bool { return strings.TrimSpace(r.Text) == "" && len(r.Arcs) == 0 }

// Equal reports whether two responses are the same.
func (r Response) Equal(other Response) bool {
	return r.Text == other.Text && slices.Equal(r.Arcs, other.Arcs)
}

// HandInVersion is the format of hand-in files, and MaxHandInBytes their limit.
const (
	HandInVersion  = 1
	MaxHandInBytes = 1 << 20
)

// HandIn is the file that a student hands in. It has no marks.
type HandIn struct {
	Format     int    `json:"bayespadHandIn"`
	Assignment string `json:"assignment"`
	Title      string `json:"title,omitempty"`
	// Version stands for all that decides the right answers.
	Version  string `json:"version"`
	Time     string `json:"time"`               // RFC 3339 in UTC, by the student's clock
	Practice bool   `json:"practice,omitempty"` // the student could see the solutions
	Solution
}

// Encode writes the file.
func (h *HandIn) Encode() []byte {
	text, _ := json.MarshalIndent(h, "", "  ") // only text
	return append(text, '\n')
}

// Submission is a file that the instructor has collected, with a HandIn or else a Problem.
type Submission struct {
	File    string  `json:"file"`
	HandIn  *HandIn `json:"handIn,omitempty"`
	Problem string  `json:"problem,omitempty"`
	// Marks has the points that the instructor gave, by the question's ID.
	Marks *Map[int, float64] `json:"marks,omitempty"`
}

// Pile is the files collected so far.
type Pile []Submission

// All lists them. A nil Pile has none.
func (p *Pile) All() []Submission {
	if p == nil {
		return nil
	}
	return *p
}

// Edit applies change to a copy.
func (p *Pile) Edit(change func(Pile) Pile) *Pile {
	if next := change(slices.Clone(p.All())); len(next) > 0 {
		return &next
	}
	return nil
}

// IsHandIn reports whether a file starts as a hand-in does.
func IsHandIn(start string) bool {
	// A project holds the hand-ins that were collected in it.
	before, _, found := strings.Cut(start, `"bayespadHandIn"`)
	return found && !strings.Contains(before, `"handIns"`)
}

// Submit reads a file of this size, whose text is needed only if it is within MaxHandInBytes.
func Submit(file string, size int64, text string) Submission {
	h := &HandIn{}
	err := json.Unmarshal([]byte(text), h)
	switch {
	case strings.HasSuffix(strings.ToLower(file), ".zip"):
		err = errors.New("it is an archive. Unzip it, and drop the files that it holds")
	case size > MaxHandInBytes:
		err = errors.New("it is past the 1 MB that a hand-in can have")
	case h.Format > HandInVersion:
		err = ErrNewer
	case !IsHandIn(text):
		err = errors.New("it is not a hand-in. Ask for the file that the button Hand in downloads")
	case err != nil:
		err = fmt.Errorf("it is damaged or cut short (%w). Ask for it again", err)
	case h.Format < 1 || bayes.Clean(h.Student) == "":
		err = errors.New("it is damaged: it lacks its format or its student. Ask for it again")
	default:
		return Submission{File: file, HandIn: h}
	}
	return Submission{File: file, Problem: err.Error()}
}
