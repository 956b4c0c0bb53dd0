package netfile

import (
	"slices"
	"strconv"
	"strings"

	"bayespad/bayes"
)

// rename gives the nodes and the states names that a format can hold. A renamed node keeps its old name as its label.
func (w *writer) rename(node, state func(string) string) (notes []string) {
	var changes, names []string
	for _, v := range w.Variables {
		names = append(names, v.Name)
	}
	w.Labels = append(slices.Clone(w.Labels), make([]string, len(names)-len(w.Labels))...)
	w.Variables = slices.Clone(w.Variables)
	for i, name := range distinct(names, node) {
		states := distinct(w.Variables[i].States, state)
		if name != names[i] {
			changes = append(changes, names[i]+" to "+name)
			w.Labels[i] = w.label(i)
		}
		for s, old := range w.Variables[i].States {
			if states[s] != old {
				changes = append(changes, old+" to "+states[s]+" in "+names[i])
			}
		}
		w.Variables[i] = bayes.Variable{Name: name, States: states}
	}
	const mostListed = 40
	if len(changes) > mostListed {
		changes = append(changes[:mostListed], "and "+strconv.Itoa(len(changes)-mostListed)+" more in the same way")
	}
	if changes == nil {
		return nil
	}
	return []string{"Renamed to suit the format: " + strings.Join(changes, "; ") + "."}
}

// distinct applies fit to the names. One that needs no change keeps its name against any that would get it.
func distinct(names []string, fit func(string) string) []string {
	fitted := make([]string, len(names))
	taken := map[string]bool{}
	for i, name := range names {
		fitted[i] = fit(name)
		if fitted[i] == name {
			taken[name] = true
		}
	}
	for i, base := range fitted {
		if base == names[i] {
			continue
		}
		for n := 2; taken[fitted[i]]; n++ {
			fitted[i] = fit(base + "_" + strconv.Itoa(n))
			if fitted[i] == base {
				fitted[i] += strconv.Itoa(n)
			}
		}
		taken[fitted[i]] = true
	}
	return fitted
}
