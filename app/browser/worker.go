//go:build js

package browser

import (
	"bufio"
	"io"
	"slices"
	"syscall/js"
	"time"

	"bayespad/app/present/prose"
	"bayespad/app/worker"
)

// Serve answers the page's messages with the engine, one at a time, for ever.
func Serve(e *worker.Engine) {
	script := glue()
	chunk := js.Global().Get("Uint8Array").New(chunkBytes)
	prose.SetTypesetter(func(markdown string) (string, bool) {
		html, _ := await(script.Call("typeset", markdown)) // a failure comes as null
		return textOf(html)
	})
	for {
		message, _ := await(script.Call("next"))
		output := bufio.NewWriterSize(outputWriter{script: script, chunk: chunk}, chunkBytes)
		e.Input = &inputReader{script: script}
		e.Output = output
		e.Progress = progressTo(script)
		reply := e.Serve(toBytes(message))
		_ = output.Flush() // outputWriter does not fail
		script.Call("reply", fromBytes(reply))
	}
}

// progressTo reports seldom. Each report redraws the page, which on a small machine takes its time from the work.
func progressTo(script js.Value) func(share float64) {
	const leastStep, leastPause = 0.01, 150 * time.Millisecond
	seen, reportedAt := 0.0, time.Now()
	return func(share float64) {
		if share >= seen && share < seen+leastStep { // asking for the time is slow too
			return
		}
		seen = share
		if time.Since(reportedAt) >= leastPause {
			reportedAt = time.Now()
			script.Call("progress", share)
		}
	}
}

// inputReader streams the file that came with a message.
type inputReader struct {
	script js.Value
	// unread is the rest of the latest slice, and left is its length.
	unread js.Value
	left   int
	// err is given again by every later Read. The script would go on as if the file had ended.
	err error
}

func (r *inputReader) Read(p []byte) (int, error) {
	for r.left == 0 {
		if r.err == nil {
			r.unread, r.err = await(r.script.Call("read"))
		}
		if r.err != nil {
			return 0, r.err
		}
		if r.unread.IsUndefined() {
			return 0, io.EOF
		}
		r.left = r.unread.Length()
	}
	n := js.CopyBytesToGo(p, r.unread)
	r.unread, r.left = r.unread.Call("subarray", n), r.left-n
	return n, nil
}

// outputWriter builds the file that goes back with the reply.
type outputWriter struct {
	script js.Value
	// chunk carries every part over. New arrays would pile up, since a busy worker seldom collects its garbage.
	chunk js.Value
}

const chunkBytes = 1 << 20

func (w outputWriter) Write(p []byte) (int, error) {
	for part := range slices.Chunk(p, chunkBytes) {
		w.script.Call("write", w.chunk.Call("subarray", 0, js.CopyBytesToJS(w.chunk, part)))
	}
	return len(p), nil
}
