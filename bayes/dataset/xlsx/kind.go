package xlsx

import (
	"archive/zip"
	"errors"
	"io"
	"strings"
)

// IsWorkbook reports whether a zip archive is an .xlsx or .xlsm workbook. It reads _rels/.rels and the first tag of the main part.
func IsWorkbook(archive *zip.Reader) bool {
	_, err := partsOf(archive).findWorkbook()
	return err == nil
}

const (
	saveAsWorkbook = "Save it as .xlsx or “CSV UTF-8”"
	copyTheTable   = "Copy its table into a spreadsheet, and save that as .xlsx or “CSV UTF-8”"
)

// findWorkbook gives the name of the main part, or an error that says what the archive is instead.
func (p parts) findWorkbook() (string, error) {
	related, err := p.relationshipsOf("")
	if err != nil {
		return "", err
	}
	main := related.find("officeDocument", "xl/workbook.xml")
	if p.file(main) == nil && related.find("officeDocument", "") != "" {
		return "", damaged("its part %s is missing", main)
	}
	if p.file(main) == nil {
		return "", p.refuseForeign()
	}
	if strings.HasSuffix(strings.ToLower(main), ".bin") {
		return "", errors.New("it is a binary Excel workbook (.xlsb). " + saveAsWorkbook)
	}
	root := ""
	err = p.scan(main, func(tags *scanner) error {
		root = string(tags.name)
		return nil
	})
	if err != nil {
		return "", err
	}
	switch root {
	case "workbook":
		return main, nil
	case "document":
		return "", errors.New("it is a Word document (.docx). " + copyTheTable)
	case "presentation":
		return "", errors.New("it is a PowerPoint presentation (.pptx). " + copyTheTable)
	}
	return "", errors.New("it is an Office document, but not a workbook. " + copyTheTable)
}

// refuseForeign names the documents of other office suites, which are zip archives too.
func (p parts) refuseForeign() error {
	kind, isOpenDocument := strings.CutPrefix(p.mediaType(), "application/vnd.oasis.opendocument.")
	switch {
	case isOpenDocument && strings.HasPrefix(kind, "spreadsheet"):
		return errors.New("it is an OpenDocument spreadsheet (.ods). " + saveAsWorkbook)
	case isOpenDocument:
		return errors.New("it is an OpenDocument file such as .odt, but not a spreadsheet. " + copyTheTable)
	case p.file("Index/Document.iwa") != nil:
		return errors.New("it is a document of Apple's Numbers, Pages or Keynote. Export its table to Excel or CSV")
	}
	return ErrNotWorkbook
}

// mediaType is what an OpenDocument file says it is, or else empty.
func (p parts) mediaType() string {
	part, err := p.open("mimetype")
	if err != nil {
		return ""
	}
	text, _ := io.ReadAll(io.LimitReader(part, 100)) // a part that cannot be read names no type
	return string(text)
}
