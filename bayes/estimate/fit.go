package estimate

import (
	"cmp"
	"fmt"

	"bayespad/bayes"
	"bayespad/bayes/dataset"
)

// Fit learns a table for each node from the column of its name. A variable that has no states takes those of its column.
// A row counts for every table whose node and parents it has values for.
func Fit(s bayes.Structure, table *dataset.Table, estimator Estimator) (bayes.Network, error) {
	hints := make([]dataset.Hint, len(table.Names))
	var columns []int
	for _, variable := range s.Variables {
		c, err := table.Find(variable.Name)
		if err != nil {
			return bayes.Network{}, err
		}
		hints[c] = dataset.Hint{Named: true, Declared: variable.States}
		columns = append(columns, c)
	}
	data := dataset.Interpret(table, hints)
	n := bayes.Network{Structure: bayes.Structure{Parents: s.Parents}}
	for node, column := range data.Pick(columns) {
		if !column.IsVariable() {
			return bayes.Network{}, fmt.Errorf("the column %s has no states", column.Name)
		}
		n.Variables = append(n.Variables, bayes.Variable{Name: s.Variables[node].Name, States: column.States})
	}
	if err := cmp.Or(data.Err, n.Structure.Validate()); err != nil {
		return bayes.Network{}, err
	}
	for node := range n.Variables {
		rule, err := estimator.Rule(n.Structure, node, nil)
		if err != nil {
			return bayes.Network{}, err
		}
		var family []*dataset.Column
		for _, member := range n.Family(node) {
			family = append(family, data.Columns[columns[member]])
		}
		n.Tables = append(n.Tables, rule.Table(Count(data, family)))
	}
	return n, nil
}
