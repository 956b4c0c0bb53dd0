package netfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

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

var (
	spelled = strings.NewReplacer("<=",
		" le ",
		">=",
		" ge ",
		"≤",
		" le ",
		"≥",
		" ge ",
		"<",
		" lt ",
		">",
		" gt ",
		"+",
		" plus ",
		"%",
		" percent ",
	)
	keywords = strings.Fields("network variable probability property type discrete default table net node potential data class " +
		"states label position decision utility continuous function instance experience name")
)

// identifier is ASCII letters, digits and underscores, starting with a letter, and no keyword.
func identifier(name string) string {
	var plain strings.Builder
	for _, r := range norm.NFD.String(spelled.Replace(name)) {
		switch {
		case r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_'):
			plain.WriteRune(r)
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			plain.WriteString("u" + strconv.FormatInt(int64(r), 16))
		case !unicode.IsMark(r):
			plain.WriteByte(' ')
		}
	}
	name = strings.Join(strings.Fields(plain.String()), "_")
	if name == "" || !unicode.IsLetter(rune(name[0])) {
		name = "x" + name
	}
	if slices.Contains(keywords, name) {
		name += "_"
	}
	return name
}

// stateIdentifier lets a whole number stand, as BIF's readers do.
func stateIdentifier(name string) string {
	if n, err := strconv.Atoi(name); err == nil && n >= 0 && strconv.Itoa(n) == name {
		return name
	}
	return identifier(name)
}

func printable(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
			return '_'
		}
		return r
	}, name)
}

// unquoted leaves out what some readers of NET cannot take within quotation marks.
func unquoted(name string) string {
	return strings.NewReplacer(`"`, "'", `\`, "/").Replace(printable(name))
}
