package query

import (
	"strings"

	"bayespad/app/project"
	"bayespad/app/project/choice"
	"bayespad/app/project/drawing"
	"bayespad/app/project/workspace"
	"bayespad/bayes"
)

// The choices of the Query tab, besides the question itself.
var (
	// Explained asks for the most probable explanation too.
	Explained = choice.Switch("explanation")
	// Enumerated works the query by enumeration, and not by eliminating the nodes in EliminationOrder.
	Enumerated       = choice.Switch("enumeration")
	EliminationOrder = choice.About("order")
	// LastStage is the last of the working that shows, counted from 0.
	LastStage = choice.Position("worked")

	typedEvent = choice.About("event")
)

// ChooseEvent keeps an event by the nodes and states that it names, so that it outlasts their names.
// Text that is no event is kept as it was typed, and the answer says what is wrong with it.
func ChooseEvent(text string, network *drawing.Network, variables []bayes.Variable) choice.Change {
	e, err := readEvent(text, variables)
	if err != nil {
		return typedEvent.ToSentence(strings.TrimSpace(text), nil)
	}
	var refs []choice.Ref
	for _, value := range e.values {
		refs = append(refs, choice.Ref{Node: network.Named(value.Name), State: value.State})
	}
	return typedEvent.ToSentence(strings.Join(e.shape, " "), refs)
}

// ChosenEvent writes the event with the present names. It is empty if there is none.
func ChosenEvent(w workspace.Workspace) string {
	chosen := typedEvent.In(w.Choices)
	if chosen.Refs() == nil {
		return chosen.Words()
	}
	e := event{shape: strings.Fields(chosen.Text)}
	for _, ref := range chosen.Refs() {
		e.values = append(e.values, project.Value{Name: w.Network.Node(ref.Node).Name, State: ref.State})
	}
	return e.String()
}
