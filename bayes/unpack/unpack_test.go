package unpack

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
)

const rows = "fruit,ripe\nlime,no\npear,yes\n"

// The writers below write to memory, which cannot fail.

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return packed.String()
}

// zipped gives each of the named files the same text.
func zipped(text string, names ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, name := range names {
		file, _ := w.Create(name)
		_, _ = io.WriteString(file, text)
	}
	_ = w.Close()
	return packed.String()
}

func zippedAs(header zip.FileHeader) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	file, _ := w.CreateRaw(&header)
	_, _ = io.WriteString(file, rows)
	_ = w.Close()
	return packed.String()
}

func tarred(text string, names ...string) string {
	var packed bytes.Buffer
	w := tar.NewWriter(&packed)
	_ = w.WriteHeader(&tar.Header{Name: "folder/", Typeflag: tar.TypeDir})
	for _, name := range names {
		_ = w.WriteHeader(&tar.Header{Name: name, Size: int64(len(text))})
		_, _ = io.WriteString(w, text)
	}
	_ = w.Close()
	return packed.String()
}

func unpacked(packed string, limit int64) (string, error) {
	content, err := Open(strings.NewReader(packed), limit)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(content)
	return string(text), err
}

var archives = map[string]string{
	"gzip":              gzipped(rows),
	"gzip in two parts": gzipped(rows[:9]) + gzipped(rows[9:]),
	"zip":               zipped(rows, "a.csv"),
	"zip from a Mac":    zipped(rows, "d/", "d/.DS_Store", "d/a.csv", "__MACOSX/d/._a.csv"),
	"gzip in a zip":     zipped(gzipped(rows), "a.csv.gz"),
	"tar.gz from a Mac": gzipped(tarred(rows, "folder/._a.csv", "folder/a.csv")),
}

func TestTheOneFileComesOut(t *testing.T) {
	for name, packed := range archives {
		got, err := unpacked(packed, 1<<20)
		if got != rows || err != nil {
			t.Errorf("%s gives %q, %v", name, got, err)
		}
	}
}

func TestPlainInputAndDocumentsAreUnchanged(t *testing.T) {
	for _, text := range []string{
		"", rows, "PK,name\n1,a\n", "BZh1,x\n",
		zipped("<x/>", "[Content_Types].xml", "xl/a.xml"), zipped("<x/>", "xl/a.xml", "_rels/.rels"), zipped("x", "mimetype"),
	} {
		got, err := unpacked(text, 5)
		if got != text || err != nil {
			t.Errorf("%q comes back as %q, %v", text, got, err)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	large := strings.Repeat("a", 1<<20+1)
	for _, c := range []struct{ packed, want string }{
		{packed: zipped(rows, "a.csv", "b.csv"), want: "2 files: “a.csv” and “b.csv”"},
		{packed: gzipped(tarred(rows, "a.csv", "b.csv")), want: "2 files: “a.csv” and “b.csv”"},
		{packed: zipped(""), want: "no file"},
		{packed: gzipped(tarred("")), want: "no file"},
		{packed: zippedAs(zip.FileHeader{Name: "a.csv", Flags: 1}), want: "“a.csv” is encrypted"},
		{packed: zippedAs(zip.FileHeader{Name: "a.csv", Method: 14}), want: "other than Deflate"},
		{packed: zippedAs(zip.FileHeader{Name: "understated.csv", CompressedSize64: 20, UncompressedSize64: 5}), want: "damaged"},
		{packed: gzipped(large), want: "past the limit of 1 MB"},
		{packed: zipped(large, "a.csv"), want: "past the limit of 1 MB"},
		{packed: gzipped(tarred(large, "a.csv")), want: "past the limit of 1 MB"},
		{packed: gzipped(gzipped(gzipped(gzipped(rows)))), want: "archives within archives"},
		{packed: "BZh91AY&SY", want: "other than .gz or .zip"},
		{packed: "\xfd7zXZ\x00", want: "other than .gz or .zip"},
	} {
		_, err := unpacked(c.packed, 1<<20)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
	_, err := unpacked(gzipped(rows), int64(len(rows)))
	if err != nil {
		t.Errorf("a file of just the limit gives %v", err)
	}
}

func TestACutOrDamagedArchiveIsNeverAShorterFile(t *testing.T) {
	long := strings.Repeat(rows, 500)
	const markBytes = 4
	for _, packed := range []string{gzipped(long), zipped(long, "a.csv"), gzipped(tarred(long, "a.csv"))} {
		for at := markBytes; at < len(packed); at++ {
			_, err := unpacked(packed[:at], 1<<20)
			if err == nil || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
				t.Fatalf("%d of %d bytes give %v", at, len(packed), err)
			}
			flipped := []byte(packed)
			flipped[at] ^= 0x10
			got, err := unpacked(string(flipped), 1<<20)
			if err == nil && got != long {
				t.Fatalf("damage at byte %d goes unnoticed", at)
			}
		}
	}
}

func TestGzipIsStreamed(t *testing.T) {
	noise := make([]byte, 1<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	packed := strings.NewReader(gzipped(string(noise)))
	_, err := Open(packed, 1<<30)
	if err != nil || packed.Len() < len(noise)/2 {
		t.Errorf("opening leaves %d bytes unread, with %v", packed.Len(), err)
	}
}

func TestTrimEnding(t *testing.T) {
	for name, want := range map[string]string{"a.bif.GZ": "a.bif", "a.zip": "a", "a.csv.tar.gz": "a.csv", "a.csv": "a.csv"} {
		if TrimEnding(name) != want {
			t.Errorf("%s becomes %s", name, TrimEnding(name))
		}
	}
}

func FuzzOpen(f *testing.F) {
	for _, packed := range archives {
		f.Add(packed)
	}
	f.Add(tarred(rows, "a.csv"))
	f.Fuzz(func(t *testing.T, packed string) {
		const limit = 1 << 14
		got, err := unpacked(packed, limit)
		if errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
			t.Errorf("%v may be taken for the end", err)
		}
		if got != packed && len(got) > limit {
			t.Errorf("%d bytes came out", len(got))
		}
	})
}
