package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"bayespad/app/model"
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// Print writes one student's worksheet to Output as a page, or with Key the answers and their working.
type Print struct {
	project.Project
	Student string
	Key     bool
}

// Run implements worker.Request.
func (q Print) Run(e *worker.Engine) (*worker.Written, error) {
	if q.Assignment.SampleRows > 0 && bayes.Clean(q.Student) == "" {
		return nil, errors.New("each student has their own numbers, so type a student's identifier first")
	}
	p, err := HandOut{Project: q.Project}.studentsCopy(e)
	if err == nil {
		p, err = withOwnSample(e, p, q.Student)
	}
	if err != nil {
		return nil, err
	}
	if q.Key {
		p.Positions = q.Positions
	}
	ending := ""
	if q.Key {
		ending = ": answer key"
	}
	page := render.NewPage(cmp.Or(p.Title, "Assignment") + ending)
	page.Say("Student: "+bayes.Clean(q.Student), p.Notes)
	printGivens(e, page, p, q.Key)
	for i, key := range keysOf(e, p, q.Key) {
		posed := p.Assignment.Questions[i]
		kind := kindsIn(e).Named(posed.Kind)
		page.Heading(fmt.Sprintf("Question %d (%s)", i+1, kind.Terms(posed)))
		page.Say(kind.Prompt(posed, p))
		switch {
		case key.Undefined != "" && q.Key:
			page.Say(Excused, key.Undefined)
		case key.Undefined != "":
			page.Say(Excused)
		case q.Key && key.Problem != "":
			page.Say(MarkedByHand, key.Problem)
		case !q.Key || kind.Response == question.FreeText:
			page.Blank()
		default:
			printWorking(page, key)
		}
	}
	_, err = io.WriteString(e.Output, page.String())
	return &worker.Written{}, err
}

func printGivens(e *worker.Engine, page *render.Page, p project.Project, withArcs bool) {
	const maxPrintedRows = 200
	b, err := model.Bind(e, p.Model)
	if err != nil {
		return
	}
	if picture := b.Drawing(p); len(b.Variables) > 0 {
		if !withArcs && kindsIn(e).QuestionThatHidesArcs(p) != 0 {
			picture.Parents = make([][]int, len(b.Variables))
		}
		page.Picture(picture)
	}
	givens, _ := givensOf(e, p)
	for _, sheet := range givens {
		page.Table(sheet)
	}
	if b.Dataset == nil {
		return
	}
	if rows := b.Table.Rows; rows <= maxPrintedRows && rows*len(b.Table.Names) <= project.MaxGridCells {
		cells := model.CellsOf(b.Table, worker.Everything, worker.Everything)
		page.Table(render.Sheet{Title: p.Data.Name, Heads: cells.Names, Rows: cells.Rows})
	} else {
		page.Say("The data has " + phrase.Count(b.Table.Rows, "row") + ". Download it from the assignment's Data tab.")
	}
}

func printWorking(page *render.Page, key question.Key) {
	page.Say("Answer: " + key.Answer)
	for _, step := range key.Working {
		page.Say(step.Text)
		page.Formula(step.Formula)
		for _, sheet := range step.Tables {
			page.Table(sheet)
		}
	}
}
