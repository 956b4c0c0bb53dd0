package worker

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"bayespad/app/project"
	"bayespad/bayes/dataset"
)

// A request travels as three lines: the name of its type, the JSON of what
// has changed in its network since the last one sent, if anything, and its own JSON.

type withNetwork interface{ NetworkSlot() **project.Network }

type response[R any] struct {
	Result *R     `json:",omitempty"`
	Error  string `json:",omitempty"`
	// Cause is the fault in a file behind Error, if there is one. It may offer a way past it.
	Cause *dataset.ParseError `json:",omitempty"`
}

// faultInFile is an error that has come over the wire with its cause.
type faultInFile struct {
	text  string
	cause *dataset.ParseError
}

func (f faultInFile) Error() string { return f.text }
func (f faultInFile) Unwrap() error { return f.cause }

// Handler lets an engine serve one type of request.
type Handler struct {
	name string
	run  func(e *Engine, body []byte) any
}

// nameOf has the path of the package in it, so that two features may give their requests the same name.
func nameOf[Q any]() string {
	return reflect.TypeFor[Q]().PkgPath() + "." + reflect.TypeFor[Q]().Name()
}

// Handle makes the handler for requests of type Q.
func Handle[Q Request[R], R any]() Handler {
	return Handler{name: nameOf[Q](), run: func(e *Engine, body []byte) any {
		var request Q
		if err := json.Unmarshal(body, &request); err != nil {
			return response[R]{Error: err.Error()}
		}
		if holder, ok := any(&request).(withNetwork); ok {
			*holder.NetworkSlot() = e.network
		}
		result, err := request.Run(e)
		if err != nil {
			cause, _ := errors.AsType[*dataset.ParseError](err)
			return response[R]{Error: err.Error(), Cause: cause}
		}
		return response[R]{Result: result}
	}}
}

// Wire is the sending end of the line to one engine.
type Wire struct{ sent *project.Network }

// Encode turns a request into a message for Serve.
func Encode[R any, Q Request[R]](w *Wire, request Q) ([]byte, error) {
	body, err := json.Marshal(request)
	var network []byte
	if holder, ok := any(&request).(withNetwork); ok && err == nil && *holder.NetworkSlot() != w.sent {
		network, err = json.Marshal(changesBetween(orEmpty(w.sent), orEmpty(*holder.NetworkSlot())))
		w.sent = *holder.NetworkSlot()
	}
	return bytes.Join([][]byte{[]byte(nameOf[Q]()), network, body}, []byte("\n")), err
}

// Serve answers an encoded request with a message for Decode.
func (e *Engine) Serve(message []byte) []byte {
	kind, rest, _ := bytes.Cut(message, []byte("\n"))
	network, body, _ := bytes.Cut(rest, []byte("\n"))
	if len(network) > 0 {
		var changes networkChanges
		if err := json.Unmarshal(network, &changes); err != nil {
			return failure(err)
		}
		e.network = changes.appliedTo(orEmpty(e.network))
	}
	handler, known := e.handlers[string(kind)]
	if !known {
		return failure(fmt.Errorf("the engine has no request %q", kind))
	}
	reply, err := json.Marshal(handler.run(e, body))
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
	if reply.Cause != nil {
		return nil, faultInFile{text: reply.Error, cause: reply.Cause}
	}
	if reply.Error != "" {
		return nil, errors.New(reply.Error)
	}
	return reply.Result, nil
}
