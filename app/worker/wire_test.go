package worker_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"bayespad/app/project"
	"bayespad/app/project/drawing"
	"bayespad/app/project/workspace"
	"bayespad/app/worker"
)

// logNodes asks for the logarithm of the number of nodes.
type logNodes struct {
	workspace.Model
	Refuse bool
}

func (q logNodes) Run(*worker.Engine) (*[1]worker.Log, error) {
	if q.Refuse {
		return nil, errors.New("refused")
	}
	return &[1]worker.Log{worker.Log(math.Log(float64(len(q.Network.Nodes))))}, nil
}

func TestANetworkCrossesTheWireOnlyWhenItHasChanged(t *testing.T) {
	e := worker.New(nil, worker.Handle[logNodes]())
	wire := &worker.Wire{}
	ask := func(request logNodes) (size int, nodes float64, err error) {
		var message []byte
		result, err := worker.Exchange(wire, request, overhearing(e, &message))
		if err != nil {
			return 0, 0, err
		}
		return len(message), math.Round(result[0].P()), nil
	}
	request := logNodes{Model: project.New().Model}
	if _, nodes, err := ask(request); nodes != 0 || err != nil {
		t.Errorf("ln 0 arrives as ln %v, %v", nodes, err)
	}
	request.Network, _, _ = request.Network.AddNodes("a", "b")
	first, _, _ := ask(request)
	if second, nodes, _ := ask(request); nodes != 2 || second >= first {
		t.Errorf("the second message has %d bytes after %d, and finds %v nodes", second, first, nodes)
	}
	request.Refuse = true
	if _, _, err := ask(request); err == nil || err.Error() != "refused" {
		t.Errorf("the error is %v", err)
	}
}

// names asks for the names of the nodes, and then of those in the truth.
type names struct{ workspace.Model }

func (q names) Run(*worker.Engine) (*string, error) {
	text := fmt.Sprint(q.Network.Names(q.Network.IDs()))
	truth := q.Network.Truth
	if truth != nil {
		text += fmt.Sprint(truth.Names(truth.IDs()))
	}
	return &text, nil
}

func TestOnlyTheChangedNodesCrossTheWire(t *testing.T) {
	e := worker.New(nil, worker.Handle[names]())
	wire := &worker.Wire{}
	first, _, _ := project.New().Network.AddNodes("alpha", "beta", "gamma")
	first.Truth, _, _ = project.New().Network.AddNodes("truth")
	renamed, _ := first.Rename(2, "other")
	added, _, _ := renamed.AddNodes("delta")
	removed := added.RemoveNodes(func(id drawing.NodeID) bool { return id == 1 })
	for _, step := range []struct {
		network      *drawing.Network
		want, unsent string
	}{
		{network: first, want: "[alpha beta gamma][truth]", unsent: "delta"},
		{network: renamed, want: "[alpha other gamma][truth]", unsent: "alpha"},
		{network: added, want: "[alpha other gamma delta][truth]", unsent: "truth"},
		{network: removed, want: "[other gamma delta][truth]", unsent: "delta"},
		{network: first, want: "[alpha beta gamma][truth]", unsent: "gamma"},
		{network: first.Truth, want: "[truth]", unsent: "alpha"},
		{network: project.New().Network, want: "[]", unsent: "truth"},
	} {
		var message []byte
		got, err := worker.Exchange(wire, names{Model: workspace.Model{Network: step.network}}, overhearing(e, &message))
		if err != nil || *got != step.want || strings.Contains(string(message), step.unsent) {
			t.Errorf("%s gives %v, %v, want %s", message, *got, err, step.want)
		}
	}
}

// overhearing serves a message, and keeps it.
func overhearing(e *worker.Engine, heard *[]byte) func([]byte) []byte {
	return func(message []byte) []byte {
		*heard = message
		return e.Serve(message)
	}
}
