package assignment

import (
	"cmp"
	"io"
	"slices"
	"strconv"

	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

// Gradebook is the marks of a class.
type Gradebook struct {
	Questions []Summary
	Students  []Student // by their identifiers
	Rejected  []Rejected
	OutOf     float64
}

// Summary is how the class did on one question.
type Summary struct {
	ID     int
	Points float64
	Right  int
	Slips  []Slip // the commonest first
}

// Slip is a fault, and how many students made it.
type Slip struct {
	Cause    string `json:"cause"`
	Students int    `json:"students"`
}

// Student is one row of the gradebook.
type Student struct {
	Name, File string
	Submission int // its place in the pile
	Marks      []Mark
	Total      float64
}

// Mark is one cell of the gradebook.
type Mark struct {
	Points        float64
	Answer, Right string
	Slip          string `json:",omitempty"`
	// Unmarked is a free text that waits for the instructor. Undefined is a question that had no answer on this data.
	Unmarked  bool `json:",omitempty"`
	Undefined bool `json:",omitempty"`
}

// Rejected is a file that does not count.
type Rejected struct {
	File       string
	Why        string
	Submission int
}

// Grader marks hand-ins against the instructor's copy.
type Grader struct {
	*project.Assignment
	Network *project.Network
	Version string
	// Keys gives the key of each question on a student's data.
	Keys     func(student string) ([]Key, error)
	Progress func(float64)
}

// Grade marks a pile. Of a student's several hand-ins, the latest counts.
func (g Grader) Grade(pile []project.Submission) (*Gradebook, error) {
	book, latest := &Gradebook{}, map[string]int{}
	for i, s := range pile {
		if g.fault(s) != "" {
			continue
		}
		if other, seen := latest[bayes.Fold(s.HandIn.Student)]; !seen || s.HandIn.Time > pile[other].HandIn.Time {
			latest[bayes.Fold(s.HandIn.Student)] = i
		}
	}
	for i, s := range pile {
		g.Progress(float64(i) / float64(len(pile)))
		why := g.fault(s)
		if why == "" && latest[bayes.Fold(s.HandIn.Student)] != i {
			why = "it is a duplicate: " + phrase.Quote(s.HandIn.Student) + " also handed in " + pile[latest[bayes.Fold(s.HandIn.Student)]].File + ", which is no older and counts"
		}
		if why != "" {
			book.Rejected = append(book.Rejected, Rejected{s.File, phrase.Sentence(why), i})
			continue
		}
		keys, err := g.Keys(s.HandIn.Student)
		if err != nil {
			return nil, err
		}
		book.Students = append(book.Students, g.student(s, i, keys))
	}
	slices.SortFunc(book.Students, func(a, b Student) int { return cmp.Compare(bayes.Fold(a.Name), bayes.Fold(b.Name)) })
	for i, q := range g.Questions {
		book.Questions, book.OutOf = append(book.Questions, book.summary(i, q)), book.OutOf+q.Points
	}
	return book, nil
}

func (g Grader) fault(s project.Submission) string {
	switch {
	case s.HandIn == nil:
		return cmp.Or(s.Problem, "it is empty")
	case s.HandIn.Assignment != g.ID:
		return "it is for another assignment, " + phrase.Quote(cmp.Or(s.HandIn.Title, "Untitled"))
	case s.HandIn.Version != g.Version:
		return phrase.Quote(s.HandIn.Student) + " solved another version: the questions, the network or the data differ from this copy's" +
			map[bool]string{true: ", or the estimator of the tables that are sampled from"}[g.SampleRows > 0] + ". Put them back, or grade it on the copy that you shared"
	case s.HandIn.Practice && g.Graded:
		return phrase.Quote(s.HandIn.Student) + " solved it in practice mode, which shows the solutions. To count it, set this copy to Practice"
	}
	return ""
}

func (g Grader) student(s project.Submission, place int, keys []Key) Student {
	student := Student{Name: bayes.Clean(s.HandIn.Student), File: s.File, Submission: place}
	for i, q := range g.Questions {
		response := s.HandIn.Responses.Get(q.ID)
		mark := Mark{Answer: Written(response), Right: keys[i].Answer, Undefined: keys[i].Undefined != ""}
		if given, marked := s.Marks.All()[q.ID]; q.Kind == project.TextQuestion {
			mark.Points, mark.Unmarked = min(max(given, 0), q.Points), !marked && !response.IsBlank()
		} else if judgement := Judge(q, keys[i], response, g.Network); judgement.Right {
			mark.Points = q.Points
		} else {
			mark.Slip = judgement.Slip
		}
		student.Marks, student.Total = append(student.Marks, mark), student.Total+mark.Points
	}
	return student
}

func (b *Gradebook) summary(i int, q project.Question) Summary {
	s := Summary{ID: q.ID, Points: q.Points}
	for _, student := range b.Students {
		mark := student.Marks[i]
		switch at := slices.IndexFunc(s.Slips, func(slip Slip) bool { return slip.Cause == mark.Slip }); {
		case mark.Slip == "" && mark.Points == q.Points:
			s.Right++
		case at >= 0:
			s.Slips[at].Students++
		case mark.Slip != "":
			s.Slips = append(s.Slips, Slip{mark.Slip, 1})
		}
	}
	slices.SortStableFunc(s.Slips, func(a, b Slip) int { return b.Students - a.Students })
	return s
}

// Unmarked counts the free texts that wait for the instructor.
func (b *Gradebook) Unmarked() (n int) {
	for _, student := range b.Students {
		for _, mark := range student.Marks {
			if mark.Unmarked {
				n++
			}
		}
	}
	return n
}

// Earned is the points as text, and blank while they are not known.
func (m Mark) Earned() string {
	if m.Unmarked {
		return ""
	}
	return plain(m.Points)
}

func plain(points float64) string { return strconv.FormatFloat(points, 'g', 9, 64) }

// WriteCSV writes the marks and then the answers, so that no student's text runs as a formula.
func (b *Gradebook) WriteCSV(w io.Writer) error {
	line := func(lead []string, mark, answer func(int) string, file string) []string {
		for _, cell := range []func(int) string{mark, answer} {
			for i := range b.Questions {
				lead = append(lead, cell(i))
			}
		}
		return append(lead, file)
	}
	out := dataset.NewWriter(w)
	out.Row(line([]string{"student", "total", "out of"},
		func(i int) string { return "Q" + strconv.Itoa(i+1) }, func(i int) string { return "answer " + strconv.Itoa(i+1) }, "file")...)
	for _, s := range b.Students {
		out.Row(line([]string{s.Name, plain(s.Total), plain(b.OutOf)},
			func(i int) string { return s.Marks[i].Earned() }, func(i int) string { return s.Marks[i].Answer }, s.File)...)
	}
	return out.Flush()
}
