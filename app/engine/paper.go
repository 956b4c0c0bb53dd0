package engine

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"bayespad/app/assignment"
	"bayespad/app/present/export"
	f "bayespad/app/present/formula"
	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// Pose asks for the questions as one student gets them.
type Pose struct{ Deal }

// Paper answers Pose.
type Paper struct {
	// Givens are the numbers that the questions need, besides the data.
	Givens       []export.Sheet
	ShowsParents bool                   // in a given table
	Keys         map[int]assignment.Key // by the question's ID, and without working
}

// Run implements Request.
func (q Pose) Run(e *Engine) (*Paper, error) {
	p, err := q.dealt(e, q.Student)
	if err != nil {
		return nil, err
	}
	paper := &Paper{Givens: e.givens(p), Keys: map[int]assignment.Key{}}
	paper.ShowsParents = slices.ContainsFunc(paper.Givens, func(s export.Sheet) bool { return strings.Contains(s.Title, " | ") })
	for i, key := range e.keys(p, false) {
		key.Working = nil
		paper.Keys[p.Assignment.Questions[i].ID] = key
	}
	return paper, nil
}

// maxGivenCells is as much of the typed tables as a worksheet can hold.
const maxGivenCells = 2000

func (e *Engine) givens(p project.Project) (sheets []export.Sheet) {
	if h := p.Hypotheses; h != nil {
		w, _ := Weigh{Model: p.Model, Hypotheses: h}.Run(e)
		sheet := export.Sheet{Title: "Hypotheses. Observed: " + w.Seen(), Heads: slices.Concat([]string{"hypothesis", "prior"}, h.Outcomes)}
		if h.Column != "" {
			sheet.Title = "Hypotheses. The observations are the column " + h.Column
		}
		for _, one := range w.Hypotheses {
			sheet.Rows = append(sheet.Rows, append([]string{one.Name}, inFull(append([]float64{one.Prior}, one.P...))...))
		}
		sheets = append(sheets, sheet)
	}
	b, err := e.bindValid(p.Model)
	cells := 0
	for node := 0; err == nil && node < len(b.Variables); node++ {
		t, _ := b.tableOf(node) // maximum likelihood does not fail
		if prior := t.node.Prior; len(prior) > 0 && t.origin != Typed {
			sheet := export.Sheet{Title: "The table of " + t.Name + " has its own α", Heads: []string{"state", "α"}}
			for _, state := range slices.Sorted(maps.Keys(prior)) {
				sheet.Rows = append(sheet.Rows, []string{cmp.Or(state, "any other"), bayes.FormatNumber(prior[state])})
			}
			sheets = append(sheets, sheet)
		}
		if t.origin == Tallied || t.origin == Typed && p.Assignment.Asks(project.ProbabilityQuestion) {
			if cells += t.rows * len(t.States); cells <= maxGivenCells {
				sheets = append(sheets, t.given())
			}
		}
	}
	return sheets
}

func inFull(numbers []float64) []string {
	texts := make([]string, len(numbers))
	for i, x := range numbers {
		texts[i] = strconv.FormatFloat(x, 'g', 10, 64)
	}
	return texts
}

func (t *nodeTable) given() export.Sheet {
	parents := t.b.Names(t.b.Parents[t.index])
	sheet := export.Sheet{Title: f.Conditional(t.Name, parents), Heads: slices.Concat(parents, t.States)}
	if t.origin == Tallied {
		sheet.Title = "Counts for " + sheet.Title
	}
	for r := range t.rows {
		row := t.row(r)
		if t.origin == Tallied {
			row.P = row.Counts
		}
		sheet.Rows = append(sheet.Rows, append(row.Given, inFull(row.P)...))
	}
	return sheet
}

// Check asks what a student's response is worth.
type Check struct {
	Deal
	Question  int
	Responses *project.Map[int, project.Response]
}

// Feedback answers Check.
type Feedback struct {
	assignment.Judgement
	Key assignment.Key
}

// Run implements Request.
func (q Check) Run(e *Engine) (*Feedback, error) {
	p, err := q.dealt(e, q.Student)
	at := q.Assignment.Index(q.Question)
	if err != nil || at < 0 {
		return nil, cmp.Or(err, errors.New("that question is gone"))
	}
	question := q.Assignment.Questions[at]
	key := e.keyOf(p, question.Ask, true)
	return &Feedback{assignment.Judge(question, key, q.Responses.Get(q.Question), p.Network), key}, nil
}

// Rehearse asks which questions students' samples can leave without an answer.
type Rehearse struct{ Coursework }

