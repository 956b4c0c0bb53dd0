package view

import (
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"bayespad/app/present/format"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
)

const strengthField = "strength"

// estimatorControls chooses how counts become probabilities.
type estimatorControls struct {
	form
	estimate.Estimator
}

func methodOptions() (methods []option) {
	for _, method := range estimate.Methods {
		methods = append(methods, option{string(method), format.Method(method)})
	}
	return methods
}

func (p estimatorControls) Render() g.Node {
	return div("stack tight",
		segmented("Estimator", string(p.Method), methodOptions(), func(method string) { p.Do.SetMethod(estimate.Method(method)) }),
		g.Iff(p.Method != estimate.ML, p.prior),
		h.P(h.Class("muted small"), p.explanation()),
	)
}

func (p estimatorControls) prior() g.Node {
	kinds, kind := []option{{"alpha", "α for each cell"}, {"ess", "Equivalent sample size"}}, 0
	if p.BDeu {
		kind = 1
	}
	strengths := []float64{0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 1.5, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000}
	if p.Method == estimate.MAP {
		strengths = strengths[slices.Index(strengths, 1):]
	}
	at, _ := slices.BinarySearch(strengths, p.Strength)
	return div("row",
		choice("Prior", kinds[kind].Value, kinds, func(kind string) { p.Do.SetBDeu(kind == "ess") }),
		p.input(field{ID: strengthField, Label: kinds[kind].Label, Value: bayes.FormatNumber(p.Strength), Commit: p.Do.SetStrength}, h.Class("short")),
		slider("Strength of the prior", min(at, len(strengths)-1), len(strengths)-1, bayes.FormatNumber(p.Strength), func(i int) { p.Do.SlideStrength(strengths[i]) }),
		checkbox("Plain prior", p.PlainPrior, p.Do.SetPlainPrior,
			h.Title("Leave the class, or any node without parents, at maximum likelihood, as scikit-learn and e1071 do")),
	)
}

func (p estimatorControls) explanation() g.Node {
	if p.Method == estimate.ML {
		return g.Text("Each cell is n / N: its count over the total of its row.")
	}
	cell, atOne := "(n + α) / (N + Kα)", " α = 1 is Laplace smoothing."
	if p.Method == estimate.MAP {
		cell, atOne = "(n + α − 1) / (N + Kα − K)", " At α = 1 that is maximum likelihood."
	}
	return g.Group{g.Text("Each cell is " + cell + ", for K states and a "), term("prior α"),
		g.Text("." + either(p.BDeu, " Each table has α = size / (states × rows).", when(p.Strength == 1, atOne)))}
}
