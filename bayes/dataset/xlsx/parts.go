package xlsx

import (
	"archive/zip"
	"bufio"
	"encoding/xml"
	"fmt"
	"io"
	"net/url"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
)

// parts are the files in a workbook's archive, by their partKey.
type parts map[string]*zip.File

func partsOf(archive *zip.Reader) parts {
	p := parts{}
	for _, file := range archive.File {
		p[partKey(file.Name)] = file
	}
	return p
}

// partKey is equal for all spellings of a part's name, which is a URL path in any letter case.
func partKey(name string) string {
	decoded, err := url.PathUnescape(name)
	if err == nil {
		name = decoded
	}
	return strings.ToLower(path.Join("/", withSlashes(name)))
}

// withSlashes mends the names that some programs on Windows write.
func withSlashes(name string) string { return strings.ReplaceAll(name, `\`, "/") }

// file is nil for a part that is missing.
func (p parts) file(name string) *zip.File { return p[partKey(name)] }

// open reads a part as UTF-8. The zip reader refuses one that is larger than it says, or whose checksum is wrong.
func (p parts) open(name string) (io.Reader, error) {
	file := p.file(name)
	if file == nil {
		return nil, damaged("its part %s is missing", name)
	}
	part, err := file.Open()
	if err != nil {
		return nil, damaged("its part %s cannot be unpacked", name)
	}
	text := bufio.NewReader(part)
	mark, _ := text.Peek(2) // the next read meets the same error
	if string(mark) == "\xFF\xFE" || string(mark) == "\xFE\xFF" {
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().Reader(text), nil
	}
	return text, nil
}

// checkSize refuses a part that is too large to hold in memory.
func (p parts) checkSize(name string) error {
	file := p.file(name)
	if file != nil && file.UncompressedSize64 > MaxBytes {
		return fmt.Errorf("it is too large: its part %s unpacks to more than the limit of 256 MB. Save it as CSV", name)
	}
	return nil
}

func malformed(name string) error { return damaged("its part %s is cut short or is not XML", name) }

// decode fills a struct from one of the small parts.
func (p parts) decode(name string, into any) error {
	err := p.checkSize(name)
	if err != nil {
		return err
	}
	part, err := p.open(name)
	if err != nil {
		return err
	}
	decoder := xml.NewDecoder(part)
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil } // open has decoded it
	if decoder.Decode(into) != nil {
		return malformed(name)
	}
	return nil
}

// scan calls read with a scanner that stands on the root element of a part.
func (p parts) scan(name string, read func(*scanner) error) error {
	part, err := p.open(name)
	if err != nil {
		return err
	}
	tags := newScanner(part)
	if !tags.nextWithin(0) {
		return malformed(name)
	}
	err = read(tags)
	if tags.failed {
		return malformed(name)
	}
	return err
}

// A relationship leads from one part to another.
type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// is goes by the last word of the type, because strict and transitional workbooks differ in the rest.
func (r relationship) is(kind string) bool { return strings.EqualFold(path.Base(r.Type), kind) }

type relationships []relationship

// relationshipsOf lists those of a part, or of the whole archive for an empty name. Their targets start at the archive's root.
func (p parts) relationshipsOf(name string) (relationships, error) {
	folder, base := path.Split(name)
	listName := folder + "_rels/" + base + ".rels"
	if p.file(listName) == nil {
		return nil, nil
	}
	var list struct {
		All relationships `xml:"Relationship"`
	}
	err := p.decode(listName, &list)
	for i, r := range list.All {
		target := withSlashes(r.Target)
		if !path.IsAbs(target) {
			target = path.Join("/", folder, target)
		}
		list.All[i].Target = strings.TrimPrefix(target, "/")
	}
	return list.All, err
}

// find gives the target of a kind. Some programs leave a relationship out, and then the usual place is tried.
func (all relationships) find(kind, usual string) string {
	for _, r := range all {
		if r.is(kind) {
			return r.Target
		}
	}
	return usual
}
