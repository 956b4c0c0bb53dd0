package importer

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"bayespad/bayes/dataset"
	"bayespad/bayes/phrase"
)

// maxPartBytes bounds a part that is held in memory whole. The zip reader refuses one that is larger than it says.
const maxPartBytes = 256 << 20

type workbook struct {
	archive *zip.Reader
	Sheets  []struct {
		Name  string `xml:"name,attr"`
		State string `xml:"state,attr"`
		ID    string `xml:"id,attr"`
	} `xml:"sheets>sheet"`
	Options struct {
		From1904 bool `xml:"date1904,attr"`
	} `xml:"workbookPr"`
	Parts []struct {
		ID     string `xml:"Id,attr"`
		Target string `xml:"Target,attr"`
	} `xml:"Relationship"`
	Strings []richText `xml:"si"`
	Formats []struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	} `xml:"numFmts>numFmt"`
	Styles []struct {
		Format int `xml:"numFmtId,attr"`
	} `xml:"cellXfs>xf"`
}

type richText struct {
	Plain string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

func (t richText) String() string { return t.Plain + strings.Join(t.Runs, "") }

func readWorkbook(r io.Reader, format dataset.Format) (*dataset.Table, error) {
	content, err := io.ReadAll(io.LimitReader(r, maxPartBytes+1))
	if err != nil {
		return nil, err
	}
	w, err := openWorkbook(content)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, sheet := range w.Sheets {
		names = append(names, sheet.Name)
	}
	if format.Sheet != "" && !slices.Contains(names, format.Sheet) {
		return nil, fmt.Errorf("it has no sheet %s. It has %s", phrase.Quote(format.Sheet), phrase.List(names))
	}
	// Without a choice, a cover sheet or an empty one is passed over for the first that holds a table.
	var found *dataset.Table
	firstErr := errors.New("it has no sheet that shows")
	for i, sheet := range w.Sheets {
		if sheet.Name != format.Sheet && (format.Sheet != "" || strings.Contains(strings.ToLower(sheet.State), "hidden")) {
			continue
		}
		table, err := w.readSheet(sheet.ID, format.HeaderLine)
		if errors.Is(err, errDamaged) || errors.Is(err, errTooLarge) {
			return nil, fmt.Errorf("in the sheet %s, %w", sheet.Name, err)
		} else if err != nil {
			if i == 0 || format.Sheet != "" {
				firstErr = fmt.Errorf("in the sheet %s, %w", sheet.Name, err)
			}
			continue
		}
		table.Sheets, table.Format.Sheet = names, sheet.Name
		if found == nil || len(table.Names) > 1 {
			found = table
		}
		if len(table.Names) > 1 {
			break
		}
	}
	if found == nil {
		return nil, firstErr
	}
	if len(names) > 1 {
		found.Notes = slices.Insert(found.Notes, 0, dataset.Note{Text: "This is the sheet " + found.Format.Sheet + ", of " + phrase.List(names) + "."})
	}
	return found, nil
}

var (
	errDamaged  = errors.New("the workbook is damaged. Save it again, or as “CSV UTF-8”")
	errTooLarge = errors.New("it is too large")
)

func openWorkbook(content []byte) (*workbook, error) {
	if len(content) > maxPartBytes {
		return nil, fmt.Errorf("%w: the limit for a workbook is 256 MB. Save it as CSV", errTooLarge)
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, errDamaged
	}
	w, inflated := &workbook{archive: archive}, 0.0
	for _, file := range archive.File {
		inflated += float64(file.UncompressedSize64)
	}
	if inflated > dataset.MaxBytes {
		return nil, fmt.Errorf(
			"%w: it unpacks to %s MB, and the limit is 1 GB. Use a sample of its rows",
			errTooLarge,
			phrase.Number(int64(inflated)>>20),
		)
	}
	// Each part fills its own fields.
	for _, file := range archive.File {
		needed := []string{"xl/workbook.xml", "xl/_rels/workbook.xml.rels", "xl/sharedstrings.xml", "xl/styles.xml"}
		if !slices.Contains(needed, strings.ToLower(file.Name)) {
			continue
		}
		if file.UncompressedSize64 > maxPartBytes {
			return nil, fmt.Errorf("%w: its text unpacks to more than the limit of 256 MB. Save it as CSV", errTooLarge)
		}
		if part, err := file.Open(); err != nil || xml.NewDecoder(part).Decode(w) != nil {
			return nil, errDamaged
		}
	}
	if len(w.Sheets) == 0 {
		return nil, errors.New("it is a zip archive, but not an .xlsx workbook. Unpack it, or save the table as .xlsx or “CSV UTF-8”")
	}
	return w, nil
}

func (w *workbook) openSheet(id string) (io.Reader, error) {
	for _, part := range w.Parts {
		if name, absolute := strings.CutPrefix(part.Target, "/"); part.ID == id {
			if !absolute {
				name = path.Join("xl", name)
			}
			return w.archive.Open(name)
		}
	}
	return nil, errDamaged
}