// Warnings answers Rehearse, by the question's ID.
type Warnings map[int]string

// Run implements Request.
func (q Rehearse) Run(e *Engine) (*Warnings, error) {
	const trials = 100
	p, err := q.handout(e)
	if err != nil {
		return nil, err
	}
	version, err := e.version(p)
	if err != nil {
		return nil, err
	}
	return e.warnings.get(version, nil, func() (*Warnings, error) {
		failures, why, problems := map[int]int{}, map[int]string{}, map[int]string{}
		for trial := range trials {
			e.Progress(float64(trial) / trials)
			dealt, err := e.deal(p, "trial "+strconv.Itoa(trial))
			if err != nil {
				return nil, err
			}
			for i, key := range e.keys(dealt, false) {
				problems[i] = cmp.Or(problems[i], key.Problem)
				if key.Undefined != "" {
					failures[i], why[i] = failures[i]+1, key.Undefined
				}
			}
		}
		warnings := Warnings{}
		for i, question := range p.Assignment.Questions {
			switch n := failures[i]; {
			case problems[i] != "":
				warnings[question.ID] = assignment.Broken + problems[i]
			case n == trials:
				warnings[question.ID] = assignment.Unanswerable + why[i]
			case n > 0:
				warnings[question.ID] = fmt.Sprintf("%d of %d trial samples leave this undefined. %s Such a student gets the points. More rows or smoothing would help.", n, trials, why[i])
			case question.NeedsEveryRow(p.Network):
				warnings[question.ID] = fmt.Sprintf("Without smoothing a sample can leave this undefined, though none of %d trials did. Such a student gets the points.", trials)
			}
		}
		return &warnings, nil
	})
}

// Print writes one student's worksheet to Output as a page, or with Key the answers and their working.
type Print struct {
	project.Project
	Student string
	Key     bool
}

// Run implements Request.
func (q Print) Run(e *Engine) (*Exported, error) {
	if q.Assignment.SampleRows > 0 && bayes.Clean(q.Student) == "" {
		return nil, errors.New("each student has their own numbers, so type a student's identifier first")
	}
	p, err := HandOut{q.Project}.copy(e)
	if err == nil {
		p, err = e.deal(p, q.Student)
	}
	if err != nil {
		return nil, err
	}
	if q.Key {
		p.Positions = q.Positions
	}
	page := export.NewPage(cmp.Or(p.Title, "Assignment") + map[bool]string{true: ": answer key"}[q.Key])
	page.Say("Student: "+bayes.Clean(q.Student), p.Notes)
	e.printGivens(page, p, q.Key)
	for i, key := range e.keys(p, q.Key) {
		question := p.Assignment.Questions[i]
		page.Heading(fmt.Sprintf("Question %d (%s)", i+1, assignment.Terms(question)))
		switch page.Say(assignment.Prompt(question, p)); {
		case key.Undefined != "":
			page.Say(assignment.Excused, map[bool]string{true: key.Undefined}[q.Key])
		case q.Key && key.Problem != "":
			page.Say(assignment.MarkedByHand, key.Problem)
		case !q.Key || question.Kind == project.TextQuestion:
			page.Blank()
		default:
			printWorking(page, key)
		}
	}
	_, err = io.WriteString(e.Output, page.String())
	return &Exported{}, err
}

func (e *Engine) printGivens(page *export.Page, p project.Project, withArcs bool) {
	const maxPrintedRows = 200
	b, err := e.bind(p.Model)
	if err != nil {
		return
	}
	if picture := b.drawing(p); len(b.Variables) > 0 {
		if !withArcs && p.HiddenBy() != 0 {
			picture.Parents = make([][]int, len(b.Variables))
		}
		page.Picture(picture)
	}
	for _, sheet := range e.givens(p) {
		page.Table(sheet)
	}
	if b.reading == nil {
		return
	}
	if cells, _ := (Read{Source: p.Data}).Run(e); cells.Whole && len(cells.Rows) <= maxPrintedRows {
		page.Table(export.Sheet{Title: p.Data.Name, Heads: cells.Names, Rows: cells.Rows})
	} else {
		page.Say("The data has " + phrase.Count(b.table.Rows, "row") + ". Download it from the assignment's Data tab.")
	}
}

func printWorking(page *export.Page, key assignment.Key) {
	page.Say("Answer: " + key.Answer)
	for _, step := range key.Working {
		page.Say(step.Text)
		page.Formula(step.Formula)
		for _, sheet := range step.Tables {
			page.Table(sheet)
		}
	}
}
