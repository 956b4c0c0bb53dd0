package state

import (
	"errors"
	"math"

	"bayespad/app/explain"
	"bayespad/app/feature/classify"
	"bayespad/app/model"
	"bayespad/app/present/parse"
	"bayespad/app/project"
)

// Lesson is what the user has asked to have explained. It is not part of the project.
type Lesson struct {
	Cell     model.Cell
	named    namedCell // the same cell, once its states are known
	Guess    string
	Compared project.NodeID
	// Theta is where Cell has been dragged to, if it is Moved.
	Theta float64
	Moved bool
	// Values and ChainRow choose the case of the chain rule.
	Values    *project.Map[project.NodeID, string]
	ChainRow  int
	Highlight *explain.Conditions
	Playing   bool

	Factor    classify.Pick
	CaseGuess string

	Outcome     int // counted from 1
	SecretShown bool
}

// ExplanationElement is the id of the card that explains a cell.
const ExplanationElement = "explanation"

// SelectCell opens a cell's explanation, or closes it if it is open.
func (a *App) SelectCell(cell model.Cell) {
	if cell == a.now.Lesson.Cell {
		cell = model.Cell{}
	}
	a.ProbeCell(cell)
	a.host.Reveal(ExplanationElement)
}

// ProbeCell chooses the cell that is explained, and whose θ can be dragged.
func (a *App) ProbeCell(cell model.Cell) {
	a.now.Lesson.Cell, a.now.Lesson.Guess, a.now.Lesson.Moved = cell, "", false
	a.now.Lesson.named = namedCell{}
}

// GoToCell shows a cell in its table, from anywhere.
func (a *App) GoToCell(cell model.Cell) {
	a.ShowSection(TablesTab, "")
	a.SelectNode(cell.Node)
	if info := a.scene().Node(cell.Node).Info; info != nil {
		perPage := max(1, tableCells/len(info.States))
		a.TurnTable(cell.Node, cell.Row/perPage*perPage)
	}
	a.ProbeCell(cell)
	a.host.Reveal(ExplanationElement)
}

// SetGuess takes the user's own number for the selected cell.
func (a *App) SetGuess(text string) { a.now.Lesson.Guess = text }

// SetCaseGuess takes the user's own number for the case.
func (a *App) SetCaseGuess(text string) { a.now.Lesson.CaseGuess = text }

// PickFactor opens a factor of the case, or closes it if it is open.
func (a *App) PickFactor(pick classify.Pick) {
	if pick == a.now.Lesson.Factor {
		pick = classify.Pick{}
	}
	a.now.Lesson.Factor = pick
	a.host.Reveal(ExplanationElement)
}

// Compare shows a node's table under all three estimators, or stops.
func (a *App) Compare(node project.NodeID) {
	if node == a.now.Lesson.Compared {
		node = 0
	}
	a.now.Lesson.Compared = node
}

// MoveTheta drags the probed cell away from its estimate.
func (a *App) MoveTheta(theta float64) {
	a.now.Lesson.Theta, a.now.Lesson.Moved = min(max(theta, 0), 1), true
}

// ShowRows highlights rows in the Data tab, or none.
func (a *App) ShowRows(counted *explain.Conditions) {
	a.now.Lesson.Highlight = counted
	a.ShowTab(DataTab)
}

// SetValue gives a node its value in the chain rule.
func (a *App) SetValue(node project.NodeID, state string) {
	a.now.Lesson.Values = a.now.Lesson.Values.With(node, state)
}

// WorkRow works the joint probability of a row of the data, counted from 1, or under EM its posterior.
func (a *App) WorkRow(row int) {
	a.now.Lesson.Values, a.now.Lesson.ChainRow, a.now.Learning.Row = nil, row, row
	if a.now.Tab == DataTab && a.now.Project.EM != nil {
		a.ShowSection(TablesTab, EMSection)
		a.host.Focus(ImputedRowField)
		return
	}
	a.ShowSection(TablesTab, ChainSection)
}

// ImputedRowField is the id of the text box that chooses the row whose posterior is shown.
const ImputedRowField = "em-row"

// TypeChainRow is WorkRow for a typed row number.
func (a *App) TypeChainRow(text string) error {
	row, err := a.parseRow(text)
	if err == nil {
		a.WorkRow(row)
	}
	return err
}

func (a *App) parseRow(text string) (int, error) {
	if a.now.data() == nil {
		return 0, errors.New("there is no data")
	}
	return parse.Whole(text, 1, a.now.data().Rows)
}

// SetFirstRows fits on the first rows of the data only.
func (a *App) SetFirstRows(rows int) {
	a.now.Lesson.Playing = false
	a.setFirstRows(rows)
}

func (a *App) setFirstRows(rows int) {
	p := a.now.Project
	if p.FirstRows = max(rows, 1); a.now.data() == nil || rows >= a.now.data().Rows {
		p.FirstRows = 0
	}
	a.editAs("first rows", p)
}

// Play lets the rows arrive one after another, or pauses.
func (a *App) Play() {
	if a.now.Lesson.Playing = !a.now.Lesson.Playing; !a.now.Lesson.Playing {
		return
	}
	if a.now.Project.FirstRows == 0 {
		a.setFirstRows(1)
	}
	a.plays++
	a.playOn(a.plays)
}

func (a *App) playOn(play int) {
	const beat = 280 // milliseconds
	a.host.After(beat, func() {
		if !a.now.Lesson.Playing || play != a.plays {
			return
		}
		// The last row or Undo ends the play, and so does typing or dragging. A busy worker holds it up.
		rows := a.now.Project.FirstRows
		if a.now.Lesson.Playing = rows > 0 && len(a.future)+len(a.gesture.pointers) == 0 && a.now.Draft.Field == ""; !a.now.Lesson.Playing {
			return
		}
		if a.worker.replied == nil {
			a.setFirstRows(int(math.Max(float64(rows+1), float64(rows)*1.15)))
		}
		a.playOn(play)
	})
}
