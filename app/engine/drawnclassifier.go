package engine

import (
	"path/filepath"
	"slices"

	"bayespad/app/project"
	"bayespad/bayes"
	"bayespad/bayes/classify"
	"bayespad/bayes/estimate"
	"bayespad/bayes/phrase"
)

// asClassifier sorts the drawn network's tables into those that owe nothing to the
// rows, and those that were learned from them and so must be learned again in each fold.
func (b *binding) asClassifier() (*classify.Network, error) {
	if err := b.Validate(); err != nil {
		return nil, err
	}
	size := len(b.Variables)
	n := &classify.Network{
		Structure: b.Structure, Priors: map[int]estimate.Prior{},
		Fixed: make([]bayes.CPT, size), Fitted: make([]bayes.CPT, size), Start: make([]bayes.CPT, size),
	}
	for node := range b.Variables {
		t, err := b.tableOf(node)
		if err != nil {
			return nil, err
		}
		n.Columns, n.Priors[node] = append(n.Columns, b.column(node)), t.node.Prior
		switch {
		case t.origin == Learned:
		case t.isFitted():
			n.Fitted[node], _, err = t.whole()
		default:
			n.Fixed[node], _, err = t.whole()
		}
		if err != nil {
			return nil, err
		}
		if t.isFitted() && t.origin != Tallied {
			n.EM = new(b.emAgain())
		}
		if t.origin == Expected && !b.model.EM.Start.Random {
			n.Start[node] = t.typedStart()
		}
	}
	return n, nil
}

// isFitted holds for a table that is not counted now, but came from the present rows.
func (t *nodeTable) isFitted() bool {
	return t.origin == Expected || t.origin != Learned && t.b.isData(t.node.FittedOn) && (t.origin == Typed || t.lacking < 0)
}

// isData reports whether a name is that of the data, wherever its file lay.
func (b *binding) isData(name string) bool {
	return name != "" && filepath.Base(name) == filepath.Base(b.model.Data.Name)
}

// typedStart is the typed table that EM began with, if there is one that owes nothing to the rows.
func (t *nodeTable) typedStart() bayes.CPT {
	if !t.node.HasTable() || t.node.Tallied || t.b.isData(t.node.FittedOn) {
		return bayes.CPT{}
	}
	typed := *t
	typed.origin = Typed
	if table, _, err := typed.whole(); err == nil {
		return table
	}
	return bayes.CPT{}
}

// emAgain is how a fold repeats EM. Tables that were kept from EM cannot be its start, since they have seen the fold.
func (b *binding) emAgain() estimate.Plan {
	isKept := func(node *project.Node) bool { return b.isData(node.FittedOn) && !node.Tallied }
	switch em := b.model.EM; {
	case !b.withEM() || slices.ContainsFunc(b.model.Network.Nodes, isKept):
		start := project.DefaultRandomStart
		start.Random = slices.Contains(b.nodeColumns(), nil)
		return planOf(start, 0)
	case em.Converged:
		return planOf(em.Start, 0)
	default:
		return planOf(em.Start, em.Steps())
	}
}

// networkNotes says what the drawn network owes to the rows that it is tested on.
func (x *experiment) networkNotes() (notes []string) {
	n := x.Network
	if n == nil {
		return nil
	}
	names := func(tables []bayes.CPT) (names []string) {
		for node, table := range tables {
			if table.Cells != nil {
				names = append(names, n.Variables[node].Name)
			}
		}
		return names
	}
	notes = x.searchNote()
	if fixed := names(n.Fixed); fixed != nil {
		notes = append(notes, "The table of "+phrase.List(fixed)+" is used as it stands, and is not learned anew from the training rows.")
	}
	if fitted := names(n.Fitted); fitted != nil && x.trials[0].Test == nil {
		how := "counted"
		if n.EM != nil {
			how = "learned by EM"
		}
		notes = append(notes, "The table of "+phrase.List(fitted)+" came from these rows. Where rows are held out, it is "+how+" again without them.")
	}
	return notes
}

// searchNote warns where the search for the drawn graph has seen the test rows.
func (x *experiment) searchNote() []string {
	const flatters = "it has seen the rows that it is tested on, and the accuracy flatters it. Test it on another file."
	switch searched := x.b.model.Network.SearchedOn; {
	case searched == "" || x.trials[0].Test != nil:
		return nil
	case x.b.isData(searched):
		return []string{"The drawn graph was learned from all these rows, and is not learned again for each fold. So " + flatters}
	default:
		return []string{"The drawn graph was learned from " + searched + ". If these rows were among those, " + flatters}
	}
}
