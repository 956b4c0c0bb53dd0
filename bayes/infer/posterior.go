package infer

import (
	"errors"
	"math"

	"bayespad/bayes"
)

// ErrImpossible says that the evidence has probability 0, so that nothing is defined given it.
var ErrImpossible = errors.New("the evidence is impossible")

// Posterior is P(node | given) for each state, with nodes and states by their names.
func Posterior(n bayes.Network, node string, given map[string]string) (map[string]float64, error) {
	tree, err := NewTree(n)
	if err != nil {
		return nil, err
	}
	asked, err := n.Find(node)
	if err != nil {
		return nil, err
	}
	evidence, err := EvidenceOf(n.Structure, given)
	if err != nil {
		return nil, err
	}
	if math.IsInf(tree.Propagate(evidence), -1) {
		return nil, ErrImpossible
	}
	posterior := map[string]float64{}
	for state, log := range tree.LogMarginal(asked) {
		posterior[n.Variables[asked].States[state]] = math.Exp(log)
	}
	return posterior, nil
}
