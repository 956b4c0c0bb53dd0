package view_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"bayespad/app/feature/assignment"
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/state"
	"bayespad/app/state/statetest"
	"bayespad/bayes/estimate"
)

// useFeature does in one step what random clicks would seldom reach.
func (s *session) useFeature(now state.State) {
	features := s.projectFeatures(now)
	if len(now.Project.Network.Nodes) > 0 && now.Overview.Result != nil && !now.Solving() {
		maps.Copy(features, s.networkFeatures(now))
	}
	name := pick(s.monkey, slices.Sorted(maps.Keys(features)))
	s.steps = append(s.steps, name)
	features[name]()
}

func (s *session) projectFeatures(now state.State) map[string]func() {
	app := s.host.App
	features := map[string]func(){
		"open a tab": func() { app.ShowSection(pick(s.monkey, state.TabsOf(now.Project)), "") },
		"undo":       func() { app.Run(state.Undo) },
	}
	if now.Solving() {
		features["answer"] = func() { app.Respond(pick(s.monkey, now.Project.Assignment.Questions).ID, pick(s.monkey, monkeyTexts)) }
		return features
	}
	features["add a node"] = func() { app.Run(state.AddNode); app.FinishRename() }
	features["add a question"] = func() { app.AddQuestion(pick(s.monkey, state.Kinds).Name) }
	features["change the estimator"] = func() { app.SetMethod(pick(s.monkey, estimate.Methods)) }
	if data := now.Overview.Result; data != nil && data.Data != nil {
		features["weigh a column"] = func() { s.weighColumn(pick(s.monkey, data.Data.Columns)) }
		features["add a test file"] = func() {
			s.host.Chosen = s.host.NewFile("test.csv", []byte(strings.Join(namesOf(data.Data), ",")+"\n"+firstStates(data.Data)))
			app.ChooseTest()
		}
		features["read the file again"] = func() {
			if app.ChangeFormat(); s.host.Settle().Dialog == state.FormatDialog {
				app.Reread()
			}
		}
	}
	if now.Project.Assignment != nil && len(now.Project.Assignment.Questions) > 0 {
		features["share, solve and collect"] = s.collectHandIn
	}
	return features
}

func namesOf(data *model.DataInfo) (names []string) {
	for _, column := range data.Columns {
		names = append(names, column.Name)
	}
	return names
}

func firstStates(data *model.DataInfo) string {
	var cells []string
	for _, column := range data.Columns {
		cells = append(cells, append(slices.Clip(column.States), "1")[0])
	}
	return strings.Join(cells, ",")
}

func (s *session) networkFeatures(now state.State) map[string]func() {
	app, network := s.host.App, now.Project.Network
	node, other := pick(s.monkey, network.Nodes), pick(s.monkey, network.Nodes)
	info := now.Overview.Result.Nodes[node.ID]
	index := s.IntN(len(info.States))
	features := map[string]func(){
		"draw an arc":   func() { app.AddArc(project.Arc{From: other.ID, To: node.ID}) },
		"delete a node": func() { app.SelectNode(node.ID); app.Run(state.Delete) },
		"condition on a node": func() {
			app.Inquire(func(i *state.Inquiry) { i.Given = i.Given.With(node.ID, true) })
		},
		"observe":       func() { app.Observe(node.ID, info.States[index]) },
		"open a cell":   func() { app.ShowSection(state.TablesTab, ""); app.SelectCell(model.Cell{Node: node.ID, State: index}) },
		"take EM steps": func() { app.IterateEM(1 + s.IntN(3)) },
		"sample":        func() { _ = app.SetSampleRows("40"); app.UseSample() },
		"learn a graph": func() {
			if app.Run(state.LearnStructure); s.host.Settle().Learning.Proposal != nil {
				app.AcceptProposal()
			}
		},
		"classify with the network": func() { app.SetClassifier(func(c *project.Classifier) { c.Kind = project.Canvas }) },
		"type a table":              func() { s.typeTable(now, node) },
	}
	if !info.Binned {
		features["add a state"] = func() { _ = app.AddState(node.ID, pick(s.monkey, reusedNames)) }
	}
	if info.Column == "" {
		features["remove a state"] = func() { app.RemoveState(node.ID, index) }
	}
	if len(node.Parents) > 0 {
		arc := project.Arc{From: pick(s.monkey, node.Parents), To: node.ID}
		features["reverse an arc"] = func() { app.ReverseArc(arc) }
		features["remove an arc"] = func() { app.RemoveArc(arc) }
	}
	return features
}

func (s *session) typeTable(now state.State, node *project.Node) {
	var given []string
	for _, parent := range node.Parents {
		given = append(given, pick(s.monkey, now.Overview.Result.Nodes[parent].States))
	}
	states := now.Overview.Result.Nodes[node.ID].States
	_ = s.host.App.TypeCell(node.ID, given, states, s.IntN(len(states)), fmt.Sprint("1/", 3+s.IntN(9)))
}

func (s *session) weighColumn(column *model.ColumnInfo) {
	if len(column.States) != 2 {
		return
	}
	if s.host.Settle().Project.Hypotheses == nil {
		s.host.App.StartHypotheses()
	}
	s.host.App.EditHypotheses(func(h *project.Hypotheses) {
		h.Column = column.Name
		copy(h.Outcomes, column.States)
	})
}

// collectHandIn has a student answer the link as it is now. Whatever was done before, the hand-in must count.
func (s *session) collectHandIn() {
	app := s.host.App
	app.ShowDialog(state.ShareDialog)
	app.SetSharing(state.Sharing{Rows: true})
	_, fragment, _ := strings.Cut(s.host.Settle().Link(false), "#")
	app.CloseDialog()
	if fragment == "" {
		return
	}
	student, name := statetest.Visit(&statetest.Storage{}, state.Place{Fragment: fragment}), fmt.Sprint("student ", len(s.steps))
	_ = student.App.SetStudent(name)
	student.App.Respond(student.Settle().Project.Assignment.Questions[0].ID, "0.5")
	student.App.HandIn()
	student.Settle()
	for file, text := range student.Downloads {
		app.Receive(s.host.NewFile(file, []byte(text)))
		book := s.host.Settle().Gradebook.Result
		isRejected := func(r assignment.Rejected) bool { return strings.Contains(r.Why, "another version") }
		if book == nil || slices.ContainsFunc(book.Rejected, isRejected) {
			s.fail("a hand-in is locked out: %+v, %s", book, s.host.Settle().Gradebook.Problem)
		}
	}
}
