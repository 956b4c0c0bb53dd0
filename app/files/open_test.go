package files_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"bayespad/app/feature/all"
	"bayespad/app/files"
	"bayespad/app/project/stored"
	"bayespad/bayes/dataset/charset"
	"bayespad/bayes/netfile"
)

// The two packers write to memory, which cannot fail.

func gzipped(parts ...string) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	for _, part := range parts {
		_, _ = io.WriteString(w, part)
	}
	_ = w.Close()
	return packed.Bytes()
}

func zipped(text string) []byte {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	file, _ := w.Create("inner")
	_, _ = io.WriteString(file, text)
	_ = w.Close()
	return packed.Bytes()
}

func open(name string, content []byte) (opened *files.Opened, unread int, err error) {
	e := all.Features.NewEngine(charset.Decode)
	input := bytes.NewReader(content)
	e.Input, e.Output = input, io.Discard
	opened, err = files.Open{ID: "id", Name: name, Size: int64(len(content))}.Run(e)
	return opened, input.Len(), err
}

func TestPackedNetworksAndProjectsOpen(t *testing.T) {
	const graph = "digraph { rain -> wet }"
	plain, _, err := open("garden.dot", []byte(graph))
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string][]byte{
		"garden.dot.gz": gzipped(graph),
		"garden.ZIP":    zipped(graph),
		"other.json.gz": gzipped(string(plain.Document)),
	} {
		opened, _, err := open(name, content)
		if err != nil {
			t.Fatal(err)
		}
		_, p, err := stored.Open(opened.Document)
		if err != nil || p.Title != "garden" || len(p.Network.Nodes) != 2 {
			t.Errorf("%s gives %+v, %v", name, p, err)
		}
	}
}

func TestPackedDataIsKnownByItsStart(t *testing.T) {
	rows := []string{"a,b\n"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300_000 {
		rows = append(rows, "x,"+strconv.Itoa(random.Int())+"\n")
	}
	content := gzipped(rows...)
	opened, unread, err := open("rows.csv.gz", content)
	if err != nil || opened.Document != nil || unread < len(content)/2 {
		t.Errorf("got %+v, %v, with %d of %d bytes unread", opened, err, unread, len(content))
	}
}

func TestWhatCannotBeOpenedIsNotPassedOnAsData(t *testing.T) {
	cut := gzipped("a -> b\nb -> c\n")
	spaces := gzipped(strings.Repeat(" ", 1<<20))
	bomb := append(gzipped("network n {}"), bytes.Repeat(spaces, netfile.MaxBytes>>20)...)
	for _, c := range []struct {
		name, want string
		content    []byte
	}{
		{name: "a.neta", content: []byte("\x01\x02\x00\xfe"), want: "Netica. " + netfile.FormatsRead},
		{name: "a.rds", content: gzipped("X\n\x00\x00\x00\x03"), want: netfile.FormatsRead},
		{name: "a.json", content: []byte(`{"nodes": []}`), want: netfile.FormatsRead},
		{name: "a.txt.gz", content: cut[:len(cut)-5], want: "cut short"},
		{name: "a.bif.gz", content: bomb, want: "256 MB"},
	} {
		_, _, err := open(c.name, c.content)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v, want %q", c.name, err, c.want)
		}
	}
}
