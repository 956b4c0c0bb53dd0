package featuretest

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"

	"bayespad/app/feature/all"
	"bayespad/app/feature/assignment"
	"bayespad/app/project"
	"bayespad/app/project/frozen"
)

// This file poses questions and marks answers. Both are written as format 2 stores them.

// Question is a question of an assignment. About, Given and Others are lists such as "rain=yes,wind".
// More has any further keys as JSON, without the braces. Unless those say otherwise,
// the question is worth one point, within 1%, and its tables are filled by maximum likelihood.
type Question struct{ Kind, About, Given, Others, More string }

// Posing is the layer whose assignment has some questions. Their IDs count from 1.
func Posing(questions ...Question) string {
	var posed []object
	for i, q := range questions {
		keys := object{"id": i + 1, "kind": q.Kind, "points": 1, "tolerance": "1%", "estimator": object{"method": "ml", "strength": 1}}
		keys["about"], keys["given"], keys["others"] = valuesOf(q.About), valuesOf(q.Given), valuesOf(q.Others)
		var more object
		if err := json.Unmarshal([]byte("{"+q.More+"}"), &more); err != nil {
			panic(err)
		}
		maps.Copy(keys, more)
		posed = append(posed, keys)
	}
	return encode(object{"assignment": object{"id": "test", "questions": posed}})
}

func valuesOf(list string) (values []object) {
	for item := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		name, state, _ := strings.Cut(item, "=")
		values = append(values, object{"name": name, "state": state})
	}
	return values
}

// Answer is a student's answer as JSON.
type Answer string

// Blank is no answer.
const Blank Answer = "{}"

// Typed is an answer that is a number, a choice or a text.
func Typed(text string) Answer { return Answer(encode(object{"text": text})) }

// Chosen is an answer that is a set.
func Chosen(members ...string) Answer { return Answer(encode(object{"chosen": members})) }

// Drawn is an answer that is a graph. Each arc is written as parent>child.
func Drawn(arcs ...string) Answer {
	var pairs [][]string
	for _, arc := range arcs {
		pairs = append(pairs, strings.Split(arc, ">"))
	}
	return Answer(encode(object{"arcs": pairs}))
}

// Grid is the labels of some cells.
type Grid []string

// Filled is an answer that has some texts in the cells. Spaces part the texts, and an underscore leaves a cell blank.
func (g Grid) Filled(texts string) Answer { return g.FilledBeside(Blank, texts) }

// FilledBeside adds the cells to another answer, such as a graph.
func (g Grid) FilledBeside(other Answer, texts string) Answer {
	cells := object{}
	for i, text := range strings.Fields(texts) {
		if text != "_" {
			cells[g[i]] = text
		}
	}
	var answer object
	if err := json.Unmarshal([]byte(other), &answer); err != nil {
		panic(err)
	}
	answer["cells"] = cells
	return Answer(encode(answer))
}

// Mark takes answers to the first few questions, in order, and marks the last of them.
func (c *Case) Mark(answers ...Answer) *assignment.Feedback {
	c.t.Helper()
	responses := frozen.Map[int, project.Response]{}
	for i, answer := range answers {
		var response project.Response
		decode(c.t, string(answer), &response)
		responses[i+1] = response
	}
	deal := assignment.Deal{Coursework: assignment.CourseworkOf(c.Project)}
	return Run(c, assignment.Check{Deal: deal, Question: len(answers), Responses: &responses})
}

// Earns fails the test unless the last of some answers gets this many points.
func (c *Case) Earns(points float64, answers ...Answer) *assignment.Feedback {
	c.t.Helper()
	feedback := c.Mark(answers...)
	if math.Abs(feedback.Points-points) > 0.005 {
		c.t.Errorf("%s earns %v for %q, want %v. The key is %q",
			answers, feedback.Points, feedback.Slip, points, feedback.Key.Answer+feedback.Key.Problem+feedback.Key.Undefined)
	}
	return feedback
}

// Wording is the prompt and the terms of a question, as a student reads them.
func (c *Case) Wording(id int) (prompt, terms string) {
	questions := c.Assignment.Questions
	q := questions[slices.IndexFunc(questions, func(q project.Question) bool { return q.ID == id })]
	kind := all.Features.Questions().Named(q.Kind)
	return kind.Prompt(q, c.Project), kind.Terms(q)
}
