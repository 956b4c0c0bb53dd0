package structure

import (
	"bayespad/app/present/parse"
	"bayespad/app/project/choice"
	"bayespad/app/project/workspace"
)

// The choices of the search. Each sets the field of Learner that has its name.
var (
	Tree       = choice.Switch("tree")
	ESS        = choice.Number("bdeu")
	MaxParents = choice.Whole{Name: "maxParents", Least: 1, Most: 100}
	Seed       = choice.Whole{Name: "searchSeed", Most: parse.MaxSeed}
	Required   = choice.About("required")
	Forbidden  = choice.About("forbidden")
)

// LearnIn is the search that a workspace has chosen. The seed makes it propose the same graph each time.
func LearnIn(w workspace.Workspace) Learn {
	c := w.Choices
	ess, _ := ESS.In(c)
	return Learn{Model: w.WithoutEstimator(), Learner: Learner{
		Tree: Tree.In(c), ESS: max(ess, 0), MaxParents: MaxParents.In(c), Seed: Seed.In(c), Required: Required.In(c), Forbidden: Forbidden.In(c),
	}}
}
