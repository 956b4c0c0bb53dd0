package worker

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"

	"bayespad/app/present/format"
	"bayespad/app/project/drawing"
	"bayespad/bayes/dataset"
)

// A request travels as four lines: the name of its type, the digits that numbers in its answer are written with,
// the JSON of what has changed in its network since the last one sent, if anything, and its own JSON.
// The name is followed by hasLastMark if the sender has the last result of a Revisable type.
const hasLastMark = "+"

type withNetwork interface{ NetworkSlot() **drawing.Network }

// response is a line of a reply. Only a Revisable result may have more than one.
type response[R any] struct {
	Result *R     `json:",omitempty"`
	Error  string `json:",omitempty"`
	// Cause is the fault in a file behind Error, if there is one. It may offer a way past it.
	Cause  *dataset.ParseError `json:",omitempty"`
	Remedy Remedy              `json:",omitempty"`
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
	run  func(e *Engine, body []byte, hasLast bool) []any
}

// nameOf has the path of the package in it, so that two features may give their requests the same name.
func nameOf[Q any]() string {
	return reflect.TypeFor[Q]().PkgPath() + "." + reflect.TypeFor[Q]().Name()
}

// Handle makes the handler for requests of type Q.
func Handle[Q Request[R], R any]() Handler {
	return Handler{name: nameOf[Q](), run: func(e *Engine, body []byte, hasLast bool) []any {
		var request Q
		if err := json.Unmarshal(body, &request); err != nil {
			return []any{response[R]{Error: err.Error()}}
		}
		if holder, ok := any(&request).(withNetwork); ok {
			*holder.NetworkSlot() = e.network
		}
		result, err := request.Run(e)
		if err != nil {
			cause, _ := errors.AsType[*dataset.ParseError](err)
			return []any{response[R]{Error: err.Error(), Cause: cause, Remedy: RemedyOf(err)}}
		}
		var lines []any
		for _, piece := range piecesToSend(e, result, hasLast) {
			lines = append(lines, response[R]{Result: piece})
		}
		return lines
	}}
}

// Wire is the page's end of the line to one engine.
type Wire struct {
	sent     *drawing.Network
	received map[reflect.Type]any // the last result of each Revisable type
}

// Encode turns a request into a message for Serve.
func Encode[R any, Q Request[R]](w *Wire, request Q) ([]byte, error) {
	wanted := w.sent
	if holder, ok := any(&request).(withNetwork); ok {
		wanted, *holder.NetworkSlot() = *holder.NetworkSlot(), nil
	}
	body, err := json.Marshal(request)
	var network []byte
	if err == nil && wanted != w.sent {
		network, err = json.Marshal(changesBetween(orEmpty(w.sent), orEmpty(wanted)))
		w.sent = wanted
	}
	name := nameOf[Q]()
	if w.received[reflect.TypeFor[R]()] != nil {
		name += hasLastMark
	}
	digits := strconv.Itoa(format.Digits())
	return bytes.Join([][]byte{[]byte(name), []byte(digits), network, body}, []byte("\n")), err
}

// Serve answers an encoded request with a message for Decode.
func (e *Engine) Serve(message []byte) []byte {
	kind, rest, _ := bytes.Cut(message, []byte("\n"))
	digitsLine, rest, _ := bytes.Cut(rest, []byte("\n"))
	network, body, _ := bytes.Cut(rest, []byte("\n"))
	digits, err := strconv.Atoi(string(digitsLine))
	if err != nil {
		return failure(err)
	}
	format.SetDigits(digits)
	if len(network) > 0 {
		var changes networkChanges
		err := json.Unmarshal(network, &changes)
		if err != nil {
			return failure(err)
		}
		e.network = changes.appliedTo(orEmpty(e.network))
	}
	kind, hasLast := bytes.CutSuffix(kind, []byte(hasLastMark))
	handler, known := e.handlers[string(kind)]
	if !known {
		return failure(fmt.Errorf("the engine has no request %q", kind))
	}
	var lines [][]byte
	for _, response := range handler.run(e, body, hasLast) {
		line, err := json.Marshal(response)
		if err != nil {
			return failure(err)
		}
		lines = append(lines, line)
	}
	return bytes.Join(lines, []byte("\n"))
}

func failure(err error) []byte {
	reply, _ := json.Marshal(response[struct{}]{Error: err.Error()})
	return reply
}

// Decoder reads the answer to a request a piece at a time, so that the page can do other things in between.
type Decoder[R any] struct {
	Wire *Wire
	// Unread is the rest of the message.
	Unread []byte
	reply  response[R]
	err    error
}

// Step reads the next piece, and reports whether there are more.
func (d *Decoder[R]) Step() (more bool) {
	var line []byte
	line, d.Unread, more = bytes.Cut(d.Unread, []byte("\n"))
	var piece response[R]
	d.err = json.Unmarshal(line, &piece)
	switch {
	case d.err != nil:
		d.reply.Result = nil
		return false
	case d.reply.Result == nil:
		d.reply = piece
	default:
		any(d.reply.Result).(Revisable[R]).Join(piece.Result)
	}
	return more
}

// Result is the answer, once all of it has been read. Call it once.
func (d *Decoder[R]) Result() (*R, error) {
	complete(d.Wire, d.reply.Result)
	switch {
	case d.err != nil:
		return nil, d.err
	case d.reply.Cause != nil:
		return nil, faultInFile{text: d.reply.Error, cause: d.reply.Cause}
	case d.reply.Error != "":
		return nil, WithRemedy(errors.New(d.reply.Error), d.reply.Remedy)
	}
	return d.reply.Result, nil
}

// Decode reads the answer to a request at once.
func Decode[R any](w *Wire, message []byte) (*R, error) {
	decoder := &Decoder[R]{Wire: w, Unread: message}
	for decoder.Step() {
		continue
	}
	return decoder.Result()
}
