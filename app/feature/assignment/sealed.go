package assignment

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"bayespad/app/project"
	"bayespad/app/project/workspace"
	"bayespad/app/question"
	"bayespad/app/worker"
)

// sealed is the students' copy of a graded assignment, without what would only give answers away: the keys to the author's own
// questions, and any graph or tables that a question asks for. It also names the parts that cannot do without those.
func sealed(e *worker.Engine, students project.Project) (_ project.Project, shown []string) {
	first := students.OpenPartID()
	for _, id := range students.Assignment.PartIDs() {
		part := students.InPart(id)
		hiding := kindsIn(e).QuestionsThatHideArcs(part)
		bare, isEnough := withoutTheNetwork(e, part, hiding)
		switch {
		case isEnough:
			part = withValues(e, part).With(bare)
		case hiding != nil:
			shown = append(shown, part.Assignment.PartName(part.Assignment.Part))
		}
		part.Assignment = new(*part.Assignment)
		part.Assignment.Hiding = hiding
		students = part
	}
	students = students.InPart(first)
	students.Assignment, _ = students.Assignment.Edit(func(a *project.Assignment) { // less of a valid assignment is valid
		a.IsSealed = true
		for i := range a.Questions {
			dropKey(&a.Questions[i])
		}
	})
	return students, shown
}

func dropKey(q *project.Question) {
	q.Answer = ""
	for i := range q.Options {
		q.Options[i].Right = false
	}
	if strings.TrimSpace(q.Prompt) != "" { // Bayespad's own wording is the factorisation, which is made from the arcs
		q.Arcs = nil
	}
}

// withoutTheNetwork keeps only the nodes of a part whose graph is asked for. That is not enough where students are to be shown
// the network later, where their numbers are drawn from it, or where any answer would get another form.
func withoutTheNetwork(e *worker.Engine, part project.Project, hiding []int) (bare workspace.Workspace, isEnough bool) {
	if hiding == nil || part.Assignment.IsIndividual() || part.Assignment.Tabs != nil {
		return bare, false
	}
	alone := part.OpenPartAlone()
	whole := worksheetOf(e, alone, false)
	nodes := part.Network.WithArcs(nil).Settled(part.Network)
	if whole.Givens == nil {
		nodes = nodes.WithoutNumbers()
	}
	alone.Network = nodes
	forms := worksheetOf(e, alone, false).Keys
	for _, q := range alone.Assignment.Questions {
		// A further question about the graph waits for the first, and needs nothing.
		if !slices.Contains(hiding, q.ID) && (whole.Revealing[q.ID] || !hasFormOf(forms[q.ID], whole.Keys[q.ID])) {
			return bare, false
		}
	}
	return alone.Workspace, !whole.ShowsParents
}

// hasFormOf holds where a student answers two keys in the same way.
func hasFormOf(key, other question.Key) bool {
	labels := func(key question.Key) (labels []string) {
		for _, cell := range cmp.Or(key.Grid, &question.Grid{}).Cells() {
			labels = append(labels, cell.Label+cell.Undefined)
		}
		return labels
	}
	return key.Undefined == other.Undefined && key.Problem == other.Problem && reflect.DeepEqual(key.Givens, other.Givens) &&
		slices.Equal(key.Choices, other.Choices) && slices.Equal(labels(key), labels(other))
}
