package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"bayespad/app/assignment"
	"bayespad/app/present/plot"
	"bayespad/app/project"
	"bayespad/bayes"
)

// A request travels as three lines: the name of its type, the JSON of its
// network unless that is the last one sent, and its own JSON.

type withNetwork interface{ NetworkSlot() **project.Network }

type response[R any] struct {
	Result *R     `json:",omitempty"`
	Error  string `json:",omitempty"`
}

var handlers = map[string]func(*Engine, []byte) any{}

func register[R any, Q Request[R]]() {
	handlers[reflect.TypeFor[Q]().Name()] = func(e *Engine, body []byte) any {
		var request Q
		if err := json.Unmarshal(body, &request); err != nil {
			return response[R]{Error: err.Error()}
		}
		if holder, ok := any(&request).(withNetwork); ok {
			*holder.NetworkSlot() = e.network
		}
		result, err := request.Run(e)
		if err != nil {
			return response[R]{Error: err.Error()}
		}
		return response[R]{Result: result}
	}
}

func init() {
	register[Loaded, Load]()
	register[Overview, Describe]()
	register[Cells, Read]()
	register[Tables, Fit]()
	register[Classification, Classify]()
	register[Predictions, Predict]()
	register[Working, Work]()
	register[Exported, ExportPredictions]()
	register[Packed, Pack]()
	register[Opened, Open]()
	register[Explanation, Explain]()
	register[Comparison, Compare]()
	register[Marks, Mark]()
	register[project.EM, Iterate]()
	register[project.Network, KeepTables]()
	register[Reversed, Reverse]()
	register[Rating, Rate]()
	register[Imputation, Impute]()
	register[Appraisal, Appraise]()
	register[Proposal, Learn]()
	register[Exported, Export]()
	register[string, Outline]()
	register[bayes.Structure, ParseOutline]()
	register[Exported, ExportResults]()
	register[Findings, Study]()
	register[Insight, Inspect]()
	register[plot.Plot, Histogram]()
	register[Beliefs, Believe]()
	register[Distribution, Query]()
	register[Scenario, MostProbable]()
	register[Derivation, Derive]()
	register[Separation, Separate]()
	register[Sampled, Sample]()
	register[Distances, Relearn]()
	register[Brackets, Likelihood]()
	register[Joint, Chain]()
	register[Weighing, Weigh]()
	register[project.Hypotheses, Draw]()
	register[json.RawMessage, HandOut]()
	register[project.Source, Deal]()
	register[project.Edition, Publish]()
	register[Exported, ExportRows]()
	register[Paper, Pose]()
	register[Feedback, Check]()
	register[Warnings, Rehearse]()
	register[assignment.Gradebook, Grade]()
	register[Exported, Print]()
}

// Wire is the sending end of the line to one engine.
type Wire struct{ sent *project.Network }

// Encode turns a request into a message for Serve.
func Encode[R any, Q Request[R]](w *Wire, request Q) ([]byte, error) {
	body, err := json.Marshal(request)
	var network []byte
	if holder, ok := any(&request).(withNetwork); ok && err == nil && *holder.NetworkSlot() != w.sent {
		w.sent = *holder.NetworkSlot()
		network, err = json.Marshal(w.sent)
	}
	return bytes.Join([][]byte{[]byte(reflect.TypeFor[Q]().Name()), network, body}, []byte("\n")), err
}

// Serve answers an encoded request with a message for Decode.
func (e *Engine) Serve(message []byte) []byte {
	kind, rest, _ := bytes.Cut(message, []byte("\n"))
	network, body, _ := bytes.Cut(rest, []byte("\n"))
	if len(network) > 0 {
		e.network = nil
		if err := json.Unmarshal(network, &e.network); err != nil {
			return failure(err)
		}
	}
	handle, known := handlers[string(kind)]
	if !known {
		return failure(fmt.Errorf("the engine has no request %q", kind))
	}
	reply, err := json.Marshal(handle(e, body))
	if err != nil {
		return failure(err)
	}
	return reply
}

func failure(err error) []byte {
	reply, _ := json.Marshal(response[struct{}]{Error: err.Error()})
	return reply
}

// Decode reads the answer to a request.
func Decode[R any](message []byte) (*R, error) {
	var reply response[R]
	if err := json.Unmarshal(message, &reply); err != nil {
		return nil, err
	}
	if reply.Error != "" {
		return nil, errors.New(reply.Error)
	}
	return reply.Result, nil
}
