// Package manual bundles the pages of docs/ for the page's Help.
package manual

import (
	"bytes"
	"encoding/json"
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
	picture = regexp.MustCompile(`<p><img [^>]*></p>`)
	lowered = strings.NewReplacer("<h1>", "<h3>", "</h1>", "</h3>", "<h2>", "<h4>", "</h2>", "</h4>", "<h3>", "<h5>", "</h3>", "</h5>")
)

// Bundle has the pages that the README's table lists, in its order.
func Bundle(root string) ([]byte, error) {
	readme, err := os.ReadFile(filepath.Join(root, "README.md"))
	if err != nil {
		return nil, err
	}
	type page struct{ Name, Title, HTML string }
	var pages []page
	for _, row := range listed.FindAllStringSubmatch(string(readme), -1) {
		var html bytes.Buffer
		source, err := os.ReadFile(filepath.Join(root, "docs", row[2]+".md"))
		if err == nil {
			err = goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(source, &html)
		}
		if err != nil {
			return nil, err
		}
		text := link.ReplaceAllString(
			picture.ReplaceAllString(html.String(), ""),
			`<button type="button" class="link" value="$1">$2</button>`,
		)
		pages = append(pages, page{Name: row[2], Title: row[1], HTML: lowered.Replace(text)})
	}
	return json.Marshal(pages)
}
