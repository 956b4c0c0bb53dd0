package files_test

import (
	"bytes"
	"io"
	"runtime"
	"strings"
	"testing"

	"bayespad/app/feature/all"
	"bayespad/app/files"
	"bayespad/app/model"
	"bayespad/app/project"
	"bayespad/app/project/datafile"
	"bayespad/app/project/stored"
	"bayespad/bayes/dataset"
	"bayespad/bayes/dataset/charset"
)

// heapWatcher counts what is written to it, and notes the most memory that is in use meanwhile.
type heapWatcher struct{ writes, size, most int }

func liveBytes() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func (w *heapWatcher) Write(p []byte) (int, error) {
	if w.writes%50 == 0 {
		w.most = max(w.most, liveBytes())
	}
	w.writes++
	w.size += len(p)
	return len(p), nil
}

func TestRowsAreNeverAllInMemoryAsText(t *testing.T) {
	const room = 2 << 20
	rows := "a,b\n" + strings.Repeat("a rather long label,\"another, with a comma\"\n", 300_000)
	e := all.Features.NewEngine(charset.Decode)
	p := project.New()
	p.Data = &datafile.File{Name: "rows.csv", File: "rows"}
	e.Input = strings.NewReader(rows)
	_, err := (model.Load{Source: p.Data, Size: int64(len(rows))}).Run(e)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	file.Grow(2 * len(rows))
	var written, read heapWatcher
	progress := 0.0
	e.Output = io.MultiWriter(&file, &written)
	e.Progress = func(share float64) { progress = share }
	before := liveBytes()
	_, err = (files.Write{Project: p}).Run(e)
	if err != nil || written.most > before+room || progress != 1 {
		t.Errorf("writing took %d bytes, and ended at %v with %v", written.most-before, progress, err)
	}

	e.Input, e.Output = &file, &read
	_, err = files.Open{Name: "rows.json", Size: int64(file.Len())}.Run(e)
	if err != nil || read.most > before+room || read.size != len(rows)-1 {
		t.Errorf("reading took %d bytes, and gave %d of %d with %v", read.most-before, read.size, len(rows)-1, err)
	}
	runtime.KeepAlive(rows)
}

func TestOnlyAProjectFileMayBeLargerThanADataFile(t *testing.T) {
	for _, c := range []struct {
		content, want string
		size          int64
	}{
		{content: `{"bayespad": 2}`, size: stored.MaxFileBytes},
		{content: `{"bayespad": 2}`, size: stored.MaxFileBytes + 1, want: "the limit for a project file is 2 GB"},
		{content: "a,b\n", size: dataset.MaxBytes + 1, want: "1 GB"},
	} {
		e := all.Features.NewEngine(charset.Decode)
		e.Input, e.Output = strings.NewReader(c.content), io.Discard
		_, err := files.Open{Size: c.size}.Run(e)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s in %d bytes gives %v, want %q", c.content, c.size, err, c.want)
		}
	}
}
