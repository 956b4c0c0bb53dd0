package site

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"bayespad/build/gallery"
	"bayespad/build/manual"
	"bayespad/build/notices"
	"bayespad/build/preview"
	"bayespad/build/wasm"
)

// typesetter names the script for Markdown and mathematics, which the page fetches only when a text needs it.
const typesetter = "typesetter.js"

// oldestBrowsers get the prefixes and the syntax that they need. web/src/start.ts names them to a visitor.
const oldestBrowsers = "chrome123,firefox125,safari17.5,ios17.5"

// The wasm modules, compressed. A first visit downloads the core. The single file has only the full one.
const (
	coreProgram = "bayespad-core.bin"
	fullProgram = "bayespad-full.bin"
)

// parts are the products of the compilers.
type parts struct {
	shell, start, script, offline, licences, styles, icon, core []byte
	fonts                                                       files
	assets                                                      files // that the page asks for by name
	previews                                                    files // which only a first visit to the site asks for
}

// compiler runs tools, and stops at the first that fails.
type compiler struct {
	root, scratch string
	err           error
}

func compile(root string, effort Effort) (*parts, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "bayespad")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	c := &compiler{root: root, scratch: scratch}

	loader := filepath.Join(strings.TrimSpace(string(c.run(root, "go", "env", "GOROOT"))), "lib", "wasm", "wasm_exec.js")
	worker, _ := json.Marshal(string(c.bundle("src/worker.ts", "--alias:go:wasm_exec="+loader)))
	c.write("worker.js", append([]byte("export default "), worker...))

	core, full := c.programs(effort)
	p := &parts{
		core: core,
		assets: files{
			fullProgram: full,
			typesetter:  c.bundle("src/typesetter.ts"),
		},
		shell:   c.read(filepath.Join(root, "web", "index.html")),
		start:   c.bundle("src/start.ts", "--target=es2015"),
		offline: c.bundle("src/offline.ts"),
		script:  c.bundle("src/page.ts", "--alias:go:wasm_exec="+loader, "--alias:built:worker="+c.temp("worker.js")),
		icon:    c.read(filepath.Join(root, "web", "icon.svg")),
		fonts:   files{},
	}
	c.bundle("styles/index.css", "--loader:.woff2=file", "--outfile="+c.temp("styles.css"))
	p.styles = c.read(c.temp("styles.css"))
	fonts, _ := filepath.Glob(c.temp("*.woff2"))
	for _, font := range fonts {
		p.fonts[filepath.Base(font)] = c.read(font)
	}
	examples := filepath.Join(root, "web", "examples")
	data, _ := filepath.Glob(filepath.Join(examples, "*.csv"))
	for _, file := range data {
		p.assets[filepath.Base(file)] = c.read(file)
	}
	p.assets[gallery.Name], err = gallery.Bundle(examples)
	names, _ := gallery.Names(examples) // Bundle has told of any error
	p.previews = preview.Render(names)
	var licencesErr, manualErr error
	p.licences, licencesErr = notices.Text(root)
	p.assets[manual.Name], manualErr = manual.Bundle(root, p.licences)
	return p, errors.Join(c.err, err, licencesErr, manualErr)
}

// programs are the two wasm modules, compressed. They share their compiled packages, and are linked and compressed side by side.
func (c *compiler) programs(effort Effort) (core, full []byte) {
	c.err = cmp.Or(c.err, wasm.Link(c.root, c.scratch, "./app/core", "./app"))
	other := *c // with an error of its own
	var work sync.WaitGroup
	work.Go(func() { core = other.compress("core", effort.core, effort.level) })
	full = c.compress("app", effort.full, effort.level)
	work.Wait()
	c.err = cmp.Or(c.err, other.err)
	return core, full
}

func (c *compiler) compress(name string, kept wasm.Traces, level int) []byte {
	module := c.read(c.temp(name))
	if c.err == nil {
		module, c.err = wasm.Rewrite(module, kept)
	}
	c.write(name, module)
	return c.run(c.root, "node", filepath.Join("web", "xz.mjs"), c.temp(name), fmt.Sprint(level))
}

func (c *compiler) temp(name string) string { return filepath.Join(c.scratch, name) }

func (c *compiler) bundle(entry string, flags ...string) []byte {
	web := filepath.Join(c.root, "web")
	usual := []string{"--bundle", "--minify", "--target=" + oldestBrowsers, "--log-level=warning", "--define:import.meta.url=location.href"}
	return c.run(web, filepath.Join(web, "node_modules", ".bin", "esbuild"), slices.Concat([]string{entry}, usual, flags)...)
}

func (c *compiler) run(folder string, tool string, args ...string) []byte {
	if c.err != nil {
		return nil
	}
	command := exec.Command(tool, args...)
	command.Dir = folder
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		c.err = fmt.Errorf("%s %s: %w", filepath.Base(tool), args[0], err)
	}
	return output
}

func (c *compiler) read(path string) (content []byte) {
	if c.err == nil {
		content, c.err = os.ReadFile(path)
	}
	return content
}

func (c *compiler) write(name string, content []byte) {
	if c.err == nil {
		c.err = os.WriteFile(c.temp(name), content, 0o644)
	}
}
