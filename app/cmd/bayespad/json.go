package main

import (
	"bytes"
	"encoding/json"
	"io"
	"iter"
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

func (o object) MarshalJSON() ([]byte, error) { return new(jsonWriter).append(nil, o) }

// jsonWriter writes objects within objects in one pass. encoding/json would check the text of each again
// for every object around it, which takes longer than classifying the rows.
type jsonWriter struct{ quoted map[string][]byte }

func (w *jsonWriter) append(text []byte, value any) (_ []byte, err error) {
	switch value := value.(type) {
	case object:
		text = append(text, '{')
		for i := 0; i < len(value) && err == nil; i++ {
			text = append(w.appendString(text, value[i].key), ':')
			text, err = w.append(text, value[i].value)
			text = append(text, ',')
		}
		return append(bytes.TrimSuffix(text, []byte(",")), '}'), err
	case iter.Seq[object]:
		text = append(text, '[')
		for item := range value {
			text, err = w.append(text, item)
			if err != nil {
				return nil, err
			}
			text = append(text, ',')
		}
		return append(bytes.TrimSuffix(text, []byte(",")), ']'), nil
	case string:
		return w.appendString(text, value), nil
	}
	encoded, err := json.Marshal(value)
	return append(text, encoded...), err
}

func (w *jsonWriter) appendString(text []byte, value string) []byte {
	if w.quoted == nil {
		w.quoted = map[string][]byte{}
	}
	quoted, known := w.quoted[value]
	if !known {
		quoted, _ = json.Marshal(value)
		w.quoted[value] = quoted
	}
	return append(text, quoted...)
}

func printJSON(out io.Writer, result object, notes []string) error {
	text, err := append(result, member{key: "notes", value: append([]string{}, notes...)}).MarshalJSON()
	if err == nil {
		_, err = out.Write(append(text, '\n'))
	}
	return err
}
