package scorm

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"bayespad/app/project"
	"bayespad/app/project/frozen"
	"bayespad/app/project/stored"
)

// MaxRecord is how many characters of cmi.suspend_data a system must keep.
// Some take more and cut it later without a word, so more is never tried.
const MaxRecord = 4096

// Record is a student's work in one attempt.
type Record struct {
	// Key unlocks the attempt's spare copy.
	Key Key
	// Edited is the time of the last change, in Unix milliseconds.
	Edited int64
	// HandedIn holds where these very answers were handed in.
	HandedIn bool
	Work     project.HandIn
}

// A record's text ends in a hand-in as text, so an instructor can paste all of it under Grade.
// It has no quotes or other characters that a system might escape.
const headForm = "bayespad-1 key %s edited %d handed-in %t "

func (r Record) text() string {
	return fmt.Sprintf(headForm, r.Key, r.Edited, r.HandedIn) + stored.HandInText(&r.Work)
}

// ParseRecord reads cmi.suspend_data. A record that was cut short gives an error, and still its Key.
func ParseRecord(text string) (r Record, err error) {
	_, err = fmt.Sscanf(text, headForm, &r.Key, &r.Edited, &r.HandedIn)
	if err != nil {
		return Record{}, err
	}
	read := stored.Submit("", int64(len(text)), text)[0]
	if read.HandIn == nil {
		return Record{Key: r.Key}, errors.New(read.Problem)
	}
	r.Work = *read.HandIn
	return r, nil
}

// leftOut stands in the record for an answer that does not fit. Both the student and the instructor may come to read it.
const leftOut = "[Too long for the course system. This answer is in the browser where it was written, and in the file of answers.]"

// Fit returns the text for cmi.suspend_data. It leaves out the longest answers until the rest fit, and lists their questions' IDs.
func (r Record) Fit() (text string, without []int) {
	text = r.text()
	if len(text) <= MaxRecord {
		return text, nil
	}
	r.Work.Time = secondBefore(r.Work.Time) // so that the whole hand-in counts, where an instructor has both
	for _, id := range longestFirst(r.Work.Responses) {
		r.Work.Responses = r.Work.Responses.With(id, project.Response{Text: leftOut})
		without = append(without, id)
		text = r.text()
		if len(text) <= MaxRecord {
			break
		}
	}
	return text, without
}

func secondBefore(stamp string) string {
	at, _ := time.Parse(time.RFC3339, stamp) // a damaged time becomes the earliest
	return at.Add(-time.Second).Format(time.RFC3339)
}

func longestFirst(responses *frozen.Map[int, project.Response]) (ids []int) {
	sizes := map[int]int{}
	for id, response := range responses.All() {
		text, _ := json.Marshal(response) // it is stored as JSON
		sizes[id] = len(text)
		ids = append(ids, id)
	}
	slices.SortFunc(ids, func(a, b int) int { return cmp.Or(sizes[b]-sizes[a], a-b) })
	return ids
}

// Missing lists the IDs of the questions whose answers were left out of the record.
func (r Record) Missing() (ids []int) {
	for id, response := range r.Work.Responses.All() {
		if response.Text == leftOut {
			ids = append(ids, id)
		}
	}
	return ids
}

// FilledFrom takes the answers that were left out from this browser's spare copy.
func (r Record) FilledFrom(spare Record) Record {
	for _, id := range r.Missing() {
		if !spare.Work.Responses.Get(id).IsBlank() {
			r.Work.Responses = r.Work.Responses.With(id, spare.Work.Responses.Get(id))
		}
	}
	return r
}
