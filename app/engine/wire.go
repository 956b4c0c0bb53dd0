package engine

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
)

// A request travels as the name of its type, a space, and its JSON.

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
}

// Encode turns a request into a message for Serve.
func Encode[R any, Q Request[R]](request Q) ([]byte, error) {
	body, err := json.Marshal(request)
	return append([]byte(reflect.TypeFor[Q]().Name()+" "), body...), err
}

// Serve answers an encoded request with a message for Decode.
func (e *Engine) Serve(message []byte) []byte {
	kind, body, _ := bytes.Cut(message, []byte(" "))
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

// Log is the logarithm of a probability. JSON has no −∞, so ln 0 travels as null.
type Log float64

// MarshalJSON implements json.Marshaler.
func (l Log) MarshalJSON() ([]byte, error) {
	if math.IsInf(float64(l), -1) {
		return []byte("null"), nil
	}
	return json.Marshal(float64(l))
}

// UnmarshalJSON implements json.Unmarshaler.
func (l *Log) UnmarshalJSON(text []byte) error {
	*l = Log(math.Inf(-1))
	return json.Unmarshal(text, (*float64)(l)) // null leaves it as it is
}

// P is the probability itself.
func (l Log) P() float64 { return math.Exp(float64(l)) }

func logs(values []float64) []Log {
	var converted []Log
	for _, value := range values {
		converted = append(converted, Log(value))
	}
	return converted
}
