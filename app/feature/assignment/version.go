package assignment

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/worker"
)

// versionOf is a hash of all that decides a handout's right answers. Hand-ins carry it, so what
// goes into it cannot change.
func versionOf(e *worker.Engine, p project.Project) (string, error) {
	var versions []string
	for _, part := range p.Apart() {
		version, err := versionOfPart(e, part)
		if err != nil {
			return "", err
		}
		versions = append(versions, version)
	}
	if len(versions) == 1 {
		return versions[0], nil
	}
	return fmt.Sprintf("%016x", hashOf(versions...)), nil
}

func versionOfPart(e *worker.Engine, p project.Project) (string, error) {
	parts := []string{fmt.Sprint(p.Assignment.SampleRows)}
	add := func(values ...any) {
		text, _ := json.Marshal(values) // every number in a project is finite
		parts = append(parts, string(text))
	}
	byID := func(a, b project.Question) int { return cmp.Compare(a.ID, b.ID) }
	for _, q := range slices.SortedFunc(slices.Values(p.Assignment.Questions), byID) {
		add(q.Ask)
	}
	for _, cell := range p.Assignment.Ranges {
		add(cell)
	}
	b, err := model.BindValid(e, p.Model)
	if err != nil {
		return "", err
	}
	for i, node := range p.Network.Nodes {
		t, err := b.TableOf(i)
		if err != nil {
			return "", err
		}
		add(t.Name, t.States, b.Parents[i], t.Origin, fmt.Sprint(node.Prior))
		if p.Network.IsTied() {
			add(b.Sharing.Holder(i), b.Later(i), p.Network.SequenceColumn, node.NoisyOr != nil)
		}
		for row := 0; t.Origin != model.Learned && row < t.RowCount; row++ {
			cells, _ := t.TypedCells(row)
			add(fmt.Sprintf("%.8g", cells)) // the last digits change each time a row is rescaled
		}
	}
	add(p.Hypotheses, p.Readings.All(), b.Matched)
	if b.Dataset != nil {
		rows, _ := worker.Held[worker.Memo[rowsHash]](e).Get(b.Table, nil, func() (rowsHash, error) {
			return rowsHash(hashOf(slices.Collect(b.Table.Lines())...)), nil
		})
		add(rows)
	}
	return fmt.Sprintf("%016x", hashOf(parts...)), nil
}

// rowsHash stands for all the rows of the data.
type rowsHash uint64
