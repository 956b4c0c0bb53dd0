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
	first, whole, isBare := students.OpenPartID(), students, map[int]bool{}
	for _, id := range students.Assignment.PartIDs() {
		part := students.InPart(id)
		part.Assignment = new(*part.Assignment)
		part.Assignment.Hiding = kindsIn(e).QuestionsThatHideArcs(part)
		if bare, canDoWithout := withoutTheNetwork(e, part, part.Assignment.Hiding); canDoWithout {
			part, isBare[id] = withValues(e, part).With(bare), true
		}
		students = part
	}
	students = students.InPart(first)
	students.Assignment, _ = students.Assignment.Edit(func(a *project.Assignment) { // less of a valid assignment is valid
		a.IsSealed = true
		for i := range a.Questions {
			dropKey(&a.Questions[i])
		}
	})
	for _, part := range whole.Apart() {
		if kindsIn(e).QuestionsThatHideArcs(part) != nil && (!isBare[part.OpenPartID()] || givesAway(students, part)) {
			shown = append(shown, whole.Assignment.PartName(part.Assignment.Part))
		}
	}
	return students, shown
}

// givesAway holds where a sealed copy still has the graph that one of its parts asks for: as another part's network, or in the
// wording of another question than the first that asks for it.
func givesAway(sealed, authors project.Project) bool {
	arcs, firstToAsk := authors.Network.NamedArcs(), sealed.InPart(authors.OpenPartID()).Assignment.Hiding[0]
	hasIt := func(part project.Project) bool {
		return len(part.Network.Nodes) > 0 && question.HasGraph(part.Network, arcs)
	}
	wordsIt := func(q project.Question) bool {
		return q.ID != firstToAsk && q.Arcs != nil && question.HasGraph(authors.Network, q.Arcs)
	}
	return arcs != nil && (slices.ContainsFunc(sealed.Apart(), hasIt) || slices.ContainsFunc(sealed.Assignment.Questions, wordsIt))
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

// withoutTheNetwork keeps only the nodes of a part whose graph is asked for. The part cannot do without the rest if students are
// shown the network later, if their numbers are drawn from it, or if another question's givens, choices or cells depend on it.
func withoutTheNetwork(e *worker.Engine, part project.Project, hiding []int) (bare workspace.Workspace, canDoWithout bool) {
	if hiding == nil || part.Assignment.IsIndividual() || part.Assignment.Tabs != nil {
		return bare, false
	}
	alone := part.OpenPartAlone()
	whole := worksheetOf(e, alone, false)
	nodes := part.Network.WithArcs(nil).Settled(part.Network)
	alone.Network = nodes.WithoutNumbers()
	if givens, _ := givensOf(e, alone); !reflect.DeepEqual(givens, whole.Givens) {
		if slices.ContainsFunc(kindsIn(e).AskedIn(alone.Assignment), asksForTables) {
			return bare, false
		}
		alone.Network = nodes
	}
	forms := worksheetOf(e, alone, false).Keys
	for _, q := range alone.Assignment.Questions {
		// A further question about the graph waits for the first, and needs nothing.
		if !slices.Contains(hiding, q.ID) && (whole.Revealing[q.ID] || !hasFormOf(forms[q.ID], whole.Keys[q.ID])) {
			return bare, false
		}
	}
	return alone.Workspace, !whole.ShowsParents
}

func asksForTables(kind *question.Kind) bool { return kind.Response == question.Model }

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
