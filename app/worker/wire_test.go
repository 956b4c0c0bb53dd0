package worker_test

import (
	"errors"
	"math"
	"testing"

	"bayespad/app/project"
	"bayespad/app/worker"
)

// logNodes asks for the logarithm of the number of nodes.
type logNodes struct {
	project.Model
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
		message, _ := worker.Encode(wire, request)
		result, err := worker.Decode[[1]worker.Log](e.Serve(message))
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
