package stored

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

// splitAndJoin decodes a document through SplitRows, and gives each source the text of its rows as its one line.
func splitAndJoin(text string) (*Document, error) {
	var rows bytes.Buffer
	split, err := SplitRows(iotest.HalfReader(strings.NewReader(text)), &rows)
	if err != nil {
		return nil, err
	}
	d, err := Decode(split.Text)
	if err != nil {
		return nil, err
	}
	for _, source := range d.Sources() {
		from, to, found := split.Rows(source)
		if found {
			source.Lines = []string{rows.String()[from:to]}
		}
	}
	return d, nil
}

// FuzzSplitRows holds the splitter against encoding/json.
func FuzzSplitRows(f *testing.F) {
	f.Add(`{"bayespad":2,"data":{"name":"d","lines":["a,b","\"x\\\",\u00e9"]},"test":{"lines":[]}}`)
	f.Add(`{"bayespad":2,"title":"\"data\":{\"lines\":[","DATA":{"l\u0069nes":["a" , "b"],"states":{"lines":["x"]}}}`)
	f.Add(`{"bayespad":2,"editions":[{"project":{"data":{"lines":["a","é"]}}}],"data":{"lines":["a",]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		want, wantErr := Decode([]byte(text))
		got, err := splitAndJoin(text)
		switch {
		case wantErr != nil && err == nil:
			t.Fatalf("it passes, though %v", wantErr)
		case wantErr != nil:
			return
		case err != nil:
			// encoding/json takes null for a line, and never reads what follows the document.
			if !strings.Contains(text, "null") && len(text) <= len(bytes.TrimSpace(firstValue(text))) {
				t.Fatal(err)
			}
			return
		}
		for _, source := range want.Sources() {
			if source.Lines != nil {
				source.Lines = []string{strings.Join(source.Lines, "\n")}
			}
		}
		diff := cmp.Diff(string(want.Encode(true)), string(got.Encode(true)))
		if diff != "" {
			t.Error(diff)
		}
	})
}

func firstValue(text string) (value json.RawMessage) {
	_ = json.NewDecoder(strings.NewReader(text)).Decode(&value)
	return value
}

func TestAFaultNamesItsLineInOrAfterTheRows(t *testing.T) {
	const start = "{\"bayespad\": 2, \"data\": {\"lines\": [\n\"a\",\n\"b\""
	for rest, want := range map[string]string{",\n7]}}": "line 4", "\n]},\n,}": "line 5", ",\n\"c": "cut short", "": "cut short"} {
		_, err := splitAndJoin(start + rest)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", rest, err, want)
		}
	}
}

// FuzzStream holds the stream against Encode.
func FuzzStream(f *testing.F) {
	f.Add("a,b\n\"x\",<y>\n\\\xff\té", true)
	f.Add("", false)
	f.Fuzz(func(t *testing.T, rows string, readable bool) {
		lines := strings.Split(rows, "\n")
		stream := NewStream()
		var got bytes.Buffer
		err := stream.Write(&got, &Document{Title: rows, Data: &DataFile{Lines: stream.Placeholder(slices.Values(lines))}}, readable)
		want := (&Document{Title: rows, Data: &DataFile{Lines: lines}}).Encode(readable)
		// Encode escapes these two, which JSON does not require.
		plain := strings.NewReplacer(`\u2028`, "\u2028", `\u2029`, "\u2029")
		if err != nil || plain.Replace(got.String()) != plain.Replace(string(want)) {
			t.Errorf("got %s, %v, want %s", &got, err, want)
		}
	})
}
