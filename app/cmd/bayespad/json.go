package main

import (
	"bytes"
	"encoding/json"
	"io"
)

// object is a JSON object that keeps its order, which for states has meaning.
type object []member

type member struct {
	key   string
	value any
}

func zip[V any](keys []string, values []V) object {
	zipped := make(object, len(values))
	for i, value := range values {
		zipped[i] = member{key: keys[i], value: value}
	}
	return zipped
}

func (o object) MarshalJSON() ([]byte, error) {
	var text bytes.Buffer
	err := o.write(&text)
	return text.Bytes(), err
}

// streamed is a long value that writes its own JSON.
type streamed func(io.Writer)

func (o object) write(out io.Writer) error {
	text := []byte{'{'}
	for i, m := range o {
		if i > 0 {
			text = append(text, ',')
		}
		key, _ := json.Marshal(m.key)
		text = append(append(text, key...), ':')
		if stream, isStreamed := m.value.(streamed); isStreamed {
			_, _ = out.Write(text)
			stream(out)
			text = text[:0]
			continue
		}
		value, err := json.Marshal(m.value)
		if err != nil {
			return err
		}
		text = append(text, value...)
	}
	_, err := out.Write(append(text, '}'))
	return err
}

func printJSON(out io.Writer, result object, notes []string) error {
	err := append(result, member{key: "notes", value: append([]string{}, notes...)}).write(out)
	if err == nil {
		printLines(out, "")
	}
	return err
}
