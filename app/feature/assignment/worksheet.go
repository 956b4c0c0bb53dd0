package assignment

import (
	"cmp"
	"maps"
	"slices"

	"bayespad/app/model"
	"bayespad/app/present/format"
	f "bayespad/app/present/formula"
	"bayespad/app/present/render"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/worker"
	"bayespad/bayes"
)

// SetQuestions asks for the questions of the open part, as one student gets them.
type SetQuestions struct{ Deal }

// Worksheet answers SetQuestions.
type Worksheet struct {
	// Givens are the numbers that the questions need, besides the data.
	Givens       []render.Sheet
	ShowsParents bool // in a given table
	// Revealing has the questions that tell of the arcs, or need tables that do. While a graph is asked for, they must wait.
	Revealing map[int]bool
	Keys      map[int]question.Key // by the question's ID, and without working
}

// Run implements worker.Request.
func (q SetQuestions) Run(e *worker.Engine) (*Worksheet, error) {
	p, err := q.dealt(e, q.Student)
	if err != nil {
		return nil, err
	}
	return worksheetOf(e, p.OpenPartAlone(), false), nil
}

func worksheetOf(e *worker.Engine, part project.Project, withWorking bool) *Worksheet {
	worksheet := &Worksheet{Keys: map[int]question.Key{}, Revealing: map[int]bool{}}
	worksheet.Givens, worksheet.ShowsParents = givensOf(e, part)
	paper := paperOf(e, part, withWorking)
	hiding := paper.kinds.QuestionsThatHideArcs(part)
	for _, q := range part.Assignment.Questions {
		kind, key := paper.kinds.Named(q.Kind), paper.key(q)
		if !withWorking {
			key.Working = nil
		}
		worksheet.Keys[q.ID] = key
		if kind.NamesParents || kind.NeedsTypedTables && worksheet.ShowsParents || slices.Index(hiding, q.ID) > 0 {
			worksheet.Revealing[q.ID] = true
		}
	}
	return worksheet
}

// maxGivenCells is as much of the typed tables as a worksheet can hold.
const maxGivenCells = 2000

func givensOf(e *worker.Engine, p project.Project) (sheets []render.Sheet, showsParents bool) {
	asked := kindsIn(e).AskedIn(p.Assignment)
	for _, kind := range asked {
		if kind.Subject == nil || kind.Subject.Givens == nil {
			continue
		}
		sheet := kind.Subject.Givens(e, p)
		isListed := slices.ContainsFunc(sheets, func(other render.Sheet) bool { return other.Title == sheet.Title })
		if sheet.Rows != nil && !isListed {
			sheets = append(sheets, sheet)
		}
	}
	needsTyped := slices.ContainsFunc(asked, func(kind *question.Kind) bool { return kind.NeedsTypedTables })
	b, err := model.BindValid(e, p.Model)
	cells := 0
	for node := 0; err == nil && node < len(b.Variables); node++ {
		t, _ := b.TableOf(node) // only the estimator can fail, and the givens do without it
		if prior := t.Node.Prior; len(prior) > 0 && t.Origin.HasCounts {
			sheet := render.Sheet{Title: "The table of " + t.Name + " has its own α", Heads: []string{"state", "α"}}
			for _, state := range slices.Sorted(maps.Keys(prior)) {
				sheet.Rows = append(sheet.Rows, []string{cmp.Or(state, "any other"), bayes.FormatNumber(prior[state])})
			}
			sheets = append(sheets, sheet)
		}
		if !t.Origin.FromData && (t.Origin.HasCounts || needsTyped) {
			cells += t.RowCount * len(t.States)
			if cells <= maxGivenCells {
				sheets = append(sheets, givenSheet(t))
				showsParents = showsParents || len(t.Node.Parents) > 0
			}
		}
	}
	return sheets, showsParents
}

func givenSheet(t *model.NodeTable) render.Sheet {
	parents := t.Bound.Names(t.Bound.Parents[t.Index])
	sheet := render.Sheet{Title: f.Conditional(t.Name, parents), Heads: slices.Concat(parents, t.States)}
	if t.Origin.HasCounts {
		sheet.Title = "Counts for " + sheet.Title
	}
	if t.Node.EarlierOf != 0 {
		sheet.Title += ", which is the table of step 1"
	}
	for r := range t.RowCount {
		var numbers []float64
		if t.Origin.HasCounts {
			numbers = t.Counts.Row(r)
		} else {
			numbers = t.Row(r).P
		}
		sheet.Rows = append(sheet.Rows, append(t.Bound.Given(t.Index, r), format.InFull(numbers)...))
	}
	return sheet
}
