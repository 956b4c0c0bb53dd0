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

// textMark starts a hand-in that is given as text.
const textMark = "bayespad-hand-in:"

// Text is the hand-in in letters that a course system's text box leaves alone.
func (h *HandIn) Text() string {
	text, _ := json.Marshal(h) // only text
	return textMark + PackLink(text)
}

// IsHandIn reports whether a file starts as a hand-in does, or has one as text.
func IsHandIn(start string) bool {
	if !strings.HasPrefix(strings.TrimSpace(start), "{") {
		return strings.Contains(start, textMark)
	}
	// A project holds the hand-ins that were collected in it.
	before, _, found := strings.Cut(start, `"bayespadHandIn"`)
	return found && !strings.Contains(before, `"handIns"`)
}

// Submit reads a file of this size, whose text is needed only if it is within MaxHandInBytes.
// A file may hold several hand-ins as text, among any other words.
func Submit(file string, size int64, text string) (submissions Pile) {
	refused := func(why string) Pile { return Pile{{File: file, Problem: why}} }
	switch {
	case strings.HasSuffix(strings.ToLower(file), ".zip"):
		return refused("it is an archive. Unzip it, and drop the files that it holds")
	case size > MaxHandInBytes:
		return refused("it is past the 1 MB that a hand-in can have")
	case json.Valid([]byte(text)) || !strings.Contains(text, textMark):
		return Pile{submitJSON(file, text)}
	}
	for _, payload := range strings.Split(text, textMark)[1:] {
		unpacked, err := UnpackLink(payload)
		switch {
		case errors.Is(err, ErrNewer):
			submissions = append(submissions, refused(err.Error())...)
		case err != nil || len(unpacked) > MaxHandInBytes:
			submissions = append(submissions, refused("its text is damaged or cut short. Ask for all of it again")...)
		default:
			submissions = append(submissions, submitJSON(file, string(unpacked)))
		}
	}
	return submissions
}

func submitJSON(file, text string) Submission {
	h := &HandIn{}
	err := json.Unmarshal([]byte(text), h)
	switch {
	case h.Format > HandInVersion:
		err = ErrNewer
	case !IsHandIn(text):
		err = errors.New("it is not a hand-in. Ask for the file or the text that the button Hand in gives")
	case err != nil:
		err = fmt.Errorf("it is damaged or cut short (%w). Ask for it again", err)
	case h.Format < 1 || bayes.Clean(h.Student) == "":
		err = errors.New("it is damaged: it lacks its format or its student. Ask for it again")
	default:
		return Submission{File: file, HandIn: h}
	}
	return Submission{File: file, Problem: err.Error()}
}
