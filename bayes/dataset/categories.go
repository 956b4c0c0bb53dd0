package dataset

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"bayespad/bayes"
	"bayespad/bayes/phrase"
)

// stateIndex finds a state by any spelling of its label.
type stateIndex struct {
	exact  map[string]int16
	folded map[string]int16 // Missing where two states share the spelling
}

// spelling is equal for labels that are taken for one. The test files of the UCI repository end theirs with a full stop.
func spelling(label string) string { return strings.TrimSuffix(bayes.Fold(label), ".") }

func (x *stateIndex) add(label string) {
	state, key := int16(len(x.exact)), spelling(label)
	x.exact[label] = state
	if _, clash := x.folded[key]; clash {
		state = Missing
	}
	x.folded[key] = state
}

func (x *stateIndex) find(label string) int16 {
	if state, ok := x.exact[label]; ok {
		return state
	}
	if state, ok := x.folded[spelling(label)]; ok {
		return state
	}
	return Missing
}

// categorise lists the states: the declared ones, then those of the data.
func (d *draft) categorise() {
	d.noteStrayWords()
	labels, ok := d.labels()
	if !ok {
		d.leaveOut("%s has %s different values, and the limit is %s, so it is left out.",
			d.Name, phrase.Number(d.profile.distinct), phrase.Count(bayes.MaxStates, "state"))
		return
	}
	d.index = &stateIndex{exact: map[string]int16{}, folded: map[string]int16{}}
	for _, state := range d.hint.Declared {
		_, label := d.comma.parse(bayes.Clean(state))
		if _, repeated := d.index.exact[label]; !repeated {
			d.index.add(label)
			d.States = append(d.States, state)
		}
	}
	d.Declared = len(d.States)
	keepCase := d.decideCase(labels)
	for _, label := range labels {
		if _, exact := d.index.exact[label]; exact || (!keepCase && d.index.find(label) != Missing) {
			continue
		}
		d.index.add(label)
		d.States = append(d.States, label)
		if len(d.hint.Declared) > 0 {
			d.Undeclared = append(d.Undeclared, label)
		}
	}
	d.noteOwnOrder(labels)
	switch {
	case len(d.States) == 0:
		d.leaveOut("%s has no values, so it is left out.", d.Name)
	case len(d.States) > bayes.MaxStates:
		d.leaveOut("%s has %s, and the limit is %s, so it is left out.",
			d.Name, phrase.Count(len(d.States), "state"), phrase.Number(bayes.MaxStates))
	}
}

// noteOwnOrder ranks the states as they would stand if none were declared.
func (d *draft) noteOwnOrder(labels []string) {
	listed := make([]bool, len(d.States))
	for _, label := range labels {
		if state := d.index.find(label); state >= 0 && !listed[state] {
			listed[state] = true
			d.OwnOrder = append(d.OwnOrder, int(state))
		}
	}
}

// labels returns the distinct labels in state order, unless there are far too many.
func (d *draft) labels() ([]string, bool) {
	if d.profile.distinct > 4*bayes.MaxStates { // leaves room for spellings that merge
		return nil, false
	}
	var labels []string
	numbers := map[string]float64{}
	allNumbers := true
	for _, v := range d.values {
		if _, seen := numbers[v.label]; seen || v.missing {
			continue
		}
		number, err := strconv.ParseFloat(v.label, 64) // puts 007 beside 7
		allNumbers = allNumbers && err == nil
		numbers[v.label] = number
		labels = append(labels, v.label)
	}
	if allNumbers {
		slices.SortStableFunc(labels, func(a, b string) int { return cmp.Compare(numbers[a], numbers[b]) })
	}
	return labels, true
}

// decideCase reports whether the column keeps apart labels that differ in case.
func (d *draft) decideCase(labels []string) (keep bool) {
	clashes := caseClashes(labels)
	if declared := caseClashes(d.hint.Declared); len(declared) > 0 {
		d.note("", nil, "%s keeps %s apart, as its states are declared.", d.Name, phrase.List(declared[0]))
		return true
	}
	if len(clashes) == 0 {
		return false
	}
	meaningful := slices.IndexFunc(clashes, func(spellings []string) bool { return caseMayMatter(spellings[0]) })
	if d.hint.Case == KeepCase || (meaningful >= 0 && d.hint.Case != MergeCase) {
		d.note("Merge them", func(r *Reading) { r.Case = MergeCase },
			"%s keeps %s apart, because letter case may carry meaning.", d.Name, phrase.List(clashes[max(meaningful, 0)]))
		return true
	}
	d.note("Keep them apart", func(r *Reading) { r.Case = KeepCase },
		"%s has labels that differ only in letter case or form, such as %s. They are one state.", d.Name, phrase.List(clashes[0]))
	return false
}

// caseClashes groups the labels that differ from another only in letter case.
func caseClashes(labels []string) [][]string {
	var groups [][]string
	position := map[string]int{}
	for _, label := range labels {
		key := spelling(label)
		if _, seen := position[key]; !seen {
			position[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[position[key]] = append(groups[position[key]], label)
	}
	return slices.DeleteFunc(groups, func(group []string) bool { return len(group) < 2 })
}

// caseMayMatter holds for short codes such as the genotypes AA, Aa and aa.
func caseMayMatter(label string) bool {
	letters := 0
	for _, r := range label {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters <= 2 && !slices.Contains([]string{"y", "n", "no", "t", "f", "m"}, spelling(label))
}

// noteStrayWords explains why a column of many numbers was not cut into bins.
func (d *draft) noteStrayWords() {
	p := d.profile
	switch {
	case d.hint.Role != Automatic || d.hint.Class || len(d.hint.Declared) > 0 || p.distinct <= maxNumericStates:
	case d.comma == commaAmbiguous && p.withComma != "":
		d.note("", nil, "%s is read as categories, because the comma in %s could mark decimals or thousands. "+
			"Write its numbers with a decimal point and no grouping.",
			d.Name, phrase.Quote(p.withComma))
	case p.numbers > maxNumericStates && 2*p.numberRows > p.rows && p.firstWord != "":
		d.note("Read it as numbers",
			as(Numeric),
			"%s is read as categories, because it has %s among its numbers.",
			d.Name,
			phrase.Quote(p.firstWord),
		)
	}
}
