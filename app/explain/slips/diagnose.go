package slips

import (
	"math"
	"slices"

	"bayespad/app/present/format"
	f "bayespad/app/present/formula"
	"bayespad/app/present/parse"
	"bayespad/bayes/classify"
)

// Question is a table cell, or the posterior of one class among several.
type Question struct {
	// Products has the factors of each class, its prior first. A cell is one product of one factor.
	Products [][]Factor
	Classes  []string // nil for a cell
	Asked    int
	Alpha    float64 // the strength of the prior that is set, used or not
}

// Finding is a working that gives the student's number.
type Finding struct {
	Cause   string
	UsedBy  string `json:",omitempty"`
	Working f.Formula
}

// Diagnosis compares a student's number with Bayespad's.
type Diagnosis struct {
	Same     bool
	Ours     f.Formula
	Findings []Finding
}

// maxFindings: a number that fits more was typed with too few digits to tell.
const maxFindings = 5

// Diagnose lists what gives the answer. A slip is tried with another convention
// only where nothing simpler fits.
func (q Question) Diagnose(answer parse.Reading) Diagnosis {
	right := q.value(recipe{convention: ours}, q.Asked)
	d := Diagnosis{Same: answer.Fits(right), Ours: q.working(recipe{convention: ours}, q.Asked)}
	others := conventions(q.Alpha, q.Classes != nil)
	try := func(r recipe, class int, cause string) {
		value := q.value(r, class)
		if !answer.Fits(value) {
			return
		}
		working := q.working(r, class)
		repeated := slices.ContainsFunc(d.Findings, func(earlier Finding) bool { return earlier.Working.MathML() == working.MathML() })
		if !repeated && len(d.Findings) < maxFindings && (r.slip.name != "" || class != q.Asked || value != right) {
			d.Findings = append(d.Findings, Finding{Cause: cause, UsedBy: r.usedBy, Working: working})
		}
	}
	if d.Same {
		return d
	}
	for _, other := range others {
		try(recipe{convention: other}, q.Asked, other.name)
	}
	for _, s := range q.slips() {
		try(recipe{convention: ours, slip: s}, q.Asked, s.name)
	}
	d.Findings = Explain(answer, right, d.Findings)
	if len(d.Findings) > 0 {
		return d
	}
	for class, name := range q.Classes {
		if class != q.Asked {
			try(recipe{convention: ours}, class, "the posterior of another class, "+name)
			try(recipe{convention: ours, slip: commonSlips[0]}, class, "the product for another class, "+name+", without normalising")
			try(
				recipe{convention: ours, slip: sampleVarianceProduct},
				class,
				"the product for another class, "+name+", with a variance that divides by N − 1",
			)
		}
	}
	for _, other := range others {
		for _, s := range q.slips() {
			try(recipe{convention: convention{added: other.added}, slip: s}, q.Asked, s.name+"; together with "+other.name)
		}
	}
	return d
}

func (q Question) slips() []slip {
	return slices.DeleteFunc(slices.Clone(commonSlips), func(s slip) bool { return q.Classes == nil && s.forProductsOnly() })
}

// maxShownFactors keeps the working of hundreds of attributes to a few lines.
const maxShownFactors = 12

func (q Question) scores(r recipe) classify.Scores {
	scores := make(classify.Scores, len(q.Products))
	for class, factors := range q.Products {
		for _, cell := range factors {
			if !r.skips(cell) {
				scores[class] += r.log(cell)
			}
		}
	}
	return scores
}

// value is NaN where every product is zero.
func (q Question) value(r recipe, asked int) float64 {
	scores := q.scores(r)
	log := scores[asked]
	if q.Classes != nil && !r.slip.unnormalised {
		log -= scores.LogTotal()
	}
	if r.slip.complement {
		return max(-math.Expm1(log), 0)
	}
	return math.Exp(log)
}

func (q Question) working(r recipe, asked int) f.Formula {
	var terms []f.Term
	for _, cell := range q.Products[asked] {
		if !r.skips(cell) {
			terms = append(terms, r.term(cell))
		}
	}
	terms = f.Abridged(terms, maxShownFactors, "×")
	scores := q.scores(r)
	log, working := scores[asked], f.Join("×", terms...)
	if q.Classes != nil {
		working = working.Equals(f.Num(format.Product(log)))
		if r.slip.unnormalised || math.IsInf(scores.LogTotal(), -1) {
			return working
		}
		working = append(working, f.Text(", and "), f.Over(f.Num(format.Product(log)), f.Num(format.Product(scores.LogTotal()))))
		log -= scores.LogTotal()
	}
	working = working.Equals(f.Num(format.LogProbability(log)))
	if !r.slip.complement {
		return working
	}
	return append(
		working,
		f.Text(", and "),
		f.Row(f.Count(1), f.Op("−"), f.Num(format.LogProbability(log))),
	).Equals(f.Num(format.Probability(q.value(r, asked))))
}
