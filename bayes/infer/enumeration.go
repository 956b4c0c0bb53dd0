package infer

import "slices"

// Enumeration is the working of Enumerate.
type Enumeration struct {
	// Terms has the product for each combination of the asked nodes and then the hidden ones.
	Terms Factor
	// Joint is P(asked, evidence): the terms added up over the hidden nodes.
	Joint Factor
}

// Enumerate writes out every term of the sum. Its cost grows exponentially with the number of hidden nodes.
func (s *Sum) Enumerate() (Enumeration, error) {
	terms, err := s.product(slices.Concat(s.Asked, s.Hidden), s.Factors)
	if err != nil {
		return Enumeration{}, err
	}
	joint := terms
	for _, node := range s.Hidden {
		joint = joint.SumOut(s.sizes, node)
	}
	return Enumeration{Terms: terms, Joint: joint}, nil
}
