package assignment

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"slices"
	"strconv"

	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/question"
	"bayespad/app/worker"
	"bayespad/bayes"
	"bayespad/bayes/estimate"
	"bayespad/bayes/infer"
)

func hashOf(parts ...string) uint64 {
	hash := fnv.New64a()
	for _, part := range parts {
		_, _ = io.WriteString(hash, part+"\n")
	}
	return hash.Sum64()
}

// withOwnSample gives a handout one student's data.
func withOwnSample(e *worker.Engine, p project.Project, student string) (project.Project, error) {
	if p.Assignment.SampleRows == 0 {
		return p, nil
	}
	grid, err := sampleGrid(e, p.Model, p.Assignment.SampleRows, hashOf(p.Assignment.ID, bayes.Fold(student)))
	p.Data = &project.Source{Name: "Sampled for " + bayes.Clean(student), Grid: grid}
	return p, err
}

func (c Coursework) dealt(e *worker.Engine, student string) (project.Project, error) {
	p, err := c.handout(e)
	if err != nil {
		return p, err
	}
	return withOwnSample(e, p, student)
}

// Deal asks for one student's own data.
type Deal struct {
	Coursework
	Student string
}

// Run implements worker.Request.
func (q Deal) Run(e *worker.Engine) (*project.Source, error) {
	p, err := q.dealt(e, q.Student)
	return p.Data, err
}

// sampleGrid draws a small sample without gaps, as typed cells.
func sampleGrid(e *worker.Engine, m project.Model, rows int, seed uint64) (*project.Grid, error) {
	n, err := model.Fill(e, m)
	if err != nil {
		return nil, err
	}
	if len(n.IDs) == 0 {
		return nil, errors.New("there is no network to sample from. Draw one")
	}
	grid := &project.Grid{Names: m.Network.Names(n.IDs)}
	for states := range infer.Sample(n.Network, rows, seed, 0) {
		row := make([]string, len(states))
		for node, state := range states {
			row[node] = n.Variables[node].States[state]
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid, nil
}

// needsEveryRow holds where a table row without data would make the answer 0/0.
func needsEveryRow(kind *question.Kind, q project.Ask, network *project.Network) bool {
	hasParents := func(v project.Value) bool {
		node := network.Node(network.Named(v.Name))
		return node != nil && len(node.Parents) > 0
	}
	isConditional := len(q.Given) > 0 || slices.ContainsFunc(q.About, hasParents)
	isSmoothed := q.Estimator.Method == estimate.Bayes || q.Estimator.Method == estimate.MAP && q.Estimator.Strength > 1
	return kind.ReadsRows && isConditional && !isSmoothed
}

// TrySamples asks which questions students' samples can leave without an answer.
type TrySamples struct{ Coursework }

// Run implements worker.Request.
func (q TrySamples) Run(e *worker.Engine) (*Warnings, error) {
	const trials = 100
	p, err := q.handout(e)
	if err != nil {
		return nil, err
	}
	version, err := versionOf(e, p)
	if err != nil {
		return nil, err
	}
	return worker.Held[worker.Memo[*Warnings]](e).Get(version, nil, func() (*Warnings, error) {
		failures := map[int]int{}
		why := map[int]string{}
		problems := map[int]string{}
		for trial := range trials {
			e.Progress(float64(trial) / trials)
			dealt, err := withOwnSample(e, p, "trial "+strconv.Itoa(trial))
			if err != nil {
				return nil, err
			}
			for i, key := range keysOf(e, dealt, false) {
				problems[i] = cmp.Or(problems[i], key.Problem)
				if key.Undefined != "" {
					failures[i], why[i] = failures[i]+1, key.Undefined
				}
			}
		}
		warnings := Warnings{}
		for i, question := range p.Assignment.Questions {
			switch n := failures[i]; {
			case problems[i] != "":
				warnings[question.ID] = Broken + problems[i]
			case n == trials:
				warnings[question.ID] = Unanswerable + why[i]
			case n > 0:
				warnings[question.ID] = fmt.Sprintf(
					"%d of %d trial samples leave this undefined. %s Such a student gets the points. More rows or smoothing would help.",
					n,
					trials,
					why[i],
				)
			case needsEveryRow(kindsIn(e).Named(question.Kind), question.Ask, p.Network):
				warnings[question.ID] = fmt.Sprintf(
					"Without smoothing a sample can leave this undefined, though none of %d trials did. Such a student gets the points.",
					trials,
				)
			}
		}
		return &warnings, nil
	})
}

// Warnings answers TrySamples, by the question's ID.
type Warnings map[int]string
