// Package manual bundles the pages of docs/ for the page's Help.
package manual

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"html"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
)

// Name is the bundle's name among the page's assets.
const Name = "manual.json"

var (
	listed = regexp.MustCompile(`(?m)^\| \[(.+?)\]\(docs/(.+?)\.md\)`)
	// The page's address holds the project, so a link to another page becomes a button.
	link    = regexp.MustCompile(`(?s)<a href="([a-z-]+)\.md[^"]*">(.*?)</a>`)
	picture = regexp.MustCompile(`<img src="([^"]*)"[^>]*>`)
	lowered = strings.NewReplacer("<h1>", "<h3>", "</h1>", "</h3>", "<h2>", "<h4>", "</h2>", "</h4>", "<h3>", "<h5>", "</h3>", "</h5>")
)

// Bundle has the pages that the README's table lists, in its order, and then the licences.
func Bundle(root string, licences []byte) ([]byte, error) {
	readme, err := os.ReadFile(filepath.Join(root, "README.md"))
	if err != nil {
		return nil, err
	}
	type page struct{ Name, Title, HTML string }
	var pages []page
	for _, row := range listed.FindAllStringSubmatch(string(readme), -1) {
		var converted bytes.Buffer
		source, err := os.ReadFile(filepath.Join(root, "docs", row[2]+".md"))
		if err == nil {
			err = goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(source, &converted)
		}
		if err != nil {
			return nil, err
		}
		text, err := withPictures(filepath.Join(root, "docs"), converted.String())
		if err != nil {
			return nil, err
		}
		text = link.ReplaceAllString(text, `<button type="button" class="link" value="$1">$2</button>`)
		pages = append(pages, page{Name: row[2], Title: row[1], HTML: lowered.Replace(text)})
	}
	pages = append(pages, page{Name: "licences", Title: "Licences",
		HTML: "<h3>Licences</h3><pre>" + html.EscapeString(string(licences)) + "</pre>"})
	return json.Marshal(pages)
}

// withPictures puts those of the first exercise into the text. Help does without the others, which would double the single file's manual.
func withPictures(folder, text string) (string, error) {
	var err error
	text = picture.ReplaceAllStringFunc(text, func(element string) string {
		path := picture.FindStringSubmatch(element)[1]
		if !strings.HasPrefix(path, "images/first-") {
			return ""
		}
		content, readErr := os.ReadFile(filepath.Join(folder, path))
		err = errors.Join(err, readErr)
		return strings.Replace(element, path, "data:image/png;base64,"+base64.StdEncoding.EncodeToString(content), 1)
	})
	return text, err
}
