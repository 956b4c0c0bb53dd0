// Package site builds the static site from app/ and web/.
package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"html/template"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// policy lets the page load nothing but the site's own files.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; worker-src blob:; base-uri 'none'; form-action 'none'"

// files holds a site by the path of each file.
type files map[string][]byte

// add names a file by its content, so that no cache mixes two releases.
func (f files) add(name string, content []byte) string {
	extension, sum := path.Ext(name), sha256.Sum256(content)
	name = fmt.Sprintf("%s-%x%s", strings.TrimSuffix(name, extension), sum[:5], extension)
	f[name] = content
	return name
}

// Build writes the site of the project at root to the folder site in dist.
func Build(root, dist string) error {
	parts, err := compile(root)
	if err != nil {
		return err
	}
	site := parts.fonts
	shell, err := template.ParseFiles(filepath.Join(root, "web", "index.html"))
	if err != nil {
		return err
	}
	var page bytes.Buffer
	err = shell.Execute(&page, map[string]string{
		"Policy": policy,
		"Icon":   site.add("icon.svg", parts.icon),
		"Styles": site.add("bayespad.css", parts.styles),
		"Script": site.add("bayespad.js", parts.script),
		"Wasm":   site.add("bayespad.wasm", parts.wasm),
	})
	if err != nil {
		return err
	}
	site["index.html"] = page.Bytes()
	return site.write(filepath.Join(dist, "site"))
}

func (f files) write(folder string) error {
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	for name, content := range f {
		target := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}
