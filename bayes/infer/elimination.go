package infer

import "slices"

// Elimination is the working of Eliminate.
type Elimination struct {
	// Factors has those of the Sum, and then the one that each step made. Steps and Last refer to them by index.
	Factors []Factor
	Steps   []Step
	// Last lists the factors that are left at the end, and Joint is their product: P(asked, evidence).
	Last  []int
	Joint Factor
}

// Step sums one variable out.
type Step struct {
	Variable int
	// Used lists the factors that mention the variable. Product is theirs, and Made is that summed over the variable.
	Used    []int
	Product Factor
	Made    int
}

// Eliminate is variable elimination. Its cost grows exponentially with the variables of the largest
// product, which depends on the order of Hidden. With ErrTooLarge, the working has the steps so far.
func (s *Sum) Eliminate() (Elimination, error) {
	e := Elimination{Factors: slices.Clone(s.Factors)}
	for i := range e.Factors {
		e.Last = append(e.Last, i)
	}
	for _, variable := range s.Hidden {
		step := Step{Variable: variable, Made: len(e.Factors)}
		var others []int
		for _, i := range e.Last {
			if slices.Contains(e.Factors[i].Variables, variable) {
				step.Used = append(step.Used, i)
			} else {
				others = append(others, i)
			}
		}
		used := e.pick(step.Used)
		kept := slices.DeleteFunc(Scope(used), func(other int) bool { return other == variable })
		product, err := s.product(append(kept, variable), used)
		if err != nil {
			return e, err
		}
		step.Product = product
		e.Factors = append(e.Factors, product.SumOut(s.sizes, variable))
		e.Steps = append(e.Steps, step)
		e.Last = slices.Concat(others, []int{step.Made})
	}
	joint, err := s.product(s.Asked, e.pick(e.Last))
	e.Joint = joint
	return e, err
}

func (e Elimination) pick(indices []int) (factors []Factor) {
	for _, i := range indices {
		factors = append(factors, e.Factors[i])
	}
	return factors
}
