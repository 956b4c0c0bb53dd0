package stored

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"bayespad/app/project"
	"bayespad/bayes"
)

// HandInVersion is the format of hand-in files, and MaxHandInBytes their limit.
const (
	HandInVersion  = 3
	MaxHandInBytes = 1 << 20
)

// EncodeHandIn writes the file.
func EncodeHandIn(h *project.HandIn) []byte {
	text, _ := json.MarshalIndent(h, "", "  ") // only text
	return append(text, '\n')
}

// textMark starts a hand-in that is given as text.
const textMark = "bayespad-hand-in:"

// HandInText is the hand-in in letters that a course system's text box leaves alone.
func HandInText(h *project.HandIn) string {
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

// ErrHandInTooLarge refuses a file past MaxHandInBytes.
var ErrHandInTooLarge = errors.New("it is past the 1 MB that a hand-in can have")

// markup is what a course system's editor may break a long word with: tags, entities, and spaces that do not show.
var markup = regexp.MustCompile(`<[^<>]*>|&#?\w+;|[\t\x{a0}\x{ad}\x{200b}]`)

// Submit reads a file of this size, whose text is needed only if it is within MaxHandInBytes.
// A file may hold several hand-ins as text, among any other words.
func Submit(file string, size int64, text string) (submissions project.Pile) {
	refused := func(why string) project.Pile { return project.Pile{{File: file, Problem: why}} }
	switch {
	case strings.HasSuffix(strings.ToLower(file), ".zip"):
		return refused("it is an archive. Unzip it, and drop the files that it holds")
	case size > MaxHandInBytes:
		return refused(ErrHandInTooLarge.Error())
	case json.Valid([]byte(text)) || !strings.Contains(text, textMark):
		return project.Pile{submitJSON(file, text)}
	}
	for _, payload := range strings.Split(text, textMark)[1:] {
		unpacked, err := UnpackLink(markup.ReplaceAllString(payload, ""))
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

func submitJSON(file, text string) project.Submission {
	h := &project.HandIn{}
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
		return project.Submission{File: file, HandIn: h}
	}
	return project.Submission{File: file, Problem: err.Error()}
}
