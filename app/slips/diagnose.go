package slips

import (
	"math"
	"slices"

	f "bayespad/app/formula"
	"bayespad/bayes"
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
func (q Question) Diagnose(answer bayes.Answer) Diagnosis {
	right, working := q.work(recipe{convention: ours}, q.Asked)
	d := Diagnosis{Same: answer.Fits(right), Ours: working}
	others := conventions(q.Alpha, q.Classes != nil)
	try := func(r recipe, class int, cause string) {
		value, working := q.work(r, class)
		repeated := slices.ContainsFunc(d.Findings, func(earlier Finding) bool { return earlier.Working.LaTeX() == working.LaTeX() })
		if answer.Fits(value) && !repeated && len(d.Findings) < maxFindings && (r.slip.name != "" || class != q.Asked || value != right) {
			d.Findings = append(d.Findings, Finding{cause, r.usedBy, working})
		}
	}
	if d.Same {
		return d
	}
	for _, other := range others {
		try(recipe{convention: other}, q.Asked, other.name)
	}
	for _, s := range q.slips() {
		try(recipe{ours, s}, q.Asked, s.name)
	}
	if len(d.Findings) > 0 {
		return d
	}
	for class, name := range q.Classes {
		if class != q.Asked {
			try(recipe{convention: ours}, class, "the posterior of another class, "+name)
			try(recipe{ours, commonSlips[0]}, class, "the product for another class, "+name+", without normalising")
		}
	}
	for _, other := range others {
		for _, s := range q.slips() {
			try(recipe{convention{added: other.added}, s}, q.Asked, s.name+"; together with "+other.name)
		}
	}
	return d
}

func (q Question) slips() []slip {
	return slices.DeleteFunc(slices.Clone(commonSlips), func(s slip) bool { return q.Classes == nil && s.forProductsOnly() })
}

// maxShownFactors keeps the working of hundreds of attributes to a few lines.
const maxShownFactors = 12

func (q Question) work(r recipe, asked int) (float64, f.Formula) {
	scores := make(classify.Scores, len(q.Products))
	var terms []f.Term
	for class, factors := range q.Products {
		for _, cell := range factors {
			if r.slip.noPrior && cell.Root {
				continue
			}
			log, term := r.factor(cell)
			if scores[class] += log; class == asked {
				terms = append(terms, term)
			}
		}
	}
	if len(terms) > maxShownFactors {
		terms = append(terms[:maxShownFactors], f.Op("⋯"))
	}
	log, working := scores[asked], f.Join("×", terms...)
	if q.Classes != nil {
		working = working.Equals(f.Num(bayes.FormatProduct(log)))
		if r.slip.unnormalised {
			return math.Exp(log), working
		}
		if math.IsInf(scores.LogTotal(), -1) {
			return math.NaN(), working
		}
		working = append(working, f.Text(", and "), f.Over(f.Num(bayes.FormatProduct(log)), f.Num(bayes.FormatProduct(scores.LogTotal()))))
		log -= scores.LogTotal()
	}
	working = working.Equals(f.Num(bayes.FormatLogProbability(log)))
	if r.slip.complement {
		rest := max(-math.Expm1(log), 0)
		return rest, append(working, f.Text(", and "), f.Row(f.Count(1), f.Op("−"), f.Num(bayes.FormatLogProbability(log)))).Equals(f.Num(bayes.FormatProbability(rest)))
	}
	return math.Exp(log), working
}
