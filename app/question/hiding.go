package question

import (
	"slices"
	"strings"

	"bayespad/app/project"
	"bayespad/app/project/drawing"
	"bayespad/bayes"
	"bayespad/bayes/dag"
)

// QuestionsThatHideArcs lists the IDs of the open part's questions whose answer is the network's own graph.
// Students must then not see the arcs, nor anything that tells of them. They answer these in turn.
func (kinds Kinds) QuestionsThatHideArcs(p project.Project) []int {
	if p.Assignment.IsSealed {
		return p.Assignment.Hiding
	}
	var first, last []int
	for _, q := range p.Assignment.Here() {
		switch response := kinds.Named(q.Kind).Response; {
		case response != Model && (response != Graph || !HasGraph(p.Network, q.Arcs)):
		case response == Graph && strings.TrimSpace(q.Prompt) == "": // its own wording has the factorisation
			last = append(last, q.ID)
		default:
			first = append(first, q.ID)
		}
	}
	return append(first, last...)
}

// HasGraph holds where a network has these arcs, or others that say the same.
func HasGraph(network *drawing.Network, arcs []drawing.NamedArc) bool {
	asked, err := network.Redrawn(arcs)
	return err == nil && dag.Equivalent(asked.Graph(), network.Graph())
}

// AwaitedGraph is the first of the QuestionsThatHideArcs whose answer is not final yet, or zero.
func (kinds Kinds) AwaitedGraph(p project.Project) int {
	for _, id := range kinds.QuestionsThatHideArcs(p) {
		if p.Solution == nil || !p.Solution.Responses.Get(id).Final {
			return id
		}
	}
	return 0
}

// DrawnStructure is a student's graph over some variables. Each node's parents are in the order of
// the nodes, so that its cells keep their labels in whichever order the arcs were drawn.
func DrawnStructure(drawn *drawing.Network, variables []bayes.Variable) bayes.Structure {
	structure := bayes.Structure{Variables: variables, Parents: dag.Clone(drawn.Graph())}
	for _, parents := range structure.Parents {
		slices.Sort(parents)
	}
	return structure
}
