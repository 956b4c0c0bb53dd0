package coursebook

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// worksheet is Moodle's grading worksheet, which has the marks of one assignment. The zero value stands for any other file.
//
// Its headers are in the teacher's language, so it is known by the order of its columns: the participant, the name, any fields that
// identify students, the status, optional columns such as the group, the grade, its maximum, words, and a date.
type worksheet struct {
	grade, maximum int // their places
	// isByPlace holds where the columns are in Moodle's order.
	isByPlace bool
}

func (w worksheet) isWorksheet() bool { return w != worksheet{} }

// participant matches "Participant 12" and "Teilnehmer/in12".
var participant = regexp.MustCompile(`^(\pL\D{2,})\d+$`)

var errScale = errors.New("its assignment is graded on a scale. Set its grade type to Point in Moodle, and download the worksheet again")

// worksheetOf reads a header and the rows below it.
func worksheetOf(rows []row) (worksheet, error) {
	header, students := rows[0], participantsIn(rows)
	byHeaders := worksheet{grade: header.headed("grade"), maximum: header.headed("maximum grade")}
	// A table with English names for its students would have the English "Grade", were it a worksheet.
	if students != nil && (byHeaders.grade >= 0 || identityByHeaders(header).names == nil) {
		maximum := lastSetting(students, len(header.cells), func(r row, place int) bool {
			return isMoodleNumber(r.text(place)) && (r.text(place-1) == "" || isMoodleNumber(r.text(place-1)))
		})
		if maximum > 0 {
			return worksheet{grade: maximum - 1, maximum: maximum, isByPlace: true}, nil
		}
		// In place of the maximum, a scale has its words, one to a line.
		scale := lastSetting(students, len(header.cells), func(r row, place int) bool { return strings.Contains(r.cells[place].raw, "\n") })
		if scale > 0 && byHeaders.maximum < 0 {
			return worksheet{}, errScale
		}
	}
	if byHeaders.grade < 0 || byHeaders.maximum < 0 {
		return worksheet{}, nil
	}
	return byHeaders, nil
}

// participantsIn gives the whole rows below the header that begin with the same word and a number. The first must, and most do:
// a teacher may have added a row of averages.
func participantsIn(rows []row) (students []row) {
	word, others := "", 0
	for _, r := range rows[1:] {
		if len(r.cells) < len(rows[0].cells) || r.isBlankFrom(0) {
			continue
		}
		parts := participant.FindStringSubmatch(r.text(0))
		switch {
		case parts != nil && (word == "" || parts[1] == word):
			word = parts[1]
			students = append(students, r)
		case word == "":
			return nil
		default:
			others++
		}
	}
	if others > len(students) {
		return nil
	}
	return students
}

// lastSetting finds a column that fits, is the same for all students, and has words after it. It is zero if there is none.
// It looks from the right, since in a class of one a student's number is the same for all too.
func lastSetting(students []row, width int, fits func(r row, place int) bool) int {
	const fewestBefore, fewestAfter = 3, 2
	for place := width - 1 - fewestAfter; place >= fewestBefore; place-- {
		differs := func(r row) bool {
			after := r.text(place + 1)
			return r.text(place) != students[0].text(place) || !fits(r, place) || len(wordsOf(after)) == 0 || isMoodleNumber(after)
		}
		if !slices.ContainsFunc(students, differs) {
			return place
		}
	}
	return 0
}

var moodleNumber = regexp.MustCompile(`^\d+(?:[.,]\d+)?$`)

func isMoodleNumber(text string) bool { return moodleNumber.MatchString(text) }

// points reads the maximum. Moodle does not group thousands, so 10,000 is ten.
func (w worksheet) points(r *row) float64 {
	text := r.text(w.maximum)
	if !isMoodleNumber(text) {
		return 0
	}
	points, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil {
		return 0
	}
	return points
}

// identity takes the fields between the name and the status as codes, where each student has another.
func (w worksheet) identity(rows []row) identity {
	who := identity{codes: []int{0}}
	if w.grade > 2 { // under anonymous marking there is no name
		who.names = []int{1}
	}
	known := identityByHeaders(rows[0])
	for place := 2; place < w.grade-1; place++ {
		if known.identifies(place) || holdsCodes(rows[1:], place) {
			who.codes = append(who.codes, place)
		}
	}
	return who
}

// holdsCodes lets a few students share one, so that a code which was given twice is reported, and a group's number is no code.
func holdsCodes(rows []row, place int) bool {
	filled, distinct := 0, map[string]bool{}
	for _, r := range rows {
		if r.text(place) != "" {
			filled++
			distinct[r.text(place)] = true
		}
	}
	return 2*len(distinct) > filled
}
