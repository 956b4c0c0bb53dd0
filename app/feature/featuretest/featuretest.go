// Package featuretest runs a feature's requests on the examples, without a page.
package featuretest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"bayespad/app/feature/all"
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/drawing"
	"bayespad/app/project/stored"
	"bayespad/app/worker"
	"bayespad/bayes/dataset/charset"
)

// Case is a project whose data an engine has loaded.
type Case struct {
	project.Project
	Engine *worker.Engine
	// Output has what requests have written.
	Output *bytes.Buffer
	t      *testing.T
}

// Example opens one of the examples that ship with Bayespad.
func Example(t *testing.T, name string) *Case {
	t.Helper()
	_, p, err := stored.Open(exampleFile(t, name+".json"))
	if err != nil {
		t.Fatal(err)
	}
	c := &Case{Project: p, Engine: all.Features.NewEngine(charset.Decode), Output: &bytes.Buffer{}, t: t}
	c.Engine.Output = c.Output
	for _, source := range p.Files() {
		c.Engine.Input = bytes.NewReader(exampleFile(t, source.Example))
		Run(c, model.Load{Source: source, Keep: new(p.FileIDs())})
	}
	return c
}

func exampleFile(t *testing.T, name string) []byte {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	content, err := os.ReadFile(filepath.Join(filepath.Dir(here), "../../../web/examples", name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// Try sends a request over the wire, as the page does.
func Try[R any, Q worker.Request[R]](c *Case, request Q) (*R, error) {
	return worker.Exchange[R](&worker.Wire{}, request, c.Engine.Serve)
}

// Run is Try for a request that must succeed.
func Run[R any, Q worker.Request[R]](c *Case, request Q) *R {
	c.t.Helper()
	result, err := Try(c, request)
	if err != nil {
		c.t.Fatal(err)
	}
	return result
}

// Node is the ID of the node with this name.
func (c *Case) Node(name string) drawing.NodeID { return c.Network.Named(name) }

// Nodes is the set of the nodes with these names.
func (c *Case) Nodes(names ...string) (set *drawing.NodeSet) {
	for _, name := range names {
		set = set.With(c.Node(name), true)
	}
	return set
}

// Given is the model with some observations, each written as node=state.
func (c *Case) Given(observations ...string) model.Observed {
	observed := model.Observed{Model: c.Model}
	for _, observation := range observations {
		node, state, _ := strings.Cut(observation, "=")
		observed.Evidence = observed.Evidence.With(c.Node(node), state)
	}
	return observed
}

// Near fails the test unless a number rounds to the one wanted, at the last digit that is written there.
func (c *Case) Near(what string, got float64, want string) {
	c.t.Helper()
	_, decimals, _ := strings.Cut(want, ".")
	if written := strconv.FormatFloat(got, 'f', len(decimals), 64); written != want {
		c.t.Errorf("%s is %v, want %s", what, got, want)
	}
}

// Has fails the test unless the text of a value has each of some parts.
func (c *Case) Has(value any, parts ...string) {
	c.t.Helper()
	for _, part := range parts {
		if text := fmt.Sprint(value); !strings.Contains(text, part) {
			c.t.Errorf("%q is not in: %.2000s", part, text)
		}
	}
}
